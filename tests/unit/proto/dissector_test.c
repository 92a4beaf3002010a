// data/wireshark/bz.lua, as tshark runs it, against what our own code writes and reads.
#include "gate/channel.h"
#include "gate/doors.h"
#include "proto/hail.h"
#include "store/packet_reader.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/shark.h"
#include "support/specimens.h"

enum { TYPES = 256, NOTICE_TYPE = 35, RECORD_AT = PACKET_HEADER_BYTES, VALUE_AT = RECORD_AT + 2 };
#define GAME_PORT "-u 16986,16986"
#define REMARKS "^bz\\.(cut|unsound|unknown|extra)$"
#define HEAD "^bz\\.(version|sealed|key_id|variant|sender|sequence|clock|tag|type|length)$"

static const Header header = {false, 0x82580001, 0x569d0002, 0x8102030405060708, 42, 10000};
static const char header_fields[] = "key_id=0x82580001 variant=0x569d0002 "
                                    "sender=0x8102030405060708 sequence=42 clock=10000 ms";

static Packet packet_of_bytes(const void *records, size_t size) {
    Packet packet;
    Writer w = packet_begin(&packet, &header);
    writer_bytes(&w, records, size);
    packet_end(&packet, &w, NULL);
    return packet;
}

static Packet packet_of(const Record *record) {
    Packet packet;
    Writer w = packet_begin(&packet, &header);
    assert_true(record_write(&w, record));
    packet_end(&packet, &w, NULL);
    return packet;
}

// Cuts or pads the value of a packet's only record.
static Packet resized(Packet packet, size_t value_bytes, uint8_t padding) {
    while (packet.size < VALUE_AT + value_bytes)
        packet.bytes[packet.size++] = padding;
    packet.size = VALUE_AT + value_bytes;
    packet.bytes[VALUE_AT - 1] = (uint8_t)value_bytes;
    return packet;
}

static Packet bare(int type) {
    return packet_of_bytes((uint8_t[]){(uint8_t)type, 0}, 2);
}

// False if a peer would skip the packet's only record, or take no more than its number.
static bool peer_takes(const Packet *packet, Record *out) {
    Reader r = {.next = packet->bytes + RECORD_AT, .left = packet->size - RECORD_AT};
    return record_next(&r, out) && out->type == packet->bytes[RECORD_AT];
}

static void expect(Shark *shark, Packet packet, const char *line) {
    shark_expect(shark, packet_bytes(&packet), line);
}

TEST(every_record_shows_each_of_its_fields) {
    Shark shark = {0};
    for (int i = 0; i < specimen_count; i++)
        expect(&shark, packet_of(&specimens[i].record), specimens[i].fields);
    shark_check(&shark, (SharkSetup){GAME_PORT, .left_out = HEAD});
}

// The name in that type's row of the table of records, or nothing.
static Path documented_name(const char *document, int type) {
    const Path start = path_format("\n| %d | ", type);
    const char *row = strstr(strstr(document, "\n## Records"), start.text);
    const char *name = row ? row + strlen(start.text) : "";
    return path_format("%.*s", (int)strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"), name);
}

static bool has_specimen(int type) {
    int i = 0;
    while (i < specimen_count && (int)specimens[i].record.type != type)
        i++;
    return i < specimen_count;
}

TEST(types_pick_ups_and_weapons_go_by_the_names_that_they_have_elsewhere) {
    Buffer document = must_read(path_shipped("docs/protocol.md").text);
    Shark shark = {0};
    for (int type = 0; type < TYPES; type++) {
        const Path name = documented_name(buffer_text(&document), type);
        if (has_specimen(type) != (name.text[0] != '\0'))
            fail_msg("type %d has a specimen or a row in protocol.md, but not both", type);
        const char *shown = type == NOTICE_TYPE ? "NOTICE" : name.text[0] ? name.text : "Unknown";
        expect(&shark, bare(type), path_format("type=%s", shown).text);
    }
    for (PickupKind kind = PICKUP_NONE + 1; (int)kind < PICKUP_KINDS; kind++)
        expect(&shark, packet_of(&(Record){RECORD_TANK, .tank.pickup = kind}),
               path_format("type=TANK pickup=%s", pickups[kind].name).text);
    for (Weapon weapon = 0; (int)weapon < WEAPONS; weapon++)
        expect(&shark, packet_of(&(Record){RECORD_PARRY, .parry.weapon = weapon}),
               path_format("type=PARRY weapon=%s", weapon_names[weapon]).text);
    shark_check(&shark, (SharkSetup){GAME_PORT, .only = "\\.(type|pickup|weapon)$"});
    buffer_free(&document);
}

static void expect_verdict(Shark *shark, Packet packet) {
    expect(shark, packet, peer_takes(&packet, &(Record){0}) ? "" : "bz.unsound");
}

// Tries all values of one byte, and keeps those on each side of a change of verdict.
static void expect_limits(Shark *shark, Packet packet, size_t at) {
    Record record;
    packet.bytes[at] = 0;
    for (int value = 1; value <= UINT8_MAX; value++) {
        const Packet before = packet;
        packet.bytes[at] = (uint8_t)value;
        if (peer_takes(&before, &record) != peer_takes(&packet, &record)) {
            expect_verdict(shark, before);
            expect_verdict(shark, packet);
        }
    }
}

TEST(a_record_is_marked_unsound_just_when_a_peer_skips_it) {
    Shark shark = {0};
    for (int type = 0; type < TYPES; type++)
        if (type != NOTICE_TYPE)
            expect_verdict(&shark, bare(type));
    for (int i = 0; i < specimen_count; i++) {
        const Packet whole = packet_of(&specimens[i].record);
        for (size_t at = VALUE_AT; at < whole.size; at++) {
            expect_verdict(&shark, resized(whole, at - VALUE_AT, 0));
            expect_limits(&shark, resized(whole, UINT8_MAX, 0), at);
        }
    }
    shark_check(&shark, (SharkSetup){GAME_PORT, .only = "^bz\\.(unsound|cut)$"});
}

static void expect_all_known(Shark *shark, Packet packet) {
    Record record;
    if (!peer_takes(&packet, &record))
        return;
    if (record.type == RECORD_PROFILE) // whose abilities pass through whole
        record.profile.abilities &= ABLE_TO_YIELD | ABLE_TO_FOLLOW | ABLE_TO_HEAR_WELL;
    expect(shark, packet_of(&record), "");
}

// A new field would be 0 in its specimen, and so left out. Here the reader is made to find it.
TEST(whatever_a_peer_reads_and_writes_again_has_no_byte_or_bit_without_a_field) {
    Shark shark = {0};
    for (int i = 0; i < specimen_count; i++) {
        const Packet whole = packet_of(&specimens[i].record);
        expect_all_known(&shark, resized(whole, UINT8_MAX, 1));
        for (size_t at = VALUE_AT; at < whole.size; at++) {
            Packet changed = whole;
            changed.bytes[at] = UINT8_MAX;
            expect_all_known(&shark, changed);
        }
    }
    shark_check(&shark, (SharkSetup){GAME_PORT, .only = REMARKS});
}

#define EXPECT_RECORDS(shark, literal, line)                                                       \
    expect(shark, packet_of_bytes(literal, sizeof(literal) - 1), line)

TEST(what_is_unknown_or_cut_is_marked_and_the_rest_is_shown) {
    Shark shark = {0};
    EXPECT_RECORDS(&shark, "\x63\x02\xab\xcd\x19\x00",
                   "bz.other data=abcd bz.unknown bz.want_board");
    EXPECT_RECORDS(&shark, "\xc8\x05\x00\x07\x00\x19\xab",
                   "bz.other number=7 age=0.25 s data=ab bz.unknown");
    EXPECT_RECORDS(&shark, "\x0e\x03\x00\x07\xab", "bz.turn claim=7 data=ab bz.extra");
    EXPECT_RECORDS(&shark, "\x05\x09\0\0\0\0\0\0\0\0\x81",
                   "bz.profile logo=0x00000000 kills=0 deaths=0 yields=True follows=False "
                   "hears_well=False bz.extra");
    EXPECT_RECORDS(&shark, "\x0e\x01\xab\x19\x00", "bz.turn data=ab bz.unsound bz.want_board");
    EXPECT_RECORDS(&shark, "\x0c\x03\x01\xab", "bz.hold crate=1 data=ab bz.cut");
    EXPECT_RECORDS(&shark, "\x19\x00\x0e", "bz.want_board data=0e bz.cut");
    // A NUL, an escape, a bad byte and a right-to-left override.
    EXPECT_RECORDS(&shark, "\x13\x1a\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x0bv\0w\x1bx\xffy\xe2\x80\xaez",
                   "bz.verdict round=0 score=0 id=0x0000000000000000 name=v�w�x�y�z");
    shark_expect(&shark, bytes_of_text("BZ\x02\x19"), "data=19 bz.unknown");
    shark_expect(&shark, bytes_of_text("BZ\x01"), "bz.cut");
    shark_expect(&shark, bytes_of_text("B"), "");
    shark_expect(&shark, bytes_of_text("somebody else's"), "");
    shark_check(&shark, (SharkSetup){GAME_PORT, .left_out = HEAD});
}

static Packet sealed_packet(void) {
    Header sealed = header;
    sealed.sealed = true;
    Packet packet;
    Writer w = packet_begin(&packet, &sealed);
    for (int i = 0; i < 3; i++)
        record_write(&w, &(Record){RECORD_ORIGIN, .origin = 1});
    packet_end(&packet, &w, &(GameKey){.sealed = true});
    return packet;
}

// Sealed bytes as a line has them.
static Path seal_fields(Bytes whole, size_t at) {
    const uint8_t *text = whole.data + at, *seal = whole.data + whole.size - PACKET_SEAL_BYTES;
    return path_format("ciphertext=%02x%02x..%d authentication=%02x%02x..16", text[0], text[1],
                       (int)(seal - text), seal[0], seal[1]);
}

TEST(headers_hails_and_notices_show_on_any_port_and_a_copy_is_marked) {
    Shark shark = {0};
    const Path head = path_format("%s tag=0x81020304 bz.copy", header_fields);
    expect(
        &shark, bare(RECORD_WANT_BOARD),
        path_format("version=1 sealed=False %s bz.want_board type=WANT_BOARD length=0", head.text)
            .text);
    Packet packet = sealed_packet();
    expect(&shark, packet,
           path_format("version=1 sealed=True %s %s", head.text,
                       seal_fields(packet_bytes(&packet), RECORD_AT).text)
               .text);
    hail_write((Hail){header.sender, true}, &packet);
    expect(&shark, packet, "bz.hail asks=True sender=0x8102030405060708");
    doors_write_notice(&(Door){0}, 1, &(GameKey){.id = 7}, 1, 2, &packet);
    expect(&shark, packet,
           path_format("version=1 sealed=False key_id=0x00000007 variant=0x00000000 "
                       "sender=0x0000000000000001 sequence=2 clock=0 ms tag=0x00000000 bz.copy "
                       "bz.notice type=NOTICE length=69 %s",
                       seal_fields(packet_bytes(&packet), VALUE_AT).text)
               .text);
    shark_expect(&shark, bytes_of_text("BZh91AY&SY is how bzip2 begins"), "");
    shark_check(&shark, (SharkSetup){.carrier = "-u 61000,20000"});
}

TEST(a_capture_that_kept_only_the_start_of_each_packet_says_so) {
    Shark shark = {0};
    EXPECT_RECORDS(&shark, "\x0e\x02\x00\x07", "claim=7");
    EXPECT_RECORDS(&shark, "\x0e\x02\x00\x07\x19\x00", "claim=7 bz.cut");
    EXPECT_RECORDS(&shark, "\x19\x00\x0e\x02\x00\x07", "bz.cut");
    expect(&shark, sealed_packet(), "bz.cut");
    // Ethernet, IP, UDP, our header and four bytes.
    shark_check(&shark, (SharkSetup){GAME_PORT, "-s 74", .only = REMARKS "|claim"});
}

static void expect_message(Shark *shark, Message message, const char *line) {
    MessageBytes bytes;
    message_write(&message, &bytes);
    shark_expect(shark, message_bytes(&bytes), line);
}

TEST(a_gates_messages_show_what_is_not_sealed) {
    const Ticket guest = {{1, 2}}, cookie = {{3, 4}}, proof = {{5, 6}};
    Shark shark = {0};
    expect_message(&shark, (Message){MESSAGE_HELLO, guest, cookie, .proof = proof},
                   "bzgate.hello type=HELLO guest=0102..16 cookie=0304..16 proof=0506..16");
    expect_message(&shark, (Message){MESSAGE_COOKIE, .cookie = cookie},
                   "bzgate.cookie type=COOKIE cookie=0304..16");
    expect_message(&shark, (Message){MESSAGE_REFUSAL, guest, .refusal = REFUSED_WRONG_SECRET},
                   "bzgate.refusal type=REFUSAL guest=0102..16 cause=wrong secret");
    Channel channel = channel_make(END_GATE, 7, &(Pass){{0}}, guest);
    MessageBytes cargo;
    channel_load(&channel, &(Item){.type = ITEM_DOOR});
    channel_seal(&channel, &cargo);
    shark_expect(&shark, message_bytes(&cargo),
                 path_format("bzgate.cargo type=CARGO channel=0x0000000000000007 number=1 %s",
                             seal_fields(message_bytes(&cargo), 16).text)
                     .text);
    shark_expect(&shark, bytes_of_text("BG\x01\x09\xab"),
                 "bzgate.other type=Unknown data=ab bz.unknown");
    shark_expect(&shark, bytes_of_text("BG\x01\x02\xab"),
                 "bzgate.cookie type=COOKIE data=ab bz.cut");
    shark_check(&shark, (SharkSetup){"-u 50000,16987", .left_out = "version"});
}

TEST(a_gates_messages_are_found_in_a_websocket) {
    Shark shark = {0};
    shark_expect(&shark,
                 bytes_of_text("GET /gate HTTP/1.1\r\nHost: 10.2.2.2:16987\r\n"
                               "Upgrade: websocket\r\nConnection: Upgrade\r\n\r\n"),
                 "");
    shark_expect_reply(&shark,
                       bytes_of_text("HTTP/1.1 101 Switching Protocols\r\n"
                                     "Upgrade: WebSocket\r\nConnection: Upgrade\r\n\r\n"),
                       "");
    MessageBytes message;
    message_write(&(Message){MESSAGE_COOKIE, .cookie = {{3, 4}}}, &message);
    Buffer frame = {0};
    buffer_add(&frame, (uint8_t[]){0x82, (uint8_t)message.size}, 2); // whole, binary, not masked
    buffer_add(&frame, message.bytes, message.size);
    shark_expect_reply(&shark, buffer_bytes(&frame),
                       "version=1 bzgate.cookie type=COOKIE cookie=0304..16");
    buffer_free(&frame);
    shark_check(&shark, (SharkSetup){.carrier = "-T 50000,16987"});
}

TEST(a_recording_of_the_first_release_has_the_records_that_a_peer_finds_and_no_fault) {
    const Path sample = path_shipped("tests/samples/version-1.pcap");
    Buffer document = must_read(path_shipped("docs/protocol.md").text), lines = {0};
    Recording recording = {0};
    assert_true(
        packet_file_read(sample.text, RECORDING_MAX_BYTES, &recording, &(Error){0}, &(Error){0}));
    size_t place = 0;
    for (Datagram datagram; recording_next(&recording, &place, INT64_MAX, &datagram);) {
        Reader r = reader_of(packet_bytes(&datagram.packet));
        reader_bytes(&r, RECORD_AT);
        for (Record record; record_next(&r, &record);)
            buffer_printf(&lines, "type=%s%c",
                          documented_name(buffer_text(&document), (int)record.type).text,
                          r.left ? ' ' : '\n');
    }
    shark_check_file(sample.text, buffer_text(&lines), (SharkSetup){.only = REMARKS "|^bz\\.type"});
    recording_free(&recording);
    buffer_free(&document);
    buffer_free(&lines);
}

// tshark refuses a filter with a field or a word that it does not know.
TEST(the_filters_in_the_manual_are_sound) {
    Buffer manual = must_read(path_shipped("docs/network.md").text), filter = {0};
    const char *row = strstr(buffer_text(&manual), "\n## Wireshark");
    assert_non_null(row);
    while ((row = strstr(row, "\n| `bz"))) {
        row = strchr(row, '`') + 1;
        buffer_printf(&filter, "%s(%.*s)", filter.size ? " or " : "", (int)strcspn(row, "`"), row);
    }
    Buffer frames =
        shark_filter(path_shipped("tests/samples/version-1.pcap").text, buffer_text(&filter));
    assert_true(filter.size > 0 && frames.size > 0);
    buffer_free(&manual);
    buffer_free(&filter);
    buffer_free(&frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_record_shows_each_of_its_fields),
        SCRATCH_TEST(types_pick_ups_and_weapons_go_by_the_names_that_they_have_elsewhere),
        SCRATCH_TEST(a_record_is_marked_unsound_just_when_a_peer_skips_it),
        SCRATCH_TEST(whatever_a_peer_reads_and_writes_again_has_no_byte_or_bit_without_a_field),
        SCRATCH_TEST(what_is_unknown_or_cut_is_marked_and_the_rest_is_shown),
        SCRATCH_TEST(headers_hails_and_notices_show_on_any_port_and_a_copy_is_marked),
        SCRATCH_TEST(a_capture_that_kept_only_the_start_of_each_packet_says_so),
        SCRATCH_TEST(a_gates_messages_show_what_is_not_sealed),
        SCRATCH_TEST(a_gates_messages_are_found_in_a_websocket),
        SCRATCH_TEST(
            a_recording_of_the_first_release_has_the_records_that_a_peer_finds_and_no_fault),
        SCRATCH_TEST(the_filters_in_the_manual_are_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
