#include "simulator.h"

#include "companion.h"
#include "status.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

int simulator_start(const char *self, pid_t *pid) {
    char program[PATH_MAX];
    if (!companion_find(self, "crazy-sim", program)) {
        notice("cannot find crazy-sim beside %s. Run make, or name a board with --port.", self);
        return -1;
    }
    char *words[] = {program, NULL};
    int ends[2];
    *pid = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (*pid < 0) {
        notice("cannot start the simulator: %s", strerror(errno));
        return -1;
    }
    if (*pid == 0) {
        close(ends[0]);
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execv(program, words);
        notice("cannot run %s: %s", program, strerror(errno));
        _exit(STATUS_NO_LINK);
    }
    close(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return ends[0];
}
