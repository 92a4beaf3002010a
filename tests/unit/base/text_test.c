// Text that is safe to show, and numbers as people write them.
#include "base/address.h"
#include "base/lines.h"
#include "base/nearest.h"
#include "base/text.h"
#include "support/check.h"

TEST(escape_codes_overrides_and_bad_bytes_become_replacement_characters) {
    char out[64];
    // clang-format off
    const char raw[] = {'a', 0x1b, '\n', '\t', (char)0xe2, (char)0x80, (char)0xae, (char)0xc2, (char)0x9b, (char)0xff};
    // clang-format on
    assert_true(text_clean(out, sizeof out, raw, sizeof raw));
    assert_string_equal(out, "a\uFFFD\uFFFD \uFFFD\uFFFD\uFFFD");
}

TEST(text_is_cut_between_characters) {
    char out[6], name[] = "e\u0301e\u0301日本語";
    assert_false(text_clean(out, sizeof out, "日本", strlen("日本")));
    assert_string_equal(out, "日");
    assert_int_equal(text_columns(name), 8);
    assert_true(text_cut(name, 3));
    assert_string_equal(name, "e\u0301e\u0301日");
}

TEST(letter_case_is_ignored_in_any_script) {
    assert_true(text_same("ЁЖ", "ёж"));
    assert_false(text_same("ёж", "ёжик"));
}

TEST(a_decimal_comma_is_a_point_unless_it_may_mark_thousands) {
    float value = 0;
    assert_true(text_to_float("-12,5", &value) && value == -12.5f);
    assert_true(text_to_float("0,125", &value) && value == 0.125f);
    const char *const refused[] = {"1,000", "", ".", "1e3", "nan", "1.2.3", "12 m"};
    for (int i = 0; i < COUNT(refused); i++)
        assert_false(text_to_float(refused[i], &value));
    assert_false(text_to_int("9999999999999999999", &(int64_t){0}));
}

TEST(text_stays_text_in_a_shell) {
    Buffer out = {0};
    buffer_add_shell(&out, "it's $(x)");
    assert_string_equal(buffer_text(&out), "'it'\\''s $(x)'");
    buffer_free(&out);
}

static void assert_reads_as(const char *bytes, size_t size, const char *text) {
    Lines lines;
    assert_true(lines_open(&lines, "file", (Bytes){(const uint8_t *)bytes, size}, &(Error){0}));
    assert_string_equal(buffer_text(&lines.text), text);
    lines_close(&lines);
}

TEST(a_file_is_utf_8_or_utf_16_or_else_latin_1) {
    assert_reads_as("n \xc3\xa9\xc2\xa0\r\n\x1a", 9, "n é \n");
    assert_reads_as("n \xe9\r", 4, "n é\n");
    assert_reads_as("\xef\xbb\xbfZo\xc3\xab\nRen\xe9", 12, "Zoë\nRené");
    assert_reads_as("\xff\xfe\xe9\0\x3d\xd8\x00\xde", 8, "é😀");
    assert_reads_as("\0n\0\xe9", 4, "né");
    Lines lines;
    Error error;
    assert_false(
        lines_open(&lines, "file", (Bytes){(const uint8_t *)"\xff\xfe\x3d\xd8", 4}, &error));
    assert_string_equal(error.text, "file:1: this is not a text file");
}

TEST(the_nearest_word_is_the_same_or_begun_or_the_fewest_slips_away) {
    static const char *const words[] = {"/who", "/whois", "/watch"};
    static const char *const cases[][2] = {
        {"/WHOIS", "/whois"}, {"/wa", "/watch"}, {"/hwo", "/who"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Nearest nearest = {.typed = cases[i][0]};
        for (int j = 0; j < COUNT(words); j++)
            nearest_offer(&nearest, words[j]);
        assert_string_equal(nearest.word, cases[i][1]);
        assert_true(nearest_is_close(&nearest) && nearest_is_same(&nearest) == (i == 0));
    }
}

TEST(an_address_is_written_as_its_family_writes_it) {
    const Address six = {{0x20, 0x01, 0x0d, 0xb8, [15] = 1}}, four = address_from_ipv4(0xc0000201);
    assert_string_equal(endpoint_text((Endpoint){six, 16986}).text, "[2001:db8::1]:16986");
    assert_string_equal(endpoint_text((Endpoint){four, 16986}).text, "192.0.2.1:16986");
    assert_string_equal(address_text((Address){{0}}).text, "127.0.0.1");
    assert_false(address_is_loopback(six) || address_is_loopback(four));
    assert_true(address_is_loopback((Address){{[15] = 1}}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escape_codes_overrides_and_bad_bytes_become_replacement_characters),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(letter_case_is_ignored_in_any_script),
        cmocka_unit_test(a_decimal_comma_is_a_point_unless_it_may_mark_thousands),
        cmocka_unit_test(text_stays_text_in_a_shell),
        cmocka_unit_test(a_file_is_utf_8_or_utf_16_or_else_latin_1),
        cmocka_unit_test(the_nearest_word_is_the_same_or_begun_or_the_fewest_slips_away),
        cmocka_unit_test(an_address_is_written_as_its_family_writes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
