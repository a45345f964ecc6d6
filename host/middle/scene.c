#include "scene.h"

#include "messages.h"
#include "sentences/sentences.h"

#include <stdio.h>
#include <string.h>

#define WRITE(array, ...) snprintf(array, sizeof(array), __VA_ARGS__)

static Figure *add_figure(Scene *scene, const char *label, unsigned value) {
    Figure *figure = &scene->figures[scene->figure_count++];
    *figure = (Figure){.label = label, .stars = NO_STARS};
    WRITE(figure->value, "%u", value);
    return figure;
}

static void describe_arcade(Scene *scene, const Mirror *mirror) {
    const ArcadeFigures *arcade = &mirror->now.arcade;
    const uint16_t best = mirror->records.scores[0].points;
    WRITE(scene->title, "Arcade, seed %u", arcade->seed);
    WRITE(scene->summary, "wave %u  score %u  safe %u", arcade->wave, arcade->score,
          arcade->teleports);
    add_figure(scene, "Wave", arcade->wave);
    add_figure(scene, "Robots", mirror->now.robots);
    add_figure(scene, "Safe teleports", arcade->teleports);
    Figure *score = add_figure(scene, "Score", arcade->score);
    WRITE(score->aside, " best %u", best > arcade->score ? best : arcade->score);
}

static void describe_game(Scene *scene, const Mirror *mirror) {
    const GameState *now = &mirror->now;
    const GameStatus *status = &now->status;
    Figure *moves = add_figure(scene, "Moves", now->played);
    if (strlen(now->moves) > now->played) {
        WRITE(moves->aside, "of %zu", strlen(now->moves));
    }
    add_figure(scene, "Robots", now->robots);
    if (status->mode == PLAY_LOADED) {
        WRITE(scene->title, "Loaded board, %ux%u", now->rows, now->columns);
        Figure *place = add_figure(scene, "At", 0);
        WRITE(place->value, "%d,%d", now->player.row + 1, now->player.column + 1);
    } else if (status->mode == PLAY_LEVEL) {
        WRITE(scene->title, "Level %u of %d", status->number, LEVEL_COUNT);
        scene->chapter = sentences_chapter(status->chapter);
        add_figure(scene, "Par", status->par)->stars = mirror->stars[status->number - 1];
        add_figure(scene, "Difficulty", status->difficulty);
    } else {
        WRITE(scene->title, "Puzzle %s, seed %u", sentences_grade(status->grade), status->number);
        add_figure(scene, "Par", status->par);
        if (mirror->records.known) {
            Figure *streak = add_figure(scene, "Streak", 0);
            WRITE(streak->value, "%u, best %u", mirror->records.streak,
                  mirror->records.best_streak);
        }
    }
    WRITE(scene->summary, "%s   moves %u", scene->title, now->played);
}

static void add_offers(Scene *scene, const Middle *middle) {
    const bool *const switches[ACTION_QUIT + 1] = {[ACTION_MATES] = &middle->aids.mates,
                                                   [ACTION_PREVIEW] = &middle->aids.preview,
                                                   [ACTION_STEPS] = &middle->aids.steps,
                                                   [ACTION_GUARD] = &middle->mirror.now.guard};
    for (const ActionKind *kind = action_menu(scene->in_arcade); *kind != ACTION_NONE; kind++) {
        const bool *on = switches[*kind];
        scene->offers[scene->offer_count++] = (Offer){*kind, on != NULL, on != NULL && *on};
    }
}

void scene_compose(Scene *scene, Middle *middle) {
    const Mirror *mirror = &middle->mirror;
    const GameState *now = &mirror->now;
    const AdviceCode advice = middle->overlay.hint.advice.code;
    *scene = (Scene){
        .in_arcade = now->in_arcade,
        .rows = now->rows,
        .columns = now->columns,
        .numbered = !now->in_arcade &&
                    (middle->aids.mates || advice == ADVICE_NUDGE || advice == ADVICE_STRANDED),
        .player = now->player,
        .safe = mirror_is_over(now) ? 0 : now->safe,
        .turn = now->in_arcade ? now->arcade.actions : now->played,
        .situation = now->status.situation,
        .stars_won = now->status.situation == SITUATION_WON ? now->status.stars : 0,
        .question = middle->question,
        .replaying = middle->overlay.replaying,
        .rules = messages_rules(now->in_arcade),
        .records = mirror->records,
        .rank = records_rank(&mirror->records, now->arcade.score, now->arcade.seed),
    };
    (now->in_arcade ? describe_arcade : describe_game)(scene, mirror);
    cells_compose(&scene->cells, middle);
    messages_compose(&scene->message, middle);
    add_offers(scene, middle);
    for (uint8_t level = 1; level <= LEVEL_COUNT; level++) {
        scene->levels[level - 1] =
            (LevelEntry){mirror->stars[level - 1], levels_difficulty(level), levels_chapter(level)};
    }
}
