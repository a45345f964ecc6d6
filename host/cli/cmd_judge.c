// crazy judge: BOJ 8972 on the chip.
#include "batch.h"
#include "cmd.h"

ExitStatus cmd_judge(const Options *options) {
    return batch_run(options, PROBLEM_BOARD);
}
