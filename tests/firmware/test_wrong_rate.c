// A Serial Monitor that was left at 9600 baud.
#include "talk.h"
#include "target_uno.h"

static const char notice[] = "\r\ncrazy-arduino: set the monitor to 115200 baud\r\n";

static const char *send_at_9600(const char *bytes, uint32_t gap_ms) {
    static char text[256];
    target_allow_trouble();
    uno_set_baud(target_uno(), 9600);
    for (; *bytes != '\0'; bytes++) {
        target_send(bytes, 1);
        target_run(gap_ms);
    }
    target_settle(600);
    text[target_receive(text, sizeof text - 1)] = '\0';
    uno_set_baud(target_uno(), 115200);
    return text;
}

TEST(it_is_told_once_at_its_own_rate_and_nothing_is_played) {
    for (uint32_t gap_ms = 0; gap_ms < 120; gap_ms += 13) { // keys also come during the answer
        talk_start();
        assert_string_equal(send_at_9600("666666\r\n", gap_ms), notice);
        assert_string_equal(send_at_9600("help\n", 0), "");
        assert_has(say("board\n"), "moves 0");
    }
}

TEST(any_single_key_is_enough) {
    talk_start();
    for (char key = ' '; key <= '~'; key++) {
        assert_string_equal(send_at_9600(format("%c", key), 0), notice);
        say("\n");
    }
}
