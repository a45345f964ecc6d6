// The console's commands.
#ifndef CRAZY_COMMANDS_H
#define CRAZY_COMMANDS_H

#include "paste.h"
#include "text.h"

// Name, and the rest of its line of help. Those that read a problem come first, in the order of
// PasteKind. None may start with a d: the bootloader takes that as an order to erase flash.
#define COMMANDS(X)                                                            \
    X(COMMAND_JUDGE, "judge", " - then a BOJ 8972 input: the judge's answer")  \
    X(COMMAND_SHARK, "shark", " - then a BOJ 23290 input: the judge's answer") \
    X(COMMAND_LOAD, "load", " - then rows, columns and a board: play it")      \
    X(COMMAND_EXPORT, "export", " - this game, as input for load")             \
    X(COMMAND_BOARD, "board", " - show the board again")                       \
    X(COMMAND_RESTART, "restart", " - back to the start of this game")         \
    X(COMMAND_CANCEL, "cancel", " - or Ctrl-C: drop what is under way")        \
    X(COMMAND_INFO, "info", " - version, limits and free memory")              \
    X(COMMAND_HELP, "help", " - this list")

typedef enum { COMMANDS(AS_ENUM) COMMAND_NONE = TEXT_NOT_FOUND } Command;

// Moves *cursor past a command's name, if one is there.
Command command_take(const char **cursor);

static inline bool command_reads_problem(Command command) {
    return command <= COMMAND_LOAD;
}
static inline PasteKind command_problem(Command command) {
    return (PasteKind)command;
}

// Whether a line is one run of digits.
bool command_is_moves(const char *line);

// Runs a line of moves, or a command that needs no more input. A refusal is left in App.fault.
// False if the line is neither.
bool command_run(App *app, const char *line);

#endif
