#include "batch.h"

#include "../device/connection.h"
#include "../remote/verify.h"
#include "../util/notice.h"
#include "streams.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Options *options;
    ProblemKind kind;
    Work *work;
    Connection connection;
    Samples samples; // of the file in hand
    size_t index;    // of the sample in hand
    bool printed;    // an earlier answer
} Batch;

static void print_answer(Batch *batch, const char *text, size_t size) {
    if (size == 0) {
        return;
    }
    if (batch->options->file_count > 1 || batch->samples.count > 1) {
        samples_print_heading(&batch->samples, batch->index, !batch->printed);
    }
    fwrite(text, 1, size, stdout);
    streams_flush();
    batch->printed = true;
}

// A trace ends with the line "answer", and each state of a plain one with an empty line.
static const char *after_trace(const char *text) {
    static const char trace_end[] = "answer\n";
    for (const char *gap = strstr(text, "\n\n"); gap != NULL; gap = strstr(text, "\n\n")) {
        text = gap + 2;
    }
    const char *last = strstr(text, trace_end);
    return last != NULL ? last + strlen(trace_end) : text;
}

static void compare_answer(const Batch *batch, const char *text) {
    const unsigned line = sample_differs(&batch->samples.list[batch->index], after_trace(text));
    if (line > 0) {
        fprintf(stderr, "%s:%u: the expected answer differs from the chip's\n",
                batch->samples.source.name, line);
    }
}

// The answer is held back until it is whole, so that a failed link prints none of it.
static Reply try_problem(Batch *batch, Job *job) {
    char *text = NULL;
    size_t size = 0;
    job->answer = open_memstream(&text, &size);
    if (job->answer == NULL) {
        abort();
    }
    job->fault_line = 0;
    const Reply reply = batch->work(job);
    fclose(job->answer);
    if (reply == REPLY_OK || job->fault_line > 0) {
        print_answer(batch, text, size);
    }
    if (reply == REPLY_OK) {
        compare_answer(batch, text);
    }
    free(text);
    return reply;
}

static ExitStatus answer_problem(Batch *batch, Job *job) {
    const ExitStatus status = connection_open(&batch->connection, &batch->options->endpoint);
    if (status != STATUS_OK) {
        return status;
    }
    Retry retry = {0};
    while (job->fault_line == 0 && verify_should_try(&retry)) {
        retry.reply = try_problem(batch, job);
    }
    if (job->evicted) {
        notice("the board that was loaded on the chip gave way to this problem.");
    }
    if (job->fault_line > 0) {
        fprintf(stderr, "%s:%u: %s\n", batch->samples.source.name, job->fault_line, job->cause);
        return STATUS_BAD_INPUT;
    }
    return retry.reply == REPLY_OK ? STATUS_OK : connection_fail(&batch->connection, retry.reply);
}

static ExitStatus answer_sample(Batch *batch) {
    Source *source = &batch->samples.source;
    Fault fault = {0};
    Job job = {.client = &batch->connection.client,
               .trace = batch->options->trace,
               .plain = batch->options->plain};
    if (!samples_select(&batch->samples, batch->index)) {
        source_report(source);
        return STATUS_BAD_INPUT;
    }
    if (batch->kind == PROBLEM_BOARD ? !problem_read_board(source, &job.board, &fault)
                                     : !problem_read_sea(source, &job.sea, &fault)) {
        source_fail(source, &fault);
        source_report(source);
        return STATUS_BAD_INPUT;
    }
    return answer_problem(batch, &job);
}

static ExitStatus answer_file(Batch *batch, const char *path) {
    if (!samples_open(&batch->samples, path, batch->kind)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus worst = STATUS_OK;
    for (batch->index = 0;
         batch->index < batch->samples.count && worst != STATUS_NO_LINK && !ferror(stdout);
         batch->index++) {
        const ExitStatus status = answer_sample(batch);
        worst = status > worst ? status : worst;
    }
    samples_close(&batch->samples);
    return worst;
}

ExitStatus batch_run(const Options *options, ProblemKind kind, Work *work) {
    Batch batch = {.options = options, .kind = kind, .work = work};
    ExitStatus worst = options->file_count == 0 ? answer_file(&batch, "-") : STATUS_OK;
    for (int index = 0; index < options->file_count && worst != STATUS_NO_LINK && !ferror(stdout);
         index++) {
        const ExitStatus status = answer_file(&batch, options->files[index]);
        worst = status > worst ? status : worst;
    }
    connection_close(&batch.connection);
    return worst;
}
