// The rules of the arcade: waves of robots that move as always, but leave a wreck where they crash.
// The fold cannot hold wrecks, which stand still, so the field is simply a byte a cell.
//
// A seed and its actions must give the same run on every chip and in every release, so that scores
// can be compared. The numbers here and the order of the rolls must never change.
#ifndef CRAZY_RULES_ARCADE_H
#define CRAZY_RULES_ARCADE_H

#include "../base/fault.h"
#include "move.h"

enum {
    ARCADE_ROWS = 16,
    ARCADE_COLUMNS = 24,
    ARCADE_FIRST_ROBOTS = 8,
    ARCADE_MORE_ROBOTS = 8, // with each wave
    ARCADE_MOST_ROBOTS = 96,
    ARCADE_FIRST_TELEPORTS = 6, // safe ones
    ARCADE_MORE_TELEPORTS = 1,  // for each wave that is cleared
    ARCADE_POINTS = 10,         // for a robot, and twice that while the player waits
};

// What the player can do besides a Move.
enum { ARCADE_TELEPORT = MOVE_LAST + 1, ARCADE_WAIT };

// What is on a cell.
enum { ARCADE_EMPTY, ARCADE_ROBOT, ARCADE_WRECK };

typedef struct {
    uint16_t score; // stops at the most that it can hold
    uint16_t seed;
    uint16_t actions; // taken so far
    uint8_t wave;
    uint8_t teleports; // safe ones
    uint8_t robots;
    bool caught;
    Cell player;
    uint32_t dice;
    uint8_t cells[ARCADE_ROWS][ARCADE_COLUMNS];
} ArcadeRun;

void arcade_start(ArcadeRun *run, uint16_t seed);
// False, with nothing changed, if the run is over, the action cannot be taken, or it is a fatal
// move and `guard` is set.
bool arcade_act(ArcadeRun *run, uint8_t action, bool guard, Fault *fault);
// ARCADE_WRECK outside the field.
uint8_t arcade_cell(const ArcadeRun *run, Cell cell);
Neighbours arcade_safe_moves(const ArcadeRun *run);

#endif
