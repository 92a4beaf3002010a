#include "net/switchboard.h"

#include "base/text.h"
#include "gate/origins.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { LINE_SHARE = 8, SIZE_BYTES = 2 };

// Messages, each after its size.
typedef struct {
    size_t start, end;
    uint8_t bytes[LINE_QUEUE_BYTES];
} Queue;

typedef struct {
    Route route;
    bool closed, seated;
    Queue input, output;
} Line;

struct Switchboard {
    bool news;            // the gate's thread alone touches it
    pthread_mutex_t lock; // guards the rest
    Origins origins;
    uint32_t last_connection;
    Line *lines[SWITCHBOARD_LINES]; // by the connection's remainder. The gate's thread frees them.
};

static void queue_add(Queue *queue, Bytes message) {
    const size_t held = queue->end - queue->start, size = SIZE_BYTES + message.size;
    if (held + size > sizeof queue->bytes)
        return;
    if (held == 0 || queue->end + size > sizeof queue->bytes) {
        memmove(queue->bytes, queue->bytes + queue->start, held);
        queue->start = 0;
        queue->end = held;
    }
    Writer w = {.data = queue->bytes + queue->end, .capacity = size};
    writer_uint(&w, message.size, SIZE_BYTES);
    writer_bytes(&w, message.data, message.size);
    queue->end += size;
}

static bool queue_take(Queue *queue, MessageBytes *out) {
    if (queue->start == queue->end)
        return false;
    Reader r = reader_of((Bytes){queue->bytes + queue->start, SIZE_BYTES});
    out->size = reader_uint(&r, SIZE_BYTES);
    memcpy(out->bytes, queue->bytes + queue->start + SIZE_BYTES, out->size);
    queue->start += SIZE_BYTES + out->size;
    return true;
}

static Line *lock_line(Switchboard *board, uint32_t connection) {
    pthread_mutex_lock(&board->lock);
    return board->lines[connection % SWITCHBOARD_LINES];
}

static void unlock(Switchboard *board) {
    pthread_mutex_unlock(&board->lock);
}

Switchboard *switchboard_create(const char *chosen_host) {
    Switchboard *board = allocate(1, sizeof *board);
    pthread_mutex_init(&board->lock, NULL);
    gethostname(board->origins.machine, sizeof board->origins.machine - 1);
    text_format(board->origins.chosen, sizeof board->origins.chosen, "%s", chosen_host);
    return board;
}

void switchboard_destroy(Switchboard *board) {
    for (int i = 0; i < SWITCHBOARD_LINES; i++)
        free(board->lines[i]);
    pthread_mutex_destroy(&board->lock);
    free(board);
}

void switchboard_note_doors(Switchboard *board, const Doors *doors) {
    pthread_mutex_lock(&board->lock);
    for (int i = 0; i < doors->count; i++)
        origins_note_door(&board->origins, doors->each[i].endpoint);
    unlock(board);
}

// The lock is let go while the gate listens, for it may answer.
void switchboard_deliver(Switchboard *board, Gate *gate, int64_t now_ms) {
    MessageBytes message;
    pthread_mutex_lock(&board->lock);
    for (int i = 0; i < SWITCHBOARD_LINES; i++) {
        Line *line = board->lines[i];
        if (!line)
            continue;
        for (int share = LINE_SHARE; share > 0 && queue_take(&line->input, &message); share--) {
            unlock(board);
            gate_hear_outside(gate, &line->route, message_bytes(&message), now_ms);
            pthread_mutex_lock(&board->lock);
        }
        if (line->closed && line->input.start == line->input.end) {
            gate_lose_route(gate, &line->route);
            board->lines[i] = NULL;
            free(line);
        }
    }
    unlock(board);
}

void switchboard_send(Switchboard *board, int seat, const Route *route, Bytes message) {
    Line *line = lock_line(board, route->connection);
    queue_add(&line->output, message);
    line->seated |= seat != GATE_NO_SEAT;
    unlock(board);
    board->news = true;
}

bool switchboard_take_news(Switchboard *board) {
    const bool news = board->news;
    board->news = false;
    return news;
}

bool switchboard_allows(Switchboard *board, const char *origin, const char *host) {
    pthread_mutex_lock(&board->lock);
    const Origins origins = board->origins;
    unlock(board);
    return origins_allow(&origins, origin, host);
}

uint32_t switchboard_connect(Switchboard *board, Endpoint far) {
    uint32_t found = 0;
    pthread_mutex_lock(&board->lock);
    for (int i = 0; i < SWITCHBOARD_LINES && !found; i++)
        if (!board->lines[++board->last_connection % SWITCHBOARD_LINES])
            found = board->last_connection;
    if (found) {
        Line *line = board->lines[found % SWITCHBOARD_LINES] = allocate(1, sizeof *line);
        line->route = (Route){far, .connection = found};
    }
    unlock(board);
    return found;
}

void switchboard_hang_up(Switchboard *board, uint32_t connection) {
    lock_line(board, connection)->closed = true;
    unlock(board);
}

void switchboard_hear(Switchboard *board, uint32_t connection, Bytes message) {
    queue_add(&lock_line(board, connection)->input, message);
    unlock(board);
}

bool switchboard_has_output(Switchboard *board, uint32_t connection) {
    const Queue *output = &lock_line(board, connection)->output;
    const bool has = output->start != output->end;
    unlock(board);
    return has;
}

bool switchboard_next_output(Switchboard *board, uint32_t connection, MessageBytes *out) {
    const bool taken = queue_take(&lock_line(board, connection)->output, out);
    unlock(board);
    return taken;
}

bool switchboard_take_seated(Switchboard *board, uint32_t connection) {
    Line *line = lock_line(board, connection);
    const bool seated = line->seated;
    line->seated = false;
    unlock(board);
    return seated;
}
