#include "base/invitation.h"
#include "support/check.h"

#include <string.h>

TEST(a_link_is_read_however_it_was_passed_on) {
    static const char *const cases[][2] = {
        {"http://198.51.100.1:16987/#k7mw2qx9hd4rt6bn", NULL},
        {"  HTTP://Gate.Example.org:80/?n=ada&red#K7MW2QX9HD4RT6BN\r\n",
         "http://gate.example.org:80/#k7mw2qx9hd4rt6bn"},
        {"http://[2001:db8::1]:7/#a-secret-of-my-own", NULL},
        {"198.51.100.1:5#k7mw2qx9hd4rt6bn", "http://198.51.100.1:5/#k7mw2qx9hd4rt6bn"},
        {"BZ://host:5/#k7mw2qx9hd4rt6bn", "http://host:5/#k7mw2qx9hd4rt6bn"},
        {"laptop", "http://laptop:16987/"},
        {"2001:db8::1", "http://[2001:db8::1]:16987/"},
        {"[fe80::1%eth0]", "http://[fe80::1%eth0]:16987/"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Invitation invitation;
        assert_true(invitation_read(cases[i][0], &invitation, &(Error){0}));
        assert_string_equal(invitation_link(&invitation).text, cases[i][cases[i][1] != NULL]);
    }
}

TEST(an_unsound_link_is_refused_by_its_cause_and_keeps_its_secret) {
    static const char *const cases[][2] = {
        {"", "name or address"},
        {"http://#hushhushhush", "name or address"},
        {"http://a b/#hushhushhush", "name or address"},
        {"http://[::1/#hushhushhush", "name or address"},
        {"bz://#hushhushhush", "name or address"},
        {"http://host:0/#hushhushhush", "port"},
        {"http://host:65536/#hushhushhush", "port"},
        {"https://host/#hushhushhush", "http://HOST"},
        {"http://host/hushhushhush", "http://HOST"},
        {"http://host/#hush", "12 to 64"},
        {"http://host/#hushhushhush.", "12 to 64"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Invitation invitation = {.host = "before"};
        Error error;
        assert_false(invitation_read(cases[i][0], &invitation, &error));
        assert_non_null(strstr(error.text, cases[i][1]));
        assert_null(strstr(error.text, "hush"));
        assert_string_equal(invitation.host, "before");
    }
}

TEST(a_made_secret_has_no_signs_that_look_alike) {
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        Invitation invitation = {0};
        uint8_t entropy[SECRET_ENTROPY_BYTES];
        memset(entropy, byte, sizeof entropy);
        invitation_make_secret(&invitation, entropy);
        assert_int_equal(strlen(invitation.secret), 16);
        assert_null(strpbrk(invitation.secret, "01lo"));
        assert_true(invitation_set_secret(&(Invitation){0}, invitation.secret, &(Error){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_read_however_it_was_passed_on),
        cmocka_unit_test(an_unsound_link_is_refused_by_its_cause_and_keeps_its_secret),
        cmocka_unit_test(a_made_secret_has_no_signs_that_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
