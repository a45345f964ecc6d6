// Each script in tests/handheld is a test of the handheld's hex with a display. The scripts are
// crazy-sim's, with one step more: `stick`, and then touches. A digit tilts toward that key of the
// number pad and lets go, c clicks, h holds the switch, and b presses the second button.
//
// SAVE_PICTURES=1 stores the pictures in place of comparing them. Look at each one that changes.
#include "process.h"

#include <glob.h>
#include <limits.h>

static const char HEX[] = BUILD "/variants/HANDHELD-1/crazy.hex";
// The stick rests off centre.
static const char REST[] = "volts A0 2.9\nvolts A1 2.2\n";

static void write_tilt(FILE *script, int key) {
    static const char *const across[] = {"0", "2.9", "5"};
    static const char *const down[] = {"5", "2.2", "0"};
    fprintf(script, "volts A0 %s\nvolts A1 %s\nwait 100\n%swait 40\n", across[(key - 1) % 3],
            down[(key - 1) / 3], REST);
}

// The contact bounces both ways.
static void write_press(FILE *script, int pin, int millis) {
    const char *bounce = format("drive %d low\nwait 1\nrelease %d\nwait 1\n", pin, pin);
    fprintf(script, "%sdrive %d low\nwait %d\nrelease %d\nwait 1\n%swait 60\n", bounce, pin, millis,
            pin, bounce);
}

static void write_touches(FILE *script, const char *touch) {
    for (; *touch != '\n' && *touch != '#'; touch++) {
        if (*touch >= '1' && *touch <= '9') {
            write_tilt(script, *touch - '0');
        } else if (*touch != ' ') {
            check(strchr("chb", *touch) != NULL, "%c is no touch", *touch);
            write_press(script, *touch == 'b' ? 3 : 2, *touch == 'h' ? 700 : 40);
        }
    }
}

static char *expand(const char *path) {
    char pictures[PATH_MAX];
    check(realpath("tests/handheld/pictures", pictures) != NULL, "there are no pictures");
    const char *step = getenv("SAVE_PICTURES") != NULL ? "save-picture" : "picture";
    char *expanded = scratch_path(strrchr(path, '/') + 1);
    FILE *source = fopen(path, "r");
    FILE *script = fopen(expanded, "w");
    check(source != NULL && script != NULL, "cannot copy %s", path);
    fputs(REST, script);
    for (char line[200]; fgets(line, sizeof line, source) != NULL;) {
        if (strncmp(line, "stick ", strlen("stick ")) == 0) {
            write_touches(script, line + strlen("stick "));
        } else if (strncmp(line, "picture ", strlen("picture ")) == 0) {
            // With no time to wait, it must be there already.
            fprintf(script, "timeout 0\n%s %s/%stimeout 10000\n", step, pictures,
                    line + strlen("picture "));
        } else {
            fputs(line, script);
        }
    }
    fclose(source);
    fclose(script);
    return scratch_path(strrchr(path, '/') + 1);
}

static void run_script(void **path) {
    const Process sim =
        run(WORDS(CRAZY_SIM, HEX, "--part", "ssd1306", "--script", expand(*path)), "");
    assert_status(sim, 0);
    assert_string_equal(sim.err, "");
}

__attribute__((constructor)) static void register_scripts(void) {
    static glob_t found;
    if (glob("tests/handheld/*.txt", 0, NULL, &found) != 0) {
        fputs("tests/handheld has no scripts\n", stderr);
        exit(EXIT_FAILURE);
    }
    for (size_t index = 0; index < found.gl_pathc; index++) {
        check_register(found.gl_pathv[index], run_script);
    }
}
