#include "problem.h"

#include <string.h>

bool problem_read_board(Source *source, BoardProblem *problem, Fault *fault) {
    BoardParser parser = {0};
    memset(problem, 0, sizeof *problem);
    problem->board.bits = problem->bits;
    for (char c = 0; source_next(source, &c);) {
        const Parsed parsed = board_parser_feed(&parser, &problem->board, c, fault);
        if (parsed == PARSED_FAULT) {
            return false;
        }
        if (parsed == PARSED_SIZE) {
            board_clear(&problem->board, parser.rows, parser.columns);
        }
        if (parsed == PARSED_MOVE) {
            problem->move_lines[problem->move_count] = source->line;
            problem->moves[problem->move_count++] = c;
        }
    }
    return board_parser_end(&parser, fault);
}

bool problem_read_sea(Source *source, SeaProblem *problem, Fault *fault) {
    SeaParser parser = {0};
    for (char c = 0; source_next(source, &c);) {
        if (parser.setup.rounds == 0) {
            problem->rounds_line = source->line;
        }
        if (!sea_parser_feed(&parser, c, fault)) {
            return false;
        }
    }
    problem->setup = parser.setup;
    return sea_parser_end(&parser, fault);
}
