// The arcade as a mode of play: its run in the arena, and its place among the scores.
#include "../../config.h"
#include "session.h"

NO_INLINE Run *session_open_run(Session *session) {
    if (!arena_holds(&session->arena, TENANT_RUN)) {
        return NULL;
    }
    Run *run = &session->arena.kept_run.run;
    session->outcome = run->caught ? OUTCOME_LOST : OUTCOME_PLAYING;
    return run;
}

// A run is among the scores as soon as it is good enough, so however it ends, nothing is lost.
static void keep(Session *session) {
    KeptRun *kept = &session->arena.kept_run;
    if (progress_raise_score(&session->progress, (Score){kept->run.score, kept->run.seed})) {
        session_save(session);
    }
    arena_hand_over(&session->arena, TENANT_RUN);
    (void)session_run(session);
}

NO_INLINE bool session_start_run(Session *session, uint16_t seed, Fault *fault) {
    if (!CRAZY_ARCADE) {
        return fault_set(fault, FAULT_LEFT_OUT);
    }
    KeptRun *kept = arena_lend_run(&session->arena);
    arcade_start(&kept->run, seed);
    keep(session);
    return true;
}

bool session_act(Session *session, uint8_t action, Fault *fault) {
    Run *run = session_run(session);
    if (run == NULL) {
        return fault_set(fault, FAULT_ONLY_IN_ARCADE);
    }
    if (!arcade_act(run, action, session_has_guard(session), fault)) {
        return false;
    }
    keep(session);
    return true;
}
