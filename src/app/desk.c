#include "app/desk.h"

#include "base/language.h"

void desk_follow_name(Desk *desk, Cockpit *cockpit, const Snapshot *snapshot) {
    const char *name = world_self(&snapshot->world)->name;
    if (snapshot->traits.has_timeline || strcmp(name, desk->name) == 0)
        return;
    if (*desk->name && preferences_choose(&cockpit->preferences, PREFERENCE_NAME, name)) {
        preferences_choose(&cockpit->changes, PREFERENCE_NAME, name);
        cockpit->requests |= REQUEST_SAVE;
    }
    memcpy(desk->name, name, sizeof desk->name);
}

bool desk_save(Desk *desk, Cockpit *cockpit, Profile *profile, Error *error) {
    if (!(cockpit->requests & REQUEST_SAVE))
        return true;
    const bool told = desk->failing;
    desk->failing = !profile_change(profile, &cockpit->changes, error);
    cockpit->changes = (Preferences){0};
    return !desk->failing || told || FAIL(error, tr("Settings are not saved: %s"), error->text);
}
