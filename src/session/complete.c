// session/complete.c: what the Tab key does on the message line.
#include "base/text.h"
#include "session/commands.h"

typedef struct {
    const char *typed;
    int count;
    char common[LABEL_BYTES]; // what all the candidates begin with
    Buffer list;
} Completion;

static void offer(Completion *completion, const char *candidate) {
    if (!text_begins(candidate, completion->typed))
        return;
    if (completion->count++ == 0)
        text_format(completion->common, sizeof completion->common, "%s", candidate);
    while (!text_begins(candidate, completion->common))
        text_cut(completion->common, text_characters(completion->common) - 1);
    buffer_printf(&completion->list, "%s%s", completion->count > 1 ? "  " : "", candidate);
}

// What the line's command chooses from; NULL if that is no arena and no rule set.
static const Offers *offers_for(const Repertoire *repertoire, const char *line) {
    if (text_begins(line, "/arena "))
        return &repertoire->offers[PART_ARENA];
    return text_begins(line, "/rules ") ? &repertoire->offers[PART_RULES] : NULL;
}

static Completion candidates_for(const World *world, const Offers *offers, const char *typed) {
    Completion completion = {.typed = typed};
    for (int i = 0; offers && i < offers->count; i++)
        offer(&completion, offers->each[i].name);
    for (int i = 0; i < command_spec_count && *typed == '/'; i++)
        offer(&completion, command_specs[i].name);
    for (int i = SLOT_OTHERS; !offers && i < world->player_count; i++)
        if (player_in_game(&world->players[i]))
            offer(&completion, world->players[i].label);
    return completion;
}

void commands_complete(const World *world, const Repertoire *repertoire, char line[CHAT_BYTES],
                       char choices[EVENT_TEXT_BYTES]) {
    const Offers *offers = offers_for(repertoire, line);
    // Names may hold blanks, so the longest end of the line that begins one is taken.
    char *word = line;
    Completion completion = candidates_for(world, offers, word);
    while (completion.count == 0 && strchr(word, ' ')) {
        word = strchr(word, ' ') + 1;
        completion = candidates_for(world, offers, word);
    }
    if (completion.count > 0 && strlen(completion.common) >= strlen(word))
        text_format(word, CHAT_BYTES - (size_t)(word - line), "%s%s", completion.common,
                    completion.count == 1 ? " " : "");
    text_clean(choices, EVENT_TEXT_BYTES, buffer_text(&completion.list),
               completion.count > 1 ? completion.list.size : 0);
    buffer_free(&completion.list);
}
