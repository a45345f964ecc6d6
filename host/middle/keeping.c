#include "keeping.h"

void keeping_sync(Middle *middle) {
    const char *failure = middle->front.sync_record(middle->front.context, &middle->record);
    if (failure != NULL && !middle->record_failed) {
        state_note(middle, TONE_BAD, "%s", failure);
    }
    middle->record_failed = failure != NULL;
}
