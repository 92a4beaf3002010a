// The limit on a replay. tests/play/headless_files.sh reads other programs' files.
#include "store/packet_file.h"
#include "store/packet_reader.h"
#include "support/check.h"
#include "support/scratch.h"

enum { LIMIT = 1 << 20, PACKETS_IN_LIMIT = LIMIT / PACKET_MAX_BYTES };

static Path write_capture(int ours, int others) {
    const Path path = scratch_path("capture.pcap");
    PacketWriter *writer = packet_writer_open(path.text, (OutletConfig){.patient = true},
                                              (Endpoint){.port = 1}, 0, &(Error){0});
    Datagram datagram = {.packet.size = PACKET_MAX_BYTES};
    for (int i = 0; i < others; i++)
        packet_writer_add(writer, &datagram);
    packet_begin(&datagram.packet, &(Header){.sender = 1});
    datagram.packet.size = PACKET_MAX_BYTES;
    for (int i = 0; i < ours; i++)
        packet_writer_add(writer, &datagram);
    packet_writer_close(writer);
    return path;
}

TEST(a_replay_past_the_limit_is_refused_before_any_of_it_is_loaded) {
    const Path path = write_capture(PACKETS_IN_LIMIT + 2, 0);
    Recording recording = {0};
    Error error;
    assert_false(packet_file_read(path.text, LIMIT, &recording, &(Error){0}, &error));
    assert_contains(error.text, "capture.pcap: larger than the limit of 1 MiB");
    assert_null(recording.packets.data);
}

TEST(other_traffic_does_not_count_towards_the_limit) {
    const Path path = write_capture(PACKETS_IN_LIMIT / 2, PACKETS_IN_LIMIT);
    Recording recording = {0};
    Error warning = {""};
    assert_true(packet_file_read(path.text, LIMIT, &recording, &warning, &(Error){0}));
    assert_string_equal(warning.text, "");
    int count = 0;
    for (size_t place = 0; recording_next(&recording, &place, INT64_MAX, &(Datagram){0});)
        count++;
    assert_int_equal(count, PACKETS_IN_LIMIT / 2);
    recording_free(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_replay_past_the_limit_is_refused_before_any_of_it_is_loaded),
        SCRATCH_TEST(other_traffic_does_not_count_towards_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
