#include "session.h"

static const FLASH Layout first_board = {5, 7, 1, 17, 2, {0, 28}};

void session_start(Session *session) {
    session->use = ARENA_FREE;
    session->gave_way = false;
    session->board.bits = session->arena.bytes;
    session->layout = first_board;
    history_clear(&session->puzzle_moves);
}

History *session_history(Session *session) {
    return session->use == ARENA_LOADED ? &session->loaded_moves : &session->puzzle_moves;
}

void session_open(Session *session, Game *game) {
    if (session->use != ARENA_LOADED) {
        session->use = ARENA_FREE;
        layout_draw(&session->layout, &session->board);
    }
    game_open(game, &session->board, session_history(session));
}

void session_claim(Session *session, ArenaUse use) {
    if (session->use == ARENA_LOADED) {
        session->gave_way = true;
    }
    session->use = use;
    history_clear(&session->loaded_moves);
}

bool session_load(Session *session, Fault *fault) {
    Game game;
    if (!game_adopt(&game, &session->board, &session->loaded_moves, fault)) {
        return false;
    }
    session->use = ARENA_LOADED;
    return true;
}
