#include "json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *file;
static char *written;
static size_t size;
static bool needs_comma;

static void begin_value(const char *key) {
    if (file == NULL) {
        free(written);
        file = open_memstream(&written, &size);
        needs_comma = false;
    }
    if (file == NULL) {
        abort();
    }
    fputs(needs_comma ? "," : "", file);
    if (key != NULL) {
        fprintf(file, "\"%s\":", key);
    }
    needs_comma = true;
}

void json_open(const char *key, char bracket) {
    begin_value(key);
    fputc(bracket, file);
    needs_comma = false;
}

void json_close(char bracket) {
    fputc(bracket, file);
    needs_comma = true;
}

void json_number(const char *key, int64_t number) {
    begin_value(key);
    fprintf(file, "%" PRId64, number);
}

void json_bool(const char *key, bool truth) {
    begin_value(key);
    fputs(truth ? "true" : "false", file);
}

void json_text(const char *key, const char *text) {
    begin_value(key);
    if (text == NULL) {
        fputs("null", file);
        return;
    }
    fputc('"', file);
    for (const uint8_t *next = (const uint8_t *)text; *next != '\0'; next++) {
        fprintf(file, *next < ' ' || *next == '"' || *next == '\\' ? "\\u%04x" : "%c", *next);
    }
    fputc('"', file);
}

const char *json_take(void) {
    if (file == NULL) {
        return "null";
    }
    fclose(file);
    file = NULL;
    return written;
}
