#include "compare.h"

#include "check.h"
#include "rules/robot_scan.h"

void compare_make_board(Board *board, const Model *model) {
    board_clear(board, (uint8_t)model->rows, (uint8_t)model->columns);
    board->player = (Cell){(uint8_t)model->player.row, (uint8_t)model->player.column};
    for (int index = 0; index < model->count; index++) {
        board_set_robot(
            board, (Cell){(uint8_t)model->robots[index].row, (uint8_t)model->robots[index].column},
            true);
    }
}

bool compare_position(const Board *board, const Position *position, const Model *model) {
    int found = 0;
    for (Cell cell = {0, 0}; cell.row < board->rows; cell.row++) {
        for (cell.column = 0; cell.column < board->columns; cell.column++) {
            found += fold_has_robot(board, position, cell);
        }
    }
    for (const Spot *robot = model->robots; robot < model->robots + model->count; robot++) {
        if (!fold_has_robot(board, position, (Cell){(uint8_t)robot->row, (uint8_t)robot->column})) {
            return false;
        }
    }
    RobotScan scan;
    scan_robots(&scan, board, position);
    return found == model->count && scan.robots == model->count &&
           position->player.row == model->player.row &&
           position->player.column == model->player.column;
}

Step compare_step(ModelResult result) {
    static const Step steps[] = {[MODEL_ALIVE] = STEP_SAFE,
                                 [MODEL_CAUGHT] = STEP_CAUGHT,
                                 [MODEL_OFF_BOARD] = STEP_OFF_BOARD};
    return steps[result];
}

int compare_game(const Model *start, const char *moves, uint64_t seed) {
    static Model model;
    model_copy(&model, start);
    // Exactly the promised room, so that the sanitizer sees any read past it.
    Board board = {.bits = malloc(BOARD_BYTES(start->rows, start->columns))};
    compare_make_board(&board, start);
    Position position;
    fold_start(&board, &position);
    int lively = 0;
    bool agree = compare_position(&board, &position, &model);
    const char *key = moves;
    for (; *key != '\0' && agree; key++) {
        const bool had_robots = model.count > 0;
        const Step step = fold_check(&board, &position, move_from_key(*key));
        agree = step == compare_step(model_turn(&model, *key));
        if (step != STEP_SAFE) {
            break;
        }
        fold_turn(&board, &position, move_from_key(*key));
        agree = agree &&
                ((!had_robots && key[1] != '\0') || compare_position(&board, &position, &model));
        lively += had_robots;
    }
    free(board.bits);
    check(agree, "seed %llu: the fold differs near move %td of\n%s", (unsigned long long)seed,
          key - moves, model_problem(start, moves));
    return lively;
}
