#include "store/link_code.h"

#include <qrencode.h>

#define BLACK_ON_WHITE "\033[30;107m"
#define END_OF_ROW "\033[0m\n"

// A screen has no smudges, so the least correction will do, and gives the largest modules.
QrCode link_code(const LinkText *link) {
    QrCode code = {0};
    QRcode *made = *link->text ? QRcode_encodeString8bit(link->text, 0, QR_ECLEVEL_L) : NULL;
    if (made && made->width <= QR_MOST_SIDE)
        code.side = made->width;
    for (int y = 0; y < code.side; y++)
        for (int x = 0; x < code.side; x++)
            code.rows[y][x / 8] |= (uint8_t)((made->data[y * code.side + x] & 1) << x % 8);
    QRcode_free(made);
    return code;
}

void link_code_print(const QrCode *code, Buffer *out) {
    static const char *const halves[2][2] = {{" ", "\u2584"}, {"\u2580", "\u2588"}};
    for (int y = -QR_MARGIN; y < code->side + QR_MARGIN; y += 2) {
        buffer_printf(out, BLACK_ON_WHITE);
        for (int x = -QR_MARGIN; x < code->side + QR_MARGIN; x++)
            buffer_printf(out, "%s",
                          halves[qr_code_is_dark(code, x, y)][qr_code_is_dark(code, x, y + 1)]);
        buffer_printf(out, END_OF_ROW);
    }
}
