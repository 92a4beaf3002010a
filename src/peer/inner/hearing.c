#include "peer/inner/hearing.h"

#include "peer/inner/lead.h"
#include "peer/inner/machines.h"
#include "peer/inner/roster.h"

#include <stdlib.h>

enum {
    VOUCH_MS = 1000,    // a player is named only if it was heard so lately
    OVERDUE_MS = 2200,  // since a player was last named
    EVIDENCE_MS = 4000, // a sign stands so long
    RANKED_MS = 5000,   // a gap counts towards the rank from this age
    MISSED_MS = 60000,  // then those who were dropped count as gone, and this machine as alone
    MOST_PACKETS_BETWEEN_SIGNS = 128,
    SAME_SENDER_PACKETS = 16,
    LONGEST_ROTATION = 16,
    POOR_LOSS_PERCENT = 65, // a player heard worse than this is as hard for others to hear
};

bool hearing_is_recent(const Peer *peer, int64_t sign_ms) {
    return peer_since_ms(peer, sign_ms) < EVIDENCE_MS;
}

static int gap_index(const Links *links, PlayerTag tag) {
    for (int i = 0; i < links->gap_count; i++)
        if (links->gaps[i].tag == tag)
            return i;
    return -1;
}

static Gap *gap_to(Peer *peer, int slot) {
    const int index = gap_index(&peer->links, player_tag(peer->world.players[slot].id));
    return index < 0 ? NULL : &peer->links.gaps[index];
}

static bool gap_stands(const Peer *peer, const Gap *gap) {
    return hearing_is_recent(peer, gap->unheard_ms) || hearing_is_recent(peer, gap->unhearing_ms);
}

// NULL if there are too many already.
static Gap *gap_open(Peer *peer, PlayerTag tag, int64_t since_ms) {
    Links *links = &peer->links;
    int index = gap_index(links, tag);
    if (index < 0 && links->gap_count == MAX_GAPS)
        return NULL;
    if (index < 0) {
        index = links->gap_count++;
        links->gaps[index] =
            (Gap){tag, .named_ms = NEVER_MS, .unheard_ms = NEVER_MS, .unhearing_ms = NEVER_MS};
    }
    Gap *gap = &links->gaps[index];
    // The first sign takes two namings, and the time between them counts.
    const bool opening = hearing_is_recent(peer, gap->named_ms) &&
                         peer_since_ms(peer, gap->since_ms) < 2 * EVIDENCE_MS;
    gap->since_ms = opening || gap_stands(peer, gap) ? gap->since_ms : since_ms;
    return gap;
}

void hearing_take_summary(Peer *peer, int slot, const SummaryRecord *summary) {
    Member *member = &peer->members[slot];
    Gap *gap = gap_to(peer, slot);
    member->hears = summary->hears;
    member->rank = 0;
    if (gap)
        gap->unheard_ms = NEVER_MS;
}

// Few witnesses name each of many players seldom, so a sign for one keeps its shipmates' gaps open.
static void share_sign(Peer *peer, const Gap *sign) {
    Links *links = &peer->links;
    const int machine = hearing_machine_of(peer, sign);
    for (Gap *gap = links->gaps; gap < links->gaps + links->gap_count; gap++)
        if (machine != MACHINE_UNKNOWN && hearing_is_recent(peer, gap->unheard_ms) &&
            peer_since_ms(peer, gap->named_ms) < 2 * EVIDENCE_MS &&
            hearing_machine_of(peer, gap) == machine) {
            gap->unheard_ms = sign->unheard_ms;
            gap->rank = sign->rank;
        }
}

// Whether a sequence number is that of a player whom we hear, as in a list that is muddled.
static bool is_borrowed(const Peer *peer, uint16_t sequence) {
    for (int slot = SLOT_SELF; slot < peer->world.player_count; slot++) {
        const uint32_t known =
            slot == SLOT_SELF ? peer->sender.sequence : peer->members[slot].state_sequence;
        if (peer->world.players[slot].presence == PRESENCE_HERE &&
            abs((int16_t)(uint16_t)(known - sequence)) <= SAME_SENDER_PACKETS)
            return true;
    }
    return false;
}

// A stale list names a player too, but only a living one's packets go on being counted.
static void take_stranger(Peer *peer, int named, HeardRecord heard) {
    const int64_t now_ms = peer->world.time_ms;
    // Only the time in which others heard it counts, so a player back from a long sleep is safe.
    const bool just_lost =
        named != SLOT_NONE && peer->world.players[named].presence == PRESENCE_GHOST;
    Gap *gap = gap_open(peer, heard.tag, just_lost ? peer->members[named].heard_ms : now_ms);
    if (!gap)
        return;
    const int step = (int16_t)(uint16_t)(heard.sequence - gap->sequence);
    if (gap->sequence && step > 0 && step <= MOST_PACKETS_BETWEEN_SIGNS) {
        gap->unheard_ms = now_ms;
        gap->rank = heard.rank;
        share_sign(peer, gap);
    }
    if (!gap->sequence || step > 0 || step < -MOST_PACKETS_BETWEEN_SIGNS)
        gap->sequence = heard.sequence;
    gap->named_ms = now_ms;
}

void hearing_take_heard(Peer *peer, int slot, HeardRecord heard) {
    const int64_t now_ms = peer->world.time_ms;
    const int named = roster_find_tag(peer, heard.tag), namer = peer->members[slot].machine;
    const int machine = named == SLOT_NONE ? MACHINE_UNKNOWN : peer->members[named].machine;
    if (namer == MACHINE_SELF || machine == namer)
        return;
    peer->machines[namer].names_others_ms = now_ms;
    if (machine == MACHINE_SELF)
        peer->links.named_ms = now_ms;
    if (named == SLOT_SELF && gap_to(peer, slot))
        gap_to(peer, slot)->unhearing_ms = NEVER_MS;
    if (named != SLOT_NONE)
        peer->members[named].named_ms = peer->members[slot].names_known_ms = now_ms;
    const Presence presence =
        named == SLOT_NONE ? PRESENCE_DROPPED : peer->world.players[named].presence;
    if (heard.sequence && hearing_is_recent(peer, peer->members[slot].names_known_ms) &&
        (presence == PRESENCE_GHOST || presence == PRESENCE_DROPPED) &&
        !is_borrowed(peer, heard.sequence))
        take_stranger(peer, named, heard);
}

void hearing_take_gaps(Peer *peer, int slot, const GapsRecord *gaps) {
    const int64_t now_ms = peer->world.time_ms;
    peer->members[slot].rank = gaps->rank;
    for (int i = 0; i < gaps->count; i++) {
        if (!lead_speaks_for(peer, gaps->tags[i]))
            continue;
        Gap *gap =
            gap_open(peer, player_tag(peer->world.players[slot].id), now_ms - GHOST_AFTER_MS);
        if (gap) {
            gap->unhearing_ms = now_ms;
            gap->rank = gaps->rank;
        }
    }
}

int hearing_machine_of(const Peer *peer, const Gap *gap) {
    const int slot = roster_find_tag(peer, gap->tag);
    return slot == SLOT_NONE ? MACHINE_UNKNOWN : peer->members[slot].machine;
}

bool hearing_hears_any(const Peer *peer, int slot) {
    const int machine = peer->members[slot].machine;
    return machine == MACHINE_SELF ||
           hearing_is_recent(peer, peer_listener(peer)->machines[machine].names_others_ms);
}

bool hearing_hears_me(const Peer *peer, int slot) {
    const int gap = gap_index(&peer->links, player_tag(peer->world.players[slot].id));
    return peer->members[slot].machine == MACHINE_SELF ||
           (hearing_hears_any(peer, slot) && hearing_is_recent(peer, peer->links.named_ms) &&
            (gap < 0 || !hearing_is_recent(peer, peer->links.gaps[gap].unhearing_ms)));
}

bool hearing_in_touch(const Peer *peer) {
    peer = peer_listener(peer);
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        if (peer->world.players[slot].presence == PRESENCE_HERE &&
            peer->members[slot].machine != MACHINE_SELF && hearing_hears_me(peer, slot))
            return true;
    return false;
}

bool hearing_cut_off(const Peer *peer) {
    peer = peer_listener(peer);
    bool any = false;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count && !any; slot++) {
        const Player *other = &peer->world.players[slot];
        const Member *member = &peer->members[slot];
        any = member->machine != MACHINE_SELF &&
              (player_in_game(other) || (other->presence == PRESENCE_DROPPED && !other->replaced &&
                                         peer_since_ms(peer, member->heard_ms) < MISSED_MS));
    }
    return any && !hearing_in_touch(peer);
}

static void count_heard(Peer *peer) {
    Camp others = {0};
    int aboard = 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        if (peer->world.players[slot].presence != PRESENCE_HERE)
            continue;
        if (peer->members[slot].machine == MACHINE_SELF)
            aboard++;
        else
            camp_add(&others, peer->members[slot].machine);
    }
    peer->links.hears = aboard + others.players;
    peer->links.aboard = aboard;
    peer->links.machines = others.machines;
}

void hearing_review(Peer *peer) {
    Links *links = &peer->links;
    Camp missing = {0};
    int kept = 0;
    count_heard(peer);
    for (const Gap *gap = links->gaps; gap < links->gaps + links->gap_count; gap++) {
        const int slot = roster_find_tag(peer, gap->tag);
        const Presence presence =
            slot == SLOT_NONE ? PRESENCE_DROPPED : peer->world.players[slot].presence;
        if (presence == PRESENCE_LEFT || presence == PRESENCE_INVALID ||
            !(gap_stands(peer, gap) || hearing_is_recent(peer, gap->named_ms)))
            continue;
        if (gap_stands(peer, gap) && peer_since_ms(peer, gap->since_ms) >= RANKED_MS)
            camp_add(&missing, hearing_machine_of(peer, gap));
        links->gaps[kept++] = *gap;
    }
    links->gap_count = kept;
    links->rank = (uint8_t)missing.machines;
}

// The next after `slot` that was heard lately, and has not been named for so long.
static int next_to_name(const Peer *peer, int slot, int unnamed_ms) {
    const Peer *listener = peer_listener(peer);
    for (int step = 0; step < listener->world.player_count; step++) {
        slot = (slot + 1) % listener->world.player_count;
        const Player *player = &listener->world.players[slot];
        const Member *member = &listener->members[slot];
        if (peer_since_ms(peer, member->named_ms) >= unnamed_ms && slot != SLOT_SELF &&
            (unnamed_ms == 0 || member->machine != MACHINE_SELF) && player->id != peer->config.id &&
            player_in_game(player) && peer_since_ms(peer, member->heard_ms) <= VOUCH_MS)
            return slot;
    }
    return SLOT_NONE;
}

// By lot, a player could go unnamed for so long as to think itself unheard. So among many, one who
// is overdue takes the turn.
static void write_heard(Peer *peer, Writer *out, bool by_lot) {
    const int last = peer->sender.next_heard, in_turn = next_to_name(peer, last, 0);
    const int overdue = by_lot ? next_to_name(peer, last, OVERDUE_MS) : SLOT_NONE;
    const int slot = overdue == SLOT_NONE ? in_turn : overdue;
    if (slot == SLOT_NONE)
        return;
    const Player *player = &peer_listener(peer)->world.players[slot];
    const Member *member = &peer_listener(peer)->members[slot];
    const uint16_t sequence =
        player->loss_percent > POOR_LOSS_PERCENT ? 0 : (uint16_t)member->state_sequence;
    record_write(out, &(Record){.type = RECORD_HEARD,
                                .heard = {player_tag(player->id), member->rank, sequence}});
    peer->sender.next_heard = in_turn;
}

static void write_gaps(Peer *peer, Writer *out) {
    const Links *links = &peer->links;
    Record record = {.type = RECORD_GAPS, .gaps.rank = links->rank};
    for (int i = 0; i < links->gap_count && record.gaps.count < GAPS_PER_RECORD; i++) {
        peer->sender.next_gap = (peer->sender.next_gap + 1) % links->gap_count;
        const Gap *gap = &links->gaps[peer->sender.next_gap];
        if (hearing_is_recent(peer, gap->unheard_ms) &&
            peer_since_ms(peer, gap->since_ms) >= GHOST_AFTER_MS)
            record.gaps.tags[record.gaps.count++] = gap->tag;
    }
    if (record.gaps.count > 0 || links->rank > 0)
        record_write(out, &record);
}

void hearing_write(Peer *peer, Writer *out) {
    // Peers that joined together would otherwise all name the same player at the same time. Round a
    // long roster they would stay bunched for minutes, so there each naming is by lot.
    const int count = world_whole(&peer->world)->player_count;
    if (peer->sender.summaries == 8 || count > LONGEST_ROTATION)
        peer->sender.next_heard = random_below(&peer->random, count);
    write_heard(peer, out, count > LONGEST_ROTATION);
    write_gaps(peer, out);
}
