// Overrules the compiler, which at -Os weighs only flash.
#ifndef CRAZY_INLINE_H
#define CRAZY_INLINE_H

// For speed.
#define ALWAYS_INLINE inline __attribute__((always_inline))
// So that a function's variables burden neither its caller's stack nor its caller's registers.
#define OWN_FRAME __attribute__((noinline))

#endif
