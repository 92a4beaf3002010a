#include "net/choose.h"

#include "net/file_transport.h"
#include "net/guest_transport.h"
#include "net/multicast.h"

const bool transport_has_lan = true;

Transport *transport_choose(const NetOptions *options, int ttl, bool sends, EventQueue *notices,
                            Error *error) {
    if (*options->gate.host)
        return guest_transport_open(&options->gate, error);
    const bool networked = !options->input || (sends && !options->output);
    Transport *network =
        networked ? multicast_open(options->group, options->interface, ttl, error) : NULL;
    if (networked && !network)
        return NULL;
    return options->input || options->output ? file_transport_open(options, network, notices, error)
                                             : network;
}
