#include "support/shark.h"

#include "support/check.h"
#include "support/scratch.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { VALUE_BYTES = 512, WHOLE_BYTES = 8 };
#define AS_NOBODY "setpriv --reuid=65534 --regid=65534 --clear-groups "

static void add_frame(Shark *shark, char direction, Bytes bytes, const char *line) {
    buffer_printf(&shark->dump, "%c 000000", direction);
    for (size_t i = 0; i < bytes.size; i++)
        buffer_printf(&shark->dump, " %02x", bytes.data[i]);
    buffer_printf(&shark->dump, "\n");
    buffer_printf(&shark->lines, "%s\n", line);
}

void shark_expect(Shark *shark, Bytes datagram, const char *line) {
    add_frame(shark, 'I', datagram, line);
}

void shark_expect_reply(Shark *shark, Bytes segment, const char *line) {
    add_frame(shark, 'O', segment, line);
}

// In the scratch folder. Returns what it wrote. tshark ends well even if it cannot load a script.
static Buffer run(const char *command) {
    const Path line = path_format("cd && { %s; } >output 2>errors", command);
    const int status = system(line.text);
    Buffer errors = must_read(scratch_path("errors").text), output = {0};
    Error error;
    if (status != 0 || strstr(buffer_text(&errors), "Lua"))
        fail_msg("%s: %s", command, buffer_text(&errors));
    buffer_free(&errors);
    if (!file_read(scratch_path("output").text, 1 << 26, &output, &error))
        fail_msg("%s", error.text);
    return output;
}

// Wireshark 4.4 runs no script for root, so root gives its rights up, if it has any to give.
static const char *unprivileged(void) {
    return geteuid() == 0 && system(AS_NOBODY "true 2>/dev/null") == 0 ? AS_NOBODY : "";
}

static void copy_in(const char *path, const char *name) {
    Buffer bytes = must_read(path);
    scratch_write(name, buffer_bytes(&bytes));
    buffer_free(&bytes);
}

static Buffer run_tshark(const char *path, const char *options) {
    copy_in(path_shipped("data/wireshark/bz.lua").text, "bz.lua");
    copy_in(path, "input");
    Buffer command = {0};
    // No plugin of the machine's is loaded, for an installed copy would clash with this one.
    buffer_printf(&command,
                  "chmod -R a+rX . && WIRESHARK_PLUGIN_DIR=\"$HOME/none\" "
                  "%stshark -n -X lua_script:bz.lua -r input %s",
                  unprivileged(), options);
    const Buffer output = run(buffer_text(&command));
    buffer_free(&command);
    return output;
}

// Empty if the element has no such attribute.
static void attribute(const char *element, const char *key, char out[VALUE_BYTES]) {
    const char *found = strstr(element, key), *value = found ? found + strlen(key) : "";
    snprintf(out, VALUE_BYTES, "%.*s", (int)strcspn(value, "\""), value);
}

static bool matches(const regex_t *pattern, const char *name) {
    return regexec(pattern, name, 0, NULL, 0) == 0;
}

static void add_field(Buffer *line, const char *element, const char *name) {
    char label[VALUE_BYTES], hex[VALUE_BYTES], size[VALUE_BYTES];
    attribute(element, " showname=\"", label);
    attribute(element, " value=\"", hex);
    attribute(element, " size=\"", size);
    const char *colon = strchr(label, ':'), *last = strrchr(name, '.') + 1;
    buffer_printf(line, "%s", line->size ? " " : "");
    if (!colon) {
        buffer_printf(line, "%s", name);
        return;
    }
    const char *value = colon + 1 + (colon[1] == ' '), *number = strstr(value, " (");
    if (strlen(hex) > 2 * WHOLE_BYTES && strncmp(value, hex, 2 * WHOLE_BYTES) == 0)
        buffer_printf(line, "%s=%.4s..%s", last, hex, size);
    else
        buffer_printf(line, "%s=%.*s", last, number ? (int)(number - value) : VALUE_BYTES, value);
}

// Returns the first line, and steps over it.
static Path next_line(const char **text) {
    const size_t size = strcspn(*text, "\n");
    const Path line = path_format("%.*s", (int)size, *text);
    *text += size + ((*text)[size] == '\n');
    return line;
}

static void compare(int frame, const char *got, const char **lines, const char **dump) {
    if (!**lines)
        fail_msg("frame %d is one too many", frame);
    const Path wanted = next_line(lines), bytes = next_line(dump);
    if (strcmp(got, wanted.text) != 0)
        fail_msg("frame %d shows\n'%s'\nand should show\n'%s'\n%s", frame, got, wanted.text,
                 bytes.text);
}

static void check(const char *path, const char *lines, const char *dump, SharkSetup setup) {
    regex_t only, left_out;
    assert_int_equal(regcomp(&only, setup.only ? setup.only : ".", REG_EXTENDED | REG_NOSUB), 0);
    assert_int_equal(
        regcomp(&left_out, setup.left_out ? setup.left_out : "^$", REG_EXTENDED | REG_NOSUB), 0);
    Buffer pdml = run_tshark(path, "-T pdml -J 'bz bzgate _ws.lua _ws.malformed'"), line = {0};
    int frame = 1;
    char name[VALUE_BYTES];
    for (char *rest = pdml.data, *element = NULL; (element = strsep(&rest, "\n"));) {
        attribute(element, " name=\"", name);
        if (strcmp(name, "_ws.lua.error") == 0 || strcmp(name, "_ws.malformed") == 0)
            fail_msg("frame %d: %s", frame, element);
        if (strncmp(name, "bz", 2) == 0 && strchr(name, '.') && matches(&only, name) &&
            !matches(&left_out, name))
            add_field(&line, element, name);
        if (strcmp(element, "</packet>") == 0) {
            compare(frame++, buffer_text(&line), &lines, &dump);
            buffer_free(&line);
        }
    }
    assert_string_equal(lines, "");
    buffer_free(&pdml);
    regfree(&only);
    regfree(&left_out);
}

void shark_check_file(const char *path, const char *lines, SharkSetup setup) {
    check(path, lines, "", setup);
}

void shark_check(Shark *shark, SharkSetup setup) {
    scratch_write("dump", buffer_bytes(&shark->dump));
    const Path command =
        path_format("text2pcap -q -D %s dump whole.pcap && editcap %s whole.pcap frames.pcap",
                    setup.carrier ? setup.carrier : "", setup.editing ? setup.editing : "");
    Buffer output = run(command.text);
    buffer_free(&output);
    check(scratch_path("frames.pcap").text, buffer_text(&shark->lines), buffer_text(&shark->dump),
          setup);
    buffer_free(&shark->dump);
    buffer_free(&shark->lines);
}

Buffer shark_filter(const char *path, const char *filter) {
    Buffer options = {0};
    buffer_printf(&options, "-T fields -e frame.number -Y ");
    buffer_add_shell(&options, filter);
    const Buffer numbers = run_tshark(path, buffer_text(&options));
    buffer_free(&options);
    return numbers;
}
