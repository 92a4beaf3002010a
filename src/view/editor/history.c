#include "view/editor/history.h"

static bool is_present(const History *history, Bytes bytes) {
    const Buffer *present = &history->states[history->present];
    return present->size == bytes.size && memcmp(present->data, bytes.data, bytes.size) == 0;
}

static void forget_from(History *history, int first) {
    while (history->count > first)
        buffer_free(&history->states[--history->count]);
}

bool history_record(History *history, const Sketch *sketch) {
    const Bytes bytes = sketch_bytes(sketch);
    if (is_present(history, bytes))
        return false;
    forget_from(history, history->present + 1);
    if (history->count == COUNT(history->states)) {
        buffer_free(&history->states[0]);
        memmove(history->states, history->states + 1, (size_t)--history->count * sizeof(Buffer));
        history->states[history->count] = (Buffer){0};
    }
    history->present = history->count++;
    buffer_add(&history->states[history->present], bytes.data, bytes.size);
    return true;
}

void history_amend(History *history, const Sketch *sketch) {
    const Bytes bytes = sketch_bytes(sketch);
    buffer_free(&history->states[history->present]);
    buffer_add(&history->states[history->present], bytes.data, bytes.size);
}

bool history_reaches(const History *history, int steps) {
    return history->present + steps >= 0 && history->present + steps < history->count;
}

bool history_go(History *history, int steps, Sketch *sketch) {
    if (!history_reaches(history, steps))
        return false;
    history->present += steps;
    const Buffer *state = &history->states[history->present];
    memcpy(sketch, state->data, state->size);
    return true;
}

void history_free(History *history) {
    forget_from(history, 0);
    history->present = 0;
}
