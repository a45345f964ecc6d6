// Answers each sample in the files of the command line on the chip, over one connection.
#ifndef CRAZY_BATCH_H
#define CRAZY_BATCH_H

#include "../input/problem.h"
#include "../remote/client.h"
#include "../util/exit_status.h"
#include "options.h"

#include <stdio.h>

typedef struct {
    BoardProblem board; // the problem is one of these two
    SeaProblem sea;
    Client *client;
    FILE *answer;
    bool trace;
    bool plain;                  // the trace holds only states
    bool evicted;                // the problem pushed a loaded board out of the chip
    unsigned fault_line;         // of what the chip refused in the problem, or 0
    char cause[CLIENT_LINE_MAX]; // of that refusal
} Job;

// Works the problem from its start. It is called again after a reset or an altered frame.
typedef Reply Work(Job *job);

ExitStatus batch_run(const Options *options, ProblemKind kind, Work *work);

#endif
