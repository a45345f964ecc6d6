#include "play.h"

#include "../../middle/scene.h"
#include "chip.h"
#include "json.h"

static Middle middle;

Middle *play_middle(void) {
    return &middle;
}

void play_open(void) {
    static Scene scene;
    middle.client = chip_client();
    if (chip_greet(&(Greeting){0}) == GREETING_OK && middle_start(&middle) == REPLY_OK) {
        scene_compose(&scene, &middle);
        json_open(NULL, '{');
        json_text("title", scene.title);
        json_close('}');
    }
}
