// Text that is safe to show, and numbers as people write them.
#include "base/buffer.h"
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

TEST(text_stays_text_in_json_and_in_a_shell) {
    Buffer out = {0};
    buffer_add_json(&out, "\"\\\n");
    buffer_add_shell(&out, "it's $(x)");
    assert_string_equal(buffer_text(&out), "\"\\\"\\\\\\u000a\"'it'\\''s $(x)'");
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escape_codes_overrides_and_bad_bytes_become_replacement_characters),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(letter_case_is_ignored_in_any_script),
        cmocka_unit_test(a_decimal_comma_is_a_point_unless_it_may_mark_thousands),
        cmocka_unit_test(text_stays_text_in_json_and_in_a_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
