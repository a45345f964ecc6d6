#include "cable.h"

#include "pace.h"
#include "queue.h"
#include "tty.h"

#include <fcntl.h>
#include <unistd.h>

enum { MOST_WORDS = 16, CHUNK = 512 };

// Writes what becomes of a byte, and returns how many bytes that is.
static size_t damage(Cable *cable, uint8_t byte, uint8_t result[2]) {
    result[0] = result[1] = byte;
    if (cable->fault_odds == 0 || dice_roll(&cable->dice, 1, cable->fault_odds) != 1) {
        return 1;
    }
    cable->faults++;
    const int copies = dice_roll(&cable->dice, 0, 2);
    if (copies == 1) {
        result[0] ^= (uint8_t)(1 << dice_roll(&cable->dice, 0, 7));
    }
    return (size_t)copies;
}

static void pass_to_chip(Cable *cable, int master) {
    uint8_t bytes[CHUNK];
    const ssize_t count = read(master, bytes, sizeof bytes);
    for (ssize_t index = 0; index < count; index++) {
        uint8_t result[2];
        uno_send(cable->uno, result, damage(cable, bytes[index], result));
        cable->requests += bytes[index] == '\n';
        cable->sent_a_d = cable->sent_a_d || bytes[index] == 'd';
        cable->bytes_sent++;
        if (cable->resets < cable->most_resets && cable->bytes_sent % cable->reset_every == 0) {
            uno_run(cable->uno, uno_unsent(cable->uno) * UNO_BYTE_CYCLES);
            uno_reset(cable->uno);
            cable->resets++;
        }
    }
}

static void pass_to_computer(Cable *cable, int master) {
    Queue damaged = {0};
    for (uint8_t byte = 0; uno_receive(cable->uno, &byte, 1) == 1; cable->bytes_received++) {
        uint8_t result[2];
        queue_add(&damaged, result, damage(cable, byte, result));
    }
    check(queue_size(&damaged) == 0 || write(master, damaged.bytes, queue_size(&damaged)) > 0,
          "the pty is full");
    queue_free(&damaged);
}

Process cable_run(Cable *cable, const char *const *words, const char *input) {
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    check(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "cannot make a pty");
    fcntl(master, F_SETFL, O_NONBLOCK);
    fcntl(master, F_SETFD, FD_CLOEXEC);
    const char *all_words[MOST_WORDS] = {CRAZY, "--port", ptsname(master)};
    for (size_t index = 0; words[index] != NULL; index++) {
        all_words[3 + index] = words[index];
    }
    const int slave =
        open(all_words[2], O_RDWR | O_NOCTTY | O_CLOEXEC); // so that it never hangs up
    tty_set_serial(slave);

    Process process = process_start(all_words, input);
    Pace pace = pace_start(cable->uno);
    uint64_t began = 0;
    bool ended = false;
    while (!(ended = process_ended(&process)) &&
           (cable->pull_after == 0 || cable->bytes_sent < cable->pull_after)) {
        pace_step(&pace, &(struct pollfd){.fd = master, .events = POLLIN}, 1);
        began = cable->bytes_sent == 0 ? uno_stats(cable->uno).cycles : began;
        pass_to_chip(cable, master);
        if (uno_quiet_cycles(cable->uno) >= (uint64_t)cable->latency_ms * UNO_MS) {
            pass_to_computer(cable, master);
        }
    }
    cable->cycles = uno_stats(cable->uno).cycles - began;
    close(master);
    close(slave);
    if (!ended) {
        process_wait(&process);
    }
    check(uno_crash(cable->uno) == NULL, "%s", uno_crash(cable->uno));
    return process;
}
