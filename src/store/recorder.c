#include "store/recorder.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "os/files.h"

static void open_file(Recorder *recorder, const char *path, int64_t now_ms) {
    Error error;
    recorder->writer = packet_writer_open(path, recorder->config, recorder->group, now_ms, &error);
    if (!recorder->writer)
        event_trouble(recorder->config.notices, &error, tr("playing without a recording"));
}

void recorder_open(Recorder *recorder, const char *path, Endpoint group, int64_t now_ms,
                   OutletConfig config) {
    *recorder = (Recorder){.path = path, .group = group, .config = config};
    recorder->config.outcome = tr("the recording stops here");
    open_file(recorder, path, now_ms);
}

static Path numbered(const char *path, int number) {
    const char *suffix = file_name_suffix(path);
    return path_format("%.*s-%d%s", (int)(suffix - path), path, number, suffix);
}

bool recorder_go_on(Recorder *recorder, int64_t now_ms) {
    const char *first = recorder->path;
    if (!file_is_regular(first) || text_begins(first, "/dev/fd/") ||
        text_begins(first, "/dev/std") || text_begins(first, "/proc/"))
        return false;
    recorder_close(recorder);
    Path path = numbered(first, 2);
    for (int number = 3; !file_reserve(path.text); number++)
        path = numbered(first, number);
    open_file(recorder, path.text, now_ms);
    if (recorder->writer)
        event_notice(recorder->config.notices, tr("The recording goes on in %s."), path.text);
    return true;
}

void recorder_begin(Recorder *recorder, const Visit *visit, PlayerId sender) {
    if (!recorder->writer)
        return;
    Recording opening = {0};
    recording_header_write(&opening, &visit->game, &visit->key, sender,
                           world_self(visit_world(visit))->id);
    size_t place = 0;
    for (Datagram datagram; recording_next(&opening, &place, INT64_MAX, &datagram);) {
        datagram.time_ms = visit->game_ms;
        recorder_add(recorder, &datagram);
    }
    recording_free(&opening);
}

void recorder_add(Recorder *recorder, const Datagram *datagram) {
    if (recorder->writer)
        packet_writer_add(recorder->writer, datagram);
}

void recorder_flush(Recorder *recorder) {
    if (recorder->writer && !packet_writer_flush(recorder->writer))
        recorder_close(recorder);
}

void recorder_close(Recorder *recorder) {
    packet_writer_close(recorder->writer);
    recorder->writer = NULL;
}
