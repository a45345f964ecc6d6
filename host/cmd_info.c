// crazy info: what the firmware says of itself.
#include "cmd.h"
#include "connection.h"

#include <stdio.h>

Status cmd_info(const Options *options) {
    Connection connection = {0};
    const Status status = connection_open(&connection, options);
    if (status != STATUS_OK) {
        return status;
    }
    const Reply reply = client_ask(&connection.client, "INFO");
    if (reply != REPLY_OK) {
        return connection_fail(&connection, reply);
    }
    printf("%s\non %s\n", connection.client.body, connection.name);
    connection_close(&connection);
    return STATUS_OK;
}
