#include "peer/inner/stream.h"

enum { REPAIR_COPIES = 3, REPAIR_RUN = 16, INBOX_WINDOW = 64 };
// After so many repairs from one number, only that event goes, so that one listener which never
// stops asking for the same cannot use up all our credit. One that gets on asks from a new number.
enum { EAGER_REPAIRS = 6 };
enum { FIRST_ASK_MS = 200, NEXT_ASK_MS = 240 };

// Numbers wrap round.
static int numbers_after(uint16_t a, uint16_t b) {
    return (int16_t)(uint16_t)(a - b);
}

// 0 is the newest.
static Posted *posted(Outbox *outbox, int back) {
    return &outbox->history[(uint16_t)(outbox->latest - back) % OUTBOX_HISTORY];
}

void outbox_add(Outbox *outbox, Record event, int copies, int64_t now_ms) {
    event.number = ++outbox->latest;
    outbox->kept = min_int(outbox->kept + 1, OUTBOX_HISTORY);
    outbox->active = min_int(outbox->active + 1, OUTBOX_HISTORY);
    *posted(outbox, 0) =
        (Posted){.record = event, .time_ms = now_ms, .copies = copies, .due = true};
}

static void send_again(Outbox *outbox, int back, int copies) {
    Posted *event = posted(outbox, back);
    event->copies = max_int(event->copies, copies);
    event->due = true;
    outbox->active = max_int(outbox->active, back + 1);
}

void outbox_repair(Outbox *outbox, uint16_t first) {
    const int oldest = min_int(numbers_after(outbox->latest, first), outbox->kept - 1);
    if (oldest < 0)
        return;
    Posted *wanted = posted(outbox, oldest);
    wanted->repairs += !wanted->due && wanted->repairs <= EAGER_REPAIRS;
    const int run = wanted->repairs <= EAGER_REPAIRS ? REPAIR_RUN : 1;
    for (int back = oldest; back >= 0 && back > oldest - run; back--)
        send_again(outbox, back, REPAIR_COPIES);
}

void outbox_repeat(Outbox *outbox, int64_t since_ms) {
    for (int back = 0; back < outbox->kept && posted(outbox, back)->time_ms >= since_ms; back++)
        send_again(outbox, back, EVENT_COPIES);
}

void outbox_write(Outbox *outbox, Writer *out, int64_t now_ms, bool due) {
    for (int back = outbox->active - 1; back >= 0; back--) {
        Posted *event = posted(outbox, back);
        const int64_t age_ms = now_ms - event->time_ms;
        event->record.age_ms = age_ms < INT32_MAX ? (int)age_ms : INT32_MAX;
        if (due ? event->due : event->copies > 0 && event->written_ms != now_ms) {
            if (!record_write(out, &event->record))
                continue;
            event->copies--;
            event->due = false;
            event->written_ms = now_ms;
        }
    }
    while (outbox->active > 0 && posted(outbox, outbox->active - 1)->copies == 0)
        outbox->active--;
}

void inbox_start(Inbox *inbox, uint16_t cursor, int64_t now_ms) {
    *inbox = (Inbox){.cursor = cursor, .latest = cursor, .whole_ms = now_ms, .asked_ms = now_ms};
}

static void close_up(Inbox *inbox) {
    for (; inbox->ahead & 1; inbox->ahead >>= 1)
        inbox->cursor++;
}

void inbox_learn(Inbox *inbox, uint16_t latest, int64_t now_ms) {
    if (!inbox_has_gap(inbox))
        inbox->whole_ms = now_ms;
    if (numbers_after(latest, inbox->latest) > 0)
        inbox->latest = latest;
    // The sender has forgotten anything older.
    const int forgotten = (uint16_t)(inbox->latest - inbox->cursor) - OUTBOX_HISTORY;
    if (forgotten > 0) {
        inbox->cursor = (uint16_t)(inbox->cursor + forgotten);
        inbox->ahead = forgotten < INBOX_WINDOW ? inbox->ahead >> forgotten : 0;
        close_up(inbox);
    }
}

bool inbox_take(Inbox *inbox, uint16_t number, bool in_order) {
    const int place = numbers_after(number, inbox->cursor) - 1;
    if (place < 0 || place >= (in_order ? 1 : INBOX_WINDOW) || inbox->ahead >> place & 1 ||
        numbers_after(number, inbox->latest) > 0)
        return false;
    inbox->ahead |= UINT64_C(1) << place;
    close_up(inbox);
    return true;
}

bool inbox_should_ask(Inbox *inbox, int64_t now_ms) {
    if (!inbox_has_gap(inbox) || now_ms - inbox->whole_ms < FIRST_ASK_MS ||
        now_ms - inbox->asked_ms < NEXT_ASK_MS)
        return false;
    inbox->asked_ms = now_ms;
    return true;
}

void inbox_skip(Inbox *inbox) {
    if (!inbox_has_gap(inbox))
        return;
    inbox->ahead |= 1;
    close_up(inbox);
}
