// net/switchboard.h: all that a gate's thread shares with its web server's: a line for each
// WebSocket, with a queue each way. As on UDP, a message that finds its queue full is lost.
#ifndef BZ_NET_SWITCHBOARD_H
#define BZ_NET_SWITCHBOARD_H
#include "gate/gate.h"

enum { SWITCHBOARD_LINES = 512, LINE_QUEUE_BYTES = 64 * 1024 };

typedef struct Switchboard Switchboard;

// `chosen_host` is -invite-host, or empty.
Switchboard *switchboard_create(const char *chosen_host);
void switchboard_destroy(Switchboard *board);

// For the gate's thread.
void switchboard_note_doors(Switchboard *board, const Doors *doors);
// Hands the gate a bounded share of what each line holds, and tells it of those that have closed.
void switchboard_deliver(Switchboard *board, Gate *gate, int64_t now_ms);
void switchboard_send(Switchboard *board, int seat, const Route *route, Bytes message);
// Whether anything has been sent since this was last asked.
bool switchboard_take_news(Switchboard *board);

// For the server's thread.
bool switchboard_allows(Switchboard *board, const char *origin, const char *host);
// The new line's Route.connection, or 0 if all are in use.
uint32_t switchboard_connect(Switchboard *board, Endpoint far);
void switchboard_hang_up(Switchboard *board, uint32_t connection);
void switchboard_hear(Switchboard *board, uint32_t connection, Bytes message);
bool switchboard_has_output(Switchboard *board, uint32_t connection);
bool switchboard_next_output(Switchboard *board, uint32_t connection, MessageBytes *out);
// Whether the gate has spoken to it as to a guest since this was last asked.
bool switchboard_take_seated(Switchboard *board, uint32_t connection);
#endif
