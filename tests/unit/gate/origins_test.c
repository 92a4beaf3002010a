#include "base/text.h"
#include "gate/origins.h"
#include "support/check.h"

static bool allows_own(const char *host) {
    const Origins origins = {.machine = "Den.lan", .chosen = "play.example"};
    char origin[LINK_BYTES];
    text_format(origin, sizeof origin, "http://%s", host);
    return origins_allow(&origins, origin, host);
}

static Endpoint door(uint16_t port) {
    return (Endpoint){address_from_ipv4(0xc6336402), port};
}

TEST(a_page_is_the_gates_own_under_an_address_or_a_name_of_its_machine) {
    static const char *const hosts[] = {"192.0.2.1:16987", "192.0.2.1",     "[2001:db8::1]:4000",
                                        "localhost:16987", "den.lan:16987", "den.local:16987",
                                        "play.example"};
    for (int i = 0; i < COUNT(hosts); i++)
        assert_true(allows_own(hosts[i]));
}

TEST(a_name_that_a_stranger_could_own_is_refused) {
    static const char *const hosts[] = {"other.example:16987",
                                        "192.0.2.1.other.example",
                                        "localhost.example",
                                        "den.local.example",
                                        "192.0.2.1@a.example",
                                        "192.0.2.1#.example",
                                        ".local",
                                        ""};
    for (int i = 0; i < COUNT(hosts); i++)
        assert_false(allows_own(hosts[i]));
}

TEST(a_page_from_elsewhere_is_refused) {
    static const char *const pages[] = {"",
                                        "null",
                                        "http://192.0.2.9:16987",
                                        "http://192.0.2.1",
                                        "http://192.0.2.1:8080",
                                        "https://192.0.2.1:16987"};
    for (int i = 0; i < COUNT(pages); i++)
        assert_false(origins_allow(&(Origins){.count = 0}, pages[i], "192.0.2.1:16987"));
}

TEST(the_pages_of_the_last_256_doors_are_let_in) {
    Origins origins = {.count = 0};
    for (uint16_t port = 79; port < 79 + 256; port++)
        origins_note_door(&origins, door(port));
    origins_note_door(&origins, door(80));
    assert_true(origins_allow(&origins, "http://198.51.100.2:79", "192.0.2.1"));
    origins_note_door(&origins, door(4000));
    origins_note_door(&origins, door(4001));
    assert_true(origins_allow(&origins, "http://198.51.100.2", "192.0.2.1"));
    assert_true(origins_allow(&origins, "http://198.51.100.2:4000", "192.0.2.1"));
    assert_false(origins_allow(&origins, "http://198.51.100.2:79", "192.0.2.1"));
    assert_false(origins_allow(&origins, "http://198.51.100.2:81", "192.0.2.1"));
    assert_false(origins_allow(&origins, "http://198.51.100.2:400", "192.0.2.1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_is_the_gates_own_under_an_address_or_a_name_of_its_machine),
        cmocka_unit_test(a_name_that_a_stranger_could_own_is_refused),
        cmocka_unit_test(a_page_from_elsewhere_is_refused),
        cmocka_unit_test(the_pages_of_the_last_256_doors_are_let_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
