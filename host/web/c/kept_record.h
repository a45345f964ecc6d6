// The record of dailies and marks, which the browser keeps whichever chip is in use.
#ifndef CRAZY_WEB_KEPT_RECORD_H
#define CRAZY_WEB_KEPT_RECORD_H

#include "../../days/record.h"
#include "page.h"

// Merges the middle end's record with this one, both ways, and saves this one if it has changed.
void kept_record_sync(Record *other);

// The input of these two is a record's text, and the result is what is wrong with it, or null.
EXPORTED void kept_record_check(void);
EXPORTED void kept_record_merge(void);
// The result is its text, which is empty for a new player.
EXPORTED void kept_record_write(void);
// Emits that as "record", for the page to store.
EXPORTED void kept_record_save(void);

#endif
