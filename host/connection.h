// A greeted chip, on a port or in the simulator.
#ifndef CRAZY_CONNECTION_H
#define CRAZY_CONNECTION_H

#include "client.h"
#include "options.h"
#include "ports.h"
#include "status.h"

#include <limits.h>
#include <sys/types.h>

// All but `for_play` starts as zeros.
typedef struct {
    bool for_play; // so the simulator keeps the player's progress
    bool open;
    pid_t simulator; // or 0
    Port found;      // if the board was not named
    char name[PATH_MAX];
    char version[16]; // the firmware's
    Client client;
} Connection;

// Chooses the board and greets it, unless that is done. On failure it has said why.
Status connection_open(Connection *connection, const Options *options);
// Explains a reply that ends the work, and closes the connection.
Status connection_fail(Connection *connection, Reply reply);
void connection_close(Connection *connection);
// Closes it with no goodbye.
void connection_drop(Connection *connection);
// Tries once to get the same board back.
bool connection_reopen(Connection *connection, const Options *options);

#endif
