// The manual pages name everything that the tables do.
#include "config/keys.h"
#include "config/option_table.h"
#include "config/preferences.h"
#include "session/commands.h"
#include "support/check.h"
#include "support/scratch.h"

// The heads of a page's list items, each with a blank before and after every word. A mention in
// passing does not count.
static Buffer items_of(const char *program) {
    Buffer page = must_read(path_format("man/%s.6", program).text), items = {0};
    for (char *rest = page.data; rest;) {
        const char *line = strsep(&rest, "\n");
        if (strncmp(line, ".It ", 4) == 0)
            buffer_printf(&items, " %s \n", line + 4);
    }
    buffer_free(&page);
    return items;
}

static void assert_item(const Buffer *items, const char *program, Path item) {
    if (!strstr(buffer_text(items), item.text))
        fail_msg("man/%s.6 has no list item with '%s'", program, item.text);
}

TEST(every_option_has_an_entry_on_its_programs_page) {
    for (int program = 0; program < PROGRAMS; program++) {
        const char *name = program_specs[program].name;
        Buffer items = items_of(name);
        for (int i = 0; i < option_spec_count; i++) {
            const OptionSpec *spec = &option_specs[i];
            if (option_is_for(spec, (Program)program) && !option_is_bare(spec))
                assert_item(&items, name,
                            path_format(" Fl %s %s", spec->flag + 1,
                                        !spec->value                   ? ""
                                        : option_may_stand_alone(spec) ? "Op Ar "
                                                                       : "Ar "));
        }
        buffer_free(&items);
    }
}

TEST(no_page_lists_an_option_that_its_program_lacks) {
    for (int program = 0; program < PROGRAMS; program++) {
        Buffer items = items_of(program_specs[program].name);
        for (const char *at = items.data; (at = strstr(at, " Fl "));) {
            at += strlen(" Fl ");
            const Path flag = path_format("-%.*s", (int)strcspn(at, " "), at);
            const OptionSpec *spec = option_named(flag.text);
            if (!spec || !option_is_for(spec, (Program)program))
                fail_msg("%s has no option %s", program_specs[program].name, flag.text);
        }
        buffer_free(&items);
    }
}

TEST(every_resource_has_an_entry) {
    Buffer items = items_of("bz");
    for (int i = 0; i < PREFERENCES; i++) {
        const PreferenceSpec *spec = &preference_specs[i];
        if (!spec->resource)
            continue;
        // Some are the names of controls too, so the class tells the entries apart.
        const Path alone = path_format(" %s Pq %s ", spec->resource, spec->resource_class);
        const bool listed = strstr(items.data, path_format(" %s , ", spec->resource).text);
        if (!listed)
            assert_item(&items, "bz", alone);
    }
    buffer_free(&items);
}

TEST(every_command_has_an_entry) {
    Buffer items = items_of("bz");
    for (int i = 0; i < command_spec_count; i++)
        assert_item(&items, "bz", path_format(" Ic %s ", command_specs[i].name));
    buffer_free(&items);
}

TEST(every_control_has_an_entry_with_exactly_its_keys) {
    Buffer items = items_of("bz");
    for (int i = 0; i < CONTROLS; i++) {
        const ControlSpec *spec = &control_specs[i];
        Buffer keys = {0};
        for (int k = 0; k < CONTROL_MAX_KEYS && spec->keys[k]; k++)
            buffer_printf(&keys, "%s%s%s", k ? " , " : "",
                          spec->keys[k] == '.' ? "\\&" : "", // or mdoc takes it for punctuation
                          key_name(spec->keys[k]).text);
        assert_item(&items, "bz", path_format(" Ic %s Pq Cm %s ", buffer_text(&keys), spec->name));
        buffer_free(&keys);
    }
    buffer_free(&items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_has_an_entry_on_its_programs_page),
        cmocka_unit_test(no_page_lists_an_option_that_its_program_lacks),
        cmocka_unit_test(every_resource_has_an_entry),
        cmocka_unit_test(every_command_has_an_entry),
        cmocka_unit_test(every_control_has_an_entry_with_exactly_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
