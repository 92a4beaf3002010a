#include "view/cockpit/settings_rows.h"

#include "base/language.h"

int settings_rows(int rows[PREFERENCES + 1]) {
    int count = 0;
    for (int place = 1; place <= PREFERENCES; place++) {
        for (int which = 0; which < PREFERENCES; which++) {
            if (preference_specs[which].row != place)
                continue;
            rows[count++] = which;
            if (which == PREFERENCE_KEYS)
                rows[count++] = ROW_OF_KEYS;
        }
    }
    return count;
}

// The first logo is none, and the first language the locale's.
int settings_choice_count(const Cockpit *cockpit, int row) {
    if (row == ROW_OF_KEYS)
        return 0;
    if (row == PREFERENCE_LOGO)
        return 1 + (cockpit->gallery ? cockpit->gallery->count : 0);
    if (row == PREFERENCE_LANGUAGE)
        return 1 + LANGUAGES;
    const ValueSpec *value = &preference_specs[row].value;
    int words = 0;
    while (value->words && value->words[words])
        words++;
    if (value->kind == VALUE_INT)
        return (int)(value->max - value->min) + 1;
    return value->kind == VALUE_BOOL ? 2 : words;
}

static int chosen_logo(const Cockpit *cockpit) {
    const char *logo = cockpit->preferences.logo;
    for (int i = 0; cockpit->gallery && i < cockpit->gallery->count; i++)
        if (strcmp(logo, cockpit->gallery->logos[i].file) == 0 ||
            strcmp(logo, cockpit->gallery->logos[i].title) == 0)
            return 1 + i;
    return *logo ? -1 : 0;
}

int settings_chosen(const Cockpit *cockpit, int row) {
    if (settings_choice_count(cockpit, row) == 0)
        return -1;
    if (row == PREFERENCE_LOGO)
        return chosen_logo(cockpit);
    if (row == PREFERENCE_LANGUAGE) {
        const Language *language = language_find(cockpit->preferences.language);
        return language && *cockpit->preferences.language ? 1 + (int)(language - languages) : 0;
    }
    const ValueSpec *value = &preference_specs[row].value;
    const void *field = (const char *)&cockpit->preferences + value->at;
    return value->kind == VALUE_BOOL ? *(const bool *)field : *(const int *)field - (int)value->min;
}

void settings_pick(Cockpit *cockpit, int row, int choice) {
    const Preference which = (Preference)row;
    if (choice < 0 || choice >= settings_choice_count(cockpit, row))
        return;
    if (which == PREFERENCE_LOGO)
        cockpit_prefer(cockpit, which, choice ? cockpit->gallery->logos[choice - 1].file : "");
    else if (which == PREFERENCE_LANGUAGE)
        cockpit_prefer(cockpit, which, choice ? languages[choice - 1].code : "");
    else
        cockpit_prefer_number(cockpit, which, (int)preference_specs[which].value.min + choice);
}

void settings_step(Cockpit *cockpit, int row, int step) {
    const int count = settings_choice_count(cockpit, row);
    if (count == 0)
        return;
    const int next = settings_chosen(cockpit, row) + step;
    const bool is_scale = preference_specs[row].value.kind == VALUE_INT;
    settings_pick(cockpit, row, is_scale ? next : (next + count) % count);
}
