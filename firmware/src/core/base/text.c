#include "text.h"

NO_INLINE char text_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

bool text_is_letter(char c) {
    return (uint8_t)(text_lower(c) - 'a') <= 'z' - 'a';
}

Text text_at(const FLASH void *list, uint8_t index) {
    Text text = list;
    while (index > 0) {
        if (*text++ == '\0') {
            index--;
        }
    }
    return text;
}

static bool ends_word(char c) {
    return c == ' ' || c == '\0';
}

bool text_at_end(const char **cursor) {
    while (**cursor == ' ') {
        ++*cursor;
    }
    return **cursor == '\0';
}

uint8_t text_take_word(const char **cursor, Text list) {
    (void)text_at_end(cursor);
    for (uint8_t index = 0; *list != '\0'; index++) {
        const char *next = *cursor;
        while (*list != '\0' && *list == text_lower(*next)) {
            list++;
            next++;
        }
        if (*list == '\0' && (ends_word(*next) || text_is_digit(*next))) {
            *cursor = next;
            return index;
        }
        list = text_at(list, 1);
    }
    return TEXT_NOT_FOUND;
}

bool text_starts_word(const char *rest, Text list) {
    (void)text_at_end(&rest);
    for (; *list != '\0'; list = text_at(list, 1)) {
        const char *next = rest;
        for (; *list != '\0' && *list == text_lower(*next); list++) {
            next++;
        }
        if (*next == '\0' && *list != '\0') {
            return true;
        }
    }
    return false;
}

bool text_take_number(const char **cursor, uint16_t *number) {
    if (text_at_end(cursor)) {
        return false;
    }
    const char *next = *cursor;
    uint16_t value = 0;
    for (; !ends_word(*next); next++) {
        const uint8_t digit = (uint8_t)(*next - '0');
        const uint16_t tens = (uint16_t)(value * 10U);
        if (digit > 9 || value > UINT16_MAX / 10 || (uint16_t)(tens + digit) < tens) {
            return false;
        }
        value = (uint16_t)(tens + digit);
    }
    *cursor = next;
    *number = value;
    return true;
}
