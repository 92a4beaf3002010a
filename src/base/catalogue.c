#include "base/catalogue.h"

#define MAGIC 0x950412deU

// A table's row is a text's size and place. The text has a NUL after it, and one between forms.
// It has no data if it is not all within the file.
static Bytes text_at(const Catalogue *catalogue, uint32_t table, uint32_t row) {
    Reader rows = reader_of(catalogue->file), texts = rows;
    reader_bytes(&rows, table);
    reader_bytes(&rows, 8 * (size_t)row);
    const uint32_t size = reader_u32(&rows);
    reader_bytes(&texts, reader_u32(&rows));
    const Bytes text = reader_bytes(&texts, size);
    const bool ended = reader_u8(&texts) == '\0';
    return ended && !rows.failed && !texts.failed ? text : (Bytes){0};
}

Catalogue catalogue_of(Bytes file) {
    Reader r = reader_of(file);
    Catalogue catalogue = {.file = file};
    bool sound = reader_u32(&r) == MAGIC;
    sound = reader_u32(&r) >> 16 == 0 && sound; // the major revision
    catalogue.count = reader_u32(&r);
    catalogue.originals = reader_u32(&r);
    catalogue.translations = reader_u32(&r);
    for (uint32_t row = 0; sound && row < catalogue.count; row++)
        sound = text_at(&catalogue, catalogue.originals, row).data &&
                text_at(&catalogue, catalogue.translations, row).data;
    return sound && !r.failed ? catalogue : (Catalogue){0};
}

static const char *form_of(Bytes forms, int form) {
    const char *text = (const char *)forms.data, *end = text + forms.size;
    for (; form > 0 && text < end; form--)
        text += strlen(text) + 1;
    return text < end && *text ? text : NULL;
}

// The originals are sorted.
const char *catalogue_find(const Catalogue *catalogue, const char *text, int form) {
    for (uint32_t low = 0, high = catalogue->count; low < high;) {
        const uint32_t row = low + (high - low) / 2;
        const char *original = form_of(text_at(catalogue, catalogue->originals, row), 0);
        const int order = original ? strcmp(text, original) : 1; // the heading's is empty
        if (order == 0)
            return form_of(text_at(catalogue, catalogue->translations, row), form);
        if (order < 0)
            high = row;
        else
            low = row + 1;
    }
    return NULL;
}
