#include "report.h"

#include "../util/notice.h"
#include "difference.h"

#include <stdio.h>
#include <string.h>

enum { FEW_LINES = 12 };

void report_headline(const Finding *finding, const Program *program) {
    const Execution *execution = &finding->execution;
    char failure[128] = "gave a wrong answer";
    if (execution->end == RUN_KILLED) {
        snprintf(failure, sizeof failure, "crashed with signal %d (%s)", execution->code,
                 strsignal(execution->code));
    } else if (execution->end == RUN_TIMED_OUT) {
        snprintf(failure, sizeof failure, "ran past the --time-limit of %g s",
                 program->limit_ms / 1000.0);
    } else if (execution->end == RUN_FLOODED) {
        snprintf(failure, sizeof failure, "printed more than %d KB", RUN_MOST_OUTPUT / 1024);
    } else if (execution->code != 0) {
        snprintf(failure, sizeof failure, "crashed with exit status %d", execution->code);
    }
    notice("your program %s on this input, shrunk from input %u of --seed %u:", failure,
           finding->number, finding->seed);
}

static void print_last_errors(const Execution *execution) {
    if (execution->error_size == 0) {
        return;
    }
    size_t start = execution->error_size - 1;
    for (size_t lines = 0; start > 0; start--) {
        if (execution->errors[start - 1] == '\n' && ++lines == FEW_LINES) {
            break;
        }
    }
    fputs("The end of its standard error:\n", stderr);
    difference_quote(execution->errors + start, execution->error_size - start, FEW_LINES);
}

void report_details(const Finding *finding, const char *answer) {
    const Execution *execution = &finding->execution;
    if (execution->end == RUN_EXITED && execution->code == 0) {
        difference_print(answer, execution->output);
    } else {
        fputs("The right answer:\n", stderr);
        difference_quote(answer, strlen(answer), SIZE_MAX);
        fputs(execution->output_size > 0 ? "Your program had printed:\n" : "", stderr);
        difference_quote(execution->output, execution->output_size, FEW_LINES);
    }
    print_last_errors(execution);
    if (finding->mistake != NULL) {
        fprintf(stderr, "A well-known mistake gives most of its wrong answers: %s.\n",
                finding->mistake);
    }
}
