#include "bootloader.h"

#include "../device/serial.h"
#include "../remote/channel.h"
#include "clock.h"

#include <string.h>

// All three speak a dialect of STK500. A request ends with a space, and its answer comes between
// two fixed bytes.
#define ASK_SYNC "0 "
#define ASK_MAJOR_VERSION "A\x81 "
#define ASK_MINOR_VERSION "A\x82 "
#define ASK_SIGNATURE "u "
enum { IN_SYNC = 0x14, DONE = 0x10, FIRST_OPTIBOOT_VERSION = 3 };

// urboot has other fixed bytes, which encode its features and a number for the chip.
enum { URBOOT_CHIPS = 2040, URBOOT_328 = 118, URBOOT_328P = 119, URBOOT_328PB = 120 };

// The chip starts 65 ms after a reset. Optiboot then blinks for 375 ms before it answers.
enum { START_UP_MS = 150, SHORT_WAIT_MS = 450, LONG_WAIT_MS = 2000 };

typedef struct {
    Channel channel;
    int wait_ms;
    bool gone;
} Probe;

static bool ask(Probe *probe, const char *request, uint8_t *answer, size_t size) {
    const int64_t deadline = clock_now() + probe->wait_ms;
    probe->gone = !channel_write(&probe->channel, request, strlen(request));
    for (size_t index = 0; index < size && !probe->gone; index++) {
        const int byte = channel_read(&probe->channel, deadline);
        if (byte == CHANNEL_TIMED_OUT) {
            return false;
        }
        probe->gone = byte == CHANNEL_GONE;
        answer[index] = (uint8_t)byte;
    }
    return !probe->gone;
}

static bool ask_number(Probe *probe, const char *request, size_t size, uint32_t *number) {
    uint8_t answer[2 + sizeof *number];
    if (!ask(probe, request, answer, size + 2) || answer[0] != IN_SYNC ||
        answer[size + 1] != DONE) {
        return false;
    }
    *number = 0;
    for (size_t index = 1; index <= size; index++) {
        *number = *number << 8 | answer[index];
    }
    return true;
}

// 0 for any other chip, which cannot be told from the chatter of a program.
static uint32_t urboot_signature(const uint8_t sync[2]) {
    switch ((sync[0] * 255 + sync[1] - (sync[1] > sync[0] ? 1 : 0)) % URBOOT_CHIPS) {
    case URBOOT_328:
        return SIGNATURE_328;
    case URBOOT_328P:
        return SIGNATURE_328P;
    case URBOOT_328PB:
        return SIGNATURE_328PB;
    default:
        return 0;
    }
}

static bool identify(Probe *probe, Bootloader *found) {
    uint8_t sync[2];
    // An urboot that measures the baud rate uses up the first request for that.
    bool answered = false;
    for (int tries = 0; tries < 2 && !answered; tries++) {
        answered = ask(probe, ASK_SYNC, sync, sizeof sync);
    }
    if (!answered) {
        return false;
    }
    if (sync[0] != IN_SYNC || sync[1] != DONE) {
        uint8_t again[2];
        found->kind = BOOTLOADER_URBOOT;
        found->signature = urboot_signature(sync);
        return found->signature != 0 && ask(probe, ASK_SYNC, again, sizeof again) &&
               memcmp(sync, again, sizeof sync) == 0;
    }
    uint32_t major = 0;
    uint32_t minor = 0;
    const bool known = ask_number(probe, ASK_MAJOR_VERSION, 1, &major) &&
                       ask_number(probe, ASK_MINOR_VERSION, 1, &minor) &&
                       ask_number(probe, ASK_SIGNATURE, 3, &found->signature);
    found->kind = major >= FIRST_OPTIBOOT_VERSION ? BOOTLOADER_OPTIBOOT : BOOTLOADER_ATMEGABOOT;
    found->version = (uint16_t)(major << 8 | minor);
    return known;
}

static Search try_rate(const char *port, uint32_t baud, int wait_ms, Bootloader *found) {
    Probe probe = {.channel.fd = serial_open(port, baud), .wait_ms = wait_ms};
    if (probe.channel.fd < 0) {
        return SEARCH_CANNOT_OPEN;
    }
    serial_reset_board(probe.channel.fd, START_UP_MS);
    *found = (Bootloader){.baud = baud};
    const bool identified = identify(&probe, found);
    serial_close(probe.channel.fd);
    if (identified) {
        return SEARCH_FOUND;
    }
    return probe.gone ? SEARCH_PORT_GONE : SEARCH_NO_ANSWER;
}

// The second round is for a slow bridge, or a busy computer.
Search bootloader_find(const char *port, Bootloader *found) {
    static const struct {
        uint32_t baud;
        int wait_ms;
    } tries[] = {{115200, SHORT_WAIT_MS},
                 {57600, SHORT_WAIT_MS},
                 {115200, LONG_WAIT_MS},
                 {57600, LONG_WAIT_MS}};
    Search search = SEARCH_NO_ANSWER;
    for (size_t index = 0; index < sizeof tries / sizeof *tries && search == SEARCH_NO_ANSWER;
         index++) {
        search = try_rate(port, tries[index].baud, tries[index].wait_ms, found);
        if (search == SEARCH_CANNOT_OPEN && index > 0) {
            return SEARCH_PORT_GONE;
        }
    }
    return search;
}
