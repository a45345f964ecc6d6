// Writes the one JSON value of a result or an event. A key is NULL in an array and at the top.
#ifndef CRAZY_JSON_H
#define CRAZY_JSON_H

#include "page.h"

// With '{' or '[', and then '}' or ']'.
void json_open(const char *key, char bracket);
void json_close(char bracket);
void json_number(const char *key, int64_t number);
void json_bool(const char *key, bool truth);
// UTF-8, or NULL.
void json_text(const char *key, const char *text);

// What was written, or null. It holds until the next value is begun.
EXPORTED const char *json_take(void);

#endif
