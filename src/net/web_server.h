// net/web_server.h: a gate's TCP port, on a thread of its own. It serves the browser client, and
// puts WebSockets through to a switchboard. docs/gates.md lists its limits.
#ifndef BZ_NET_WEB_SERVER_H
#define BZ_NET_WEB_SERVER_H
#include "net/switchboard.h"

typedef struct WebServer WebServer;

// NULL, with errno set, on failure.
WebServer *web_server_open(uint16_t port, const char *folder, Switchboard *board);
// Has it send what the switchboard holds.
void web_server_wake(WebServer *server);
// Sends that as far as it can without waiting, and closes. It may be NULL.
void web_server_close(WebServer *server);
#endif
