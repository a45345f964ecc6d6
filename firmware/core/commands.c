#include "commands.h"

#include "display.h"
#include "play.h"

#define COMMAND_NAME(command, name, help) name "\0"
#define COMMAND_HELP_LINE(command, name, help) name help "\n"

static const FLASH char names[] = COMMANDS(COMMAND_NAME);
static const FLASH char help[] =
    "You are I. Each turn, every robot R steps toward you. Make them crash into each other.\n"
    "Keys: 7 8 9 go up, 4 and 6 sideways, 1 2 3 down, 5 stays. Several at once: 663\n" COMMANDS(
        COMMAND_HELP_LINE);

Command command_take(const char **cursor) {
    return (Command)text_take_word(cursor, names);
}

bool command_is_moves(const char *line) {
    if (text_at_end(&line) || !text_is_digit(*line)) {
        return false;
    }
    while (text_is_digit(*line)) {
        line++;
    }
    return text_at_end(&line);
}

static void run_plain(App *app, Command command) {
    switch (command) {
    case COMMAND_EXPORT:
        display_export(app);
        break;
    case COMMAND_BOARD:
        display_game(app);
        break;
    case COMMAND_RESTART:
        play_restart(app);
        break;
    case COMMAND_INFO:
        display_info(&app->out);
        out_char(&app->out, '\n');
        break;
    default:
        out_text(&app->out, help);
        break;
    }
}

bool command_run(App *app, const char *line) {
    if (text_at_end(&line)) {
        return true;
    }
    if (command_is_moves(line)) {
        play_moves(app, line);
        return true;
    }
    const Command command = command_take(&line);
    if (command == COMMAND_NONE) {
        return false;
    }
    if (text_at_end(&line)) {
        run_plain(app, command);
    } else {
        fault_set(&app->fault, FAULT_EXTRA_WORDS);
    }
    return true;
}
