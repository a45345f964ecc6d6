// A problem has too few letters for the statistics of uchardet or ICU: both misread a board under
// Korean headings in CP949, and a small one in UTF-16 with no mark.
#include "encoding.h"

#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// By the byte order mark, or else by where an ASCII first character has its zeros.
static const char *guess_encoding(const uint8_t *bytes, size_t size) {
    if (size < 2) {
        return "UTF-8";
    }
    const bool little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0);
    if (size >= 4 && little && bytes[2] == 0 && bytes[3] == 0) {
        return "UTF-32LE";
    }
    if (size >= 4 && bytes[0] == 0 && bytes[1] == 0) {
        return "UTF-32BE";
    }
    if (little) {
        return "UTF-16LE";
    }
    return bytes[0] == 0 || (bytes[0] == 0xFE && bytes[1] == 0xFF) ? "UTF-16BE" : "UTF-8";
}

// Korean Windows saves in CP949. Its words for input and output both end in these two bytes.
static bool has_korean_heading(const char *bytes, size_t size) {
    for (size_t index = 1; index < size; index++) {
        if (bytes[index - 1] == '\xB7' && bytes[index] == '\xC2') {
            return true;
        }
    }
    return false;
}

// Returns the new size, or 0 if the bytes are not in that encoding. Each may become four.
static size_t convert(const char *from, const char *bytes, size_t size, const char *to, char *out) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return 0;
    }
    char *rest = (char *)bytes;
    char *end = out;
    size_t room = 4 * size;
    const bool whole = iconv(converter, &rest, &size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    return whole ? (size_t)(end - out) : 0;
}

// By way of UTF-32, since iconv may copy UTF-8 to UTF-8 without checking it all.
char *encoding_to_utf8(const char *bytes, size_t size, size_t *length) {
    char *wide = calloc(size + 1, 4);
    char *text = calloc(size + 1, 4);
    if (wide == NULL || text == NULL) {
        abort();
    }
    const char *const encodings[] = {guess_encoding((const uint8_t *)bytes, size),
                                     has_korean_heading(bytes, size) ? "CP949" : "CP1252", "CP1252",
                                     "ISO-8859-1"};
    size_t count = 0;
    for (size_t index = 0; count == 0 && index < sizeof encodings / sizeof *encodings; index++) {
        count = convert(encodings[index], bytes, size, "UTF-32LE", wide);
    }
    *length = convert("UTF-32LE", wide, count, "UTF-8", text);
    free(wide);
    return text;
}
