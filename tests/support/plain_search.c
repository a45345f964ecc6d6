#include "plain_search.h"

#include "check.h"

enum { MOST_ROBOTS = 16, MOST_STATES = 1 << 20 };

typedef struct {
    int32_t count;
    Spot player;
    Spot robots[MOST_ROBOTS];
    double chance;
} State;

static int compare_spots(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Spot));
}

static int compare_states(const void *a, const void *b) {
    return memcmp(a, b, offsetof(State, chance));
}

static State state_of(const Model *model) {
    State state = {.count = model->count, .player = model->player, .chance = 1};
    check(model->count <= MOST_ROBOTS, "too many robots");
    memcpy(state.robots, model->robots, model->count * sizeof(Spot));
    qsort(state.robots, model->count, sizeof(Spot), compare_spots);
    return state;
}

static size_t add_children(Model *model, const State *parent, State *children) {
    size_t count = 0;
    for (char key = '1'; key <= '9'; key++) {
        model->count = parent->count;
        model->player = parent->player;
        memcpy(model->robots, parent->robots, sizeof parent->robots);
        if (model_turn(model, key) == MODEL_ALIVE) {
            children[count++] = state_of(model);
        }
    }
    for (size_t index = 0; index < count; index++) {
        children[index].chance = parent->chance / (double)count;
    }
    return count;
}

static size_t merge_equals(State *from, size_t count, State *to) {
    size_t kept = 0;
    qsort(from, count, sizeof *from, compare_states);
    for (size_t index = 0; index < count; index++) {
        if (kept > 0 && compare_states(&to[kept - 1], &from[index]) == 0) {
            to[kept - 1].chance += from[index].chance;
        } else {
            to[kept++] = from[index];
        }
    }
    return kept;
}

// Stops at the first win, unless it is to add up the chance.
static int search(const Model *start, double *chance) {
    static Model model;
    static State layer[MOST_STATES];
    static State children[MOST_STATES];
    model_copy(&model, start);
    layer[0] = state_of(start);
    int par = PLAIN_NO_WIN;
    size_t count = 1;
    for (int turn = 0; count > 0; turn++) {
        size_t made = 0;
        for (const State *state = layer; state < layer + count; state++) {
            check(made + 9 <= MOST_STATES, "too many states");
            if (state->count > 0) {
                made += add_children(&model, state, children + made);
                continue;
            }
            par = par == PLAIN_NO_WIN ? turn : par;
            if (chance == NULL) {
                return par;
            }
            *chance += state->chance;
        }
        count = merge_equals(children, made, layer);
    }
    return par;
}

int plain_par(const Model *start) {
    return search(start, NULL);
}

double plain_chance(const Model *start) {
    double chance = 0;
    search(start, &chance);
    return chance;
}
