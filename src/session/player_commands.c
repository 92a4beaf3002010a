#include "session/player_commands.h"

#include "base/language.h"
#include "base/text.h"
#include "session/command_words.h"
#include "session/crowd.h"
#include "session/wording.h"

enum { BEST_OF_A_CROWD = 10 };

static void add_player(Buffer *line, const Player *player) {
    buffer_printf(line, " %s (%s, %d)", player->label, tr(team_names[player->team]), player->score);
}

static void send_line(Session *session, Buffer *line) {
    ANSWER("%s", command_skip_blanks(buffer_text(line)));
    buffer_free(line);
}

// Of a crowd it names the best, and then gives the reader's own place.
void player_commands_who(Session *session, const char *arguments) {
    (void)arguments;
    const World *world = session_world(session);
    const Player *players[WORLD_MAX_PLAYERS];
    const int count = world_standings(world, players);
    const int named = count > CROWD_PLAYERS ? BEST_OF_A_CROWD : count;
    Buffer line = {0};
    buffer_printf(&line, tr_count("%d playing:", "%d playing:", count), count);
    for (int i = 0; i < named; i++) {
        if (i > 0)
            buffer_printf(&line, ",");
        if (line.size > EVENT_TEXT_BYTES / 2)
            send_line(session, &line);
        add_player(&line, players[i]);
    }
    if (named == count) {
        send_line(session, &line);
        return;
    }
    ANSWER(tr_count("%s and %d more", "%s and %d more", count - named),
           command_skip_blanks(buffer_text(&line)), count - named);
    buffer_free(&line);
    for (int i = 0; i < count; i++)
        if (players[i] == world_self(world)) {
            buffer_printf(&line, tr("Place %d of %d"), i + 1, count);
            buffer_printf(&line, ":");
            add_player(&line, players[i]);
            send_line(session, &line);
        }
}

void player_commands_whois(Session *session, const char *arguments) {
    const Player *player = command_take_player(session, &arguments);
    if (player)
        ANSWER(player->robot ? tr("%s: a robot at %s, %s, %s, handicap %d, score %d, kills %d, "
                                  "deaths %d, loss %d%%.")
                             : tr("%s: a person at %s, %s, %s, handicap %d, score %d, kills %d, "
                                  "deaths %d, loss %d%%."),
               player->label, address_text(player->address).text, wording_team(player->team),
               wording_tank(player->tank.kind), player->tank.handicap, player->score, player->kills,
               player->deaths, player->loss_percent);
}

void player_commands_ping(Session *session, const char *arguments) {
    const Player *player = command_take_other_player(session, &arguments);
    if (!player)
        return;
    if (player_in_game(world_self(session_world(session))))
        ANSWER(tr("Waiting for %s to answer."), player->label);
    peer_ping(visit_peer(session->visit), player->id);
}

void player_commands_name(Session *session, const char *arguments) {
    if (text_characters(arguments) > NAME_CHARACTERS)
        ANSWER(tr("A name has %d characters at most, so it was cut."), NAME_CHARACTERS);
    session_rename(session, arguments);
    session->renamings++;
}

void player_commands_msg(Session *session, const char *arguments) {
    const Player *player = command_take_other_player(session, &arguments);
    if (player && !*arguments)
        ANSWER(tr("Add what to tell %s."), player->label);
    else if (player)
        peer_say(visit_peer(session->visit), AUDIENCE_ONE, player->id, arguments);
}

void player_commands_mute(Session *session, const char *arguments) {
    const Player *player = command_take_other_player(session, &arguments);
    if (!player)
        return;
    for (int i = 0; i < session->muted_count; i++) {
        if (session->muted[i] == player->origin) {
            session->muted[i] = session->muted[--session->muted_count];
            ANSWER(tr("%s is heard again."), player->label);
            return;
        }
    }
    if (session->muted_count == SESSION_MAX_MUTED) {
        ANSWER(tr("No more than %d players can be muted."), SESSION_MAX_MUTED);
        return;
    }
    session->muted[session->muted_count++] = player->origin;
    ANSWER(tr("%s is muted. The same command undoes it."), player->label);
}
