#include "peer/inner/hearing.h"

#include "peer/inner/roster.h"

enum {
    EVIDENCE_MS = 4000, // a sign of a gap stands so long
    RANKED_MS = 5000,   // a gap counts towards the rank from this age
    POOR_LOSS_PERCENT = 65,
};

static int gap_index(const Links *links, PlayerTag tag) {
    for (int i = 0; i < links->gap_count; i++)
        if (links->gaps[i].tag == tag)
            return i;
    return -1;
}

Gap *hearing_gap(Links *links, PlayerTag tag) {
    const int index = gap_index(links, tag);
    return index < 0 ? NULL : &links->gaps[index];
}

// NULL if there are too many already.
static Gap *gap_open(Links *links, PlayerTag tag, int64_t since_ms) {
    Gap *gap = hearing_gap(links, tag);
    if (gap || links->gap_count == MAX_GAPS)
        return gap;
    gap = &links->gaps[links->gap_count++];
    *gap =
        (Gap){.tag = tag, .since_ms = since_ms, .unheard_ms = NEVER_MS, .unhearing_ms = NEVER_MS};
    return gap;
}

bool hearing_is_recent(const Peer *peer, int64_t sign_ms) {
    return peer_since_ms(peer, sign_ms) < EVIDENCE_MS;
}

static Gap *gap_to(Peer *peer, int slot) {
    return hearing_gap(&peer->links, player_tag(peer->world.players[slot].id));
}

void hearing_take_summary(Peer *peer, int slot, const SummaryRecord *summary) {
    Member *member = &peer->members[slot];
    member->hears = summary->hears;
    member->rank = 0;
    member->unnamed = min_int(member->unnamed + 1, INT16_MAX);
    Gap *gap = gap_to(peer, slot);
    if (gap)
        gap->unheard_ms = NEVER_MS;
}

void hearing_take_heard(Peer *peer, int slot, HeardRecord heard) {
    const int64_t now_ms = peer->world.time_ms;
    if (heard.tag == player_tag(peer->config.id)) {
        peer->links.named_ms = now_ms;
        peer->members[slot].unnamed = 0;
        peer->members[slot].deaf_ms = NEVER_MS;
        Gap *gap = gap_to(peer, slot);
        if (gap)
            gap->unhearing_ms = NEVER_MS;
        return;
    }
    const int named = roster_find_tag(peer, heard.tag);
    const Presence presence =
        named != SLOT_NONE ? peer->world.players[named].presence : PRESENCE_DROPPED;
    if (presence != PRESENCE_GHOST && presence != PRESENCE_DROPPED)
        return;
    // Only the time in which others heard it counts, so a player back from a long sleep is safe.
    Gap *gap = gap_open(&peer->links, heard.tag,
                        now_ms - (presence == PRESENCE_GHOST ? GHOST_AFTER_MS : 0));
    if (gap) {
        gap->unheard_ms = now_ms;
        gap->rank = heard.rank;
    }
}

void hearing_take_gaps(Peer *peer, int slot, const GapsRecord *gaps) {
    const int64_t now_ms = peer->world.time_ms;
    const PlayerTag sender = player_tag(peer->world.players[slot].id);
    peer->members[slot].rank = gaps->rank;
    for (int i = 0; i < gaps->count; i++) {
        Gap *gap = gaps->tags[i] == player_tag(peer->config.id)
                       ? gap_open(&peer->links, sender, now_ms - GHOST_AFTER_MS)
                       : NULL;
        if (gap) {
            gap->unhearing_ms = now_ms;
            gap->rank = gaps->rank;
        }
    }
}

bool hearing_overlooks_me(const Peer *peer, const Member *member) {
    return member->hears < min_int(peer->links.hears, UINT8_MAX) &&
           member->unnamed > 8 * (member->hears + 1);
}

bool hearing_hears_me(const Peer *peer, int slot) {
    const int gap = gap_index(&peer->links, player_tag(peer->world.players[slot].id));
    return !hearing_overlooks_me(peer, &peer->members[slot]) &&
           (gap < 0 || !hearing_is_recent(peer, peer->links.gaps[gap].unhearing_ms));
}

bool hearing_in_touch_with(const Peer *peer, Team team) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        const Player *other = &peer->world.players[slot];
        if (other->presence == PRESENCE_HERE && other->team == team && hearing_hears_me(peer, slot))
            return true;
    }
    return false;
}

bool hearing_in_touch(const Peer *peer) {
    return hearing_in_touch_with(peer, TEAM_RED) || hearing_in_touch_with(peer, TEAM_BLUE) ||
           hearing_in_touch_with(peer, TEAM_GREEN);
}

// Returns the mean loss on the links that work.
static int count_heard(Peer *peer) {
    int heard = 0, loss_percent = 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        if (peer->world.players[slot].presence == PRESENCE_HERE) {
            heard++;
            loss_percent += peer->world.players[slot].loss_percent;
        }
    }
    peer->links.hears = heard;
    return heard ? loss_percent / heard : 100;
}

// Forgets the gaps that have closed, and returns how many are old enough to count.
static int review_gaps(Peer *peer) {
    Links *links = &peer->links;
    int kept = 0, ranked = 0;
    for (int i = 0; i < links->gap_count; i++) {
        const Gap *gap = &links->gaps[i];
        const int slot = roster_find_tag(peer, gap->tag);
        const Presence presence =
            slot != SLOT_NONE ? peer->world.players[slot].presence : PRESENCE_DROPPED;
        if (presence == PRESENCE_LEFT || presence == PRESENCE_INVALID ||
            !(hearing_is_recent(peer, gap->unheard_ms) ||
              hearing_is_recent(peer, gap->unhearing_ms)))
            continue;
        ranked += peer_since_ms(peer, gap->since_ms) >= RANKED_MS;
        links->gaps[kept++] = *gap;
    }
    links->gap_count = kept;
    return ranked;
}

void hearing_review(Peer *peer) {
    const bool poor = count_heard(peer) > POOR_LOSS_PERCENT;
    const int ranked = review_gaps(peer);
    peer->links.rank = (uint8_t)(ranked ? ranked + poor : 0);
}

static void write_heard(Peer *peer, Writer *out) {
    const int count = peer->world.player_count;
    for (int step = 1; step <= count; step++) {
        const int slot = (peer->links.next_heard + step) % count;
        const Player *player = &peer->world.players[slot];
        const Member *member = &peer->members[slot];
        if (slot == SLOT_SELF || !player_in_game(player) ||
            peer_since_ms(peer, member->heard_ms) > VOUCH_MS)
            continue;
        record_write(
            out, &(Record){.type = RECORD_HEARD, .heard = {player_tag(player->id), member->rank}});
        peer->links.next_heard = slot;
        return;
    }
}

static void write_gaps(Peer *peer, Writer *out) {
    Links *links = &peer->links;
    Record record = {.type = RECORD_GAPS, .gaps.rank = links->rank};
    for (int i = 0; i < links->gap_count && record.gaps.count < GAPS_PER_RECORD; i++) {
        links->next_gap = (links->next_gap + 1) % links->gap_count;
        const Gap *gap = &links->gaps[links->next_gap];
        if (hearing_is_recent(peer, gap->unheard_ms) &&
            peer_since_ms(peer, gap->since_ms) >= GHOST_AFTER_MS)
            record.gaps.tags[record.gaps.count++] = gap->tag;
    }
    if (record.gaps.count > 0 || links->rank > 0)
        record_write(out, &record);
}

void hearing_write(Peer *peer, Writer *out) {
    // Peers that joined together would otherwise all name the same player at the same time.
    if (peer->sender.summaries == 8)
        peer->links.next_heard = random_below(&peer->random, peer->world.player_count);
    write_heard(peer, out);
    write_gaps(peer, out);
}
