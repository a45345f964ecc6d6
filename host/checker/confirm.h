// Has the chip answer a finding's input too, by running this tool's own command for the problem.
#ifndef CRAZY_CONFIRM_H
#define CRAZY_CONFIRM_H

#include "../cases/cases.h"
#include "../device/connection.h"

typedef enum { CHIP_AGREES, CHIP_DISAGREES, CHIP_SILENT } Confirmation;

// Uses the simulator unless a port is named. It passes on that command's notices.
Confirmation confirm_answer(const CaseProblem *problem, const Endpoint *endpoint, const char *input,
                            const char *answer);

#endif
