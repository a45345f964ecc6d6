// The virtual Uno's ADC and comparator, and the voltages at its pins.
#include "check.h"
#include "probes.h"
#include "tests/probes/analog_orders.h"

enum { PINC = 0x26, DDRC, PORTC, TIFR0 = 0x35, TIFR1, EIFR = 0x3C, TCCR0B = 0x45 };
enum { ACSR = 0x50, SMCR = 0x53, PRR = 0x64, EICRA = 0x69, TCCR1B = 0x81 };
enum { ADCL = 0x78, ADCH, ADCSRA, ADCSRB, ADMUX, DIDR0 = 0x7E };
enum { ADEN = 0x80, ADSC = 0x40, ADATE = 0x20, ADIF = 0x10, ADIE = 0x08, ACME = 0x40 };
enum { AVCC = 0x40, INTERNAL = 0xC0, ADLAR = 0x20, TEMPERATURE = 8, BANDGAP = 14, GROUND = 15 };
enum { ACD = 0x80, ACBG = 0x40, ACO = 0x20, ACI = 0x10, ACIE = 0x08, ACIC = 0x04, ICF1 = 0x20 };
enum { AIN0 = 6, AIN1 = 7, SLEEPS_IDLE = 1, SLEEPS_QUIETLY = 3, SLEEPS_DEEPLY = 5 };
// CLOCK is the ADC's, in cycles. SLACK is the most that the probe adds to a time.
enum { ON = ADEN | 7, GO = ON | ADSC | ADIF, CLOCK = 128, SLACK = 24, PATIENCE = 40 * CLOCK };

static uint64_t now(void) {
    return uno_stats(uno).cycles;
}

static void run_to(uint64_t cycle) {
    uno_run(uno, cycle - now());
}

static bool obeys(uint8_t order) {
    const uint64_t until = now() + PATIENCE;
    uno_memory(uno)[GPIOR0] = order;
    while (uno_memory(uno)[GPIOR0] != ANALOG_DONE && now() < until) {
        uno_run(uno, 1);
    }
    return uno_memory(uno)[GPIOR0] == ANALOG_DONE;
}

static void put(uint8_t address, uint8_t value) {
    uno_memory(uno)[ANALOG_ADDRESS] = address;
    uno_memory(uno)[ANALOG_VALUE] = value;
    assert_true(obeys(ANALOG_WRITE));
}

static uint8_t get(uint8_t address) {
    uno_memory(uno)[ANALOG_ADDRESS] = address;
    assert_true(obeys(ANALOG_READ));
    return uno_memory(uno)[ANALOG_VALUE];
}

static unsigned result(void) {
    const unsigned low = get(ADCL);
    return low + 256U * get(ADCH);
}

static unsigned awaited(void) {
    assert_true(obeys(ANALOG_AWAIT_RESULT));
    return result();
}

static unsigned convert(uint8_t choice) {
    put(ADMUX, choice);
    put(ADCSRA, GO);
    return awaited();
}

// Returns the cycle in which it came.
static uint64_t assert_result_at(uint64_t cycle) {
    assert_true(obeys(ANALOG_AWAIT_RESULT));
    assert_in_range(now(), cycle - SLACK, cycle + SLACK);
    return now();
}

// With 1 V at A0, after the long first conversion.
static void start_warm(void) {
    start("analog", ANALOG_DONE);
    uno_set_volts(uno, UNO_A0, 1000);
    assert_int_equal(convert(AVCC), 204);
}

TEST(each_analog_pin_reads_its_own_voltage) {
    static const uint16_t millivolts[] = {4, 5, 2499, 2500, 4995, 5000};
    static const unsigned expected[] = {0, 1, 511, 512, 1022, 1023};
    start("analog", ANALOG_DONE);
    for (uint8_t pin = 0; pin < 6; pin++) {
        uno_set_volts(uno, UNO_A0 + pin, millivolts[pin]);
    }
    uno_reset(uno);
    uno_run(uno, UNO_MS);
    for (uint8_t pin = 0; pin < 6; pin++) {
        assert_int_equal(convert(AVCC | pin), expected[pin]);
    }
    assert_int_equal(get(PINC), 0x38);
    put(DIDR0, 0x08);
    assert_int_equal(get(PINC), 0x30);
    assert_int_equal(convert(AVCC | 3), 512);
    assert_null(uno_notices(uno)[0]);
}

TEST(a_voltage_also_comes_from_a_level_a_pull_up_or_an_output) {
    start_warm();
    uno_drive_pin(uno, UNO_A0, UNO_DRIVE_HIGH);
    assert_int_equal(convert(AVCC), 1023);
    uno_drive_pin(uno, UNO_A0, UNO_DRIVE_NONE);
    assert_int_equal(convert(AVCC), 0);
    put(PORTC, 1);
    assert_int_equal(convert(AVCC), 1023);
    uno_set_volts(uno, UNO_A0, 1000);
    assert_int_equal(convert(AVCC), 204);
    put(DDRC, 1);
    assert_int_equal(convert(AVCC), 1023);
    put(PORTC, 0);
    assert_int_equal(convert(AVCC), 0);
    assert_null(uno_notices(uno)[0]);
}

TEST(the_adc_has_three_references_and_three_inner_channels) {
    start_warm();
    assert_int_equal(convert(INTERNAL), 930);
    assert_int_equal(convert(AVCC | BANDGAP), 225);
    assert_int_equal(convert(INTERNAL | TEMPERATURE), 292);
    assert_int_equal(convert(AVCC | GROUND), 0);
    uno_set_volts(uno, UNO_AREF, 3300);
    assert_int_equal(convert(0), 310);
    assert_null(uno_notices(uno)[0]);
    assert_int_equal(convert(AVCC), 310);
    assert_has(uno_notices(uno)[0], "shorted");
}

TEST(a_doubtful_result_gives_a_notice_when_it_is_read) {
    static const struct {
        uint8_t choice;
        uint8_t control;
        const char *notice;
    } cases[] = {{0, GO, "AREF"},
                 {0x80, GO, "reserved reference"},
                 {AVCC | 9, GO, "reserved channel"},
                 {AVCC, ADEN | ADSC | 3, "1 MHz"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        start("analog", ANALOG_DONE);
        put(ADMUX, cases[index].choice);
        put(ADCSRA, cases[index].control);
        assert_true(obeys(ANALOG_AWAIT_RESULT));
        assert_null(uno_notices(uno)[0]);
        result();
        assert_has(uno_notices(uno)[0], cases[index].notice);
    }
}

TEST(a_conversion_takes_25_clocks_and_then_13_from_the_next_edge) {
    start("analog", ANALOG_DONE);
    for (int round = 0; round < 2; round++) {
        put(ADCSRA, GO);
        const uint64_t first = assert_result_at(now() + (uint64_t)26 * CLOCK);
        put(ADCSRA, GO);
        assert_int_equal(get(ADCSRA), ON | ADSC);
        assert_result_at(first + (uint64_t)14 * CLOCK);
        assert_int_equal(get(ADCSRA), ON | ADIF);
        put(ADCSRA, GO);
        put(ADCSRA, 0);
        uno_run(uno, PATIENCE);
        assert_int_equal(get(ADCSRA), 0);
    }
}

TEST(a_new_prescaler_speeds_up_the_rest_of_a_conversion) {
    start("analog", ANALOG_DONE);
    put(ADCSRA, GO);
    uno_run(uno, (uint64_t)6 * CLOCK);
    put(ADCSRA, ADEN | 6);
    assert_result_at(now() + (uint64_t)20 * CLOCK / 2 - SLACK / 2);
}

// Only then is the input at 2.5 V.
static void assert_samples_at(uint64_t cycle) {
    run_to(cycle - SLACK);
    uno_set_volts(uno, UNO_A0, 2500);
    run_to(cycle + SLACK);
    uno_set_volts(uno, UNO_A0, 0);
}

TEST(the_input_is_sampled_after_13_and_a_half_clocks_and_then_1_and_a_half) {
    start("analog", ANALOG_DONE);
    put(ADMUX, AVCC);
    put(ADCSRA, GO | ADATE);
    const uint64_t edge = now() + CLOCK;
    assert_samples_at(edge + 27 * CLOCK / 2);
    assert_int_equal(awaited(), 512);
    put(ADCSRA, GO | ADATE);
    assert_samples_at(edge + 53 * CLOCK / 2);
    assert_result_at(edge + (uint64_t)38 * CLOCK);
    assert_int_equal(result(), 512);
}

TEST(a_new_channel_waits_for_the_next_conversion) {
    start_warm();
    put(ADCSRA, GO | ADATE);
    assert_int_equal(awaited(), 204);
    put(ADMUX, AVCC | BANDGAP);
    put(ADCSRA, GO | ADATE);
    assert_int_equal(awaited(), 204);
    put(ADCSRA, GO | ADATE);
    assert_int_equal(awaited(), 225);
}

TEST(adlar_moves_the_result_at_once) {
    start_warm();
    put(ADMUX, AVCC | ADLAR);
    assert_int_equal(result(), 204 << 6);
}

TEST(a_result_is_lost_between_reading_adcl_and_adch) {
    start_warm();
    get(ADCL);
    assert_int_equal(convert(AVCC | BANDGAP), 204);
    assert_int_equal(convert(AVCC | BANDGAP), 225);
}

TEST(a_trigger_samples_after_2_clocks_and_ends_after_13_and_a_half) {
    start_warm();
    put(EICRA, 1);
    put(ADCSRB, 2);
    put(ADCSRA, ON | ADATE | ADIF);
    uno_drive_pin(uno, 2, UNO_DRIVE_HIGH);
    const uint64_t edge = now() + 3;
    assert_samples_at(edge + (uint64_t)2 * CLOCK);
    assert_result_at(edge + 27 * CLOCK / 2);
    assert_int_equal(result(), 512);
    put(ADCSRA, ON | ADATE | ADIF);
    uno_drive_pin(uno, 2, UNO_DRIVE_LOW); // with the flag still set
    assert_int_equal(get(ADCSRA) & ADSC, 0);
    put(ADCSRB, 1);
    put(ADCSRB, 2);
    assert_int_equal(get(ADCSRA) & ADSC, ADSC);
}

static void raise_all_flags(void) {
    for (UnoDrive drive = UNO_DRIVE_LOW; drive <= UNO_DRIVE_HIGH; drive++) {
        uno_drive_pin(uno, 2, drive);
        uno_drive_pin(uno, 8, drive);
        uno_drive_pin(uno, AIN0, drive);
        uno_run(uno, 0x8000 + PATIENCE);
    }
}

TEST(each_trigger_heeds_its_own_flag_alone) {
    static const uint8_t flags[][2] = {{ACSR, ACI}, {EIFR, 1},  {TIFR0, 2},   {TIFR0, 1},
                                       {TIFR1, 4},  {TIFR1, 1}, {TIFR1, ICF1}};
    start_warm();
    put(EICRA, 1);
    put(TCCR0B, 1);
    put(TCCR1B, 0x41);
    raise_all_flags();
    for (uint8_t source = 0; source < 7; source++) {
        put(ADCSRB, source + 1);
        for (uint8_t cleared = 0; cleared < 7; cleared++) {
            put(ADCSRA, ON | ADATE | ADIF);
            put(flags[cleared][0], flags[cleared][1]);
            raise_all_flags();
            assert_int_equal((get(ADCSRA) & ADIF) != 0, cleared == source);
        }
    }
}

TEST(idle_and_noise_reduction_start_a_conversion_and_power_down_does_not) {
    for (uint8_t mode = SLEEPS_IDLE; mode <= SLEEPS_DEEPLY; mode += 2) {
        start_warm();
        put(ADMUX, AVCC | BANDGAP);
        put(ADCSRA, ON | ADIE | ADIF);
        put(SMCR, mode);
        assert_int_equal(obeys(ANALOG_SLEEP), mode <= SLEEPS_QUIETLY);
        if (mode <= SLEEPS_QUIETLY) {
            assert_int_equal(get(ADCSRA), ON | ADIE);
            assert_int_equal(result(), 225);
        }
    }
}

TEST(prr_stops_the_adc) {
    start("analog", ANALOG_DONE);
    put(PRR, 1);
    put(ADCSRA, GO);
    put(PRR, 0);
    uno_run(uno, PATIENCE);
    assert_int_equal(get(ADCSRA), 0);
}

TEST(the_comparator_flags_the_chosen_edges) {
    static const uint8_t cases[][3] = {{0, ACI, ACI}, {2, 0, ACI}, {3, ACI, 0}};
    for (size_t index = 0; index < 3; index++) {
        const uint8_t sense = cases[index][0];
        start("analog", ANALOG_DONE);
        put(ACSR, sense);
        uno_set_volts(uno, AIN1, 1000);
        uno_set_volts(uno, AIN0, 1001);
        assert_int_equal(get(ACSR), sense | ACO | cases[index][1]);
        put(ACSR, sense | ACI);
        uno_set_volts(uno, AIN0, 999);
        assert_int_equal(get(ACSR), sense | cases[index][2]);
    }
}

TEST(the_comparator_takes_the_bandgap_and_the_idle_adcs_channel) {
    start("analog", ANALOG_DONE);
    uno_set_volts(uno, AIN1, 1200);
    uno_set_volts(uno, UNO_A0 + 2, 1000);
    put(ACSR, ACBG);
    put(ADMUX, 2);
    assert_int_equal(get(ACSR) & ACO, 0);
    put(ADCSRB, ACME);
    assert_int_equal(get(ACSR) & ACO, ACO);
    put(ADCSRA, ON);
    assert_int_equal(get(ACSR) & ACO, 0);
    put(ADCSRA, 0);
    put(ACSR, ACBG | ACD);
    assert_int_equal(get(ACSR) & ACO, 0);
    assert_null(uno_notices(uno)[0]);
    put(PRR, 1);
    put(ACSR, ACBG | ACIE | 1);
    assert_has(uno_notices(uno)[0], "reserved");
    assert_has(uno_notices(uno)[1], "PRR");
}

TEST(the_comparator_can_take_the_place_of_the_capture_pin) {
    for (uint8_t control = 0; control <= ACIC; control += ACIC) {
        start("analog", ANALOG_DONE);
        put(TCCR1B, 0x41);
        put(ACSR, control);
        uno_set_volts(uno, AIN0, 100);
        assert_int_equal(get(TIFR1) & ICF1, control == ACIC ? ICF1 : 0);
    }
}

TEST(the_comparator_ends_only_an_idle_sleep) {
    for (uint8_t mode = SLEEPS_IDLE; mode <= SLEEPS_DEEPLY; mode += 2) {
        start("analog", ANALOG_DONE);
        put(ACSR, ACIE);
        put(SMCR, mode);
        assert_false(obeys(ANALOG_SLEEP));
        uno_set_volts(uno, AIN0, 100);
        assert_int_equal(obeys(ANALOG_SLEEP), mode == SLEEPS_IDLE);
    }
}
