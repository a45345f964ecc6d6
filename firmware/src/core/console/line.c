#include "line.h"

#include "../base/text.h"
#include "../parse/board_parser.h"

NO_INLINE void line_clear(Line *line) {
    line->length = 0;
    line->shown = 0;
    line->burst = 0;
    line->typed = false;
    line->partial = false;
    line->text[0] = '\0';
}

void line_pass_on(Line *line) {
    line_clear(line);
    line->partial = true;
}

bool line_is_open(const Line *line) {
    return line->length > 0 || line->partial;
}

NO_INLINE void line_add(Line *line, char c) {
    if (line->length == LINE_MAX_LENGTH) {
        line->partial = true;
        return;
    }
    line->text[line->length++] = c;
    line->text[line->length] = '\0';
}

void line_show(Line *line) {
    while (line->shown < line->length) {
        out_format(TEXT("%c"), (uint8_t)line->text[line->shown++]);
    }
}

void line_erase(Line *line) {
    if (line->length == 0) {
        return;
    }
    line->text[--line->length] = '\0';
    if (line->shown > line->length) {
        line->shown--;
        out_char('\b');
        out_char(' ');
        out_char('\b');
    }
}

static LineKind kind_after(LineKind kind, char c, char before) {
    if (text_is_outside_ascii(c) || kind == LINE_NOT_ASCII) {
        return LINE_NOT_ASCII;
    }
    if (c == ' ' || kind == LINE_OTHER) {
        return kind;
    }
    if (!text_is_digit(c)) {
        return board_parser_is_cell(c) ? LINE_ROWS : LINE_OTHER;
    }
    if (kind == LINE_EMPTY) {
        return LINE_DIGITS;
    }
    return kind == LINE_DIGITS && before == ' ' ? LINE_NUMBERS : kind;
}

LineKind line_kind(const Line *line) {
    LineKind kind = LINE_EMPTY;
    char before = ' ';
    for (const char *next = line->text; *next != '\0'; before = *next++) {
        kind = kind_after(kind, *next, before);
    }
    return kind;
}
