#include "play.h"

#include "display.h"
#include "text.h"

// The number of moves that were played.
static OWN_FRAME uint8_t play_keys(App *app, const char *keys, uint8_t count) {
    Game game;
    session_open(&app->session, &game);
    for (uint8_t index = 0; index < count; index++) {
        if (move_from_key(keys[index]) == MOVE_NONE) {
            fault_set_values(&app->fault, FAULT_NOT_A_MOVE,
                             (uint16_t)(game.history->played + index + 1), (uint8_t)keys[index]);
            return 0;
        }
    }
    uint8_t played = 0;
    while (played < count && game_move(&game, move_from_key(keys[played]), &app->fault)) {
        played++;
    }
    return played;
}

void play_moves(App *app, const char *keys) {
    uint8_t count = 0;
    while (text_is_digit(keys[count])) {
        count++;
    }
    const uint8_t played = play_keys(app, keys, count);
    if (played == 0) {
        return;
    }
    if (app->fault.code == FAULT_GAME_OVER) {
        app->fault.code = FAULT_NONE;
        display_dropped(&app->out, (uint16_t)(count - played));
    } else if (played < count) {
        fault_report(&app->out, &app->fault);
    }
    display_game(app);
}

void play_restart(App *app) {
    session_history(&app->session)->played = 0;
    display_game(app);
}
