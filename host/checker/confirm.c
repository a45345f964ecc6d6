#include "confirm.h"

#include "difference.h"
#include "pool.h"
#include "progress_line.h"

#include <stdio.h>
#include <string.h>

enum { CHIP_LIMIT_MS = 120000 };

Confirmation confirm_answer(const CaseProblem *problem, const Endpoint *endpoint, const char *input,
                            const char *answer) {
    char baud[16];
    snprintf(baud, sizeof baud, "%u", endpoint->baud);
    const char *board = endpoint->port != NULL ? "--port" : "--sim";
    const char *arguments[] = {endpoint->self, problem->command, "--baud", baud,
                               board,          endpoint->port,   NULL};
    Pool pool;
    pool_open(&pool);
    progress_line_show("asking the chip");
    pool_start(&pool, 0, &(Program){(char *const *)arguments, CHIP_LIMIT_MS}, input);
    Execution *execution = pool.slots[pool_wait(&pool)].execution;
    progress_line_clear();
    fwrite(execution->errors, 1, execution->error_size, stderr);
    Confirmation result = CHIP_SILENT;
    if (execution->end == RUN_EXITED && execution->code == 0) {
        difference_tidy(execution->output, execution->output_size);
        result = strcmp(execution->output, answer) == 0 ? CHIP_AGREES : CHIP_DISAGREES;
    }
    pool_close(&pool);
    return result;
}
