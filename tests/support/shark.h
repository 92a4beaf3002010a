// support/shark.h: what tshark makes of datagrams, with data/wireshark/bz.lua. It only reads files.
// A test that uses this is a SCRATCH_TEST.
#ifndef BZ_SUPPORT_SHARK_H
#define BZ_SUPPORT_SHARK_H
#include "base/buffer.h"

// A frame's fields are written as one line: "bz.mine kind=permanent x=10.5 m". One with no value
// has its whole name. Any other has the last part of it, and the value as Wireshark words it, less
// the number behind a word. More than eight bytes are cut short, as "0102..32" for 32 of them.

// Datagrams, and the line that each should give. All zero is none.
typedef struct {
    Buffer dump, lines;
} Shark;

void shark_expect(Shark *shark, Bytes datagram, const char *line);
// The same for a TCP segment that comes back from the server.
void shark_expect_reply(Shark *shark, Bytes segment, const char *line);

// Each empty by default.
typedef struct {
    const char *carrier;  // text2pcap's options: "-u 1,2" is UDP from port 1 to port 2
    const char *editing;  // editcap's
    const char *only;     // a regular expression for the names of the fields that count
    const char *left_out; // and one for those that do not
} SharkSetup;

// Fails the test at the first line that differs, or at an error in Lua. Leaves `shark` empty.
void shark_check(Shark *shark, SharkSetup setup);
// The same for a file of packets.
void shark_check_file(const char *path, const char *lines, SharkSetup setup);
// The numbers of the frames that pass a display filter, a line each. The caller frees them.
Buffer shark_filter(const char *path, const char *filter);
#endif
