#include "drop.h"

#include "board_parser.h"
#include "text.h"

Drop drop_after(Drop drop, char c) {
    if (drop == DROP_EVERYTHING) {
        return drop;
    }
    if (c == ' ' || c == '\n') {
        return drop == DROP_IN_PART ? DROP_BETWEEN_PARTS : drop;
    }
    if (board_parser_is_cell(c)) {
        return DROP_IN_PART;
    }
    if (drop == DROP_BETWEEN_PARTS) {
        return text_is_digit(c) ? DROP_PAST_BOARD : DROP_IN_PART;
    }
    return drop;
}
