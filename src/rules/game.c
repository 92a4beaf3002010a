#include "rules/game.h"

const char *const game_kind_names[3] = {"open", "public", "private"};

static void write_option(Buffer *out, const char *option, const char *value, const char *usual) {
    if (usual && strcmp(value, usual) == 0)
        return;
    buffer_printf(out, " %s ", option);
    buffer_add_shell(out, value);
}

void game_write_options(const GameSpec *spec, Buffer *out) {
    if (spec->kind == GAME_PUBLIC)
        write_option(out, "-public", spec->key, NULL);
    buffer_printf(out, "%s%s%s", spec->kind == GAME_PRIVATE ? " -private KEY" : "",
                  spec->fast ? " -fast" : "", spec->noflag ? " -noflag" : "");
    write_option(out, "-arena", spec->arena.title, GAME_DEFAULT_ARENA);
    write_option(out, "-rules", spec->rules.title, GAME_DEFAULT_RULES);
}

static void differ_in_switch(Buffer *out, const char *option, bool mine, bool theirs) {
    if (mine != theirs)
        buffer_printf(out, ", %s %s", theirs ? "add" : "leave out", option);
}

static void differ_in_part(Buffer *out, const char *option, const GamePart *mine,
                           const GamePart *theirs) {
    if (mine->hash == theirs->hash)
        return;
    buffer_printf(out, strcmp(mine->title, theirs->title) ? ", use" : ", get their copy for");
    write_option(out, option, theirs->title, NULL);
}

void game_write_difference(const GameSpec *mine, const GameSpec *theirs, Buffer *out) {
    Buffer list = {0};
    differ_in_switch(&list, "-fast", mine->fast, theirs->fast);
    differ_in_switch(&list, "-noflag", mine->noflag, theirs->noflag);
    differ_in_part(&list, "-arena", &mine->arena, &theirs->arena);
    differ_in_part(&list, "-rules", &mine->rules, &theirs->rules);
    if (list.size > 0)
        buffer_printf(out, "%s", list.data + strlen(", "));
    buffer_free(&list);
}
