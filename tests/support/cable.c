#include "cable.h"

#include "pace.h"
#include "queue.h"
#include "tty.h"

#include <fcntl.h>
#include <unistd.h>

enum { MOST_WORDS = 24, CHUNK = 512 };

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

static void pass_to_computer(Cable *cable, int master, uint64_t began) {
    Queue damaged = {0};
    for (uint8_t byte = 0; uno_receive(cable->uno, &byte, 1) == 1; cable->bytes_received++) {
        uint8_t result[2];
        if (byte == '=' && cable->cycles_to_reply == 0) {
            cable->cycles_to_reply = uno_stats(cable->uno).cycles - began;
        }
        queue_add(&damaged, result, damage(cable, byte, result));
    }
    check(queue_size(&damaged) == 0 || write(master, damaged.bytes, queue_size(&damaged)) > 0,
          "the pty is full");
    queue_free(&damaged);
}

// Both ends stay open here, so that it never hangs up.
typedef struct {
    int master;
    int slave;
    const char *path;
} Pty;

static Pty open_pty(void) {
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    check(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0,
          "cannot make a pty");
    fcntl(pty.master, F_SETFL, O_NONBLOCK);
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    pty.path = format("%s", ptsname(pty.master));
    pty.slave = open(pty.path, O_RDWR | O_NOCTTY | O_CLOEXEC);
    tty_set_serial(pty.slave);
    return pty;
}

static void close_pty(Pty pty) {
    close(pty.master);
    close(pty.slave);
}

static Process start_crazy(const Cable *cable, Pty port, Pty terminal, const char *const *words,
                           const char *input) {
    enum { SHELL_WORDS = 4 };
    const char *all[MOST_WORDS] = {"sh",          "-c",  "TERM=xterm exec \"$@\" <\"$0\" >\"$0\"",
                                   terminal.path, CRAZY, "--port",
                                   port.path};
    for (size_t index = 0; words[index] != NULL; index++) {
        all[SHELL_WORDS + 3 + index] = words[index];
    }
    check(!cable->on_terminal || write(terminal.master, input, strlen(input)) > 0, "cannot type");
    return process_start(all + (cable->on_terminal ? 0 : SHELL_WORDS), input);
}

Process cable_run(Cable *cable, const char *const *words, const char *input) {
    const Pty port = open_pty();
    const Pty terminal = open_pty();
    const int master = port.master;
    Process process = start_crazy(cable, port, terminal, words, input);
    Pace pace = pace_start(cable->uno);
    uint64_t began = 0;
    bool ended = false;
    while (!(ended = process_ended(&process)) &&
           (cable->pull_after == 0 || cable->bytes_sent < cable->pull_after)) {
        pace_step(&pace, &(struct pollfd){.fd = master, .events = POLLIN}, 1);
        began = cable->bytes_sent == 0 ? uno_stats(cable->uno).cycles : began;
        pass_to_chip(cable, master);
        if (uno_quiet_cycles(cable->uno) >= (uint64_t)cable->latency_ms * UNO_MS) {
            pass_to_computer(cable, master, began);
        }
        for (char unseen[CHUNK]; read(terminal.master, unseen, sizeof unseen) > 0;) {
        }
    }
    cable->cycles = uno_stats(cable->uno).cycles - began;
    close_pty(port);
    close_pty(terminal);
    if (!ended) {
        process_wait(&process);
    }
    check(uno_crash(cable->uno) == NULL, "%s", uno_crash(cable->uno));
    return process;
}
