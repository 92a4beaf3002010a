#include "view/cockpit/cockpit.h"

#include "base/text.h"
#include "rules/mode.h"

enum { TOAST_MS = 1800, JOINING_MS = 6000 };

static void lay_out_again(Cockpit *cockpit) {
    const Vec2 pointer_px = vec_scale(cockpit->pointer, cockpit->layout.scale);
    cockpit_resize(cockpit, cockpit->layout.width_px, cockpit->layout.height_px);
    cockpit->pointer = vec_scale(pointer_px, 1 / cockpit->layout.scale);
}

// Any screen is laid out for fingers for as long as they work it.
static Glass glass_in_use(const Cockpit *cockpit) {
    Glass glass = cockpit->glass;
    glass.touch |= cockpit->device == DEVICE_TOUCH;
    return glass;
}

void cockpit_follow_device(Cockpit *cockpit) {
    if (glass_in_use(cockpit).touch != cockpit->layout.glass.touch)
        lay_out_again(cockpit);
}

// What follows from the preferences.
static void apply_preferences(Cockpit *cockpit) {
    cockpit->bindings = preferences_bindings(&cockpit->preferences);
    front_note_answers(&cockpit->front, &cockpit->preferences);
    steering_allow(&cockpit->steering, cockpit->preferences.steering);
    lay_out_again(cockpit);
}

void cockpit_init(Cockpit *cockpit, const Preferences *preferences) {
    *cockpit = (Cockpit){.logos = true,
                         .preferences = *preferences,
                         .hints.used = preferences->hints_used,
                         .front = front_make(),
                         .form = host_form_make(),
                         .layout = {.width_px = 1280, .height_px = 720},
                         .device = DEVICE_MOUSE,
                         .steering.device = DEVICE_MOUSE,
                         .radar_range_m = 200,
                         .radar_shown_m = 200};
    apply_preferences(cockpit);
}

void cockpit_resize(Cockpit *cockpit, int width_px, int height_px) {
    static const float growth[] = {
        [TEXT_SIZE_NORMAL] = 1, [TEXT_SIZE_LARGE] = 1.2f, [TEXT_SIZE_LARGEST] = 1.4f};
    if (width_px <= 0 || height_px <= 0)
        return;
    if (cockpit->glass.touch && !cockpit->layout.glass.touch)
        cockpit->device = cockpit->steering.device = DEVICE_TOUCH;
    cockpit->layout = layout_of(width_px, height_px, growth[cockpit->preferences.text_size],
                                glass_in_use(cockpit));
}

void cockpit_order(Cockpit *cockpit, Order order) {
    if (cockpit->order_count < COCKPIT_MAX_ORDERS)
        cockpit->orders[cockpit->order_count++] = order;
    if (order.kind == ORDER_JOIN || order.kind == ORDER_START || order.kind == ORDER_HOST ||
        order.kind == ORDER_REPLAY || order.kind == ORDER_LINK)
        cockpit->joining_until_ms = cockpit->now_ms + JOINING_MS;
}

void cockpit_prefer(Cockpit *cockpit, Preference which, const char *text) {
    if (!preferences_choose(&cockpit->preferences, which, text))
        return;
    preferences_choose(&cockpit->changes, which, text);
    cockpit->requests |= REQUEST_SAVE;
    apply_preferences(cockpit);
    if (which == PREFERENCE_NAME) {
        Order order = {.kind = ORDER_NAME};
        memcpy(order.text, cockpit->preferences.name.text, NAME_BYTES);
        cockpit_order(cockpit, order);
    } else if (which == PREFERENCE_RECORD) {
        cockpit_order(cockpit,
                      (Order){.kind = ORDER_RECORD, .number = cockpit->preferences.record});
    }
}

void cockpit_prefer_number(Cockpit *cockpit, Preference which, int number) {
    const char *const *words = preference_specs[which].value.words;
    char digits[16];
    text_format(digits, sizeof digits, "%d", number);
    cockpit_prefer(cockpit, which, words ? words[number] : digits);
}

void cockpit_rebind(Cockpit *cockpit, Rebind rebind) {
    preferences_rebind(&cockpit->preferences, rebind, ORIGIN_SETTING);
    preferences_rebind(&cockpit->changes, rebind, ORIGIN_SETTING);
    cockpit->requests |= REQUEST_SAVE;
    apply_preferences(cockpit);
}

void cockpit_toast(Cockpit *cockpit, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(cockpit->toast.text, sizeof cockpit->toast.text, format, arguments);
    va_end(arguments);
    cockpit->toast.until_ms = cockpit->now_ms + TOAST_MS;
}

bool cockpit_has_control(Control control, const Snapshot *snapshot) {
    const Rules *rules = snapshot->world.rules;
    const Mode *mode = mode_of(rules);
    switch (control) {
    case CONTROL_JUMP:
        return rules->jump_height_m > 0;
    case CONTROL_GRAB_FLAG:
    case CONTROL_DROP_FLAG:
        return mode->has_flags && !snapshot->game.spec.noflag;
    case CONTROL_RED:
    case CONTROL_BLUE:
    case CONTROL_SAY_TEAM:
        return mode->has_teams;
    case CONTROL_GREEN:
        return mode->has_teams && !mode->needs_teams;
    default:
        return true;
    }
}

Camera cockpit_camera(const Cockpit *cockpit, const Snapshot *snapshot) {
    return rig_camera(&cockpit->rig, snapshot, &cockpit->layout);
}

// The dashboard's screen is too small a place for the answer to a click.
void cockpit_refuse(Cockpit *cockpit, const char *reason) {
    if (message_line_is_question(&cockpit->line))
        text_format(cockpit->refusal, sizeof cockpit->refusal, "%s", reason);
    else
        cockpit_toast(cockpit, "%s", reason);
    cockpit->joining_until_ms = 0;
}
