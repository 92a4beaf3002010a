// The folder of recordings: its cards, its cap, and whose files it leaves alone.
#include "os/clock.h"
#include "store/archive.h"
#include "store/recording_card.h"
#include "store/recording_folder.h"
#include "support/check.h"
#include "support/scratch.h"

#include <glob.h>
#include <sys/stat.h>

#define FOLDER ".local/state/bz/recordings"
#define FIRST_ID UINT64_C(1999050120000000000)
enum { CAP_BYTES = 1000000, PATIENCE_MS = 60000 };

static Archive *open_archive(void) {
    return archive_open((Endpoint){address_from_ipv4(0xefc0425a), 16986}, CAP_BYTES);
}

static void put(Archive *archive, int number, int kilobytes) {
    Recording packets = {0};
    for (int i = 0; i < kilobytes; i++)
        recording_add(&packets, &(Datagram){i, address_from_ipv4(0xc0000201), {.size = 956}});
    assert_true(archive_put(archive, &(RecordedGame){.id = FIRST_ID + (uint64_t)number}, &packets));
}

// Waits for what was put to be written.
static int count_listed(Archive *archive) {
    RecordedGames list = {.count = -1};
    EventQueue notices = {0};
    archive_ask_for_list(archive);
    for (int ms = 0; list.count < 0 && ms < PATIENCE_MS; ms++) {
        clock_sleep_us(1000);
        archive_collect(archive, &notices, &list);
    }
    event_queue_free(&notices);
    return list.count;
}

// Returns how many notices it had.
static int close_archive(Archive *archive) {
    EventQueue notices = {0};
    archive_close(archive, &notices);
    const int count = notices.count;
    event_queue_free(&notices);
    return count;
}

static bool is_there(int number) {
    return file_exists(recording_folder_path(FIRST_ID + (uint64_t)number).text);
}

static int64_t bytes_in(const char *pattern, size_t *count) {
    glob_t found = {0};
    int64_t bytes = 0;
    glob(scratch_path(pattern).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        assert_int_equal(stat(found.gl_pathv[i], &status), 0);
        bytes += status.st_size;
    }
    *count = found.gl_pathc;
    globfree(&found);
    return bytes;
}

TEST(the_first_version_of_a_card_is_read_and_written_the_same) {
    Buffer sample = must_read("tests/samples/version-1.card"), written = {0};
    RecordedGame game = {0};
    assert_true(recording_card_parse(&game, buffer_bytes(&sample)));
    assert_int_equal(game.spec.kind, GAME_PUBLIC);
    assert_int_equal(game.length_ms, 200000);
    assert_string_equal(game.names, "ada, bob, Rivet");
    recording_card_write(&game, &written);
    assert_string_equal(buffer_text(&written), buffer_text(&sample));
    assert_false(recording_card_parse(&game, (Bytes){(uint8_t *)sample.data, sample.size / 2}));
    *strchr(sample.data, '1') = '2';
    assert_false(recording_card_parse(&game, buffer_bytes(&sample)));
    buffer_free(&sample);
    buffer_free(&written);
}

TEST(a_card_reads_alike_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.card");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form);
        RecordedGame game = {0};
        if (!strstr(file.data, ",\t")) { // JSON has no bare tabs in its texts
            assert_true(recording_card_parse(&game, buffer_bytes(&file)));
            assert_string_equal(game.spec.key, "friday");
        }
        buffer_free(&file);
    }
    buffer_free(&sample);
}

TEST(the_oldest_make_way_but_no_file_that_the_user_named) {
    static const char *const own[] = {"final.pcap",
                                      "auto-final.pcap",
                                      "auto-1.pcap",
                                      "auto-19990501-200000-00001.pcap.1",
                                      "auto-19990501-200000-00001 copy.pcap",
                                      "final.json"};
    assert_true(recording_folder_make(&(Error){0}));
    for (int i = 0; i < COUNT(own); i++)
        scratch_write(path_format(FOLDER "/%s", own[i]).text, bytes_of_text("mine"));
    Archive *archive = open_archive();
    for (int number = 1; number <= 6; number++)
        put(archive, number, 300);
    assert_int_equal(close_archive(archive), 0);

    size_t count = 0;
    assert_in_range(bytes_in(FOLDER "/auto-*[0-9][0-9].pcap", &count), 900000, CAP_BYTES);
    assert_true(!is_there(3) && is_there(4) && is_there(5) && is_there(6));
    bytes_in(FOLDER "/auto-*.json", &count);
    assert_int_equal(count, 3);
    for (int i = 0; i < COUNT(own); i++)
        assert_true(file_exists(scratch_path(path_format(FOLDER "/%s", own[i]).text).text));
}

TEST(a_hundred_files_are_kept_at_most) {
    assert_true(recording_folder_make(&(Error){0}));
    for (int number = 1; number <= 103; number++)
        scratch_write(path_format(FOLDER "/auto-19990501-200000-%05d.pcap", number).text,
                      bytes_of_text("x"));
    assert_true(recording_folder_trim(CAP_BYTES));
    assert_true(!is_there(3) && is_there(4) && is_there(103));
}

TEST(two_programs_share_the_cap_and_neither_removes_what_the_other_writes) {
    Archive *first = open_archive(), *second = open_archive();
    put(first, 1, 500);
    assert_int_equal(count_listed(first), 1);
    put(second, 2, 300);
    put(second, 3, 700);
    assert_int_equal(close_archive(second), 1); // that the folder is full
    size_t count = 0;
    assert_in_range(bytes_in(FOLDER "/*.pcap", &count), 900000, CAP_BYTES);
    assert_true(is_there(1) && !is_there(2) && is_there(3));
    assert_int_equal(close_archive(first), 0);
}

TEST(a_folder_that_cannot_be_made_costs_one_notice) {
    assert_true(file_make_folders(scratch_path(FOLDER).text));
    scratch_write(FOLDER, bytes_of_text("in the way"));
    Archive *archive = open_archive();
    put(archive, 1, 10);
    put(archive, 1, 10);
    assert_int_equal(close_archive(archive), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_first_version_of_a_card_is_read_and_written_the_same),
        SCRATCH_TEST(a_card_reads_alike_however_it_was_saved),
        SCRATCH_TEST(the_oldest_make_way_but_no_file_that_the_user_named),
        SCRATCH_TEST(a_hundred_files_are_kept_at_most),
        SCRATCH_TEST(two_programs_share_the_cap_and_neither_removes_what_the_other_writes),
        SCRATCH_TEST(a_folder_that_cannot_be_made_costs_one_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
