// web/window.c: window/window.h on the page's canvas. A page can neither hold the pointer nor move
// it, so after each start the tank waits until the pointer has been brought to the cross.
#include "window/window.h"

#include "base/language.h"
#include "base/text.h"
#include "web/page.h"

#include <emscripten/html5_webgl.h>

struct GameWindow {
    Buffer queue; // of Input
    size_t taken;
    PadState pad;
    WindowSize size;
    Glass glass;
    bool damaged;
};

static GameWindow only;

static void add(Input input) {
    buffer_add(&only.queue, &input, sizeof input);
}

static InputKind kind_named(const char *name) {
    static const char *const names[] = {
        [INPUT_PRESS] = "press",        [INPUT_REPEAT] = "repeat",
        [INPUT_RELEASE] = "release",    [INPUT_POINTER] = "pointer",
        [INPUT_POINTER_PUT] = "entry",  [INPUT_POINTER_GONE] = "exit",
        [INPUT_FOCUS] = "focus",        [INPUT_BLUR] = "blur",
        [INPUT_HIDDEN] = "hidden",      [INPUT_SHOWN] = "shown",
        [INPUT_TOUCH] = "touch",        [INPUT_TOUCH_MOVE] = "touch-move",
        [INPUT_TOUCH_END] = "touch-end"};
    InputKind kind = 0;
    while (kind + 1 < (InputKind)COUNT(names) && !(names[kind] && strcmp(names[kind], name) == 0))
        kind++;
    return kind;
}

// The number is a finger, or else a mouse's button or one of the two ways of its wheel.
void bz_input(const char *kind, int number, float x, float y) {
    add((Input){kind_named(kind), .key = KEY_MOUSE_LEFT + number, .at = {x, y}, .finger = number});
}

// A browser names a key by its place on a US keyboard: KeyA, Digit1, ArrowUp, F2.
static Key key_of(const char *code, const char *printed) {
    static const struct {
        const char *code;
        Key key;
    } named[] = {{"Enter", KEY_RETURN},  {"NumpadEnter", KEY_RETURN},
                 {"Minus", '-'},         {"Equal", '='},
                 {"BracketLeft", '['},   {"BracketRight", ']'},
                 {"Backslash", '\\'},    {"Semicolon", ';'},
                 {"Quote", '\''},        {"Backquote", '`'},
                 {"Comma", ','},         {"Period", '.'},
                 {"Slash", '/'},         {"NumpadAdd", '+'},
                 {"NumpadSubtract", '-'}};
    Key key = key_from_name(code + (text_begins(code, "Arrow") ? strlen("Arrow") : 0));
    for (int i = 0; i < COUNT(named); i++)
        key = strcmp(code, named[i].code) == 0 ? named[i].key : key;
    if (text_begins(code, "Numpad") && strlen(code) == strlen("Numpad0"))
        return KEY_KP_0 + code[strlen("Numpad")] - '0';
    if (text_begins(code, "Key"))
        key = code[strlen("Key")] - 'A' + 'a';
    if (text_begins(code, "Digit"))
        key = (unsigned char)code[strlen("Digit")];
    return key > ' ' && key <= '~' ? input_key_of_layout(text_next(&printed), (char)key) : key;
}

void bz_key(const char *kind, const char *code, const char *printed, bool shift) {
    const Key key = key_of(code, printed);
    add((Input){kind_named(kind), .key = key && shift ? key | KEY_SHIFT : key});
}

void bz_text(const char *text) {
    while (*text)
        add((Input){.kind = INPUT_TEXT, .code_point = text_next(&text)});
}

GameWindow *window_open(const Preferences *preferences, WindowLoss on_loss, Error *error) {
    EmscriptenWebGLContextAttributes attributes;
    (void)preferences, (void)on_loss;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    const int context = emscripten_webgl_create_context("#picture", &attributes);
    if (context <= 0 || emscripten_webgl_make_context_current(context) != 0) {
        error_format(error, tr("This browser has no WebGL 2, which bz needs. Try another one."));
        return NULL;
    }
    emscripten_webgl_enable_extension(context, "WEBGL_debug_renderer_info");
    add((Input){.kind = INPUT_POINTER_GONE});
    return &only;
}

void window_close(GameWindow *window) {
    if (window)
        buffer_free(&window->queue);
}

static void poll_pad(GameWindow *window) {
    static const Key order[] = {
        KEY_PAD_A,  KEY_PAD_B,    KEY_PAD_X,    KEY_PAD_Y,     KEY_PAD_LB,   KEY_PAD_RB,
        KEY_PAD_LT, KEY_PAD_RT,   KEY_PAD_BACK, KEY_PAD_START, KEY_PAD_LS,   KEY_PAD_RS,
        KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT, KEY_PAD_GUIDE};
    float read[2 + COUNT(order)] = {0};
    page_read_pad(read);
    PadState now = {.stick = {read[0], read[1]}};
    for (int i = 0; i < COUNT(order); i++)
        now.down[order[i] - KEY_PAD_A] = read[2 + i] > 0.1f;
    for (Input input; input_from_pad(&window->pad, &now, &input);)
        add(input);
}

void window_poll(GameWindow *window, int wait_ms) {
    float read[8] = {0};
    (void)wait_ms;
    page_measure(read);
    const WindowSize size = {(int)read[0], (int)read[1]};
    window->damaged |= size.width != window->size.width || size.height != window->size.height;
    window->size = size;
    if (size.width > 0)
        window->glass = (Glass){.density = read[2],
                                .top_px = read[3],
                                .right_px = read[4],
                                .bottom_px = read[5],
                                .left_px = read[6],
                                .touch = read[7] > 0};
    poll_pad(window);
}

bool window_next_input(GameWindow *window, Input *out) {
    if (window->taken == window->queue.size) {
        window->taken = window->queue.size = 0;
        return false;
    }
    memcpy(out, window->queue.data + window->taken, sizeof *out);
    window->taken += sizeof *out;
    return true;
}

WindowSize window_picture(const GameWindow *window) {
    return window->size;
}

Glass window_glass(const GameWindow *window) {
    return window->glass;
}

bool window_take_damage(GameWindow *window) {
    const bool damaged = window->damaged;
    window->damaged = false;
    return damaged;
}

void window_offer_keyboard(GameWindow *window, const char *text, bool secret) {
    (void)window;
    page_offer_keyboard(text, secret);
}

void window_copy(GameWindow *window, const char *text) {
    (void)window;
    page_copy(text);
}

void window_toggle_fullscreen(GameWindow *window) {
    (void)window;
    page_toggle_fullscreen();
}
