// The requests for the arcade.
#include "layouts.h"
#include "verbs.h"

void serve_arcade(App *app) {
    if (session_start_arcade(&app->session, app->request.numbers[0], &app->fault)) {
        request_reply(app);
    }
}

void serve_wave(App *app) {
    const ArcadeRun *run = session_run(&app->session);
    if (!session_in_arcade(&app->session)) {
        return;
    }
    request_reply_number(app, run->actions);
    request_add_number(run->seed);
    request_add_number(run->score);
    request_add_bytes(&run->wave, WAVE_SENT_BYTES);
    request_add_cell(run->player);
    request_add_number(arcade_safe_moves(run));
    request_add_number(session_has_guard(&app->session));
}

void serve_field(App *app) {
    if (session_in_arcade(&app->session)) {
        request_reply_rows(app, NULL);
    }
}

// It names the actions before it, so a repeat finds that it has been done.
void serve_act(App *app) {
    const ArcadeRun *run = session_run(&app->session);
    const uint16_t action = app->request.numbers[1];
    if (!session_in_arcade(&app->session) || !request_needs(app, action - 1U < ARCADE_WAIT)) {
        return;
    }
    const uint16_t done = (uint16_t)(run->actions - app->request.numbers[0]);
    if (done == 1 ||
        (done == 0 && session_move(&app->session, (uint8_t)action, true, &app->fault))) {
        request_reply(app);
    }
}

void serve_resume(App *app) {
    session_resume_campaign(&app->session);
    request_reply(app);
}
