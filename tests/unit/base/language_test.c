// Which language is chosen, and what is said in it.
#include "base/text.h"
#include "config/option_table.h"
#include "os/locale.h"
#include "support/check.h"
#include "support/scratch.h"

#include <errno.h>
#include <stdlib.h>

static void speak(const char *code) {
    locale_open();
    language_use(language_find(code));
}

static void set_or_unset(const char *variable, const char *value) {
    assert_int_equal(value ? setenv(variable, value, 1) : unsetenv(variable), 0);
}

TEST(the_locale_chooses_by_gettexts_rules_whether_or_not_it_is_installed) {
    static const struct {
        const char *list, *all, *messages, *lang, *chosen;
    } cases[] = {
        {NULL, NULL, NULL, NULL, "en"},
        {NULL, NULL, NULL, "de_AT.UTF-8@euro", "de"},
        {NULL, "", "pt_PT", "de_DE", "pt"},
        {NULL, "ja_JP.UTF-8", "pt_PT", "de_DE", "ja"},
        {NULL, NULL, NULL, "nl_NL", "en"},
        {NULL, NULL, NULL, "frr_DE", "en"}, // North Frisian
        {"nl::es_MX:fr", NULL, NULL, "de_DE", "es"},
        {"nl", NULL, NULL, "de_DE", "de"},
        {"en_GB:de", NULL, NULL, "de_DE", "en"},
        {"fr", "C", NULL, "de_DE", "en"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        set_or_unset("LANGUAGE", cases[i].list);
        set_or_unset("LC_ALL", cases[i].all);
        set_or_unset("LC_MESSAGES", cases[i].messages);
        set_or_unset("LANG", cases[i].lang);
        locale_open();
        assert_string_equal(language_now()->code, cases[i].chosen);
        assert_string_equal(locale_language("")->code, cases[i].chosen);
        assert_string_equal(locale_language("FR")->code, "fr");
    }
}

TEST(a_text_goes_by_its_meaning_and_one_that_is_unknown_stays_english) {
    speak("de");
    assert_string_equal(tr("Game over"), "Spiel vorbei");
    assert_string_equal(tr(TR_AS("compass", "E")), "O");
    assert_string_equal(tr_errno(EACCES), "Keine Berechtigung");
    assert_string_equal(tr(TR_AS("vitamin", "E")), "E");
    assert_string_equal(tr_count("%d owl", "%d owls", 2), "%d owls");
    assert_string_equal(tr(""), ""); // not the catalogue's heading
    speak("en");
    assert_string_equal(tr(TR_AS("compass", "E")), "E");
}

TEST(each_language_counts_in_its_own_way) {
    static const char *const forms[][4] = {
        {"en", "%d players", "%d player", "%d players"},
        {"es", "%d jugadores", "%d jugador", "%d jugadores"},
        {"fr", "%d joueur", "%d joueur", "%d joueurs"},
        {"ja", "%d 人", "%d 人", "%d 人"},
    };
    for (int i = 0; i < COUNT(forms); i++) {
        speak(forms[i][0]);
        for (int count = -2; count <= 2; count++)
            assert_string_equal(tr_count("%d player", "%d players", count),
                                forms[i][1 + abs(count)]);
    }
}

TEST(every_language_has_its_catalogue_and_its_help_fits_a_terminal) {
    for (const Language *language = languages; language < languages + LANGUAGES; language++)
        for (int program = 0; program < PROGRAMS; program++) {
            Buffer help = {0};
            speak(language->code);
            options_write_help((Program)program, &help);
            assert_int_equal(strstr(help.data, "and exit.") != NULL, language == ENGLISH);
            for (char *rest = help.data, *line; (line = strsep(&rest, "\n"));)
                if (text_columns(line) > 80)
                    fail_msg("this is wider than 80 columns: %s", line);
            buffer_free(&help);
        }
}

TEST(a_catalogue_that_is_cut_short_is_empty) {
    Buffer file = must_read("tests/fuzz/seeds/catalogue/small.mo");
    const Catalogue whole = catalogue_of(buffer_bytes(&file));
    assert_string_equal(catalogue_find(&whole, "%d tank", 1), "%d chars");
    assert_null(catalogue_find(&whole, "%d tank", 2));
    for (size_t size = 0; size < file.size; size++) {
        const Catalogue cut = catalogue_of((Bytes){(const uint8_t *)file.data, size});
        assert_null(catalogue_find(&cut, "Fire", 0));
    }
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_locale_chooses_by_gettexts_rules_whether_or_not_it_is_installed),
        cmocka_unit_test(a_text_goes_by_its_meaning_and_one_that_is_unknown_stays_english),
        cmocka_unit_test(each_language_counts_in_its_own_way),
        cmocka_unit_test(every_language_has_its_catalogue_and_its_help_fits_a_terminal),
        cmocka_unit_test(a_catalogue_that_is_cut_short_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
