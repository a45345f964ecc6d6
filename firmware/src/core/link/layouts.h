// Some replies and sums are a struct's own bytes. Moving one of these fields would change the
// protocol, and so stops the build.
#ifndef CRAZY_LINK_LAYOUTS_H
#define CRAZY_LINK_LAYOUTS_H

#include "../flow/session.h"

// That `field` lies so many bytes after `first`.
#define SENT_AT(Type, first, place, field)                                   \
    _Static_assert(offsetof(Type, field) == offsetof(Type, first) + (place), \
                   #Type "." #field " crosses the link at this place")

enum { STATUS_SENT_BYTES = 8, WAVE_SENT_BYTES = 4, SCORES_SENT_BYTES = 32 };

SENT_AT(GameStatus, situation, 1, stars);
SENT_AT(GameStatus, situation, 2, lesson);
SENT_AT(GameStatus, situation, 3, next);
SENT_AT(GameStatus, situation, 4, next_number);
SENT_AT(GameStatus, situation, 5, ending);
SENT_AT(GameStatus, situation, 6, chapter);
SENT_AT(GameStatus, situation, 7, difficulty);

SENT_AT(ArcadeRun, wave, 1, teleports);
SENT_AT(ArcadeRun, wave, 2, robots);
SENT_AT(ArcadeRun, wave, 3, caught);

SENT_AT(Progress, scores, 20, puzzles_won);
SENT_AT(Progress, scores, 26, streak);
SENT_AT(Progress, scores, 28, best_streak);
SENT_AT(Progress, scores, 30, level);

// For check.h
SENT_AT(Board, rows, 1, columns);
SENT_AT(Board, rows, 2, player.row);
SENT_AT(Board, rows, 3, player.column);
SENT_AT(SeaSetup, fish_count, 1, rounds);
SENT_AT(SeaSetup, fish_count, 2, shark);
SENT_AT(SeaSetup, fish_count, 3, fish);
_Static_assert(sizeof(SeaSetup) == 13 && offsetof(Board, rows) == 0, "these cross the link whole");

#endif
