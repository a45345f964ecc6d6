#include "base/platform.h"
#include "check.h"
#include "compare.h"
#include "plain_search.h"
#include "puzzle/advice.h"
#include "puzzle/solver.h"
#include "rules/robot_scan.h"

static Model model;
static uint8_t bits[BOARD_MAX_BYTES];
static Board board = {.bits = bits};
static Position position;

// A few robots in few rows and columns, so that many of these boards can be won.
static void deal(uint64_t seed) {
    Dice dice = {seed};
    char moves[3];
    do {
        const int rows = dice_roll(&dice, 3, 9);
        const int columns = dice_roll(&dice, 3, 11);
        model_lasting_game(&model, &dice, rows, columns, 12, 2, moves);
    } while (model.count < 2 || model.count > 10);
    compare_make_board(&board, &model);
    fold_start(&board, &position);
}

// In exactly so much memory, so that the sanitizer sees any step outside it.
static Verdict search(Solver *solver, size_t size) {
    *solver = (Solver){.memory = malloc(size), .size = size, .budget = SIZE_MAX};
    const Verdict verdict = solver_search(solver, &board, &position);
    free(solver->memory);
    return verdict;
}

TEST(the_solver_finds_the_shortest_win_or_that_there_is_none) {
    int wins = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        deal(seed);
        Solver solver;
        const int par = plain_par(&model);
        const Verdict verdict = search(&solver, 1 << 16);
        const char *text = model_problem(&model, "");
        check(verdict == (par == PLAIN_NO_WIN ? VERDICT_NO_WIN : VERDICT_WIN),
              "seed %d: verdict %d on\n%s", (int)seed, verdict, text);
        if (verdict == VERDICT_WIN) {
            check(solver.length == par &&
                      model_turn(&model, move_key(solver.first)) == MODEL_ALIVE &&
                      plain_par(&model) == par - 1,
                  "seed %d: %d moves from %d, but par is %d on\n%s", (int)seed, solver.length,
                  solver.first, par, text);
            wins++;
        }
    }
    assert_in_range(wins, 150, 1350);
}

TEST(short_of_memory_the_solver_says_so_and_is_never_wrong) {
    int gave_up = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        deal(seed);
        Solver roomy;
        Solver cramped;
        const Verdict truth = search(&roomy, 1 << 16);
        const Verdict verdict = search(&cramped, 1 + seed % 100);
        check(verdict == VERDICT_UNKNOWN || (verdict == truth && cramped.length == roomy.length),
              "seed %d", (int)seed);
        gave_up += verdict == VERDICT_UNKNOWN;
    }
    assert_in_range(gave_up, 100, 1400);
}

TEST(the_solver_stops_when_its_budget_is_spent) {
    static uint8_t memory[4096];
    model_read(&model, "5 7 R...... ....... ...I... ....... R......");
    compare_make_board(&board, &model);
    fold_start(&board, &position);
    Solver solver = {.memory = memory, .size = sizeof memory, .budget = 1};
    assert_int_equal(solver_search(&solver, &board, &position), VERDICT_UNKNOWN);
    solver.budget = 2;
    assert_int_equal(solver_search(&solver, &board, &position), VERDICT_WIN);
}

TEST(a_solution_that_runs_out_of_time_is_not_given_in_part) {
    static uint8_t memory[4096];
    model_read(&model, "5 7 R....R. ....... ..I.... ....... .......");
    compare_make_board(&board, &model);
    Advice advice = {.code = ADVICE_UNKNOWN};
    uint16_t allowed = 0;
    for (; advice.code == ADVICE_UNKNOWN && allowed < 1000; allowed++) {
        Solver solver = {.memory = memory,
                         .size = sizeof memory,
                         .budget = SIZE_MAX,
                         .timed = true,
                         .deadline = (uint16_t)(platform_millis() + allowed)};
        uint8_t pairs[HISTORY_BYTES(HISTORY_MAX)] = {0};
        History history = HISTORY_IN(pairs);
        Game game;
        game_open(&game, &board, &history);
        advice_find(&advice, &solver, &game, ASK_SOLUTION);
    }
    check(allowed > 1, "it never ran out of time");
    assert_int_equal(advice.code, ADVICE_SOLUTION);
    assert_int_equal(advice.count, 3);
    assert_memory_equal(advice.list, ((Move[]){1, 2, 6}), 3);
}

static bool has_mate(Spot robot) {
    return plain_mates(&model, robot) > 0;
}

TEST(a_robot_is_stranded_when_it_shares_no_line_but_the_players) {
    int positions_with_stranded = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        deal(seed);
        for (char key = '1'; key <= '9'; key++) {
            if (model_turn(&model, key) == MODEL_ALIVE) {
                fold_turn(&board, &position, move_from_key(key));
            }
            RobotScan scan;
            scan_robots(&scan, &board, &position);
            bool any = false;
            for (const Spot *robot = model.robots; robot < model.robots + model.count; robot++) {
                any = any || !has_mate(*robot);
                check(scan_is_stranded(&scan, &board, &position,
                                       (Cell){(uint8_t)robot->row, (uint8_t)robot->column}) !=
                          has_mate(*robot),
                      "seed %d", (int)seed);
            }
            check(scan.any_stranded == any, "seed %d", (int)seed);
            positions_with_stranded += any;
        }
    }
    assert_in_range(positions_with_stranded, 1000, 3000 * 9 - 1000);
}
