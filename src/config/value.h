// config/value.h: a value of an option or a preference, from text into its field and back.
#ifndef BZ_CONFIG_VALUE_H
#define BZ_CONFIG_VALUE_H
#include "config/options.h"
#include "rules/world.h"

enum { PATH_BYTES = 4096, MIN_WINDOW = 64, MAX_WINDOW = 16384 };

typedef struct {
    int width, height;
} WindowSize;

typedef struct {
    uint8_t red, green, blue;
} Rgb;

typedef struct {
    char text[NAME_BYTES]; // clean, of 1 to NAME_CHARACTERS characters
    bool cut;              // it was longer
} PlayerName;

// Beside each kind: the type of its field.
typedef enum {
    VALUE_BOOL,    // bool
    VALUE_INT,     // int
    VALUE_UINT32,  // uint32_t
    VALUE_SECONDS, // float
    VALUE_LEVELS,  // Levels
    VALUE_SIZE,    // WindowSize
    VALUE_GROUP,   // Endpoint, which keeps its port unless one is given
    VALUE_COLOUR,  // Rgb, from #RGB, #RRGGBB or one of the eight primary names
    VALUE_NAME,    // PlayerName
    VALUE_TEXT,    // an array of char
    VALUE_WORD,    // an enum: the place of the word among `words`
} ValueKind;

typedef struct {
    ValueKind kind;
    size_t at, size; // of the field, in the struct that holds it
    int64_t min, max;
    const char *const *words; // with a NULL after the last
} ValueSpec;

#define VALUE_OF(Holder, kind, field) kind, offsetof(Holder, field), sizeof(((Holder *)0)->field)

// A bad value leaves the field alone. The error says what `name` takes.
bool value_read(const ValueSpec *spec, void *holder, const char *name, const char *text,
                Error *error);
// Adds text that reads back as the same value. It knows the kinds that preferences have.
void value_write(const ValueSpec *spec, const void *holder, Buffer *out);
#endif
