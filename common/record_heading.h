// What the simulator must know of the host's record, which may follow an EEPROM image in a file.
#ifndef CRAZY_RECORD_HEADING_H
#define CRAZY_RECORD_HEADING_H

// The version follows.
#define RECORD_HEADING "crazy-arduino record "
enum { RECORD_TEXT_SIZE = 1 << 21 };

#endif
