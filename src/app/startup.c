#include "app/startup.h"

#include "config/option_value.h"
#include "os/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

void startup_expand_home(char path[OPTIONS_PATH_BYTES]) {
    const char *home = getenv("HOME");
    if (home && strncmp(path, "~/", 2) == 0)
        snprintf(path, OPTIONS_PATH_BYTES, "%s", path_format("%s%s", home, path + 1).text);
}

static void expand_paths(Options *options) {
    for (int i = 0; i < option_spec_count; i++)
        if (option_names_file(&option_specs[i]))
            startup_expand_home((char *)options + option_specs[i].at);
}

static bool add_options_file(Request *request, Error *error) {
    char *path = request->options.options_file;
    startup_expand_home(path);
    Buffer text = {0};
    const bool sound = !*path || (file_read(path, REQUEST_MAX_FILE_BYTES, &text, error) &&
                                  request_add_file(request, path, buffer_bytes(&text), error));
    buffer_free(&text);
    expand_paths(&request->options);
    return sound;
}

static int print_about(const Options *options) {
    const char *name = program_specs[options->program].name;
    Buffer text = {0};
    if (options->help)
        options_write_help(options->program, &text);
    else
        buffer_printf(&text, "%s %s\n", name, BZ_VERSION);
    const bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    if (!printed)
        fprintf(stderr, "%s: standard output: %s\n", name, strerror(errno));
    buffer_free(&text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int startup_read(Request *request, Program program, int argc, char **argv) {
    Error error;
    if (request_parse(request, program, argc - 1, argv + 1, &error)) {
        if (request->options.help || request->options.version)
            return print_about(&request->options);
        if (add_options_file(request, &error) && request_finish(request, &error))
            return STARTUP_GO_ON;
    }
    fprintf(stderr, "%s: %s\n", program_specs[program].name, error.text);
    return STARTUP_WRONG_CALL;
}

void startup_choose_name(Request *request, const char *otherwise, Buffer *notices) {
    Options *options = &request->options;
    const char *chosen = getenv("BZ_ID");
    if (!request_has(request, "-n") &&
        !(chosen && option_read_name(options->name, chosen, &options->name_cut)))
        option_read_name(options->name, otherwise, &options->name_cut);
    if (options->name_cut)
        buffer_printf(notices, "a name has at most %d characters, so yours is cut to '%s'\n",
                      NAME_CHARACTERS, options->name);
}

void startup_print(Program program, const Buffer *notices) {
    for (const char *line = buffer_text(notices); *line; line += *line == '\n') {
        const int size = (int)strcspn(line, "\n");
        fprintf(stderr, "%s: %.*s\n", program_specs[program].name, size, line);
        line += size;
    }
}

int startup(Options *options, Program program, int argc, char **argv) {
    Request request;
    const int status = startup_read(&request, program, argc, argv);
    if (status == STARTUP_GO_ON && option_is_for(option_named("-n"), program)) {
        Buffer notices = {0};
        startup_choose_name(&request, "", &notices);
        startup_print(program, &notices);
        buffer_free(&notices);
    }
    *options = request.options;
    return status;
}
