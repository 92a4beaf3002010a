#include "window/devices.h"

#include "base/text.h"
#include "os/clock.h"
#include "view/input/shortcut.h"
#include "view/input/steering.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

void devices_add(Devices *devices, Input input) {
    buffer_add(&devices->queue, &input, sizeof input);
}

static void add(GLFWwindow *window, Input input) {
    devices_add(glfwGetWindowUserPointer(window), input);
}

static Key key_of(int token, int scancode) {
    static const Key named[GLFW_KEY_LAST + 1] = {
        [GLFW_KEY_SPACE] = ' ',           [GLFW_KEY_ESCAPE] = KEY_ESCAPE,
        [GLFW_KEY_ENTER] = KEY_RETURN,    [GLFW_KEY_KP_ENTER] = KEY_RETURN,
        [GLFW_KEY_TAB] = KEY_TAB,         [GLFW_KEY_BACKSPACE] = KEY_BACKSPACE,
        [GLFW_KEY_INSERT] = KEY_INSERT,   [GLFW_KEY_DELETE] = KEY_DELETE,
        [GLFW_KEY_LEFT] = KEY_LEFT,       [GLFW_KEY_RIGHT] = KEY_RIGHT,
        [GLFW_KEY_UP] = KEY_UP,           [GLFW_KEY_DOWN] = KEY_DOWN,
        [GLFW_KEY_PAGE_UP] = KEY_PAGE_UP, [GLFW_KEY_PAGE_DOWN] = KEY_PAGE_DOWN,
        [GLFW_KEY_HOME] = KEY_HOME,       [GLFW_KEY_END] = KEY_END,
    };
    if (token >= 0 && token <= GLFW_KEY_LAST && named[token])
        return named[token];
    if (token >= GLFW_KEY_F1 && token <= GLFW_KEY_F12)
        return KEY_F1 + token - GLFW_KEY_F1;
    if (token >= GLFW_KEY_KP_0 && token <= GLFW_KEY_KP_9)
        return KEY_KP_0 + token - GLFW_KEY_KP_0;
    // GLFW numbers a printable key by what a US keyboard has at its place, in capitals.
    const int capital = token > ' ' && token <= '~' ? token : 0;
    const char *printed = glfwGetKeyName(token, scancode);
    return input_key_of_layout(
        printed ? text_next(&printed) : 0,
        (char)(capital >= 'A' && capital <= 'Z' ? capital + 'a' - 'A' : capital));
}

static void paste(GLFWwindow *window) {
    const Devices *devices = glfwGetWindowUserPointer(window);
    Buffer clipboard = {0};
    if (devices->desktop->kind->read_clipboard(devices->desktop, &clipboard)) {
        add(window, (Input){.kind = INPUT_PASTE});
        for (const char *text = buffer_text(&clipboard); *text && *text != '\n';)
            add(window, (Input){.kind = INPUT_TEXT, .code_point = text_next(&text)});
    } else {
        add(window, (Input){.kind = INPUT_PASTE_FAILED});
    }
    buffer_free(&clipboard);
}

static void on_key(GLFWwindow *window, int token, int scancode, int action, int modifiers) {
    static const InputKind kinds[] = {
        [GLFW_PRESS] = INPUT_PRESS, [GLFW_REPEAT] = INPUT_REPEAT, [GLFW_RELEASE] = INPUT_RELEASE};
    const Key key = key_of(token, scancode);
    if (action == GLFW_PRESS && key == 'v' && modifiers & GLFW_MOD_CONTROL)
        paste(window);
    // With Ctrl, Alt or Super a key belongs to the desktop.
    const int held = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
    const Devices *devices = glfwGetWindowUserPointer(window);
    const bool shortcut = devices->shortcuts && held == GLFW_MOD_CONTROL;
    const int added = (modifiers & GLFW_MOD_SHIFT ? KEY_SHIFT : 0) | (shortcut ? KEY_CTRL : 0);
    if (action == GLFW_RELEASE || !held || shortcut)
        add(window, (Input){.kind = kinds[action], .key = key ? key | added : KEY_NONE});
}

static void on_character(GLFWwindow *window, unsigned code_point) {
    add(window, (Input){.kind = INPUT_TEXT, .code_point = code_point});
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    Devices *devices = glfwGetWindowUserPointer(window);
    const double scale = devices->pixels_per_point;
    add(window, (Input){.kind = devices->entering ? INPUT_POINTER_PUT : INPUT_POINTER,
                        .at = {(float)(x * scale), (float)(y * scale)}});
    devices->entering = false;
}

static void on_crossing(GLFWwindow *window, int entered) {
    ((Devices *)glfwGetWindowUserPointer(window))->entering = entered;
    if (!entered)
        add(window, (Input){.kind = INPUT_POINTER_GONE});
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    static const Key keys[] = {[GLFW_MOUSE_BUTTON_LEFT] = KEY_MOUSE_LEFT,
                               [GLFW_MOUSE_BUTTON_RIGHT] = KEY_MOUSE_RIGHT,
                               [GLFW_MOUSE_BUTTON_MIDDLE] = KEY_MOUSE_MIDDLE};
    (void)modifiers;
    if (button < COUNT(keys))
        add(window,
            (Input){action == GLFW_PRESS ? INPUT_PRESS : INPUT_RELEASE, .key = keys[button]});
}

static void on_wheel(GLFWwindow *window, double across, double up) {
    Devices *devices = glfwGetWindowUserPointer(window);
    (void)across;
    devices->wheel += up;
    if (fabs(devices->wheel) < 1)
        return;
    const Key key = devices->wheel > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
    devices->wheel = 0;
    add(window, (Input){INPUT_PRESS, .key = key});
    add(window, (Input){INPUT_RELEASE, .key = key});
}

static void on_focus(GLFWwindow *window, int focused) {
    ((Devices *)glfwGetWindowUserPointer(window))->blurred = !focused;
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    if (count > 0)
        ((Devices *)glfwGetWindowUserPointer(window))->dropped = path_format("%s", paths[0]);
}

void devices_listen(Devices *devices, GLFWwindow *window, Desktop *desktop) {
    devices->desktop = desktop;
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetCursorEnterCallback(window, on_crossing);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetDropCallback(window, on_drop);
    add(window, (Input){.kind = INPUT_POINTER_GONE}); // until it is reported
}

void devices_free(Devices *devices) {
    buffer_free(&devices->queue);
}

// The first gamepad, or one at rest if there is none.
static PadState read_pad(void) {
    PadState pad = {0};
    GLFWgamepadstate state;
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; id++) {
        if (!glfwGetGamepadState(id, &state))
            continue;
        pad.stick =
            (Vec2){state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
        for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; i++) // the keys are in GLFW's order
            pad.down[i] = state.buttons[i] == GLFW_PRESS;
        pad.down[KEY_PAD_LT - KEY_PAD_A] = state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0.1f;
        pad.down[KEY_PAD_RT - KEY_PAD_A] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0.1f;
        break;
    }
    return pad;
}

static void disown_movements(Devices *devices) {
    Input *inputs = (Input *)devices->queue.data;
    for (size_t i = devices->taken / sizeof *inputs; i < devices->queue.size / sizeof *inputs; i++)
        if (inputs[i].kind == INPUT_POINTER)
            inputs[i].kind = INPUT_POINTER_PUT;
}

// The desktop does not hear a gamepad, and would take its player for gone.
static void poll_pad(Devices *devices) {
    enum { AWAKE_MS = 60000 };
    // A pad is heard by every program at once, and is ours only with the focus.
    const PadState now = devices->blurred ? (PadState){0} : read_pad();
    bool used = vec_length(now.stick) > STEERING_STICK_DEAD_ZONE;
    for (Input input; input_from_pad(&devices->pad, &now, &input);) {
        used = used || input.kind == INPUT_PRESS;
        devices_add(devices, input);
    }
    if (used)
        devices->awake_until_ms = clock_now_ms() + AWAKE_MS;
    devices->desktop->kind->keep_awake(
        devices->desktop, devices->watched || clock_now_ms() < devices->awake_until_ms);
}

void devices_poll(Devices *devices, bool pointer_put) {
    if (pointer_put)
        disown_movements(devices);
    // X may take the focus and give it back in one breath, as it does when the window opens.
    if (devices->blurred != devices->told_blurred)
        devices_add(devices, (Input){.kind = devices->blurred ? INPUT_BLUR : INPUT_FOCUS});
    devices->told_blurred = devices->blurred;
    poll_pad(devices);
}

bool devices_next(Devices *devices, Input *out) {
    if (devices->taken == devices->queue.size) {
        devices->taken = devices->queue.size = 0;
        return false;
    }
    memcpy(out, devices->queue.data + devices->taken, sizeof *out);
    devices->taken += sizeof *out;
    return true;
}
