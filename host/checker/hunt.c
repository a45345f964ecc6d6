#include "hunt.h"

#include "difference.h"
#include "pool.h"
#include "progress_line.h"

#include <string.h>

#define NO_INPUT UINT32_MAX

enum {
    HASTE = 10, // a hang is first shrunk with a limit that is so many times shorter
    REMEMBERED = 4096,
    VOTERS = 32, // inputs of all sizes that have a say in naming the mistake
};

typedef enum { STAGE_SEARCH, STAGE_SHRINK, STAGE_REPEAT, STAGE_VOTE } Stage;

typedef struct {
    const CaseProblem *problem;
    Program program;
    Finding *finding;
    Stage stage;
    CaseText parent; // the input whose candidates are being tried
    Pool pool;
    uint32_t indexes[POOL_MOST_SLOTS]; // of each slot's input, or NO_INPUT
    uint64_t cleared[REMEMBERED];      // hashes of inputs that need not run again
    const char *votes[VOTERS + 1];     // the mistake behind each wrong answer, or NULL
    size_t vote_count;
} Hunt;

static uint64_t hash_of(const CaseText *input) {
    uint64_t hash = 0xCBF29CE484222325U; // FNV-1a
    for (const char *next = input->text; *next != '\0'; next++) {
        hash = (hash ^ (uint8_t)*next) * 0x100000001B3U;
    }
    return hash;
}

// False if the stage has no input with this index.
static bool make_input(const Hunt *hunt, uint32_t index, CaseText *input) {
    if (hunt->stage == STAGE_SHRINK) {
        return hunt->problem->smaller(hunt->parent.text, index, input);
    }
    if (hunt->stage == STAGE_REPEAT) {
        *input = hunt->parent;
        return index == 0;
    }
    const uint32_t count = hunt->problem->default_count;
    const uint32_t number = hunt->stage == STAGE_VOTE ? index * count / VOTERS : index;
    if (number >= count) {
        return false;
    }
    hunt->problem->make(hunt->finding->seed, number, CASES_GROWING, input);
    return true;
}

// After the search, only a failure of the same kind counts.
static bool is_wanted(const Hunt *hunt, const CaseText *input, Execution *execution) {
    const Execution *found = &hunt->finding->execution;
    if (hunt->stage != STAGE_SEARCH &&
        (execution->end != found->end || execution->code != found->code)) {
        return false;
    }
    if (execution->end != RUN_EXITED || execution->code != 0) {
        return true;
    }
    CaseText answer;
    hunt->problem->answer(input->text, &answer);
    execution->output_size = difference_tidy(execution->output, execution->output_size);
    return strcmp(execution->output, answer.text) != 0;
}

static void show_progress(const Hunt *hunt, uint32_t index) {
    if (hunt->stage == STAGE_SEARCH) {
        progress_line_show("input %u of %u", index + 1, hunt->problem->default_count);
    } else if (hunt->stage == STAGE_VOTE) {
        progress_line_show("looking for the cause");
    } else {
        progress_line_show("found a failure; shrinking %zu bytes, try %u",
                           strlen(hunt->parent.text), index + 1);
    }
}

// Gives the free slots the inputs from *next on and before `end`. False if all are still free.
static bool fill_slots(Hunt *hunt, uint32_t *next, uint32_t end) {
    bool any = false;
    for (size_t slot = 0; slot < hunt->pool.size; slot++) {
        CaseText input;
        while (hunt->indexes[slot] == NO_INPUT && *next < end && make_input(hunt, *next, &input)) {
            const uint64_t hash = hash_of(&input);
            if (hunt->stage == STAGE_SEARCH || hunt->cleared[hash % REMEMBERED] != hash) {
                show_progress(hunt, *next);
                pool_start(&hunt->pool, slot, &hunt->program, input.text);
                hunt->indexes[slot] = *next;
            }
            ++*next;
        }
        any = any || hunt->indexes[slot] != NO_INPUT;
    }
    return any;
}

static void cancel_after(Hunt *hunt, uint32_t index) {
    for (size_t slot = 0; slot < hunt->pool.size; slot++) {
        if (hunt->indexes[slot] > index) {
            pool_cancel(&hunt->pool, slot);
            hunt->indexes[slot] = NO_INPUT;
        }
    }
}

// The first index from `next` on whose input fails, or NO_INPUT. That input becomes the finding.
static uint32_t first_failure(Hunt *hunt, uint32_t next) {
    uint32_t first = NO_INPUT;
    hunt->parent = hunt->finding->input;
    while (fill_slots(hunt, &next, first)) {
        const size_t slot = pool_wait(&hunt->pool);
        const uint32_t index = hunt->indexes[slot];
        hunt->indexes[slot] = NO_INPUT;
        Execution *execution = hunt->pool.slots[slot].execution;
        CaseText input;
        (void)make_input(hunt, index, &input);
        if (!is_wanted(hunt, &input, execution)) {
            const uint64_t hash = hash_of(&input);
            hunt->cleared[hash % REMEMBERED] = hash;
        } else if (hunt->stage == STAGE_VOTE) {
            hunt->votes[hunt->vote_count++] = hunt->problem->mistake(input.text, execution->output);
        } else {
            first = index;
            hunt->finding->input = input;
            hunt->finding->execution = *execution;
            cancel_after(hunt, first);
        }
    }
    return first;
}

static void shrink(Hunt *hunt) {
    hunt->stage = STAGE_SHRINK;
    for (uint32_t index = 0; (index = first_failure(hunt, 0)) != NO_INPUT;) {
        while (index != NO_INPUT) {
            index = first_failure(hunt, index);
        }
    }
}

// Each step of shrinking a hang takes the whole limit. So this uses a short one, and keeps the
// result only if it also outlasts the real one.
static bool shrink_hastily(Hunt *hunt) {
    const Finding original = *hunt->finding;
    const uint32_t limit_ms = hunt->program.limit_ms;
    hunt->program.limit_ms /= HASTE;
    shrink(hunt);
    hunt->program.limit_ms = limit_ms;
    hunt->stage = STAGE_REPEAT;
    if (strcmp(original.input.text, hunt->finding->input.text) == 0 ||
        first_failure(hunt, 0) != NO_INPUT) {
        return true;
    }
    *hunt->finding = original;
    return false;
}

// On a tiny input many mistakes give the same answer. So one is named only if it also explains most
// of the wrong answers on other inputs.
static const char *name_mistake(Hunt *hunt) {
    const Finding *finding = hunt->finding;
    hunt->votes[hunt->vote_count++] =
        hunt->problem->mistake(finding->input.text, finding->execution.output);
    hunt->stage = STAGE_VOTE;
    (void)first_failure(hunt, 0);
    for (size_t index = 0; index < hunt->vote_count; index++) {
        size_t same = 0;
        for (size_t other = 0; other < hunt->vote_count; other++) {
            same += hunt->votes[other] == hunt->votes[index];
        }
        if (2 * same > hunt->vote_count) {
            return hunt->votes[index];
        }
    }
    return NULL;
}

bool hunt_failure(const CaseProblem *problem, const Program *program, uint32_t seed,
                  Finding *finding) {
    Hunt state = {.problem = problem, .program = *program, .finding = finding};
    for (size_t slot = 0; slot < POOL_MOST_SLOTS; slot++) {
        state.indexes[slot] = NO_INPUT;
    }
    finding->seed = seed;
    pool_open(&state.pool);
    const uint32_t first = first_failure(&state, 0);
    if (first != NO_INPUT && finding->execution.end != RUN_NOT_STARTED) {
        finding->number = first + 1;
        if (finding->execution.end != RUN_TIMED_OUT || !shrink_hastily(&state)) {
            shrink(&state);
        }
        const bool answered = finding->execution.end == RUN_EXITED && finding->execution.code == 0;
        finding->mistake = answered ? name_mistake(&state) : NULL;
    }
    pool_close(&state.pool);
    return first != NO_INPUT;
}
