// web/page.h: all that passes between the C and the page. imports.js and page/bz.d.ts are its other
// side.
#ifndef BZ_WEB_PAGE_H
#define BZ_WEB_PAGE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What the page does.

double page_now_ms(void);
// The width, height, density, four insets and touch of page/screen.js. All 0 while it is hidden.
void page_measure(float out[8]);
// The sticks' two axes and the 17 buttons of the first gamepad, as browsers order them.
void page_read_pad(float out[19]);
// `text` is NULL while nothing is being typed.
void page_offer_keyboard(const char *text, bool secret);
void page_toggle_fullscreen(void);
void page_copy(const char *text);

float page_advance_em(uint32_t code_point, bool bold);
// Draws into a byte of cover for each pixel, with the pen's start at `left` and `baseline`.
void page_letter(const char *text, int size_px, bool bold, uint8_t *cover, int width, int height,
                 int left, int baseline);
float page_measure_text(const char *text, int size_px, bool bold);

// Asks for a sound, which comes back through bz_take_sound.
void page_fetch_sound(int sound, const char *name);
// Lets sound out, if the player has touched the page by now.
void page_wake_sound(void);

// A place is HOST:PORT. It connects when it has to.
void page_send(const char *place, const uint8_t *bytes, size_t size);
// Gives the size, or -1 if nothing waits.
int page_receive(char *place, size_t place_capacity, uint8_t *bytes, size_t capacity,
                 double *waited_ms);
void page_disconnect(void);

// What the page calls.

// `preferred` are the browser's languages, with colons between.
void bz_prepare(const char *preferred);
// One of the page's own sentences, in the player's language.
const char *bz_sentence(const char *name);
// The name that is remembered.
const char *bz_name(void);
void bz_set_name(const char *name);
// `words` are a command line's, a line each. If it fails, it has said why on standard error.
bool bz_open(char *words);
// False once the player has left.
bool bz_frame(void);
void bz_tick(void);
// What bzrobot prints for that command line, which must have -auto.
const char *bz_match(char *words);

// `kind` is one of the words in window.c.
void bz_input(const char *kind, int number, float x, float y);
void bz_key(const char *kind, const char *code, const char *printed, bool shift);
void bz_text(const char *text);
// The samples are of two channels, and are the C's to free.
void bz_take_sound(int sound, int rate_hz, int frames, int16_t *samples);
#endif
