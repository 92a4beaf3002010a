// proto/packet.h: a datagram's header, and the seal on a private game. docs/protocol.md gives
// every byte.
#ifndef BZ_PROTO_PACKET_H
#define BZ_PROTO_PACKET_H
#include "rules/game.h"
#include "rules/missile.h"

enum { PACKET_MAX_BYTES = 1200, PACKET_HEADER_BYTES = 28, PACKET_SEAL_BYTES = 16 };
enum { PACKET_IP_UDP_BYTES = 28 }; // what the network adds to each

// The top half of an id, which is enough to name a player in a list.
typedef uint32_t PlayerTag;

static inline PlayerTag player_tag(PlayerId id) {
    return (PlayerTag)(id >> 32);
}

typedef struct {
    size_t size;
    uint8_t bytes[PACKET_MAX_BYTES];
} Packet;

typedef struct {
    bool sealed;
    uint32_t key_id;  // names the kind of game and its key
    uint32_t variant; // names the rest of the game
    PlayerId sender;
    uint32_t sequence;
    uint32_t clock_ms; // since the sender joined
} Header;

// What follows from a game's kind and key.
typedef struct {
    bool sealed;
    uint32_t id;
    uint8_t secret[32];
} GameKey;

// A private key takes Argon2id about 0.1 s and 64 MiB. False if that memory is not to be had.
bool game_key_derive(GameKey *out, GameKind kind, const char *text);
uint32_t game_variant(const GameKey *key, const GameSpec *spec);

// Starts a packet. Write the records to the result, which leaves room for the seal.
Writer packet_begin(Packet *packet, const Header *header);
void packet_end(Packet *packet, const Writer *records, const GameKey *key);

// False if this is not a bz packet of our version.
bool packet_header(Bytes datagram, Header *out);
// Finds the records, in the datagram itself or unsealed into `scratch`. False if the packet is
// sealed and the key, which may be NULL, does not open it.
bool packet_open(Bytes datagram, const Header *header, const GameKey *key, Packet *scratch,
                 Reader *records);

static inline Bytes packet_bytes(const Packet *packet) {
    return (Bytes){packet->bytes, packet->size};
}

// Which of a sender's last 64 packets have come. All zero is a sender not yet heard.
typedef struct {
    uint32_t newest;
    int span; // how many of the bits count
    uint64_t seen;
} SequenceWindow;

// False for a packet that has come before, or is too old to tell.
bool sequence_window_note(SequenceWindow *window, uint32_t sequence);
int sequence_window_loss_percent(const SequenceWindow *window);
#endif
