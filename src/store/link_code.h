// store/link_code.h: a link as a QR code.
#ifndef BZ_STORE_LINK_CODE_H
#define BZ_STORE_LINK_CODE_H
#include "base/buffer.h"
#include "base/invitation.h"
#include "base/qr_code.h"

// None for an empty link.
QrCode link_code(const LinkText *link);
// For a terminal, in black on white whatever its own colours are.
void link_code_print(const QrCode *code, Buffer *out);
#endif
