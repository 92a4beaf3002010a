#include "store/playback_file.h"

#include "base/language.h"
#include "session/session.h"
#include "store/game_file.h"
#include "store/packet_reader.h"
#include "store/recording_folder.h"

static bool find_game(Playback *out, const GameKey *wanted, Error *error) {
    RecordingHeader header;
    if (wanted)
        out->key = *wanted;
    const bool sound =
        recording_header_read(&header, &out->packets, wanted, error) &&
        game_from_recording(&out->game, &header, error) &&
        (wanted || session_derive_key(&out->key, header.spec.kind, header.spec.key, error));
    out->recorder = header.recorder;
    recording_header_free(&header);
    return sound;
}

bool playback_file_read(Playback *out, const char *path, const GameKey *wanted, EventQueue *notices,
                        Error *error) {
    Error warning = {""};
    if (!packet_file_read(path, RECORDING_MAX_BYTES, &out->packets, &warning, error))
        return false;
    if (!find_game(out, wanted, error))
        return warning.text[0]
                   ? FAIL(error, tr("%s; as far as it goes, %s"), warning.text, error->text)
                   : FAIL(error, "%s: %s", path, error->text);
    if (warning.text[0])
        event_trouble(notices, &warning, tr("it plays as far as it goes"));
    return true;
}

static bool is_under_other_key(const Recording *recording, const GameKey *key) {
    Datagram first;
    Header header;
    return recording_next(recording, &(size_t){0}, INT64_MAX, &first) &&
           packet_header(packet_bytes(&first.packet), &header) && header.key_id != key->id;
}

bool playback_file_read_listed(Playback *out, uint64_t id, const char *key, EventQueue *notices,
                               Error *error) {
    GameKey derived;
    if (*key && !session_derive_key(&derived, GAME_PRIVATE, key, error))
        return false;
    if (playback_file_read(out, recording_folder_path(id).text, *key ? &derived : NULL, notices,
                           error))
        return true;
    return *key && is_under_other_key(&out->packets, &derived) &&
           FAIL(error, tr("that is not its key"));
}
