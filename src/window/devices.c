#include "window/devices.h"

#include "base/text.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static void add(GLFWwindow *window, Input input) {
    Devices *devices = glfwGetWindowUserPointer(window);
    buffer_add(&devices->queue, &input, sizeof input);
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
    enum { MOST_CHARACTERS = 256 };
    const char *text = glfwGetClipboardString(window);
    for (int i = 0; text && *text && *text != '\n' && i < MOST_CHARACTERS; i++)
        add(window, (Input){.kind = INPUT_TEXT, .code_point = text_next(&text)});
}

static void on_key(GLFWwindow *window, int token, int scancode, int action, int modifiers) {
    static const InputKind kinds[] = {
        [GLFW_PRESS] = INPUT_PRESS, [GLFW_REPEAT] = INPUT_REPEAT, [GLFW_RELEASE] = INPUT_RELEASE};
    const Key key = key_of(token, scancode);
    if (action == GLFW_PRESS && key == 'v' && modifiers & GLFW_MOD_CONTROL)
        paste(window);
    // With Ctrl, Alt or Super a key belongs to the desktop.
    const bool foreign = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
    if (action == GLFW_RELEASE || !foreign)
        add(window, (Input){.kind = kinds[action],
                            .key = key && modifiers & GLFW_MOD_SHIFT ? key | KEY_SHIFT : key});
}

static void on_character(GLFWwindow *window, unsigned code_point) {
    add(window, (Input){.kind = INPUT_TEXT, .code_point = code_point});
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    const double scale = ((Devices *)glfwGetWindowUserPointer(window))->pixels_per_point;
    add(window, (Input){.kind = INPUT_POINTER, .at = {(float)(x * scale), (float)(y * scale)}});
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

void devices_listen(Devices *devices, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetWindowFocusCallback(window, on_focus);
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

void devices_poll(Devices *devices) {
    // X may take the focus and give it back in one breath, as it does when the window opens.
    if (devices->blurred != devices->told_blurred)
        buffer_add(&devices->queue, &(Input){.kind = devices->blurred ? INPUT_BLUR : INPUT_FOCUS},
                   sizeof(Input));
    devices->told_blurred = devices->blurred;
    // A pad is heard by every program at once, and is ours only with the focus.
    const PadState now = devices->blurred ? (PadState){0} : read_pad();
    for (Input input; input_from_pad(&devices->pad, &now, &input);)
        buffer_add(&devices->queue, &input, sizeof input);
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
