// base/invitation.h: the link that leads to a gate: http://HOST:PORT/#SECRET.
#ifndef BZ_BASE_INVITATION_H
#define BZ_BASE_INVITATION_H
#include "base/error.h"

#include <stdint.h>

enum { GATE_PORT = 16987, GATE_MAX_GUESTS = 128 };
enum { HOST_BYTES = 254, SECRET_BYTES = 65, LINK_BYTES = 352 }; // each with its NUL
enum { SECRET_LEAST_BYTES = 12, SECRET_ENTROPY_BYTES = 16 };

// All zero is none.
typedef struct {
    char host[HOST_BYTES]; // a name or an address, without brackets
    uint16_t port;
    char secret[SECRET_BYTES]; // in lower case; it may be empty
} Invitation;

typedef struct {
    char text[LINK_BYTES];
} LinkText;

// Takes a link, which may begin with bz:// too, or just HOST[:PORT]. A browser's query is passed
// over. No error shows the secret.
bool invitation_read(const char *text, Invitation *out, Error *error);
// Whether a word was meant for a link, however unsound it is.
bool invitation_is_meant(const char *text);

// For a gate's owner, who may choose either.
bool invitation_set_host(Invitation *invitation, const char *host, Error *error);
bool invitation_set_secret(Invitation *invitation, const char *secret, Error *error);
// 80 bits, in letters and digits that are hard to mistake for each other.
void invitation_make_secret(Invitation *invitation, const uint8_t entropy[SECRET_ENTROPY_BYTES]);

LinkText invitation_link(const Invitation *invitation);
// HOST:PORT, which is no secret.
LinkText invitation_place(const Invitation *invitation);
#endif
