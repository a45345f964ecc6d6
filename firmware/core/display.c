#include "display.h"

#include "platform.h"
#include "version.h"

// With a space between cells, this fills most of an 80x24 window.
enum { WINDOW_ROWS = 20, WINDOW_COLUMNS = 32, COMPASS_ROWS = 3 };

typedef struct {
    uint8_t first;
    uint8_t end;
} Span;

static Span span_around(uint8_t centre, uint8_t size, uint8_t most) {
    if (size <= most) {
        return (Span){0, size};
    }
    uint8_t first = centre > most / 2 ? (uint8_t)(centre - most / 2) : 0;
    if (first > size - most) {
        first = (uint8_t)(size - most);
    }
    return (Span){first, (uint8_t)(first + most)};
}

static char cell_mark(const Game *game, Cell cell) {
    if (cell_equals(cell, game_player(game))) {
        return game->outcome == OUTCOME_LOST ? 'X' : 'I';
    }
    return fold_has_robot(game->board, &game->position, cell) ? 'R' : '.';
}

static void show_board(Out *out, const Game *game, bool compass) {
    const Board *board = game->board;
    const Span rows = span_around(game->position.player.row, board->rows, WINDOW_ROWS);
    const Span columns = span_around(game->position.player.column, board->columns, WINDOW_COLUMNS);
    if (board->rows > WINDOW_ROWS || board->columns > WINDOW_COLUMNS) {
        out_format(out, TEXT("Rows %u-%u of %u, columns %u-%u of %u:\n"), rows.first + 1, rows.end,
                   board->rows, columns.first + 1, columns.end, board->columns);
    }
    for (Cell cell = {rows.first, 0}; cell.row < rows.end; cell.row++) {
        for (cell.column = columns.first; cell.column < columns.end; cell.column++) {
            if (cell.column > columns.first) {
                out_char(out, ' ');
            }
            out_char(out, cell_mark(game, cell));
        }
        if (compass && cell.row < COMPASS_ROWS) {
            const unsigned key = 7U - 3U * cell.row;
            out_format(out, TEXT(" | %u %u %u"), key, key + 1, key + 2);
        }
        out_char(out, '\n');
    }
}

void display_game(App *app) {
    Out *out = &app->out;
    Game game;
    session_open(&app->session, &game);
    show_board(out, &game, app->session.use != ARENA_LOADED);
    if (game.outcome == OUTCOME_WON) {
        out_format(out, TEXT("You won in %u move%s!\n"), game.history->played);
    } else if (game.outcome == OUTCOME_LOST) {
        out_text(out, TEXT("Caught! Type restart.\n"));
    }
    out_format(out, TEXT("Moves %u | robots %u\n"), game.history->played, game.robots);
}

void display_greeting(App *app) {
    out_text(
        &app->out,
        TEXT(PRODUCT
             " " VERSION
             "\nMake the robots (R) crash before they catch you (I). Type a digit, or help.\n"));
    display_game(app);
}

void display_export(App *app) {
    Out *out = &app->out;
    Game game;
    session_open(&app->session, &game);
    out_format(out, TEXT("%u %u\n"), game.board->rows, game.board->columns);
    judge_start(&app->judge, game.board);
    judge_answer(out, &app->judge, game.board);
    for (uint8_t index = 0; index < game.history->played; index++) {
        out_char(out, move_key(history_move(game.history, index)));
    }
    out_char(out, '\n');
}

void display_dropped(Out *out, uint16_t moves) {
    out_format(out, TEXT("note: dropped %u move%s after the end of the game\n"), moves);
}

void display_info(Out *out) {
    out_format(out,
               TEXT(PRODUCT
                    " " VERSION
                    " | protocol %u | boards to 100x100 | 1000 moves | %u bytes of RAM free"),
               PROTOCOL_VERSION, platform_free_memory());
}
