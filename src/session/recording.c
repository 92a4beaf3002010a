#include "session/recording.h"

#include "base/language.h"
#include "proto/record.h"
#include "rules/arena_text.h"

// In memory each packet follows its time, its size, and its source behind the size of that, which
// is short unless it is IPv6. Numbers are in this machine's own byte order.
enum { SIZE_AT = sizeof(int64_t), SOURCE_SIZE_AT = SIZE_AT + sizeof(uint16_t), SOURCE_AT };

// A clock that was set while a capture ran must not leave a year of silence in it.
enum { LONGEST_SILENCE_MS = 600000 };

bool recording_add(Recording *recording, const Datagram *datagram) {
    if (recording->packets.size > RECORDING_MAX_BYTES)
        return false;
    const int64_t step_ms = datagram->time_ms - recording->start_ms - recording->length_ms;
    if (recording->packets.size == 0 || step_ms > LONGEST_SILENCE_MS ||
        step_ms < -LONGEST_SILENCE_MS)
        recording->start_ms += step_ms;
    else if (step_ms > 0)
        recording->length_ms += step_ms;
    uint8_t entry[SOURCE_AT + sizeof(Address)];
    memcpy(entry, &recording->length_ms, sizeof(int64_t));
    memcpy(entry + SIZE_AT, &(uint16_t){(uint16_t)datagram->packet.size}, sizeof(uint16_t));
    const bool ipv6 = address_is_ipv6(datagram->source);
    entry[SOURCE_SIZE_AT] = ipv6 ? sizeof(Address) : sizeof(uint32_t);
    if (ipv6)
        memcpy(entry + SOURCE_AT, &datagram->source, sizeof(Address));
    else
        memcpy(entry + SOURCE_AT, &(uint32_t){address_to_ipv4(datagram->source)}, sizeof(uint32_t));
    buffer_add(&recording->packets, entry, (size_t)SOURCE_AT + entry[SOURCE_SIZE_AT]);
    buffer_add(&recording->packets, datagram->packet.bytes, datagram->packet.size);
    return true;
}

Address recorded_source(const Recorded *packet) {
    Address source;
    uint32_t ipv4 = 0;
    if (packet->source.size == sizeof source) {
        memcpy(&source, packet->source.data, sizeof source);
        return source;
    }
    memcpy(&ipv4, packet->source.data, sizeof ipv4);
    return address_from_ipv4(ipv4);
}

bool recording_look(const Recording *recording, size_t *place, int64_t until_ms, Recorded *out) {
    if (*place >= recording->packets.size)
        return false;
    const uint8_t *entry = (const uint8_t *)recording->packets.data + *place;
    int64_t time_ms = 0;
    uint16_t size = 0;
    memcpy(&time_ms, entry, sizeof time_ms);
    memcpy(&size, entry + SIZE_AT, sizeof size);
    if (time_ms > until_ms)
        return false;
    const size_t packet_at = (size_t)SOURCE_AT + entry[SOURCE_SIZE_AT];
    *out =
        (Recorded){time_ms, {entry + packet_at, size}, {entry + SOURCE_AT, entry[SOURCE_SIZE_AT]}};
    *place += packet_at + size;
    return true;
}

bool recording_next(const Recording *recording, size_t *place, int64_t until_ms, Datagram *out) {
    Recorded packet;
    if (!recording_look(recording, place, until_ms, &packet))
        return false;
    out->time_ms = packet.time_ms;
    out->source = recorded_source(&packet);
    out->packet.size = packet.bytes.size;
    memcpy(out->packet.bytes, packet.bytes.data, packet.bytes.size);
    return true;
}

void recording_free(Recording *recording) {
    buffer_free(&recording->packets);
    *recording = (Recording){0};
}

static void write_alone(Recording *out, Header *header, const GameKey *key, const Record *record) {
    Datagram datagram = {0};
    header->sequence++;
    Writer records = packet_begin(&datagram.packet, header);
    record_write(&records, record);
    packet_end(&datagram.packet, &records, key);
    recording_add(out, &datagram);
}

void recording_header_write(Recording *out, const Game *game, const GameKey *key, PlayerId sender,
                            PlayerId recorder) {
    Header header = {key->sealed, key->id, game_variant(key, &game->spec), sender, 0, 0};
    for (unsigned part = 0; part < PART_KINDS; part++) {
        Buffer written = {0};
        game_store_part(game, part, &written);
        for (Reader text = reader_of(buffer_bytes(&written)); text.left > 0;) {
            const size_t size = text.left < SETUP_PIECE_BYTES ? text.left : SETUP_PIECE_BYTES;
            Record record = {.type = RECORD_SETUP, .setup = {recorder, part, size, {0}}};
            memcpy(record.setup.text, reader_bytes(&text, size).data, size);
            write_alone(out, &header, key, &record);
        }
        buffer_free(&written);
    }
    write_alone(out, &header, key, &(Record){.type = RECORD_GAME, .game = game->spec});
}

// Returns true at the GAME record, which ends the header.
static bool read_records(RecordingHeader *out, Reader records) {
    for (Record record; record_next(&records, &record);) {
        if (record.type == RECORD_GAME) {
            out->spec = record.game;
            return true;
        }
        if (record.type != RECORD_SETUP)
            continue;
        Buffer *text = record.setup.part == PART_ARENA ? &out->arena : &out->rules;
        out->recorder = record.setup.recorder;
        if (text->size < ARENA_MAX_FILE_BYTES)
            buffer_add(text, record.setup.text, record.setup.size);
    }
    return false;
}

bool recording_header_read(RecordingHeader *out, const Recording *recording, const GameKey *wanted,
                           Error *error) {
    *out = (RecordingHeader){0};
    bool sealed = false;
    size_t place = 0;
    for (Datagram datagram; recording_next(recording, &place, INT64_MAX, &datagram);) {
        const Bytes bytes = packet_bytes(&datagram.packet);
        Header header;
        Packet scratch;
        Reader records;
        if (!packet_header(bytes, &header))
            continue;
        sealed = sealed || header.sealed;
        if ((!wanted || wanted->id == header.key_id) &&
            packet_open(bytes, &header, wanted, &scratch, &records) && read_records(out, records))
            return true;
    }
    recording_header_free(out);
    if (wanted && recording->packets.size > 0)
        return FAIL(error, tr("no game in it has that key"));
    return FAIL(error, sealed ? tr("the game in it is private: add -private and its key")
                              : tr("there is no bz game in it"));
}

void recording_header_free(RecordingHeader *opening) {
    buffer_free(&opening->arena);
    buffer_free(&opening->rules);
}
