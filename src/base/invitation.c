#include "base/invitation.h"

#include "base/language.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <string.h>

#define SCHEME "http://"
#define DESKTOP_SCHEME "bz://" // a desktop gives http to the browser, and this to bz
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

// An IPv6 address may name its interface, after a per cent sign.
static bool is_ipv6(const char *host) {
    char bare[HOST_BYTES];
    const size_t size = strcspn(host, "%");
    text_format(bare, sizeof bare, "%.*s", (int)size, host);
    const char *zone = host + size + (host[size] == '%');
    return inet_pton(AF_INET6, bare, &(struct in6_addr){0}) == 1 &&
           !zone[strspn(zone, LETTERS_AND_DIGITS "-_.")];
}

bool invitation_set_host(Invitation *invitation, const char *host, Error *error) {
    char plain[HOST_BYTES];
    const bool fits = text_clean(plain, sizeof plain, host, strlen(host));
    text_lower_ascii(plain);
    if (!fits || !*plain || (plain[strspn(plain, LETTERS_AND_DIGITS "-_.")] && !is_ipv6(plain)))
        return FAIL(error, tr("'%.40s' is not a machine's name or address"), plain);
    memcpy(invitation->host, plain, sizeof plain);
    return true;
}

bool invitation_set_secret(Invitation *invitation, const char *secret, Error *error) {
    char plain[SECRET_BYTES] = "";
    const bool fits = text_clean(plain, sizeof plain, secret, strlen(secret));
    text_lower_ascii(plain);
    if (!fits || strlen(plain) < SECRET_LEAST_BYTES || plain[strspn(plain, LETTERS_AND_DIGITS "-")])
        return FAIL(error, tr("a link's secret has %d to %d letters, digits and dashes"),
                    SECRET_LEAST_BYTES, SECRET_BYTES - 1);
    memcpy(invitation->secret, plain, sizeof plain);
    return true;
}

void invitation_make_secret(Invitation *invitation, const uint8_t entropy[SECRET_ENTROPY_BYTES]) {
    static const char signs[] = "abcdefghijkmnpqrstuvwxyz23456789";
    memset(invitation->secret, 0, sizeof invitation->secret);
    for (int i = 0; i < SECRET_ENTROPY_BYTES; i++)
        invitation->secret[i] = signs[entropy[i] % (sizeof signs - 1)];
}

// Ends the text at the first of `marks`, and returns what came after that.
static char *cut_at(char *text, const char *marks) {
    char *mark = text + strcspn(text, marks);
    if (*mark)
        *mark++ = '\0';
    return mark;
}

static bool read_place(char *place, Invitation *out, Error *error) {
    const char *port = "";
    if (*place == '[' && strchr(place, ']')) {
        port = cut_at(++place, "]");
        port += *port == ':';
    } else if (strchr(place, ':') == strrchr(place, ':')) {
        port = cut_at(place, ":");
    }
    int64_t number = GATE_PORT;
    if (*port && (!text_to_int(port, &number) || number < 1 || number > UINT16_MAX))
        return FAIL(error, tr("a port is from 1 to 65535, not '%.40s'"), port);
    out->port = (uint16_t)number;
    return invitation_set_host(out, place, error);
}

static size_t scheme_size(const char *link) {
    if (text_begins(link, SCHEME))
        return strlen(SCHEME);
    return text_begins(link, DESKTOP_SCHEME) ? strlen(DESKTOP_SCHEME) : 0;
}

bool invitation_read(const char *text, Invitation *out, Error *error) {
    char link[4 * LINK_BYTES];
    text += strspn(text, " \t");
    size_t size = strlen(text);
    while (size > 0 && strchr(" \t\r\n", text[size - 1]))
        size--;
    if (!text_clean(link, sizeof link, text, size))
        return FAIL(error, tr("a link has at most %zu bytes"), sizeof link - 1);
    text_lower_ascii(link);
    const char *secret = cut_at(link, "#");
    char *place = link + scheme_size(link);
    cut_at(place, "?");
    if (*cut_at(place, "/"))
        return FAIL(error, tr("a link to a game reads http://HOST:PORT/#SECRET"));
    Invitation read = {0};
    if (!read_place(place, &read, error) ||
        (*secret && !invitation_set_secret(&read, secret, error)))
        return false;
    *out = read;
    return true;
}

bool invitation_is_meant(const char *text) {
    return strstr(text, "://") != NULL;
}

LinkText invitation_place(const Invitation *invitation) {
    LinkText out;
    text_format(out.text, sizeof out.text, strchr(invitation->host, ':') ? "[%s]:%d" : "%s:%d",
                invitation->host, invitation->port);
    return out;
}

LinkText invitation_link(const Invitation *invitation) {
    LinkText out;
    text_format(out.text, sizeof out.text, SCHEME "%s/%s%s", invitation_place(invitation).text,
                *invitation->secret ? "#" : "", invitation->secret);
    return out;
}
