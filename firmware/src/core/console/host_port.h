// The serial line while a host has it: frames go to the link, and nothing reaches the console.
#ifndef CRAZY_HOST_PORT_H
#define CRAZY_HOST_PORT_H

#include "../link/link.h"
#include "reader.h"

// It starts as all zeros.
typedef struct {
    LinkResult last; // of the last valid frame; LINK_DAMAGED until one shows that a host is there
    uint16_t marked_at;
} HostPort;

// For each event in READER_FRAMES, where EVENT_CHAR is a frame's mark. False once the host has
// left, or never was there.
bool host_port_take(HostPort *port, App *app, Reader *reader, Event event);

#endif
