// crazy: reads the command line and runs a command.
#include "../util/notice.h"
#include "base/version.h"
#include "baud.h"
#include "cmd.h"
#include "decimal.h"
#include "streams.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TAKES_PORT = 1,
    TAKES_SIM = 2,
    TAKES_BOARD = TAKES_PORT | TAKES_SIM,
    TAKES_TRACE = 4,
    TAKES_SEED = 8,
    TAKES_LIMIT = 16,
    TAKES_SIZE = 32,
    TAKES_FORCE = 64,
};

typedef struct {
    const char *name;
    const char *operands;
    const char *help;
    int most_files;
    unsigned takes;
    ExitStatus (*run)(const Options *options);
} Command;

static const Command commands[] = {
    {"play", "[FILE]", "the full-screen game; FILE is a problem or a saved game", 1, TAKES_BOARD,
     cmd_play},
    {"console", "", "the chip's own console; Ctrl-D leaves; works in a pipe", 0, TAKES_BOARD,
     cmd_console},
    {"judge", "[FILE...]", "answer BOJ 8972, crazy Arduino, on the chip", INT_MAX,
     TAKES_BOARD | TAKES_TRACE, cmd_judge},
    {"shark", "[FILE...]", "answer BOJ 23290, the wizard shark, on the chip", INT_MAX,
     TAKES_BOARD | TAKES_TRACE, cmd_shark},
    {"check", "PROBLEM", "find the smallest input that breaks your own solution", INT_MAX,
     TAKES_BOARD | TAKES_SEED | TAKES_LIMIT, cmd_check},
    {"gen", "PROBLEM", "print one test input for 8972 or 23290", INT_MAX, TAKES_SEED | TAKES_SIZE,
     cmd_gen},
    {"solve", "[FILE]", "the shortest win, found on this computer in up to 64 MB", 1, TAKES_SIM,
     cmd_solve},
    {"flash", "[HEX]", "write the firmware to the Uno", 1, TAKES_PORT | TAKES_FORCE, cmd_flash},
    {"ports", "", "list the serial ports", 0, 0, cmd_ports},
    {"info", "", "the firmware's version, limits and free memory", 0, TAKES_BOARD, cmd_info},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_help(void) {
    puts("usage: crazy COMMAND [OPTION...] [FILE...]\n"
         "       crazy check 8972|23290 [OPTION...] -- PROGRAM [ARGUMENT...]\n");
    for (size_t index = 0; index < COMMAND_COUNT; index++) {
        printf("  %-7s %-10s %s\n", commands[index].name, commands[index].operands,
               commands[index].help);
    }
    printf("\n  --port PATH        the Uno's serial port (or set CRAZY_PORT)\n"
           "  --sim              use the simulator, as when no Uno is attached\n"
           "  --baud N           the rate that the firmware was built for, if not %d\n"
           "  --trace            with judge or shark: show each turn or round\n"
           "  --trace=plain      the same with only boards or grids of counts, for diff\n"
           "  --seed N           with check or gen: which inputs to make\n"
           "  --size small|large with gen: the size of the input\n"
           "  --time-limit S     with check: the seconds for each input, if not 5\n"
           "  --force            with flash: overrule a suspected LGT8F328P or lack of room\n"
           "  --help, --version\n\n"
           "A problem comes from standard input when FILE is - or missing.\n"
           "Exit status: 0 an answer, 1 bad input or a failed write, 2 bad usage,\n"
           "3 no board or a failed link, 4 the solver gave up, 5 check found a failure.\n",
           BAUD_DEFAULT);
}

static ExitStatus bad_usage(const char *subject, const char *complaint) {
    notice("%s %s. Try crazy --help.", subject, complaint);
    return STATUS_BAD_USAGE;
}

// NULL if the command takes each option that was given.
static const char *find_stray_option(const Command *command, const Options *options) {
    const struct {
        bool given;
        unsigned needs;
        const char *complaint;
    } rules[] = {
        {options->endpoint.sim, TAKES_SIM, "takes no --sim"},
        {options->endpoint.port != NULL, TAKES_PORT, "takes no --port"},
        {options->endpoint.baud != 0, TAKES_PORT, "takes no --baud"},
        {options->trace, TAKES_TRACE, "takes no --trace"},
        {options->seeded, TAKES_SEED, "takes no --seed"},
        {options->limit_ms != 0, TAKES_LIMIT, "takes no --time-limit"},
        {options->size != CASES_GROWING, TAKES_SIZE, "takes no --size"},
        {options->forced, TAKES_FORCE, "takes no --force"},
    };
    for (size_t index = 0; index < sizeof rules / sizeof *rules; index++) {
        if (rules[index].given && (command->takes & rules[index].needs) == 0) {
            return rules[index].complaint;
        }
    }
    return NULL;
}

static ExitStatus run_command(const char *name, Options *options) {
    const Command *command = commands;
    while (strcmp(command->name, name) != 0) {
        if (++command == commands + COMMAND_COUNT) {
            return bad_usage(name, "is not a command");
        }
    }
    if (options->endpoint.sim && options->endpoint.port != NULL) {
        return bad_usage("--sim", "cannot go with --port");
    }
    const char *complaint = find_stray_option(command, options);
    if (complaint != NULL) {
        return bad_usage(name, complaint);
    }
    if (options->file_count > command->most_files) {
        return bad_usage(name, command->most_files == 0 ? "takes no file" : "takes one file");
    }
    const char *port = getenv("CRAZY_PORT");
    if (options->endpoint.port == NULL && !options->endpoint.sim && port != NULL && *port != '\0') {
        options->endpoint.port = port;
    }
    options->endpoint.baud = options->endpoint.baud != 0 ? options->endpoint.baud : BAUD_DEFAULT;
    return command->run(options);
}

// 0 if the text is not a number of seconds within the range.
static uint32_t parse_limit_ms(const char *text) {
    char *end = NULL;
    const double seconds = strtod(text, &end);
    return seconds >= 0.01 && seconds <= 3600 && *end == '\0' ? (uint32_t)(seconds * 1000) : 0;
}

static const char *option_value(void) {
    return optarg != NULL ? optarg : "";
}

// CASES_GROWING if the text names no size.
static CaseSize parse_size(const char *text) {
    if (text != NULL && strcmp(text, "small") == 0) {
        return CASES_SMALL;
    }
    return text != NULL && strcmp(text, "large") == 0 ? CASES_LARGE : CASES_GROWING;
}

static ExitStatus parse_and_run(int count, char **arguments) {
    static const struct option known[] = {
        {"port", required_argument, NULL, 'p'},
        {"sim", no_argument, NULL, 's'},
        {"trace", optional_argument, NULL, 't'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {"baud", required_argument, NULL, 'b'},
        {"seed", required_argument, NULL, 'e'},
        {"size", required_argument, NULL, 'z'},
        {"time-limit", required_argument, NULL, 'l'},
        {"force", no_argument, NULL, 'f'},
        // Short forms that version 1.0.0 took, and that later options would make ambiguous
        {"s", no_argument, NULL, 's'},
        {"si", no_argument, NULL, 's'},
        {"t", optional_argument, NULL, 't'},
        {0}};
    Options options = {.endpoint.self = arguments[0]};
    for (int option = 0; (option = getopt_long(count, arguments, "h", known, NULL)) != -1;) {
        const char *value = option_value();
        switch (option) {
        case 'p':
            options.endpoint.port = optarg;
            break;
        case 'b':
            options.endpoint.baud = baud_parse(value);
            if (options.endpoint.baud == 0) {
                return bad_usage("--baud", "takes " BAUD_CHOICES);
            }
            break;
        case 'e':
            options.seeded = true;
            if (!decimal_parse(value, 0, UINT32_MAX, &options.seed)) {
                return bad_usage("--seed", "takes a number from 0 to 4294967295");
            }
            break;
        case 'z':
            options.size = parse_size(optarg);
            if (options.size == CASES_GROWING) {
                return bad_usage("--size", "takes small or large");
            }
            break;
        case 'l':
            options.limit_ms = parse_limit_ms(value);
            if (options.limit_ms == 0) {
                return bad_usage("--time-limit", "takes seconds from 0.01 to 3600");
            }
            break;
        case 's':
            options.endpoint.sim = true;
            break;
        case 'f':
            options.forced = true;
            break;
        case 't':
            options.trace = true;
            options.plain = optarg != NULL;
            if (options.plain && strcmp(value, "plain") != 0) {
                return bad_usage("--trace", "takes no value but plain");
            }
            break;
        case 'h':
            print_help();
            return STATUS_OK;
        case 'v':
            puts("crazy " VERSION);
            return STATUS_OK;
        default:
            fputs("Try crazy --help.\n", stderr);
            return STATUS_BAD_USAGE;
        }
    }
    if (optind == count) {
        return bad_usage("a command", "is missing");
    }
    options.files = arguments + optind + 1;
    options.file_count = count - optind - 1;
    return run_command(arguments[optind], &options);
}

int main(int count, char **arguments) {
    streams_start();
    return streams_finish("crazy", (int)parse_and_run(count, arguments));
}
