#include "net/web_reply.h"

#include "base/language.h"
#include "base/text.h"
#include "os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define FRONT_PAGE "index.html"
#define PLAIN_TEXT "text/plain; charset=utf-8"
#define NAME_SIGNS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."

static const struct {
    const char *ending, *type;
} file_types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".data", "application/octet-stream"},
    {".ttf", "font/ttf"},
    {".flac", "audio/flac"},
    {".svg", "image/svg+xml"},
};

// Any ws: is allowed, for a page whose gate has died goes on to another.
static const char common_headers[] =
    "Connection: close\r\n"
    "Allow: GET, HEAD\r\n"
    "Cache-Control: no-cache\r\n"
    "Vary: Accept-Encoding\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Referrer-Policy: no-referrer\r\n"
    "Content-Security-Policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "connect-src 'self' ws:; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'\r\n";

// NULL for a name that is never served.
static const char *type_of(const char *name) {
    const char *ending = strrchr(name, '.');
    if (!ending || *name == '.' || name[strspn(name, NAME_SIGNS)] || strlen(name) >= WEB_NAME_BYTES)
        return NULL;
    for (int i = 0; i < COUNT(file_types); i++)
        if (strcmp(ending, file_types[i].ending) == 0)
            return file_types[i].type;
    return NULL;
}

// Not a link, which could lead out of the folder.
static bool find_file(const char *folder, const char *name, struct stat *out) {
    return lstat(path_format("%s/%s", folder, name).text, out) == 0 && S_ISREG(out->st_mode);
}

static WebTag tag_of(const struct stat *file) {
    WebTag tag;
    text_format(tag.text, sizeof tag.text, "\"%llx-%llx.%lx\"", (unsigned long long)file->st_size,
                (unsigned long long)file->st_mtim.tv_sec, (unsigned long)file->st_mtim.tv_nsec);
    return tag;
}

// "gzip;q=0" refuses it.
static bool accepts_gzip(const char *encodings) {
    const char *rest = strstr(encodings, "gzip");
    if (!rest)
        return false;
    rest += strlen("gzip");
    rest += strspn(rest, " ;");
    return !text_begins(rest, "q=") || strcspn(rest, "123456789") < strcspn(rest, ",");
}

static void begin(WebReply *reply, const char *status, const char *type, size_t size) {
    buffer_printf(&reply->text, "HTTP/1.1 %s\r\n%sContent-Type: %s\r\nContent-Length: %zu\r\n",
                  status, common_headers, type, size);
}

static WebReply reply_in_words(const char *status, const char *words, bool head_only) {
    WebReply reply = {0};
    begin(&reply, status, PLAIN_TEXT, strlen(words) + 1);
    buffer_printf(&reply.text, "\r\n");
    if (!head_only)
        buffer_printf(&reply.text, "%s\n", words);
    reply.size = reply.text.size;
    return reply;
}

static WebReply reply_with_none(const char *name, bool head_only) {
    if (strcmp(name, FRONT_PAGE) != 0)
        return reply_in_words("404 Not Found", "404 Not Found", head_only);
    return reply_in_words("200 OK",
                          tr("This is a gate to a game of bz, but it has no browser client.\n\n"
                             "Its owner gets one with: make web\n"
                             "If you have bz, join with this page's whole link: bz LINK"),
                          head_only);
}

bool web_folder_has_client(const char *folder) {
    return find_file(folder, FRONT_PAGE, &(struct stat){0});
}

WebReply web_reply_to(const char *folder, const WebRequest *request) {
    const char *asked = *request->path == '/' ? request->path + 1 : "/";
    const char *name = *asked ? asked : FRONT_PAGE, *type = type_of(name);
    struct stat plain, packed;
    if (!type || !find_file(folder, name, &plain))
        return reply_with_none(name, request->head_only);

    WebReply reply = {0};
    text_format(reply.file, sizeof reply.file, "%s.gz", name);
    const bool gzip =
        accepts_gzip(request->accept_encoding) && find_file(folder, reply.file, &packed);
    if (!gzip)
        text_format(reply.file, sizeof reply.file, "%s", name);
    const struct stat *file = gzip ? &packed : &plain;
    reply.tag = tag_of(file);
    const bool cached = strstr(request->if_none_match, reply.tag.text) != NULL;
    begin(&reply, cached ? "304 Not Modified" : "200 OK", type, (size_t)file->st_size);
    buffer_printf(&reply.text, "%sETag: %s\r\n\r\n", gzip ? "Content-Encoding: gzip\r\n" : "",
                  reply.tag.text);
    reply.size = reply.text.size + (cached || request->head_only ? 0 : (size_t)file->st_size);
    return reply;
}

WebReply web_reply_refusing(const char *status) {
    return reply_in_words(status, status, false);
}

// It is opened for each piece, so that a download holds no descriptor but its socket.
static size_t read_file(const WebReply *reply, const char *folder, uint8_t *out, size_t most) {
    const int fd = open(path_format("%s/%s", folder, reply->file).text,
                        O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return 0;
    struct stat file;
    const bool same = fstat(fd, &file) == 0 && strcmp(tag_of(&file).text, reply->tag.text) == 0;
    const ssize_t size = same ? pread(fd, out, most, (off_t)(reply->sent - reply->text.size)) : 0;
    close(fd);
    return size > 0 ? (size_t)size : 0;
}

size_t web_reply_read(WebReply *reply, const char *folder, uint8_t *out, size_t most) {
    size_t size = 0;
    if (reply->sent < reply->text.size) {
        size = reply->text.size - reply->sent < most ? reply->text.size - reply->sent : most;
        memcpy(out, reply->text.data + reply->sent, size);
    } else if (reply->sent < reply->size) {
        size = read_file(reply, folder, out, most);
    }
    reply->sent += size;
    return size;
}
