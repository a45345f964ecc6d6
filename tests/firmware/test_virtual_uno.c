// Each way in which stock simavr is kinder than the chip, shown mended by a probe.
#include "check.h"
#include "probes.h"

enum { DOR = 0x08, FE = 0x10, PORF = 1, EXTRF = 2, WDRF = 8 };

static const char *exchange(const char *bytes, uint32_t milliseconds) {
    static char output[64];
    uno_send(uno, bytes, strlen(bytes));
    uno_run(uno, (uint64_t)milliseconds * UNO_MS);
    output[uno_receive(uno, output, sizeof output - 1)] = '\0';
    return output;
}

TEST(the_receiver_holds_three_bytes) {
    start("uart", UART_READ_LATE);
    exchange("abc", 5);
    assert_reports(0, 'a', 0, 'b', 0, 'c');
    assert_null(uno_trouble(uno));
}

TEST(a_fourth_byte_overruns_the_receiver) {
    start("uart", UART_READ_LATE);
    exchange("abcde", 5);
    assert_reports(0, 'a', 0, 'b', DOR, 'e');
    assert_has(uno_trouble(uno), "overran");
}

TEST(a_frame_has_ten_bits_whenever_double_speed_was_set) {
    start("uart", UART_COUNT);
    exchange(format("%2000s", ""), 0);
    uno_run(uno, 2000 * UNO_BYTE_CYCLES + 50);
    assert_int_equal(uno_memory(uno)[PROBE_REPORTS] | uno_memory(uno)[PROBE_REPORTS + 1] << 8,
                     2000);
    assert_null(uno_trouble(uno));
}

TEST(the_receive_interrupt_is_a_level) {
    start("uart", UART_LEVEL);
    exchange("x", 1);
    assert_reports(0, 0, 'x');
}

TEST(writing_to_a_full_or_disabled_transmitter_loses_bytes) {
    start("uart", UART_SEND_FOUR);
    assert_string_equal(exchange("", 2), "ab");
    assert_has(uno_trouble(uno), "transmitter");
    start("uart", UART_SEND_DISABLED);
    assert_string_equal(exchange("", 2), "");
    assert_int_equal(uno_stats(uno).lost_writes, 4);
}

TEST(a_wrong_baud_rate_garbles_both_directions) {
    start("uart", UART_SEND_SLOW);
    assert_string_equal(exchange("", 2), "\x06\xFE"); // each bit of an "a", twice as long
    assert_has(uno_trouble(uno), "baud");
    start("uart", UART_READ_LATE);
    uno_set_baud(uno, 9600);
    exchange("a", 5); // its frame is low three times
    assert_reports(FE, 0, FE, 0, FE, 0);
}

TEST(an_eeprom_write_takes_3_3_ms) {
    start("eeprom", EEPROM_TIME_WRITE);
    exchange("", 5);
    assert_reports(33);
    assert_int_equal(uno_eeprom(uno)[7], 0x42);
}

TEST(an_eeprom_write_must_start_within_four_cycles) {
    start("eeprom", EEPROM_LATE_START);
    exchange("", 5);
    assert_reports(0);
    assert_int_equal(uno_eeprom(uno)[7], 0xFF);
}

TEST(a_power_cut_tears_an_eeprom_write_and_a_reset_does_not) {
    start("eeprom", EEPROM_TIME_WRITE);
    uno_cut_power(uno);
    assert_true(uno_eeprom(uno)[7] != 0x42 && uno_eeprom(uno)[7] != 0xFF);
    start("eeprom", EEPROM_TIME_WRITE);
    uno_reset(uno);
    uno_memory(uno)[GPIOR0] = EEPROM_LATE_START;
    exchange("", 5);
    assert_int_equal(uno_eeprom(uno)[7], 0x42);
}

TEST(eeprom_ready_is_a_level) {
    start("eeprom", EEPROM_READY_LEVEL);
    assert_reports(1, 1, 1);
}

TEST(ram_is_garbage_at_power_on_and_outlives_a_reset) {
    start("reset", RESET_REPORT_CAUSE);
    uint8_t before[256];
    memcpy(before, uno_memory(uno) + 0x500, sizeof before);
    assert_memory_not_equal(before, before + 1, sizeof before - 1);
    uno_reset(uno);
    assert_memory_equal(before, uno_memory(uno) + 0x500, sizeof before);
    uno_cut_power(uno);
    assert_memory_not_equal(before, uno_memory(uno) + 0x500, sizeof before);
}

TEST(mcusr_names_the_cause_of_a_reset) {
    start("reset", RESET_REPORT_CAUSE);
    assert_reports(PORF);
    uno_reset(uno);
    exchange("", 1);
    assert_reports(EXTRF);
}

TEST(a_shortened_watchdog_counts_at_once) {
    start("reset", RESET_SHORTEN_WATCHDOG);
    exchange("", 15);
    assert_null(uno_trouble(uno));
    exchange("", 2);
    assert_reports(WDRF);
    assert_has(uno_trouble(uno), "watchdog");
}

TEST(the_uart_ends_only_idle_sleep) {
    start("sleep", SLEEP_IDLE);
    assert_int_equal(uno_memory(uno)[GPIOR1], 0);
    exchange("x", 1);
    assert_reports(1);
    start("sleep", SLEEP_POWER_DOWN);
    exchange("x", 5);
    assert_int_equal(uno_memory(uno)[GPIOR1], 0);
    assert_true(uno_stats(uno).cycles_asleep >= 5 * UNO_MS);
}

TEST(sleep_does_nothing_unless_it_is_enabled) {
    start("sleep", SLEEP_NOT_ENABLED);
    assert_reports(1);
}

TEST(a_pull_up_reads_high_after_any_reset) {
    start("pins", PINS_PULL_UP);
    assert_reports(1, 0);
    uno_reset(uno);
    assert_false(uno_pin(uno, 8));
    exchange("", 1);
    assert_reports(1, 0);
    uno_cut_power(uno);
    exchange("", 1);
    assert_reports(1, 0);
    assert_true(uno_pin(uno, 8));
}

TEST(a_driven_pin_overrides_its_pull_up_and_ends_deep_sleep) {
    start("pins", PINS_WAKE);
    uno_drive_pin(uno, UNO_A0 + 2, UNO_DRIVE_LOW);
    assert_false(uno_pin(uno, UNO_A0 + 2));
    exchange("", 1);
    assert_int_equal(uno_memory(uno)[GPIOR1], 0); // the crystal takes 1.024 ms to start
    exchange("", 1);
    uno_drive_pin(uno, UNO_A0, UNO_DRIVE_HIGH);
    uno_drive_pin(uno, UNO_A0 + 2, UNO_DRIVE_NONE);
    exchange("", 2);
    assert_reports(0, 5);
}

TEST(a_timer_takes_over_its_pin) {
    start("pins", PINS_PWM);
    uno_drive_pin(uno, 6, UNO_DRIVE_LOW);
    exchange("", 1);
    unsigned high = 0;
    for (const uint64_t end = uno_stats(uno).cycles + 2048; uno_stats(uno).cycles < end;) {
        const uint64_t before = uno_stats(uno).cycles;
        uno_run(uno, 1);
        high += uno_pin(uno, 6) ? uno_stats(uno).cycles - before : 0;
    }
    assert_in_range(high, 512 - 4, 512 + 4);
}

TEST(a_uart_that_is_powered_down_neither_hears_nor_sends) {
    start("power", POWER_UART);
    assert_string_equal(exchange("x", 1), "a");
    assert_string_equal(exchange("y", 1), "c");
    exchange("z", 1);
    assert_reports('x', 'z');
    assert_has(uno_trouble(uno), "transmitter");
    uno_reset(uno);
    uno_memory(uno)[GPIOR0] = POWER_UART;
    assert_string_equal(exchange("", 1), "a");
}

TEST(powering_the_uart_down_garbles_the_byte_that_is_going_out) {
    start("power", POWER_MID_BYTE);
    assert_string_equal(exchange("", 0), "\xFF"); // 0x0F, held at its second bit
    assert_string_equal(exchange("", 2), "\xF8");
}

TEST(a_timer_that_is_powered_down_goes_on_where_it_stood) {
    start("power", POWER_TIMER);
    exchange("", 4);
    assert_reports(0, 1, 201); // the prescaler was half way when it began
}

TEST(a_half_written_stack_pointer_does_not_count) {
    start("crash", CRASH_LARGE_FRAME);
    assert_reports(1);
    assert_in_range(uno_stats(uno).lowest_stack, 0x810 - 510, 0x810 - 500);
}

TEST(a_stack_that_reaches_the_data_is_a_crash) {
    start("crash", CRASH_DEEP_STACK);
    uno_guard_stack(uno, 0x300);
    exchange("", 1);
    assert_has(uno_trouble(uno), "stack ran into the data");
    assert_int_equal(uno_stats(uno).lowest_stack, 0x2FF);
}

TEST(wild_stores_jumps_and_opcodes_are_crashes) {
    start("crash", CRASH_WILD_STORE);
    assert_has(uno_trouble(uno), "outside RAM");
    start("crash", CRASH_STRAY_INTERRUPT);
    assert_has(uno_trouble(uno), "reset vector");
    start("crash", CRASH_BAD_OPCODE);
    assert_has(uno_trouble(uno), "invalid instruction");
}

TEST(a_reset_leads_through_a_bootloader_of_2_kb) {
    start("reset", RESET_REPORT_CAUSE);
    uno_free(uno);
    uno = uno_new(load_hex(BUILD "/tests/probes/reset.hex"), load_hex(ATMEGABOOT_HEX), 1);
    uno_set_baud(uno, 57600);
    exchange("", 10);
    assert_string_equal(exchange("0 ", 300), "\x14\x10");
    assert_false(uno_in_program(uno));
    exchange("", 2000);
    assert_true(uno_in_program(uno));
    assert_reports(PORF);
    assert_null(uno_trouble(uno));
}
