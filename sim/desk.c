#include "desk.h"

#include <signal.h>

static volatile sig_atomic_t told_to_end;

static void note_signal(int number) {
    told_to_end = number;
}

bool desk_start(Desk *desk, Uno *uno, const char *eeprom_path) {
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGHUP, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    *desk = (Desk){pace_start(uno), {.path = eeprom_path}};
    return eeprom_file_open(&desk->eeprom, uno);
}

bool desk_is_running(const Desk *desk) {
    return !told_to_end && uno_crash(desk->pace.uno) == NULL;
}

void desk_step(Desk *desk, struct pollfd *fds, nfds_t count) {
    pace_step(&desk->pace, fds, count);
    // The chip writes a record with no gap, so once it is quiet the save is whole.
    if (uno_quiet_cycles(desk->pace.uno) > 2 * UNO_MS) {
        eeprom_file_save(&desk->eeprom, desk->pace.uno);
    }
}

void desk_settle(Desk *desk, uint32_t quiet_ms) {
    pace_settle(&desk->pace, quiet_ms);
    eeprom_file_save(&desk->eeprom, desk->pace.uno);
}
