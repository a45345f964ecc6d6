// The virtual Uno as crazy-sim keeps it running: paced, saved, and stopped cleanly by a signal.
#ifndef CRAZY_DESK_H
#define CRAZY_DESK_H

#include "eeprom_file.h"
#include "pace.h"

typedef struct {
    Pace pace;
    EepromFile eeprom;
} Desk;

// `eeprom_path` may be NULL. False, after saying why, if that file cannot be used.
bool desk_start(Desk *desk, Uno *uno, const char *eeprom_path);
// False after a crash, or a signal to end.
bool desk_is_running(const Desk *desk);
// As pace_step and pace_settle.
void desk_step(Desk *desk, struct pollfd *fds, nfds_t count);
void desk_settle(Desk *desk, uint32_t quiet_ms);

#endif
