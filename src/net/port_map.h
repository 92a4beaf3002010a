// net/port_map.h: asks the home router to forward a port to this machine, on a thread of its own,
// and keeps that up.
#ifndef BZ_NET_PORT_MAP_H
#define BZ_NET_PORT_MAP_H
#include "base/address.h"
#include "base/error.h"

typedef enum { PORT_MAP_ASKING, PORT_MAP_MADE, PORT_MAP_FAILED } PortMapState;

typedef struct {
    PortMapState state;
    Endpoint outside;
    Error fault; // why it failed, or is not whole
} PortMapStatus;

typedef struct PortMap PortMap;

// For UDP and TCP. NULL on failure.
PortMap *port_map_start(uint16_t port, Error *error);
PortMapStatus port_map_status(PortMap *map);
// Has the mapping removed, which may take some seconds. It may be NULL.
void port_map_end(PortMap *map);
#endif
