#include "peer/inner/links.h"

#include "peer/inner/roster.h"

enum {
    VOUCH_MS = 1000,       // a player is named only if it was heard so lately
    EVIDENCE_MS = 4000,    // a sign of a gap stands so long
    RANKED_MS = 5000,      // a gap counts towards the rank from this age
    FATAL_MS = 15000,      // and from this age one of its ends must go
    UNANSWERED_MS = 25000, // or from this age, when the other end has not noticed it
    DEAF_FATAL_MS = 11000, // deafness takes about 4 s to show
    WITNESS_MS = 2500,     // a drop waits so long for a second player to confirm it
    POOR_LOSS_PERCENT = 65,
    FATAL_DROPS = 4,
    BAN_COPIES = 8,
    NOTES_PER_PACKET = 4,
};

static int gap_index(const Links *links, PlayerTag tag) {
    for (int i = 0; i < links->gap_count; i++)
        if (links->gaps[i].tag == tag)
            return i;
    return -1;
}

static Gap *gap_find(Links *links, PlayerTag tag) {
    const int index = gap_index(links, tag);
    return index < 0 ? NULL : &links->gaps[index];
}

// NULL if there are too many already.
static Gap *gap_open(Links *links, PlayerTag tag, int64_t since_ms) {
    Gap *gap = gap_find(links, tag);
    if (gap || links->gap_count == MAX_GAPS)
        return gap;
    gap = &links->gaps[links->gap_count++];
    *gap =
        (Gap){.tag = tag, .since_ms = since_ms, .unheard_ms = NEVER_MS, .unhearing_ms = NEVER_MS};
    return gap;
}

static bool is_recent(const Peer *peer, int64_t sign_ms) {
    return peer_since_ms(peer, sign_ms) < EVIDENCE_MS;
}

static Gap *gap_to(Peer *peer, int slot) {
    return gap_find(&peer->links, player_tag(peer->world.players[slot].id));
}

static void ban(Peer *peer, int slot, Status reason) {
    roster_dismiss(peer, slot, reason);
    peer->members[slot].ban_copies = BAN_COPIES;
}

void links_take_summary(Peer *peer, int slot, const SummaryRecord *summary) {
    Member *member = &peer->members[slot];
    member->hears = summary->hears;
    member->rank = 0;
    member->unnamed = min_int(member->unnamed + 1, INT16_MAX);
    Gap *gap = gap_to(peer, slot);
    if (gap)
        gap->unheard_ms = NEVER_MS;
}

static void take_heard(Peer *peer, int slot, HeardRecord heard) {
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
    const Presence presence = named ? peer->world.players[named].presence : PRESENCE_DROPPED;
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

static void take_gaps(Peer *peer, int slot, const GapsRecord *gaps) {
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

// A drop counts only when two players saw it, so one bad link can get nobody else thrown out.
static void take_lost(Peer *peer, PlayerTag tag) {
    const int slot = roster_find_tag(peer, tag);
    Member *member = &peer->members[slot];
    if (!slot || member->drop_counted || peer_since_ms(peer, member->lone_drop_ms) > WITNESS_MS ||
        gap_find(&peer->links, tag))
        return;
    member->drop_counted = true;
    if (++member->drops >= FATAL_DROPS)
        ban(peer, slot, STATUS_DROPPED);
}

static void take_ban(Peer *peer, BanRecord record) {
    const int slot = roster_find(peer, record.id);
    if (record.id == peer->config.id && peer_playing(peer))
        peer_retire(peer, record.reason);
    else if (slot)
        roster_dismiss(peer, slot, record.reason);
}

void links_take(Peer *peer, int slot, const Record *record) {
    if (record->type == RECORD_BAN)
        take_ban(peer, record->ban);
    else if (!peer_playing(peer))
        return;
    else if (record->type == RECORD_HEARD)
        take_heard(peer, slot, record->heard);
    else if (record->type == RECORD_GAPS)
        take_gaps(peer, slot, &record->gaps);
    else if (record->type == RECORD_LOST)
        take_lost(peer, record->lost);
}

void links_remind(Peer *peer, int slot) {
    enum { REMINDERS_PER_PACKET = 2 }; // from all players together, however many they are
    if (random_below(&peer->random, max_int(peer->links.hears, 1) * 2) < REMINDERS_PER_PACKET)
        peer->members[slot].ban_copies = max_int(peer->members[slot].ban_copies, 1);
}

// It hears fewer than we do, and has been through them eight times without naming us.
static bool overlooks_me(const Peer *peer, const Member *member) {
    return member->hears < min_int(peer->links.hears, UINT8_MAX) &&
           member->unnamed > 8 * (member->hears + 1);
}

bool links_hears_me(const Peer *peer, int slot) {
    const int gap = gap_index(&peer->links, player_tag(peer->world.players[slot].id));
    return !overlooks_me(peer, &peer->members[slot]) &&
           (gap < 0 || !is_recent(peer, peer->links.gaps[gap].unhearing_ms));
}

bool links_in_touch(const Peer *peer, Team team) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        const Player *other = &peer->world.players[slot];
        if (other->presence == PRESENCE_HERE && (team == TEAM_GREEN || other->team == team) &&
            links_hears_me(peer, slot))
            return true;
    }
    return false;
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
        const Presence presence = slot ? peer->world.players[slot].presence : PRESENCE_DROPPED;
        if (presence == PRESENCE_LEFT || presence == PRESENCE_INVALID ||
            !(is_recent(peer, gap->unheard_ms) || is_recent(peer, gap->unhearing_ms)))
            continue;
        ranked += peer_since_ms(peer, gap->since_ms) >= RANKED_MS;
        links->gaps[kept++] = *gap;
    }
    links->gap_count = kept;
    return ranked;
}

// Whether this player is the worse end of every link that has been missing too long.
static bool must_go(const Peer *peer) {
    const Links *links = &peer->links;
    bool any = false;
    for (int i = 0; i < links->gap_count; i++) {
        const Gap *gap = &links->gaps[i];
        const int64_t last_sign_ms =
            gap->unheard_ms > gap->unhearing_ms ? gap->unheard_ms : gap->unhearing_ms;
        if (last_sign_ms - gap->since_ms < (gap->rank ? FATAL_MS : UNANSWERED_MS))
            continue;
        if (gap->rank > links->rank ||
            (gap->rank == links->rank && gap->tag > player_tag(peer->config.id)))
            return false;
        // The other end may just have gone, unheard by us: only a fresh sign of it will do.
        any = any || peer_since_ms(peer, last_sign_ms) < VOUCH_MS / 2;
    }
    return any;
}

// A player who hears too few to learn of its gaps cannot know, so the others decide for it. It
// takes a witness that this player is heard; otherwise the fault may as well be here.
static void ban_the_deaf(Peer *peer) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Member *member = &peer->members[slot];
        if (peer->world.players[slot].presence != PRESENCE_HERE || !overlooks_me(peer, member) ||
            member->rank > 0 || 2 * member->hears >= peer->links.hears ||
            !is_recent(peer, peer->links.named_ms))
            member->deaf_ms = NEVER_MS;
        else if (member->deaf_ms == NEVER_MS)
            member->deaf_ms = peer->world.time_ms;
        else if (peer_since_ms(peer, member->deaf_ms) >= DEAF_FATAL_MS)
            ban(peer, slot, STATUS_DEAF);
    }
}

void links_tick(Peer *peer) {
    const bool poor = count_heard(peer) > POOR_LOSS_PERCENT;
    const int ranked = review_gaps(peer);
    peer->links.rank = (uint8_t)(ranked ? ranked + poor : 0);
    // In a flooded game each roster is full of different strangers, which proves nothing.
    const bool flooded = peer->links.hears > WORLD_MAX_PLAYERS * 3 / 4;
    if (!peer_playing(peer) || peer->config.game->spec.noflag || flooded)
        return;
    ban_the_deaf(peer);
    if (must_go(peer))
        peer_retire(peer, STATUS_UNLINKED);
}

static void write_heard(Peer *peer, Writer *out) {
    const int count = peer->world.player_count;
    for (int step = 1; step <= count; step++) {
        const int slot = (peer->links.next_heard + step) % count;
        const Player *player = &peer->world.players[slot];
        const Member *member = &peer->members[slot];
        if (!slot || !player_in_game(player) || peer_since_ms(peer, member->heard_ms) > VOUCH_MS)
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
        if (is_recent(peer, gap->unheard_ms) &&
            peer_since_ms(peer, gap->since_ms) >= GHOST_AFTER_MS)
            record.gaps.tags[record.gaps.count++] = gap->tag;
    }
    if (record.gaps.count > 0 || links->rank > 0)
        record_write(out, &record);
}

static void write_drops_and_bans(Peer *peer, Writer *out) {
    int notes = 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count && notes < NOTES_PER_PACKET;
         slot++) {
        Member *member = &peer->members[slot];
        const PlayerId id = peer->world.players[slot].id;
        if (member->ban_copies > 0) {
            member->ban_copies--;
            notes += record_write(out, &(Record){.type = RECORD_BAN, .ban = {id, member->ban}});
        } else if (peer_since_ms(peer, member->lone_drop_ms) < WITNESS_MS) {
            notes += record_write(out, &(Record){.type = RECORD_LOST, .lost = player_tag(id)});
        }
    }
}

void links_write(Peer *peer, Writer *out) {
    // Peers that joined together would otherwise all name the same player at the same time.
    if (peer->sender.summaries == 8)
        peer->links.next_heard = random_below(&peer->random, peer->world.player_count);
    write_heard(peer, out);
    write_gaps(peer, out);
    write_drops_and_bans(peer, out);
}
