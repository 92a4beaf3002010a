// store/recorder.h: the file of -record, which holds one visit, and the numbered ones that
// follow it. If it cannot be written, that costs one notice, and the game goes on.
#ifndef BZ_STORE_RECORDER_H
#define BZ_STORE_RECORDER_H
#include "session/visit.h"
#include "store/packet_file.h"

// All zero writes nothing.
typedef struct {
    PacketWriter *writer;
    const char *path;
    Endpoint group;
    OutletConfig config;
} Recorder;

// The config needs no words. The path must outlive the recorder.
void recorder_open(Recorder *recorder, const char *path, Endpoint group, int64_t now_ms,
                   OutletConfig config);
// Ends the file, and opens the first free one of NAME-2.EXT, NAME-3.EXT and so on. A pipe or a
// device has no such neighbours, and that gives false.
bool recorder_go_on(Recorder *recorder, int64_t now_ms);
// Writes the visit's arena and rules. `sender` must be a fresh id.
void recorder_begin(Recorder *recorder, const Visit *visit, PlayerId sender);
void recorder_add(Recorder *recorder, const Datagram *datagram);
void recorder_flush(Recorder *recorder);
void recorder_close(Recorder *recorder);
#endif
