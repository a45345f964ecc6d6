// The firmware's generated files.
#include "process.h"

TEST(one_changed_word_changes_one_line_of_the_packed_texts) {
    static const char script[] =
        "set -e; mkdir \"$0\"; cp -R Makefile mk scripts firmware \"$0\"; cd \"$0\";"
        "header=firmware/src/core/base/packed_texts.h; make texts >&2; cp $header before;"
        "sed -i 's/the number of rows/the count of rows/' firmware/src/core/base/fault.h;"
        "make texts >&2; diff before $header | grep '^[<>]' | cut -d '\"' -f 2";
    assert_string_equal(run(WORDS("sh", "-c", script, scratch_path("copy")), "").out,
                        "the number of rows\nthe count of rows\n");
}

static unsigned long flash_of(const char *elf) {
    const char *sizes = run(WORDS("avr-size", "-A", elf), "").out;
    return number_after(sizes, "\n.text") + number_after(sizes, "\n.data");
}

TEST(a_new_link_order_is_kept_only_if_the_hex_is_smaller) {
    const char *before = read_text("firmware/link_order.txt");
    const char *order = write_text("order.txt", before);
    assert_status(
        run(WORDS("make", "-o", "have-tools", format("BUILD=%s", BUILD), "link-order",
                  format("LINK_ORDER=%s", order), format("ORDERS=%s", scratch_path("orders"))),
            ""),
        0);
    const bool smaller = flash_of(scratch_path("orders/new.elf")) < flash_of(BUILD "/crazy.elf");
    assert_string_equal(read_text(order),
                        smaller ? read_text(scratch_path("orders/new.txt")) : before);
}

TEST(levels_of_another_number_than_their_count_stop_the_build) {
    static const char script[] =
        "sed \"$0\" firmware/src/core/puzzle/level_data.c |"
        "avr-gcc -mmcu=atmega328p -std=gnu11 -Ifirmware/src/core/puzzle -fsyntax-only -x c -";
    assert_status(run(WORDS("sh", "-c", script, ""), ""), 0);
    assert_has(run(WORDS("sh", "-c", script, "/LEVEL(5, 7, 2,/p"), "").err, "LEVEL_COUNT");
    assert_has(run(WORDS("sh", "-c", script, "/LEVEL(5, 7, 2,/d"), "").err, "LEVEL_COUNT");
}
