#include "replace.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t mode_for(const char *path) {
    struct stat old;
    if (stat(path, &old) == 0) {
        return old.st_mode & 0777;
    }
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

int replace_file(const char *path, const void *bytes, size_t size) {
    char real[PATH_MAX];
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    struct stat old;
    path = realpath(path, real) != NULL ? real : path;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        errno = S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
        return -1;
    }
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    const int fd = mkstemp(draft);
    if (fd < 0) {
        return -1;
    }
    flock(fd, LOCK_EX);
    errno = ENOSPC; // what a short write means
    if (write(fd, bytes, size) == (ssize_t)size && fchmod(fd, mode_for(path)) == 0 &&
        fsync(fd) == 0 && rename(draft, path) == 0) {
        return fd;
    }
    const int error = errno;
    close(fd);
    unlink(draft);
    errno = error;
    return -1;
}
