#include "choose.h"

#include "base/text.h"
#include "clock_now.h"
#include "daily.h"
#include "requests.h"
#include "sentences/sentences.h"

#include <stdio.h>

static uint16_t any_seed(void) {
    return (uint16_t)clock_now();
}

static bool is_level(const GameState *now) {
    return !now->in_arcade && now->status.mode == PLAY_LEVEL;
}

static bool may_leave(Middle *middle, const Action *action) {
    const Mirror *mirror = &middle->mirror;
    const GameState *now = &mirror->now;
    if (now->in_arcade) {
        return mirror_is_over(now) ||
               state_confirm(middle, action, "Leave this run unfinished? (y/n)");
    }
    if (now->status.situation == SITUATION_WON) {
        return now->status.mode != PLAY_LOADED ||
               state_confirm(middle, action, "Leave this loaded game? (y/n)");
    }
    if (now->status.mode == PLAY_PUZZLE && mirror->records.streak > 0) {
        return state_confirm(middle, action,
                             "Leave this game unfinished, and end your streak? (y/n)");
    }
    return (now->status.mode != PLAY_LOADED && now->played == 0) ||
           state_confirm(middle, action, "Leave this game unfinished? (y/n)");
}

static bool choose(Middle *middle, Grade grade, unsigned number) {
    if (grade != GRADE_CAMPAIGN) {
        state_show_busy(middle, "Making a puzzle...");
    }
    return requests_change_game(middle, grade != GRADE_CAMPAIGN, "CHOOSE %d %u", grade, number);
}

// Enter is easily pressed out of habit, after a move.
void choose_next(Middle *middle, const Action *action) {
    const GameStatus *status = &middle->mirror.now.status;
    if (status->situation != SITUATION_WON && !may_leave(middle, action)) {
        return;
    }
    switch (status->next) {
    case NEXT_LEVEL:
        choose(middle, GRADE_CAMPAIGN, status->next_number);
        break;
    case NEXT_PUZZLE:
        choose(middle, (Grade)status->next_number, any_seed());
        break;
    case NEXT_BACK:
        requests_change_game(middle, false, "BACK");
        break;
    }
}

void choose_level(Middle *middle, const Action *action) {
    const Mirror *mirror = &middle->mirror;
    const int place = is_level(&mirror->now) ? mirror->now.status.number : mirror->records.level;
    if (!may_leave(middle, action)) {
        return;
    }
    if (action->has_argument) {
        choose(middle, GRADE_CAMPAIGN, action->level);
    } else {
        middle->question = (Question){.kind = QUESTION_LEVEL, .action = *action};
        middle->question.action.level = (uint8_t)(place >= 1 && place <= LEVEL_COUNT ? place : 1);
    }
}

// True if the action has its text. If not, that becomes the question.
static bool has_text(Middle *middle, const Action *action, const char *question,
                     const char *offered) {
    if (!action->has_argument) {
        middle->question = (Question){QUESTION_TEXT, question, *action};
        snprintf(middle->question.action.text, ACTION_TEXT_MAX, "%s", offered);
    }
    return action->has_argument;
}

// A seed alone keeps the grade that is offered.
void choose_puzzle(Middle *middle, const Action *action) {
    const Grade last = middle->mirror.now.status.grade;
    const Grade offered = last == GRADE_CAMPAIGN ? GRADE_EASY : last;
    if (!may_leave(middle, action) ||
        !has_text(middle, action,
                  "New puzzle: easy, medium or hard, and a seed if you have one. Escape goes back.",
                  sentences_grade(offered))) {
        return;
    }
    const char *rest = action->text;
    uint8_t named = text_take_word(&rest, sentences_grades);
    named = named != TEXT_NOT_FOUND ? named : text_take_word(&rest, "e\0m\0h\0");
    uint16_t seed = any_seed();
    (void)text_take_number(&rest, &seed);
    if (!text_at_end(&rest)) {
        state_note(middle, TONE_BAD,
                   "Give easy, medium or hard, then a seed from 0 to 65535 or none.");
    } else {
        choose(middle, named != TEXT_NOT_FOUND ? (Grade)(GRADE_EASY + named) : offered, seed);
    }
}

void choose_daily(Middle *middle, const Action *action) {
    const struct tm date = action->date;
    if (may_leave(middle, action) && choose(middle, DAILY_GRADE, daily_seed(&date))) {
        state_note(middle, TONE_PLAIN,
                   "The puzzle of the day for %d-%02d-%02d. Everyone gets this one.",
                   date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
    }
}

void choose_campaign(Middle *middle, const Action *action) {
    if (is_level(&middle->mirror.now)) {
        state_note(middle, TONE_FAINT, "This is your place in the campaign.");
    } else if (requests_has_feature(middle, "The way back to the campaign") &&
               may_leave(middle, action)) {
        requests_change_game(middle, false, "RESUME");
    }
}

static Reply load(Client *client, void *data) {
    const Action *action = data;
    return mirror_load(client, action->board, action->moves, 0);
}

void choose_board(Middle *middle, const Action *action) {
    Action task = *action;
    if (may_leave(middle, action)) {
        state_show_busy(middle, "Loading the board...");
        requests_do_change(middle, load, &task);
    }
}

// A level keeps its moves through a run.
void choose_arcade(Middle *middle, const Action *action) {
    if (!requests_has_feature(middle, "The arcade") ||
        !(is_level(&middle->mirror.now) || may_leave(middle, action)) ||
        !has_text(middle, action,
                  "The arcade: Enter starts a run, with a seed if you type one. Escape goes back.",
                  "")) {
        return;
    }
    const char *rest = action->text;
    uint16_t seed = any_seed();
    (void)text_take_number(&rest, &seed);
    if (text_at_end(&rest)) {
        requests_change_game(middle, false, "ARCADE %u", seed);
    } else {
        state_note(middle, TONE_BAD, "Give a seed from 0 to 65535, or none.");
    }
}

void choose_arcade_again(Middle *middle, const Action *action) {
    if (may_leave(middle, action)) {
        requests_change_game(middle, false, "ARCADE %u", any_seed());
    }
}
