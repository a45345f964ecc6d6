// The host's end of the link. The first line picks the work; each other is a reply, which gets
// the next sequence letter and a right CRC unless it starts with =. It may start with the status
// of a refusal.
#include "fuzz.h"
#include "host/cli/batch.h"
#include "host/cli/cmd.h"
#include "host/remote/arcade_mirror.h"
#include "host/remote/hint.h"
#include "host/remote/mirror.h"
#include "talk.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

static Client client;
static const char *problem;

// Stands in for the real one, which would open a port.
ExitStatus batch_run(const Options *options, const Worker *worker) {
    Source source;
    source_from_bytes(&source, "fuzz", problem, strlen(problem));
    check(worker->read(&source, worker->problem, &(Fault){0}), "a bad problem");
    source_close(&source);
    Job job = {.client = &client, .answer = fopen("/dev/null", "w"), .trace = options->trace};
    (void)worker->work(&job, worker->problem);
    fclose(job.answer);
    return STATUS_OK;
}

static void play(void) {
    static Mirror mirror;
    memset(&mirror, 0, sizeof mirror);
    if (client_hello(&client) == REPLY_OK && mirror_read(&mirror, &client) == REPLY_OK) {
        (void)mirror_look(&mirror, &client, 0, mirror.now.rows);
        Hint hint;
        if (hint_ask(&client, ASK_NUDGE, &hint) == REPLY_OK) {
            hint_say(&hint);
        }
        (void)mirror_restore(&mirror, &client);
    }
}

static void play_run(void) {
    static Mirror mirror;
    memset(&mirror, 0, sizeof mirror);
    if (arcade_mirror_read(&mirror, &client) == REPLY_OK) {
        (void)records_read(&mirror.records, &client);
        (void)mirror_look(&mirror, &client, 0, 1);
        (void)arcade_mirror_act(&mirror, &client, ARCADE_TELEPORT);
        (void)arcade_mirror_read(&mirror, &client);
        (void)arcade_mirror_restore(&mirror, &client);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *work = fuzz_line(&data, &size);
    int ends[2];
    if (work == NULL || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return 0;
    }
    const char kind = work[0];
    FILE *chip = fdopen(ends[1], "w");
    char *line = NULL;
    for (int count = 0; count < 100 && (line = fuzz_line(&data, &size)) != NULL; count++) {
        const bool refused = line[0] == '!' || line[0] == '#';
        const char *request =
            frame_as((char)('A' + count % 26), (char)(refused ? line[0] : ' '), line + refused);
        fprintf(chip, "=%.*s\n", (int)strlen(request) - 3, line[0] == '=' ? line + 1 : request + 1);
    }
    fflush(chip);
    shutdown(ends[1], SHUT_WR); // so the host never has to wait
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    client = (Client){.channel.fd = ends[0]};
    const Options options = {.trace = kind == 'J' || kind == 'S'};
    if (kind == 'j' || kind == 'J') {
        problem = "2 7 R...... ......I 55";
        cmd_judge(&options);
    } else if (kind == 's' || kind == 'S') {
        problem = "1 1 1 2 7 2 4";
        cmd_shark(&options);
    } else if (kind == 'a') {
        play_run();
    } else {
        play();
    }
    close(ends[0]);
    fclose(chip);
    return 0;
}
