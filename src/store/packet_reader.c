#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): fopencookie
#include "store/packet_reader.h"

#include "base/language.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/signals.h"
#include "proto/frame.h"

#include <errno.h>
#include <fcntl.h>
#include <pcap/pcap.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FEED_CAPACITY = 512, FEED_WAIT_MS = 20 };
// A longer step between two packets, back or forth, means that a clock was set.
enum { MOST_BACK_MS = 1000, MOST_FORTH_MS = 600000 };

typedef struct {
    Path path;
    int file;
    // A wait for a pipe ends on `stop` if a thread of its own does the reading, else on Ctrl-C.
    bool threaded;
    atomic_bool stop;
    char block[1 << 16]; // for the stream
    pcap_t *pcap;
    FrameKind kind;
    atomic_uint cut_to_bytes; // not 0 once a packet was passed over, as only so much was captured
} Source;

static ssize_t source_read(void *cookie, char *out, size_t size) {
    Source *source = cookie;
    // A pipe that has had no writer yet reads as ended, but does not poll as ready.
    while (source->threaded ? !source->stop : !signals_want_exit()) {
        if (poll(&(struct pollfd){.fd = source->file, .events = POLLIN}, 1, FEED_WAIT_MS) <= 0)
            continue;
        const ssize_t got = read(source->file, out, size);
        if (got >= 0 || (errno != EAGAIN && errno != EINTR))
            return got;
    }
    return 0;
}

static bool source_open(Source *source, const char *path, Error *error) {
    source->path = path_format("%s", path);
    source->file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return source->file >= 0 || FAIL(error, "%s: %s", path, tr_errno(errno));
}

// Reads the file's header.
static bool source_start(Source *source, Error *error) {
    static const struct {
        int link;
        FrameKind kind;
    } links[] = {{DLT_RAW, FRAME_RAW},
                 {DLT_NULL, FRAME_LOOPBACK},
                 {DLT_LOOP, FRAME_LOOPBACK},
                 {DLT_IPV4, FRAME_RAW},
                 {DLT_EN10MB, FRAME_ETHERNET},
                 {DLT_LINUX_SLL, FRAME_COOKED},
                 {DLT_LINUX_SLL2, FRAME_COOKED2},
                 {DLT_IPV6, FRAME_RAW}};
    char cause[PCAP_ERRBUF_SIZE] = "out of memory";
    FILE *stream = fopencookie(source, "r", (cookie_io_functions_t){.read = source_read});
    if (stream) {
        setvbuf(stream, source->block, _IOFBF, sizeof source->block);
        __fsetlocking(stream, FSETLOCKING_BYCALLER); // one thread at a time reads it
    }
    source->pcap = stream ? pcap_fopen_offline(stream, cause) : NULL;
    if (!source->pcap) {
        const bool foreign = stream && !feof(stream) && !ferror(stream);
        if (stream)
            fclose(stream);
        return FAIL(error,
                    foreign ? tr("%s: not a packet file (%s); if it is compressed, unpack it first")
                            : tr("%s: not a packet file (%s)"),
                    source->path.text, cause);
    }
    for (int i = 0; i < COUNT(links); i++) {
        source->kind = links[i].kind;
        if (links[i].link == pcap_datalink(source->pcap))
            return true;
    }
    return FAIL(error, tr("%s: its packets are %s, not Ethernet, Linux cooked, loopback or raw IP"),
                source->path.text,
                pcap_datalink_val_to_description_or_dlt(pcap_datalink(source->pcap)));
}

// The next bz packet. At an early end, `fault` says why.
static bool source_next(Source *source, Datagram *out, Error *fault) {
    struct pcap_pkthdr *header = NULL;
    const u_char *frame = NULL;
    int result = 0;
    while ((result = pcap_next_ex(source->pcap, &header, &frame)) == 1) {
        out->time_ms = (int64_t)(uint32_t)header->ts.tv_sec * 1000 + header->ts.tv_usec / 1000;
        const Bytes bytes = {frame, header->caplen};
        if (frame_unwrap(source->kind, bytes, out))
            return true;
        if (header->caplen < header->len && frame_is_cut(source->kind, bytes))
            source->cut_to_bytes = header->caplen;
    }
    if (result == PCAP_ERROR)
        error_format(fault,
                     feof(pcap_file(source->pcap)) ? tr("%s: ends early (%s)")
                                                   : tr("%s: libpcap cannot read all of it (%s)"),
                     source->path.text, pcap_geterr(source->pcap));
    return false;
}

static bool source_was_cut(const Source *source, Error *warning) {
    const unsigned bytes = source->cut_to_bytes;
    if (bytes > 0)
        error_format(warning,
                     tr("%s: the packets are cut short, as the capture kept %u bytes of each"),
                     source->path.text, bytes);
    return bytes > 0;
}

static void source_close(Source *source) {
    if (source->pcap)
        pcap_close(source->pcap);
    if (source->file >= 0)
        close(source->file);
}

// With no `out`, it only finds whether the packets would fit.
static bool read_all(const char *path, size_t limit, Recording *out, Error *warning, Error *error) {
    Source source = {.file = -1};
    Recording scratch = {0};
    size_t dropped_bytes = 0;
    Recording *recording = out ? out : &scratch;
    bool sound = source_open(&source, path, error) && source_start(&source, error);
    for (Datagram datagram; sound && source_next(&source, &datagram, warning);) {
        dropped_bytes += scratch.packets.size;
        scratch.packets.size = 0;
        sound =
            (dropped_bytes + recording->packets.size <= limit &&
             recording_add(recording, &datagram)) ||
            FAIL(error,
                 tr("%s: larger than the limit of %zu MiB; -i plays it, and editcap -c splits it"),
                 path, limit >> 20);
    }
    source_was_cut(&source, warning);
    source_close(&source);
    recording_free(&scratch);
    return sound;
}

bool packet_file_read(const char *path, size_t limit, Recording *out, Error *warning,
                      Error *error) {
    // The size of the file proves nothing, since most of a capture may be other traffic.
    struct stat status;
    const bool large = stat(path, &status) == 0 && (uint64_t)status.st_size > limit;
    return (!large || read_all(path, limit, NULL, warning, error)) &&
           read_all(path, limit, out, warning, error);
}

struct PacketFeed {
    Source source;
    pthread_t thread;
    // A ring with one writer and one reader, each of which moves only its own count.
    Datagram ring[FEED_CAPACITY];
    atomic_uint added, taken;
    atomic_bool ended;
    Error fault; // the thread's until it has ended
    bool started, warned;
    int64_t to_clock_ms, last_ms;
};

static void *feed_run(void *argument) {
    PacketFeed *feed = argument;
    Source *source = &feed->source;
    source->threaded = true;
    bool more = source->pcap || source_start(source, &feed->fault);
    while (more && !source->stop) {
        if (feed->added - feed->taken == FEED_CAPACITY)
            clock_sleep_us(FEED_WAIT_MS * 1000);
        else if ((more =
                      source_next(source, &feed->ring[feed->added % FEED_CAPACITY], &feed->fault)))
            feed->added++;
    }
    feed->ended = true;
    return NULL;
}

PacketFeed *packet_feed_open(const char *path, Error *error) {
    PacketFeed *feed = allocate(1, sizeof *feed);
    Source *source = &feed->source;
    struct stat status;
    // A pipe's header may be long in coming, so the thread waits for that.
    if (source_open(source, path, error) &&
        ((fstat(source->file, &status) == 0 && S_ISFIFO(status.st_mode)) ||
         source_start(source, error)) &&
        (pthread_create(&feed->thread, NULL, feed_run, feed) == 0 ||
         FAIL(error, tr("cannot start a thread to read %s"), path)))
        return feed;
    source_close(source);
    free(feed);
    return NULL;
}

bool packet_feed_next(PacketFeed *feed, int64_t now_ms, Datagram *out) {
    if (feed->taken == feed->added)
        return false;
    const Datagram *next = &feed->ring[feed->taken % FEED_CAPACITY];
    const int64_t step_ms = next->time_ms - feed->last_ms;
    if (!feed->started || step_ms < -MOST_BACK_MS || step_ms > MOST_FORTH_MS)
        feed->to_clock_ms = now_ms - next->time_ms;
    feed->started = true;
    feed->last_ms = next->time_ms;
    if (next->time_ms + feed->to_clock_ms > now_ms)
        return false;
    *out = *next;
    out->time_ms += feed->to_clock_ms;
    feed->taken++;
    return true;
}

bool packet_feed_warns(PacketFeed *feed, Error *warning) {
    if (feed->warned)
        return false;
    feed->warned = source_was_cut(&feed->source, warning);
    return feed->warned;
}

bool packet_feed_ended(PacketFeed *feed, Error *fault) {
    if (!feed->ended || feed->taken != feed->added || (feed->source.cut_to_bytes && !feed->warned))
        return false;
    *fault = feed->fault;
    return true;
}

void packet_feed_close(PacketFeed *feed) {
    if (!feed)
        return;
    feed->source.stop = true;
    pthread_join(feed->thread, NULL);
    source_close(&feed->source);
    free(feed);
}
