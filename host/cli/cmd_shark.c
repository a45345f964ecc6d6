// crazy shark: BOJ 23290 on the chip.
#include "batch.h"
#include "cmd.h"

ExitStatus cmd_shark(const Options *options) {
    return batch_run(options, PROBLEM_SEA);
}
