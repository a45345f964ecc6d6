// crazy judge: BOJ 8972 on the chip.
#include "batch.h"
#include "commands.h"
#include "judge.h"
#include "print.h"
#include "problem.h"
#include "transfer.h"

#include <stdlib.h>
#include <string.h>

// The reply to RUN.
typedef struct {
    uint32_t moves;
    bool caught;
    Cell player;
} Standing;

// The chip's refusal of a move begins with the move's number.
static void place_refusal(Job *job, const BoardProblem *problem) {
    static const char start[] = "move ";
    const char *body = job->client->body;
    const unsigned long move =
        strncmp(body, start, strlen(start)) == 0 ? strtoul(body + strlen(start), NULL, 10) : 0;
    if (move >= 1 && move <= problem->move_count) {
        job->fault_line = problem->move_lines[move - 1];
    }
}

// Has the chip play up to `count` more moves.
static Reply run_moves(Job *job, const BoardProblem *problem, uint32_t count, Standing *standing) {
    const uint32_t before = standing->moves;
    const uint32_t end =
        before + count < problem->move_count ? before + count : problem->move_count;
    uint32_t numbers[4] = {0};
    Reply reply = client_ask(job->client, "RUN %u %.*s", before, (int)(end - before),
                             problem->moves + before);
    reply = client_numbers(job->client, reply, numbers, 4);
    if (reply == REPLY_REFUSED) {
        place_refusal(job, problem);
    }
    if (reply != REPLY_OK) {
        return reply;
    }
    *standing = (Standing){
        numbers[0], numbers[1] != 0, {(uint8_t)(numbers[2] - 1), (uint8_t)(numbers[3] - 1)}};
    const bool count_fits = standing->caught ? standing->moves > before && standing->moves <= end
                                             : standing->moves == end;
    return count_fits && board_holds(&problem->board, standing->player) ? REPLY_OK : REPLY_ODD;
}

static Reply print_board(Job *job, const BoardProblem *problem, Cell player) {
    uint8_t bits[BOARD_MAX_BYTES] = {0};
    Board board = {problem->board.rows, problem->board.columns, player, bits};
    const Reply reply = transfer_fetch(job->client, "GET", &board);
    Judge judge;
    judge_start(&judge, &board);
    judge_answer(print_to(job->answer), &judge, &board);
    return reply;
}

static Reply work(Job *job, const void *input) {
    const BoardProblem *problem = input;
    Standing standing = {0};
    Reply reply = transfer_send(job->client, &problem->board, &job->gave_way);
    while (reply == REPLY_OK) {
        reply = run_moves(job, problem, TRANSFER_REQUEST_TEXT, &standing);
        if (standing.caught || standing.moves == problem->move_count) {
            break;
        }
    }
    if (reply != REPLY_OK) {
        return reply;
    }
    if (!standing.caught) {
        return print_board(job, problem, standing.player);
    }
    fprintf(job->answer, "kraj %u\n", standing.moves);
    return REPLY_OK;
}

static bool read_problem(Source *source, void *problem, Fault *fault) {
    return problem_read_board(source, problem, fault);
}

Status cmd_judge(const Options *options) {
    BoardProblem problem;
    return batch_run(options, &(Worker){&problem, read_problem, work});
}
