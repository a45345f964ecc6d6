// umockdev's library crashes Chromium's child processes. Preloaded beside it, this keeps it to the
// browser itself, which a shell script starts.
#include <stdlib.h>
#include <string.h>

__attribute__((constructor)) static void stop_preloading(int count, char **arguments) {
    const char *name = count > 0 ? strrchr(arguments[0], '/') : NULL;
    if (name != NULL && strcmp(name, "/chromium") == 0) {
        unsetenv("LD_PRELOAD");
    }
}
