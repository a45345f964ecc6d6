#include "sea_steps.h"

#include "json.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char title[64];
    char sentence[300];
} Caption;

// It leaves the step's object open.
static void begin_step(const Caption *caption, const Sea *sea, const uint32_t *fish) {
    json_open(NULL, '{');
    json_text("title", caption->title);
    json_text("sentence", caption->sentence);
    json_number("shark", sea->shark);
    json_open("cells", '[');
    for (size_t cell = 0; cell < SEA_CELLS; cell++) {
        json_open(NULL, '{');
        json_number("smell", sea->smell[cell]);
        json_open("fish", '[');
        for (size_t heading = 0; heading < SEA_HEADINGS; heading++) {
            json_number(NULL, *fish++);
        }
        json_close(']');
        json_close('}');
    }
    json_close(']');
}

static Caption caption_of(const char *part, unsigned round, unsigned rounds) {
    Caption caption = {0};
    snprintf(caption.title, sizeof caption.title, "Round %u of %u: %s", round, rounds, part);
    return caption;
}

static void write_start(const Sea *sea) {
    Caption caption = {.title = "Start"};
    snprintf(caption.sentence, sizeof caption.sentence,
             "The sea holds %u fish, and the shark is at row %d, column %d.", sea->total,
             sea->shark / SEA_SIDE + 1, sea->shark % SEA_SIDE + 1);
    begin_step(&caption, sea, sea->fish);
    json_close('}');
}

static void write_swim(const Sea *sea, unsigned rounds) {
    Caption caption = caption_of("the fish swim", sea->round + 1U, rounds);
    snprintf(caption.sentence, sizeof caption.sentence,
             "A copy is kept of %u fish. Each then swims one cell if it can, and turns "
             "counter-clockwise to avoid the edge, the shark or a smell.",
             sea->total);
    begin_step(&caption, sea, sea->swum);
    json_bool("swims", true);
    json_close('}');
}

static void write_hunt(const Sea *before, const Sea *sea, unsigned rounds) {
    static const char *const ways[] = {
        [SHARK_UP] = "up", [SHARK_LEFT] = "left", [SHARK_DOWN] = "down", [SHARK_RIGHT] = "right"};
    bool faded = false;
    for (size_t cell = 0; cell < SEA_CELLS; cell++) {
        faded = faded || (before->smell[cell] > 0 && sea->smell[cell] == 0);
    }
    Caption caption = caption_of("the shark hunts", sea->round, rounds);
    snprintf(caption.sentence, sizeof caption.sentence,
             "The shark goes %s, %s, %s and eats %u fish. %s%s", ways[sea->path[0]],
             ways[sea->path[1]], ways[sea->path[2]], sea->eaten,
             sea->eaten > 0
                 ? "No path has more. Where it ate, a smell stays for two rounds."
                 : "No path has any, so it takes the first in the order up, left, down, right.",
             faded ? " The smell from two rounds ago fades." : "");
    begin_step(&caption, sea, sea->swum);
    json_open("path", '[');
    uint8_t cell = before->shark;
    json_number(NULL, cell);
    for (size_t index = 0; index < SHARK_STEPS; index++) {
        cell = shark_step(cell, (uint8_t)sea->path[index]);
        json_number(NULL, cell);
    }
    json_close(']');
    json_close('}');
}

static void write_copies(const Sea *before, const Sea *sea, unsigned rounds) {
    Caption caption = caption_of("the copies appear", sea->round, rounds);
    snprintf(
        caption.sentence, sizeof caption.sentence,
        "The copies appear where the fish began this round: %u copied and %u not eaten make %u fish.",
        before->total, before->total - sea->eaten, sea->total);
    begin_step(&caption, sea, sea->fish);
    json_close('}');
}

bool sea_steps_write(const SeaSetup *setup, const char *answer) {
    Sea sea;
    shark_start(&sea, setup);
    json_text("kind", "sea");
    json_open("steps", '[');
    write_start(&sea);
    while (sea.round < setup->rounds && !sea.overflowed) {
        shark_swim(&sea);
        write_swim(&sea, setup->rounds);
        const Sea before = sea;
        shark_play(&sea, (uint8_t)(sea.round + 1), &(Fault){0});
        write_hunt(&before, &sea, setup->rounds);
        write_copies(&before, &sea, setup->rounds);
    }
    json_close(']');
    return !sea.overflowed && strtoul(answer, NULL, 10) == sea.total;
}
