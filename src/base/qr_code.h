// base/qr_code.h: the modules of a QR code, as they are drawn.
#ifndef BZ_BASE_QR_CODE_H
#define BZ_BASE_QR_CODE_H
#include <stdbool.h>
#include <stdint.h>

enum { QR_MOST_SIDE = 65 }; // holds the longest link
enum { QR_MARGIN = 4 };     // of light modules, which a reader needs all round

// All zero is none.
typedef struct {
    int side;
    uint8_t rows[QR_MOST_SIDE][(QR_MOST_SIDE + 7) / 8];
} QrCode;

// All that lies outside it is light.
static inline bool qr_code_is_dark(const QrCode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->side && y < code->side &&
           (code->rows[y][x / 8] >> x % 8 & 1);
}
#endif
