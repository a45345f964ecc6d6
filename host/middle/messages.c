#include "messages.h"

#include "../util/print.h"
#include "sentences/sentences.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 3, 4))) static void say(Message *message, Tone tone,
                                                      const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    message->tone = tone;
}

static void say_win(Message *message, const Mirror *mirror) {
    const GameState *now = &mirror->now;
    const Records *records = &mirror->records;
    static const char *const by_stars[MOST_STARS + 1] = {"", " Over par: r tries again.",
                                                         " Par, with help.", " Par!"};
    char news[96] = "";
    if (now->status.ending != ENDING_NONE) {
        FILE *file = print_to_string(news, sizeof news);
        fputc(' ', file);
        sentences_say_ending(now->status.ending);
        fclose(file);
    } else if (now->status.mode == PLAY_PUZZLE && records->known) {
        snprintf(news, sizeof news, " Puzzles won: %u %s. Streak at par: %u.",
                 records->puzzles_won[now->status.grade - GRADE_EASY],
                 sentences_grade(now->status.grade), records->streak);
    }
    say(message, now->status.ending != ENDING_NONE ? TONE_STAR : TONE_GOOD,
        "You won in %u move%s!%s%s Enter goes on.", now->played, now->played == 1 ? "" : "s",
        by_stars[now->status.stars], news);
}

static void say_chapter(Message *message, uint8_t chapter) {
    say(message, TONE_PLAIN, "Chapter %d, %s. %s", chapter + 1, sentences_chapter(chapter),
        sentences_chapter_line(chapter));
}

static void say_game(Message *message, const Mirror *mirror) {
    const GameState *now = &mirror->now;
    const GameStatus *status = &now->status;
    if (status->situation == SITUATION_WON) {
        say_win(message, mirror);
    } else if (status->situation == SITUATION_CAUGHT) {
        say(message, TONE_BAD, "Caught! Press z to undo, or r to restart.");
    } else if (status->mode == PLAY_LOADED && now->moves[now->played] != '\0') {
        say(message, TONE_PLAIN, "Press x to step through the moves, and z to step back.");
    } else if (status->situation == SITUATION_TRAPPED) {
        say(message, TONE_BAD, "No safe move is left. Press z to undo, or r to restart.");
    } else if (status->situation == SITUATION_STRANDED) {
        say(message, TONE_BAD,
            "A robot is stranded: it can never crash. Press z to undo, or r to restart.");
    } else if (status->lesson > 0 && now->played == 0) {
        say(message, TONE_PLAIN, "%s", sentences_lesson(status->lesson));
    } else if (status->mode == PLAY_LEVEL && now->played == 0) {
        say_chapter(message, status->chapter);
    }
}

static void say_end(Message *message, const Mirror *mirror) {
    static const char *const ranks[PROGRESS_SCORES + 1] = {"",
                                                           " Your best run!",
                                                           " Your second best.",
                                                           " Your third best.",
                                                           " Your fourth best.",
                                                           " Your fifth best."};
    const int rank =
        records_rank(&mirror->records, mirror->now.arcade.score, mirror->now.arcade.seed);
    say(message, rank > 0 ? TONE_STAR : TONE_BAD,
        "Caught in wave %u, with a score of %u.%s Enter starts a new run, = shows the best runs, and c leads back to the campaign.",
        mirror->now.arcade.wave, mirror->now.arcade.score, ranks[rank]);
}

static void say_arcade(Message *message, const Mirror *mirror) {
    const GameState *now = &mirror->now;
    if (mirror_is_over(now)) {
        say_end(message, mirror);
    } else if (now->safe == 0) {
        say(message, TONE_BAD,
            now->arcade.teleports > 0
                ? "No safe move is left. Press t to teleport."
                : "No safe move is left, and no safe teleport. Press t, and hope.");
    } else if (now->arcade.actions == 0) {
        say(message, TONE_PLAIN,
            "Crashes leave wrecks (#), which destroy robots. Hide behind one and press w to wait for double points. When cornered, t teleports.");
    }
}

void messages_compose(Message *message, const Middle *middle) {
    const bool in_arcade = middle->mirror.now.in_arcade;
    *message = middle->note;
    if (message->text[0] != '\0') {
        return;
    }
    if (middle->connected) {
        (in_arcade ? say_arcade : say_game)(message, &middle->mirror);
    } else if (middle->front.in_page) {
        say(message, TONE_BAD, "The Uno is gone. %s to carry on.", middle->front.replug);
    } else {
        say(message, TONE_BAD, "The Uno is gone. %s to carry on, or press %sq to quit.",
            middle->front.replug, in_arcade ? "" : "s to save or ");
    }
}

const char *const *messages_rules(bool in_arcade) {
    static const char *const game[] = {
        "You are I. After each of your moves, every robot steps toward you. Robots that meet crash and vanish. Destroy them all to win.",
        "Two robots can crash only if they are mates: they share a row or column that is not yours. One with no mate is stranded (S), and will catch you in the end.",
        "Par is the shortest win. A win earns a star, a win at par two, and a win at par with no hint or solution three. Undo and nudges are free.",
        "Each point of a level's difficulty halves the chance of winning by luck.", NULL};
    static const char *const arcade[] = {
        "You are I. After each of your moves, every robot steps toward you. Destroy a wave, and a larger one comes. One catch ends the run, and there is no undo.",
        "Robots that meet leave a wreck (#). It destroys any robot that steps on it, and you cannot enter it.",
        "A teleport is safe while you have safe ones, and each wave earns another. After that it is a gamble.",
        "A robot scores 10, or 20 while you wait. The five best runs are kept with their seeds, and a seed gives the same run on every Uno.",
        NULL};
    return in_arcade ? arcade : game;
}
