#include "peer/inner/chat.h"

#include "base/text.h"
#include "peer/inner/lead.h"

// A player may send a line a second, in bursts of five. Listeners allow more, since repairs bring
// many lines at once.
static const Allowance to_send = {1000, 5}, to_hear = {500, 64};

static bool may_send(Peer *peer) {
    if (!peer_playing(peer)) {
        event_refuse(&peer->events, REFUSAL_NOT_PLAYING);
        return false;
    }
    if (allowance_take(to_send, &peer->local.chat_ms, peer->world.time_ms))
        return true;
    event_refuse(&peer->events, REFUSAL_TOO_TALKATIVE);
    return false;
}

static void show(Peer *peer, int slot, const ChatRecord *chat) {
    Event *event = event_add(&peer->events, EVENT_CHAT, &peer->world.players[slot]);
    event->audience = chat->audience;
    event->player.team = chat->team;
    memcpy(event->text, chat->text, sizeof chat->text);
}

void peer_say(Peer *peer, Audience audience, PlayerId to, const char *text) {
    const Team team = peer_self(peer)->team;
    Record record = {.type = RECORD_CHAT, .chat = {audience, team, player_tag(to), ""}};
    if (audience == AUDIENCE_TEAM && team == TEAM_GREEN)
        record.chat.audience = AUDIENCE_ALL;
    text_clean(record.chat.text, sizeof record.chat.text, text, strlen(text));
    if (!record.chat.text[0] || !may_send(peer))
        return;
    peer_announce(peer, record);
    show(peer, SLOT_SELF, &record.chat);
}

void peer_ping(Peer *peer, PlayerId to) {
    if (may_send(peer))
        peer_announce(peer, (Record){.type = RECORD_PING,
                                     .ping = {player_tag(to), false, peer_clock_ms(peer)}});
}

static void take_ping(Peer *peer, int slot, PingRecord ping) {
    const Player *sender = &peer->world.players[slot];
    lead_tell(peer, ping.to, &(Letter){slot, 0, {.type = RECORD_PING, .ping = ping}});
    if (ping.to != player_tag(peer->config.id) || !peer_playing(peer))
        return;
    if (!ping.reply) {
        peer_announce(peer, (Record){.type = RECORD_PING,
                                     .ping = {player_tag(sender->id), true, ping.clock_ms}});
        return;
    }
    Event *event = event_add(&peer->events, EVENT_PONG, sender);
    event->number = (int)((peer_clock_ms(peer) - ping.clock_ms) & INT32_MAX);
    event->loss_percent = sender->loss_percent;
}

static bool is_for_me(Peer *peer, const ChatRecord *chat) {
    if (chat->audience == AUDIENCE_ONE)
        return chat->to == player_tag(peer->config.id);
    return chat->audience == AUDIENCE_ALL || team_mates(chat->team, peer_self(peer)->team);
}

void chat_take(Peer *peer, int slot, const Record *record) {
    if (!allowance_take(to_hear, &peer->members[slot].chat_ms, peer->world.time_ms))
        return;
    if (record->type == RECORD_PING)
        take_ping(peer, slot, record->ping);
    else if (is_for_me(peer, &record->chat))
        show(peer, slot, &record->chat);
}
