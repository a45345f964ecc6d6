#include "bench.h"

#include "meter.h"
#include "pictures.h"
#include "transcript.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_TIMEOUT_MS = 10000, MICROSECOND = UNO_MS / 1000, CHUNK = 256 };
enum { LINGER_MS = 500 }; // longer than any silence that the console waits for

typedef struct {
    const ScriptStep *step;
    size_t since; // places in what was heard
    size_t searched;
} Ban;

typedef struct {
    const Bench *bench;
    const Script *script;
    const ScriptStep *step;
    uint64_t timeout; // in cycles, as all times here
    Queue heard;      // nothing is taken from it
    size_t matched;   // the end of the last text that was expected
    Ban *bans;
    size_t ban_count;
    bool unwatched;    // no step has waited since the board was last started or given input
    bool unstarted;    // no step has waited, or sent a line, since it was last started
    size_t started_at; // the place in what was heard
    const ScriptStep *after_input; // the step that follows the last start or input
    bool lingering;                // past the script's end, where the board's time may run out
} Trial;

static void blame(const Trial *trial, const ScriptStep *step) {
    fprintf(stderr, "%s:%u: ", trial->script->path, step->line);
}

static bool bans_hold(Trial *trial) {
    for (Ban *ban = trial->bans; ban < trial->bans + trial->ban_count; ban++) {
        if (transcript_find(&trial->heard, &ban->searched, ban->step->text, ban->step->size) > 0) {
            blame(trial, ban->step);
            fputs("expected never to see ", stderr);
            transcript_quote(ban->step->text, ban->step->size);
            fprintf(stderr, ", but it had come by line %u\n", trial->step->line);
            transcript_show(&trial->heard, ban->since);
            return false;
        }
    }
    return true;
}

// Takes in what the chip has sent. False, after saying why, if the script has failed.
static bool take_output(Trial *trial) {
    const Bench *bench = trial->bench;
    uint8_t bytes[CHUNK];
    for (size_t count = 0; (count = bench->receive(bench->board, bytes, sizeof bytes)) > 0;) {
        queue_add(&trial->heard, bytes, count);
    }
    const char *trouble = bench->trouble(bench->board);
    if (trouble != NULL && !(trial->lingering && bench->is_out_of_time(bench->board))) {
        blame(trial, trial->step);
        fprintf(stderr, "%s\n", trouble);
        transcript_show(&trial->heard, trial->matched);
        return false;
    }
    return bans_hold(trial);
}

static void watch(Trial *trial, uint32_t cycles) {
    trial->bench->run(trial->bench->board, cycles);
    trial->unwatched = false;
    trial->unstarted = false;
}

static uint32_t at_most(uint32_t most, uint64_t cycles) {
    return cycles < most ? (uint32_t)cycles : most;
}

static bool pass_time(Trial *trial, uint64_t cycles) {
    for (uint64_t waited = 0; waited < cycles; waited += UNO_MS) {
        watch(trial, at_most(UNO_MS, cycles - waited));
        if (!take_output(trial)) {
            return false;
        }
    }
    return true;
}

static bool expect_text(Trial *trial) {
    const ScriptStep *step = trial->step;
    size_t searched = trial->matched;
    for (uint64_t waited = 0;; waited += UNO_MS) {
        const size_t end = transcript_find(&trial->heard, &searched, step->text, step->size);
        if (end > 0) {
            trial->matched = end;
            return true;
        }
        if (waited >= trial->timeout) {
            break;
        }
        if (!pass_time(trial, at_most(UNO_MS, trial->timeout - waited))) {
            return false;
        }
    }
    blame(trial, step);
    fputs("expected ", stderr);
    transcript_quote(step->text, step->size);
    fprintf(stderr, " within %.12g ms\n", (double)trial->timeout / UNO_MS);
    transcript_show(&trial->heard, trial->matched);
    return false;
}

// It looks every microsecond, so that it sees a pulse of two digitalWrite calls.
static bool expect_level(Trial *trial) {
    const Bench *bench = trial->bench;
    const ScriptStep *step = trial->step;
    for (uint64_t waited = 0; bench->is_high(bench->board, step->pin) != step->high;
         waited += MICROSECOND) {
        if (waited % UNO_MS == 0 && !take_output(trial)) {
            return false;
        }
        if (waited >= trial->timeout) {
            blame(trial, step);
            fprintf(stderr, "expected pin %s %s within %.12g ms, but it stayed %s\n",
                    step_pin_name(step).text, step->high ? "high" : "low",
                    (double)trial->timeout / UNO_MS, step->high ? "low" : "high");
            return false;
        }
        watch(trial, at_most(MICROSECOND, trial->timeout - waited));
    }
    return true;
}

// For one pulse or period it goes in short strides, so that the next step misses nothing.
static bool run_meter(Trial *trial, const Meter *meter) {
    const Bench *bench = trial->bench;
    const uint32_t stride = meter->step->cycles > 0 ? UNO_MS : MICROSECOND;
    for (uint64_t gone = 0; !meter_is_done(meter); gone += stride) {
        const uint64_t now = bench->now(bench->board);
        if (now >= meter->until) {
            break;
        }
        watch(trial, at_most(stride, meter->until - now));
        if (gone % UNO_MS == 0 && !take_output(trial)) {
            return false;
        }
    }
    return take_output(trial);
}

static bool measure(Trial *trial) {
    const Bench *bench = trial->bench;
    const ScriptStep *step = trial->step;
    const uint64_t cycles = step->cycles > 0 ? step->cycles : trial->timeout;
    if (cycles == 0) {
        blame(trial, step);
        fputs("nothing can be measured with timeout 0; add over MS\n", stderr);
        return false;
    }
    Meter meter = {.step = step,
                   .until = bench->now(bench->board) + cycles,
                   .high = bench->is_high(bench->board, step->pin)};
    bench->listen(bench->board, meter_listen, &meter);
    const bool ran = run_meter(trial, &meter);
    bench->listen(bench->board, NULL, NULL);
    if (ran && !meter_agrees(&meter)) {
        blame(trial, step);
        meter_complain(&meter, cycles);
        return false;
    }
    return ran;
}

static bool needs_part(const Trial *trial, bool has_part) {
    if (!has_part) {
        blame(trial, trial->step);
        fputs("this step needs a part, such as --part ssd1306\n", stderr);
    }
    return has_part;
}

static bool look(const Trial *trial, Picture *seen) {
    const Bench *bench = trial->bench;
    return needs_part(trial, bench->show != NULL && bench->show(bench->board, seen));
}

static bool expect_picture(Trial *trial) {
    Picture stored;
    Picture seen;
    if (!look(trial, &seen) || !pictures_load(trial->script, trial->step, &stored)) {
        return false;
    }
    for (uint64_t waited = 0; memcmp(&seen, &stored, sizeof seen) != 0; waited += UNO_MS) {
        if (waited >= trial->timeout) {
            pictures_complain(trial->script, trial->step, &stored, &seen, trial->timeout);
            return false;
        }
        if (!pass_time(trial, at_most(UNO_MS, trial->timeout - waited)) || !look(trial, &seen)) {
            return false;
        }
    }
    return true;
}

static bool save_picture(const Trial *trial) {
    Picture seen;
    return look(trial, &seen) && pictures_save(trial->script, trial->step, &seen);
}

static void send_line(const Bench *bench, const ScriptStep *step) {
    bench->await_turn(bench->board);
    bench->send(bench->board, step->text, step->size);
    bench->send(bench->board, (const uint8_t *)"\n", 1);
}

static bool take_step(Trial *trial) {
    const Bench *bench = trial->bench;
    const ScriptStep *step = trial->step;
    switch (step->verb) {
    case SCRIPT_EXPECT:
        return expect_text(trial);
    case SCRIPT_PIN:
        return expect_level(trial);
    case SCRIPT_PULSE:
    case SCRIPT_FREQUENCY:
    case SCRIPT_DUTY:
    case SCRIPT_EDGES:
        return measure(trial);
    case SCRIPT_PICTURE:
        return expect_picture(trial);
    case SCRIPT_SAVE_PICTURE:
        return save_picture(trial);
    case SCRIPT_UNPLUG:
    case SCRIPT_PLUG:
        if (!needs_part(trial, bench->plug != NULL &&
                                   bench->plug(bench->board, step->verb == SCRIPT_PLUG))) {
            return false;
        }
        break;
    case SCRIPT_WAIT:
        return pass_time(trial, step->cycles);
    case SCRIPT_SEND:
        send_line(bench, step);
        trial->unstarted = false;
        break;
    case SCRIPT_RAW:
        bench->send(bench->board, step->text, step->size);
        break;
    case SCRIPT_NEVER:
        trial->bans[trial->ban_count++] = (Ban){step, trial->matched, trial->matched};
        return true;
    case SCRIPT_DRIVE:
        bench->drive(bench->board, step->pin, step->high ? UNO_DRIVE_HIGH : UNO_DRIVE_LOW);
        break;
    case SCRIPT_RELEASE:
        bench->drive(bench->board, step->pin, UNO_DRIVE_NONE);
        break;
    case SCRIPT_VOLTS:
        bench->set_volts(bench->board, step->pin, step->millivolts);
        break;
    case SCRIPT_TIMEOUT:
        trial->timeout = step->cycles;
        return true;
    case SCRIPT_RESET:
    case SCRIPT_POWER_CUT:
        (step->verb == SCRIPT_RESET ? bench->reset : bench->cut_power)(bench->board);
        trial->unstarted = true;
        trial->started_at = trial->heard.end;
        break;
    }
    trial->unwatched = true;
    trial->after_input = step + 1;
    return true;
}

static bool await_turn(Trial *trial) {
    trial->bench->await_turn(trial->bench->board);
    return take_output(trial);
}

static bool await_first_words(Trial *trial) {
    for (uint64_t waited = 0; waited < trial->timeout && trial->heard.end == trial->started_at;
         waited += UNO_MS) {
        if (!pass_time(trial, UNO_MS)) {
            return false;
        }
    }
    return true;
}

// Before the program's first instruction every pin is low and a display is dark, whatever the
// program does.
static bool expect_last_levels_again(Trial *trial) {
    const ScriptStep *end = trial->script->steps + trial->script->count;
    for (const ScriptStep *step = trial->after_input; step < end; step++) {
        trial->step = step;
        if (step->verb == SCRIPT_PIN && !expect_level(trial)) {
            return false;
        }
        if (step->verb == SCRIPT_PICTURE && !expect_picture(trial)) {
            return false;
        }
    }
    return true;
}

// A script that ends before the program could react would pass whatever the program does.
static bool linger(Trial *trial) {
    const bool unstarted = trial->unstarted;
    const bool has_bans = trial->ban_count > 0;
    trial->lingering = true;
    return (!unstarted || !has_bans || await_first_words(trial)) &&
           pass_time(trial, (uint64_t)LINGER_MS * UNO_MS) && (!has_bans || await_turn(trial)) &&
           (!unstarted || expect_last_levels_again(trial));
}

bool bench_run(const Bench *bench, const Script *script) {
    Ban *bans = calloc(script->count, sizeof *bans);
    if (bans == NULL) {
        abort();
    }
    Trial trial = {.bench = bench,
                   .script = script,
                   .timeout = (uint64_t)FIRST_TIMEOUT_MS * UNO_MS,
                   .bans = bans,
                   .unwatched = true,
                   .unstarted = true,
                   .after_input = script->steps};
    bool passed = true;
    for (size_t index = 0; passed && index < script->count; index++) {
        trial.step = &script->steps[index];
        passed = take_step(&trial) && take_output(&trial);
    }
    // The answer to the last line may yet hold a banned text, or end in a crash.
    if (passed && (trial.ban_count > 0 || trial.step->verb == SCRIPT_SEND ||
                   trial.step->verb == SCRIPT_RAW)) {
        passed = await_turn(&trial);
    }
    passed = passed && (!trial.unwatched || linger(&trial));
    queue_free(&trial.heard);
    free(bans);
    return passed;
}
