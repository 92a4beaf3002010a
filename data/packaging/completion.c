// Prints bash completion for the five programs, from the option table. Run it in the checkout.
#include "config/option_table.h"

#include "base/language.h"

#include <glob.h>
#include <stdio.h>

static const char preamble[] =
    "# Completion for bz, bzwho, bzlogo, bzrobot and bzgate. Made by data/packaging/completion.c.\n"
    "_bz_words() { mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -W \"$1\" -- \"$2\"); "
    "}\n"
    "_bz_files() {\n"
    "    compopt -o filenames 2>/dev/null\n"
    "    mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -f -- \"$1\")\n"
    "}\n";

static void print_shipped_names(const char *folder) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "data/%s/*.*", folder);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = strrchr(found.gl_pathv[i], '/') + 1;
        printf(" %.*s", (int)strcspn(name, "."), name);
    }
    globfree(&found);
}

static void print_value_case(const OptionSpec *spec) {
    enum { FEW = 10 };
    printf("    %s | -%s) ", spec->flag, spec->flag);
    if (spec->kind == OPTION_PART) {
        printf("_bz_words '");
        print_shipped_names(spec->shipped);
        printf("' \"$2\"; ");
    }
    if (preference_of_flag(spec->flag) == PREFERENCE_LANGUAGE) {
        printf("_bz_words '");
        for (int i = 0; i < LANGUAGES; i++)
            printf(" %s", languages[i].code);
        printf("' \"$2\" ");
    }
    if (option_names_file(spec))
        printf("_bz_files \"$2\" ");
    else if (spec->kind == OPTION_DEVICE)
        printf("_bz_words \"$(command ls /sys/class/net 2>/dev/null)\" \"$2\" ");
    else if (spec->field.max > 0 && spec->field.max <= FEW)
        printf("_bz_words \"$(seq %d %d)\" \"$2\" ", (int)spec->field.min, (int)spec->field.max);
    printf(";;\n");
}

static void print_program(Program program) {
    const char *name = program_specs[program].name;
    printf("\n_%s() {\n    COMPREPLY=()\n    case $3 in\n", name);
    Buffer flags = {0};
    bool takes_files = false;
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *spec = &option_specs[i];
        if (!option_is_for(spec, program))
            continue;
        if (spec->value)
            print_value_case(spec);
        if (option_is_bare(spec))
            takes_files = true;
        else
            buffer_printf(&flags, " %s", spec->flag);
    }
    printf("    *) %s_bz_words '%s' \"${2/#--/-}\" ;;\n    esac\n}\ncomplete -F _%s %s\n",
           takes_files ? "[[ $2 == -* ]] || { _bz_files \"$2\"; return; }; " : "",
           buffer_text(&flags), name, name);
    buffer_free(&flags);
}

int main(void) {
    fputs(preamble, stdout);
    for (int program = 0; program < PROGRAMS; program++)
        print_program((Program)program);
    return fflush(stdout) != 0 || ferror(stdout);
}
