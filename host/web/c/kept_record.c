#include "kept_record.h"

#include "../../days/record_text.h"
#include "json.h"

static Record record;

static bool merge(Record *target, const Record *source) {
    bool changed = false;
    for (uint32_t index = 0; index < source->count; index++) {
        changed |= record_merge(target, &source->entries[index]);
    }
    return changed;
}

void kept_record_sync(Record *other) {
    if (merge(&record, other)) {
        kept_record_save();
    }
    (void)merge(other, &record);
}

static void read_into(Record *target) {
    size_t size = 0;
    const char *text = page_input(&size);
    json_text(NULL, record_read(target, text, size));
}

void kept_record_check(void) {
    static Record scratch;
    scratch.count = 0;
    read_into(&scratch);
}

void kept_record_merge(void) {
    read_into(&record);
}

void kept_record_write(void) {
    static char text[RECORD_TEXT_SIZE];
    record_write(&record, text);
    json_text(NULL, record.count > 0 ? text : "");
}

void kept_record_save(void) {
    kept_record_write();
    page_emit("record");
}
