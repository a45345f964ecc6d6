#include "check.h"
#include "hexfile.h"

static HexImage image;

static const char *read_hex(const char *text) {
    FILE *file = fmemopen(format("%s\n", text), strlen(text) + 1, "r");
    unsigned line = 0;
    const char *cause = hexfile_read(file, &image, &line);
    fclose(file);
    return cause == NULL ? "valid" : format("%u: %s", line, cause);
}

TEST(a_valid_file_is_read_however_it_was_saved) {
    assert_string_equal(
        read_hex("\xEF\xBB\xBF:020000040000FA\r\n\r\n:020010000c944e \r\n:00000001FF"), "valid");
    assert_int_equal(image.start, 0x10);
    assert_int_equal(image.end, 0x12);
    assert_memory_equal(image.bytes + 0x0F, "\xFF\x0C\x94\xFF", 4);
}

TEST(comments_as_avrdude_writes_them_are_passed_over) {
    assert_string_equal(read_hex("// saved\n:020010000C944E // 00010> .:00//\r\n:00000001FF//"),
                        "valid");
    assert_int_equal(image.end, 0x12);
    assert_has(read_hex(format(":020010000C944E // %01000d\nhello", 0)), "2: not Intel hex");
    assert_has(read_hex(format(":020010000C944E // %05000d", 0)), "1: the line is too long");
    assert_has(read_hex(":020010000C94 // 4E"), "1: the record's length is wrong");
    assert_has(read_hex(":020010000C944E / no"), "1: the record is not made of pairs");
}

TEST(a_broken_file_gets_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"hello", "1: not Intel hex"},
        {":020010000C944E", "2: the file ends without its end record"},
        {":00000001FF", "1: the file holds no program"},
        {":020010000C944F", "1: the record's checksum is wrong"},
        {":030010000C944D", "1: the record's length is wrong"},
        {":020010000G944E", "1: the record is not made of pairs"},
        {":027FFF000C94E0", "1: the data lies past"},
        {":020000040001F9", "1: the base address is not 0"},
        {":00000009F7", "1: the record's type is unknown"},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        assert_has(read_hex(cases[index][0]), cases[index][1]);
    }
}
