// net/web_reply.h: what a gate answers a browser: one of the files of a flat folder, or a refusal.
#ifndef BZ_NET_WEB_REPLY_H
#define BZ_NET_WEB_REPLY_H
#include "base/buffer.h"

enum { WEB_NAME_BYTES = 80 };

// A header that did not come is empty.
typedef struct {
    const char *path; // decoded, and without its query
    const char *accept_encoding, *if_none_match;
    bool head_only;
} WebRequest;

typedef struct {
    char text[64];
} WebTag;

// The text goes first, and then the file. Free the text.
typedef struct {
    Buffer text;
    char file[WEB_NAME_BYTES + sizeof ".gz"];
    WebTag tag;
    size_t size, sent; // of both together
} WebReply;

bool web_folder_has_client(const char *folder);

WebReply web_reply_to(const char *folder, const WebRequest *request);
// The status is such as "404 Not Found".
WebReply web_reply_refusing(const char *status);
// Gives the next bytes, and returns how many: 0 at the end, or if the file has changed meanwhile.
size_t web_reply_read(WebReply *reply, const char *folder, uint8_t *out, size_t most);
#endif
