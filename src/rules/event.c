#include "rules/event.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

const char *const weapon_names[WEAPONS] = {"missile", "guided", "mine", "ram", "field"};

enum { FIRST_CAPACITY = 16, MAX_CAPACITY = 2048 };

Who event_who(const Player *player) {
    Who who = {.id = player->id, .team = player->team, .origin = player->origin};
    memcpy(who.name, player->name, sizeof who.name);
    memcpy(who.label, player->label, sizeof who.label);
    return who;
}

static void make_room(EventQueue *queue) {
    if (queue->capacity == MAX_CAPACITY) {
        event_next(queue, &(Event){0});
        return;
    }
    const int old = queue->capacity;
    queue->capacity = max_int(FIRST_CAPACITY, 2 * old);
    queue->events = reallocate(queue->events, (size_t)queue->capacity, sizeof(Event));
    // Those that had wrapped round to the front now follow the rest.
    memcpy(queue->events + old, queue->events, (size_t)queue->first * sizeof(Event));
}

Event *event_add(EventQueue *queue, EventKind kind, const Player *player) {
    if (queue->count == queue->capacity)
        make_room(queue);
    Event *event = &queue->events[(queue->first + queue->count++) % queue->capacity];
    *event = (Event){.kind = kind};
    if (player) {
        event->player = event_who(player);
        event->pose = player->tank.pose;
        event->z_m = player->tank.z_m;
        event->tank = player->tank.kind;
    }
    return event;
}

void event_refuse(EventQueue *queue, Refusal refusal) {
    event_add(queue, EVENT_REFUSAL, NULL)->refusal = refusal;
}

void event_copy(EventQueue *queue, const Event *event) {
    *event_add(queue, event->kind, NULL) = *event;
}

void event_notice(EventQueue *queue, const char *format, ...) {
    char raw[2 * EVENT_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(event_add(queue, EVENT_NOTICE, NULL)->text, EVENT_TEXT_BYTES, raw, strlen(raw));
}

void event_trouble(EventQueue *queue, const Error *error, const char *outcome) {
    Event *event = event_add(queue, EVENT_NOTICE, NULL);
    event->trouble = true;
    text_format(event->text, sizeof event->text, "%s%s%s", error->text, *outcome ? "; " : "",
                outcome);
}

bool event_next(EventQueue *queue, Event *out) {
    if (queue->count == 0)
        return false;
    *out = queue->events[queue->first];
    queue->count--;
    queue->first = queue->count ? (queue->first + 1) % queue->capacity : 0;
    return true;
}

void event_queue_free(EventQueue *queue) {
    free(queue->events);
    *queue = (EventQueue){0};
}
