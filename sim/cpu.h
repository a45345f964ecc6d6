// Steps the processor: interrupts, sleep, and the checks after each instruction.
#ifndef CRAZY_CPU_H
#define CRAZY_CPU_H

#include "uno.h"

// Runs until a cycle, a crash, or a reset falls due.
void cpu_run(Uno *uno, uint64_t until);

#endif
