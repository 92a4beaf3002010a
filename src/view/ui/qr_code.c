// A QR code, on a white ground.
#include "view/ui/parts.h"

// Each module is the same whole number of pixels, and the margin takes up the rest.
void ui_qr_code(const Ui *ui, Box box, const QrCode *code) {
    const float scale = ui->list->scale, side = (float)code->side;
    const float room_px = fminf(box.width, box.height) * scale;
    const float module = fmaxf(1, floorf(room_px / (side + 2 * QR_MARGIN))) / scale;
    const Box whole = box_around(box_centre(box), side * module, side * module);
    const Vec2 corner = {roundf(whole.x * scale) / scale, roundf(whole.y * scale) / scale};
    draw2d_fill(ui->list, box, OPAQUE(0xffffff));
    for (int y = 0; y < code->side; y++)
        for (int x = 0; x < code->side; x++) {
            const int first = x;
            while (qr_code_is_dark(code, x, y))
                x++;
            if (x > first)
                draw2d_fill(ui->list,
                            (Box){corner.x + (float)first * module, corner.y + (float)y * module,
                                  (float)(x - first) * module, module},
                            OPAQUE(0));
        }
}
