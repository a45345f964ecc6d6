#include "input.h"

#include "json.h"

void input_write_error(const char *cause, unsigned line) {
    json_open(NULL, '{');
    json_text("error", cause);
    json_number("line", line);
    json_close('}');
}

bool input_open(Source *source) {
    size_t size = 0;
    const char *bytes = page_input(&size);
    if (size > SOURCE_MAX_BYTES) {
        input_write_error(SOURCE_TOO_LARGE, 0);
        return false;
    }
    source_from_bytes(source, "input", bytes, size);
    return true;
}

bool input_read_game(SavedGame *game) {
    Source source;
    if (!input_open(&source)) {
        return false;
    }
    Samples samples;
    samples_find(&samples, source, PROBLEM_BOARD);
    const bool valid = problem_take_game(&samples, 0, game);
    if (!valid) {
        input_write_error(samples.source.cause, samples.source.line);
    }
    samples_close(&samples);
    return valid;
}
