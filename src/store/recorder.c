#include "store/recorder.h"

#include "base/language.h"

void recorder_open(Recorder *recorder, const char *path, Endpoint group, int64_t now_ms,
                   OutletConfig config) {
    Error error;
    config.outcome = tr("the recording stops here");
    recorder->writer = packet_writer_open(path, config, group, now_ms, &error);
    if (!recorder->writer)
        event_trouble(config.notices, &error, tr("playing without a recording"));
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
