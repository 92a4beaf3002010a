// gate/channel.h: one end of the sealed line between a guest and the gate that has let it in. Items
// are loaded, and leave together as one message.
#ifndef BZ_GATE_CHANNEL_H
#define BZ_GATE_CHANNEL_H
#include "gate/wire.h"

typedef enum { END_GUEST, END_GATE } ChannelEnd;

typedef struct {
    uint64_t id; // the gate's choice; 0 is no channel
    ChannelEnd end;
    uint8_t key[32];
    uint32_t sent; // the number of the last message. It is the nonce, and must not come again.
    SequenceWindow taken;
    size_t loaded;
    uint8_t cargo[CARGO_MAX_BYTES];
} Channel;

Channel channel_make(ChannelEnd end, uint64_t id, const Pass *pass, Ticket guest);
// False if there is no room until the next channel_seal.
bool channel_load(Channel *channel, const Item *item);
void channel_seal(Channel *channel, MessageBytes *out);
// Finds the items of a message from the other end. False for a forgery and for a repeat.
bool channel_open(Channel *channel, const Message *message, MessageBytes *scratch, Reader *items);
#endif
