#include "paste.h"

#include "commands.h"
#include "problem.h"

static const FLASH Transition transitions[] = PASTE_TRANSITIONS;

void paste_follow(Paste *paste, PasteCue cue) {
    paste->state = (PasteState)MACHINE_NEXT(transitions, paste->state, cue);
}

void paste_begin(Paste *paste, const App *app, bool has_line_ends) {
    paste->has_line_ends = has_line_ends;
    paste->slow = false;
    paste->rested = false;
    paste_follow(paste, app->fault.code == FAULT_NONE ? CUE_BEGUN : CUE_BAD_NUMBERS);
}

bool paste_is_skipping(const Paste *paste) {
    return paste->state == PASTE_SKIP_NUMBERS || paste->state == PASTE_SKIP_ROWS ||
           paste->state == PASTE_SKIP_BURST;
}

// An I or an r could as well be in a title, so they count as no cell.
static void skip_char(Paste *paste, Fault *fault, char c) {
    if (c == '.' && (fault->code == FAULT_UNKNOWN_COMMAND || fault->code == FAULT_LONG_LINE)) {
        fault->code = FAULT_BARE_PROBLEM; // that line was the start of a board, or its title
    }
    if (c == '.' || c == 'R') {
        paste_follow(paste, CUE_CELL);
    } else if (text_is_digit(c) && !paste->in_word) {
        paste_follow(paste, CUE_NUMBER);
    }
}

// The character that causes an error is the first to be skipped.
static void take(Paste *paste, App *app, char c, bool cut) {
    PasteCue cue = CUE_NONE;
    if (paste_is_reading(paste)) {
        cue = problem_feed(app, c);
    }
    if (cue != CUE_NONE) {
        const bool answered = cue == CUE_ANSWERED || cue == CUE_SEA_ANSWERED;
        paste_follow(paste, answered && cut ? CUE_ANSWERED_AT_CUT : cue);
    }
    if (!paste_is_reading(paste)) {
        skip_char(paste, &app->fault, c);
    }
    paste->in_word = c != ' ' && c != '\n';
    paste->rested = false;
}

void paste_take_char(Paste *paste, App *app, char c) {
    take(paste, app, c, false);
}

void paste_take_line_end(Paste *paste, App *app, bool cut) {
    if (paste_is_reading(paste) && paste->rested && problem_awaits_moves(&app->problem)) {
        paste_follow(paste, problem_end(app)); // "Enter for none"
    } else {
        take(paste, app, '\n', cut);
    }
}

// A load needs no moves, so its game is shown without waiting for them.
static void rest_between_lines(Paste *paste, App *app) {
    const Problem *problem = &app->problem;
    if (problem->kind == PROBLEM_LOAD && problem_awaits_moves(problem)) {
        const bool moves_may_follow = paste->slow && paste->has_line_ends;
        (void)problem_end(app); // with no moves it cannot fail
        if (moves_may_follow) {
            out_text(
                TEXT("note: until Enter, moves are part of the load, which skips the guard\n"));
        }
        paste_follow(paste, moves_may_follow ? CUE_SLOW_BOARD_SHOWN : CUE_ANSWERED);
    } else if (!out_is_mid_line()) {
        problem_ask(problem);
    }
}

void paste_take_rest(Paste *paste, App *app, const Line *line, bool sender_waits) {
    paste->slow |= sender_waits;
    if (!paste->slow) {
        paste_follow(paste, CUE_PASTE_OVER);
    }
    if (paste_is_reading(paste)) {
        if (!line_is_open(line)) {
            rest_between_lines(paste, app);
        }
        paste->slow = problem_has_begun(&app->problem);
    }
}

// Every line of a sea has a space, so digits without one that come after a rest are moves again.
bool paste_claims(const Paste *paste, LineKind kind) {
    return paste_is_skipping(paste) &&
           !(paste->state == PASTE_SKIP_NUMBERS && paste->rested && kind == LINE_DIGITS);
}

// A line end shows that the silence before it was only a pause, and so do earlier ones.
static bool goes_on_with_cut_line(const Paste *paste, LineKind kind, bool cut) {
    if (paste->state == PASTE_AFTER_CUT) {
        return kind != LINE_EMPTY && (!cut || paste->has_line_ends);
    }
    return paste->state == PASTE_MOVED_ON && !cut;
}

void paste_take_moves(Paste *paste, App *app, const Line *line, bool cut) {
    const LineKind kind = line_kind(line);
    PasteCue cue = cut ? CUE_CUT_MOVES : CUE_START_AGAIN;
    if (CRAZY_JUDGE && goes_on_with_cut_line(paste, kind, cut)) {
        fault_set(&app->fault, FAULT_CUT_PROBLEM);
        cue = cut ? CUE_NONE : CUE_START_AGAIN;
    } else if (kind == LINE_EMPTY) {
        cue = CUE_EMPTY_LINE;
    } else if (CRAZY_SHARK && paste->state == PASTE_AFTER_SEA && kind == LINE_DIGITS &&
               !(cut && paste->slow)) { // a key after a sea that was typed is a move
        out_text(TEXT("note: taken as the sea's answer, and not played\n"));
    } else {
        command_play_moves(app, line->text, paste->state != PASTE_AFTER_BOARD);
    }
    paste_follow(paste, cue);
}
