// Replaces a file in one step, so that a crash leaves the old contents or the new.
#ifndef CRAZY_REPLACE_H
#define CRAZY_REPLACE_H

#include <stddef.h>

// Returns the new file, open and holding an exclusive flock; or -1 with errno set. A symbolic
// link is followed, and the old file's permissions are kept.
int replace_file(const char *path, const void *bytes, size_t size);

#endif
