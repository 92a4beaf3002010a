#include "store/link_code.h"
#include "support/check.h"

TEST(every_link_has_a_code_and_no_link_has_none) {
    LinkText link = {""};
    assert_int_equal(link_code(&link).side, 0);
    memset(link.text, 'x', sizeof link.text - 1);
    assert_int_not_equal(link_code(&link).side, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_has_a_code_and_no_link_has_none)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
