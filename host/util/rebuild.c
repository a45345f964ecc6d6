#include "rebuild.h"

bool rebuild_game(Rebuilt *rebuilt, Board start, const char *moves, size_t count, Fault *fault) {
    *rebuilt = (Rebuilt){.board = start};
    rebuilt->history = HISTORY_IN(rebuilt->pairs);
    for (size_t index = 0; index < count; index++) {
        history_add(&rebuilt->history, move_from_key(moves[index]));
    }
    return game_adopt(&rebuilt->game, &rebuilt->board, &rebuilt->history, fault);
}
