// The link's requests that send a board and judge it. docs/protocol.md gives their arguments.
#ifndef CRAZY_SERVE_JUDGE_H
#define CRAZY_SERVE_JUDGE_H

#include "request.h"

void serve_size(Request *request);
void serve_put(Request *request);
void serve_run(Request *request);
void serve_get(Request *request);
void serve_tally(Request *request);

#endif
