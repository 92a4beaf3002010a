// net/choose.h: opens the transport that the options ask for.
#ifndef BZ_NET_CHOOSE_H
#define BZ_NET_CHOOSE_H
#include "config/options.h"
#include "net/transport.h"
#include "rules/event.h"

// Whether this platform can play other than through a gate.
extern const bool transport_has_lan;

// `sends` is false for a listener, which with -i needs no network at all. Trouble with the file of
// -o goes to `notices`, until the transport is closed. NULL on failure.
Transport *transport_choose(const NetOptions *options, int ttl, bool sends, EventQueue *notices,
                            Error *error);
#endif
