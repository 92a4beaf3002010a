#include "rules/labels.h"

#include "base/text.h"

// Nearer than this, screens might disagree on who was first, so both get a tag.
enum { CLEARLY_FIRST_MS = 1000 };

void label_name(Player *player, const char *name, int64_t since_ms) {
    text_clean(player->name, sizeof player->name, name, strlen(name));
    text_cut(player->name, NAME_CHARACTERS);
    player->look = text_look(player->name);
    player->named_ms = since_ms;
    player->label[0] = '\0';
}

static bool has_rival(Player *const *players, int count, const Player *player) {
    for (int i = 0; i < count; i++)
        if (players[i] != player && players[i]->look == player->look &&
            player_in_game(players[i]) &&
            players[i]->named_ms < player->named_ms + CLEARLY_FIRST_MS)
            return true;
    return false;
}

void label_players(Player *const *players, int count, uint32_t look) {
    for (int i = 0; i < count; i++) {
        Player *player = players[i];
        if (player->look != look || (player->label[0] && !player_in_game(player)))
            continue;
        if (look == TEXT_LOOKS_BLANK || has_rival(players, count, player))
            text_format(player->label, sizeof player->label, "%s#%03x",
                        look == TEXT_LOOKS_BLANK ? "player" : player->name,
                        (unsigned)(player->origin & 0xfff));
        else
            memcpy(player->label, player->name, sizeof player->name);
    }
}
