#include "interrupts.h"

static void change(Interrupts *interrupts, uint32_t *mask, Vector vector, bool up) {
    const uint32_t before = interrupts_pending(interrupts);
    *mask = up ? *mask | VECTOR_BIT(vector) : *mask & ~VECTOR_BIT(vector);
    if ((interrupts_pending(interrupts) & ~before) != 0) {
        clocks_end_stretch(interrupts->clocks);
    }
}

static void call(const VectorHook *hook, Vector vector) {
    if (hook->call != NULL) {
        hook->call(hook->context, vector);
    }
}

void interrupt_set_flag(Interrupts *interrupts, Vector vector, bool up) {
    const bool rises = up && !interrupt_flag(interrupts, vector);
    change(interrupts, &interrupts->flags, vector, up);
    if (rises) {
        call(&interrupts->on_any_flag, vector);
    }
}

void interrupt_set_level(Interrupts *interrupts, Vector vector, bool up) {
    change(interrupts, &interrupts->levels, vector, up);
}

void interrupt_enable(Interrupts *interrupts, Vector vector, bool on) {
    change(interrupts, &interrupts->enabled, vector, on);
}

void interrupt_enter(Interrupts *interrupts, Vector vector) {
    interrupt_set_flag(interrupts, vector, false);
    call(&interrupts->on_entry[vector], vector);
}
