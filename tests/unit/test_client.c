// The host's retries, against a chip that is played by a child process.
#include "client.h"
#include "process.h"
#include "talk.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

// Answers the first request with `first`, and the next with whether CAN came before it.
static void play_chip(int fd, const char *first) {
    read_until(fd, "\n");
    dprintf(fd, "%s", first);
    const char *reply = frame('A', read_until(fd, "\n")[0] == '\x18' ? "cleared" : "plain");
    dprintf(fd, "=%.*s\n", (int)strlen(reply) - 3, reply + 1);
    _exit(0);
}

static const char *retry_after(const char *first) {
    static Client client;
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    if (fork() == 0) {
        play_chip(ends[1], first);
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    client = (Client){.channel.fd = ends[0]};
    assert_int_equal((*first == '\0' ? client_ask : client_ask_slow)(&client, "HINT"), REPLY_OK);
    close(ends[0]);
    close(ends[1]);
    return client.body;
}

TEST(a_retry_after_silence_clears_the_way) {
    assert_string_equal(retry_after(""), "cleared");
}

TEST(a_retry_after_damage_does_not_cancel_the_chips_work) {
    assert_string_equal(retry_after("=A damaged*0000\r\n"), "plain");
}
