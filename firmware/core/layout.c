#include "layout.h"

static Cell cell_at(const Layout *layout, uint8_t number) {
    return (Cell){number / layout->columns, number % layout->columns};
}

void layout_draw(const Layout *layout, Board *board) {
    board_clear(board, layout->rows, layout->columns);
    board->player = cell_at(layout, layout->player);
    for (uint8_t index = 0; index < layout->robot_count; index++) {
        board_set_robot(board, cell_at(layout, layout->robots[index]), true);
    }
}
