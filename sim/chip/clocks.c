#include "clocks.h"

#include <assert.h>

static void find_time(Clocks *clocks, Alarm *alarm) {
    const Clock *clock = &clocks->clocks[alarm->clock];
    if (alarm->tick == NEVER || clock->stopped) {
        alarm->time = NEVER;
        return;
    }
    const uint64_t ticks = alarm->tick > clock->ticks ? alarm->tick - clock->ticks : 0;
    const uint64_t time = clock->since + (ticks << clock->shift);
    alarm->time = time > *clocks->now ? time : *clocks->now;
    if (alarm->time < clocks->horizon) {
        clocks->horizon = alarm->time;
    }
}

void clocks_configure(Clocks *clocks, uint8_t stopped, uint8_t shift) {
    for (ClockName name = 0; name < CLOCK_REAL; name++) {
        Clock *clock = &clocks->clocks[name];
        const bool stops = (stopped >> name & 1) != 0;
        if (stops != clock->stopped || shift != clock->shift) {
            *clock = (Clock){stops, shift, *clocks->now, clocks_ticks(clocks, name)};
        }
    }
    for (size_t index = 0; index < clocks->alarm_count; index++) {
        if (clocks->alarms[index]->clock != CLOCK_REAL) {
            find_time(clocks, clocks->alarms[index]);
        }
    }
}

static Alarm *earliest(const Clocks *clocks) {
    Alarm *first = clocks->alarms[0];
    for (size_t index = 1; index < clocks->alarm_count; index++) {
        first = clocks->alarms[index]->time < first->time ? clocks->alarms[index] : first;
    }
    return first;
}

void clocks_ring(Clocks *clocks) {
    const uint64_t now = *clocks->now;
    Alarm *alarm = earliest(clocks);
    for (; alarm->time <= now; alarm = earliest(clocks)) {
        *clocks->now = alarm->time;
        alarm->tick = alarm->time = NEVER;
        alarm->ring(alarm->context);
    }
    *clocks->now = now;
    clocks->horizon = alarm->time;
}

void alarm_attach(Clocks *clocks, Alarm *alarm, ClockName clock, void (*ring)(void *context),
                  void *context) {
    assert(clocks->alarm_count < CLOCKS_MOST_ALARMS);
    *alarm = (Alarm){ring, context, clock, NEVER, NEVER};
    clocks->alarms[clocks->alarm_count++] = alarm;
}

void alarm_set(Clocks *clocks, Alarm *alarm, uint64_t ticks) {
    alarm->tick = ticks == NEVER ? NEVER : clocks_ticks(clocks, alarm->clock) + ticks;
    find_time(clocks, alarm);
}
