#include "progress.h"

#include "../base/crc.h"

#include <string.h>

NO_INLINE void progress_clear(Progress *progress) {
    const uint8_t sequence = progress->sequence;
    memset(progress, 0, sizeof *progress);
    progress->sequence = sequence;
    progress->version = PROGRESS_VERSION;
    progress->number = progress->level = 1;
    levels_get(1, &progress->layout);
}

static NO_INLINE uint16_t crc_of(const Progress *progress) {
    return crc_add_all(CRC_START, progress, offsetof(Progress, crc));
}

void progress_seal(Progress *progress) {
    progress->crc = crc_of(progress);
}

bool progress_is_valid(const Progress *progress) {
    const bool is_level = progress->grade == GRADE_CAMPAIGN;
    return progress->crc == crc_of(progress) && progress->version == PROGRESS_VERSION &&
           progress->grade <= GRADE_HARD && (!is_level || progress->number == progress->level) &&
           progress->level - 1U < LEVEL_COUNT && layout_is_valid(&progress->layout);
}

void progress_upgrade(Progress *progress) {
    enum { SHARED = offsetof(Progress, scores) };
    const bool sealed = progress->version == 1 &&
                        crc_add_all(CRC_START, progress, SHARED) == progress->scores[0].points;
    memset((uint8_t *)progress + SHARED, 0, sizeof *progress - SHARED);
    progress->version = sealed ? PROGRESS_VERSION : 0;
    progress->level = progress->grade == GRADE_CAMPAIGN ? progress->number : 1;
    progress_seal(progress);
}

static uint8_t shift_of(uint8_t index) {
    return (uint8_t)(index % 4 * 2);
}

uint8_t progress_stars(const Progress *progress, uint8_t level) {
    const uint8_t index = (uint8_t)(level - 1);
    return (progress->stars[index / 4] >> shift_of(index)) & MOST_STARS;
}

NO_INLINE uint8_t progress_all_stars(const Progress *progress) {
    uint8_t stars = 0;
    for (uint8_t level = 1; level <= LEVEL_COUNT; level++) {
        stars = (uint8_t)(stars + progress_stars(progress, level));
    }
    return stars;
}

bool progress_raise_stars(Progress *progress, uint8_t level, uint8_t stars) {
    const uint8_t index = (uint8_t)(level - 1);
    const uint8_t best = progress_stars(progress, level);
    if (stars <= best) {
        return false;
    }
    progress->stars[index / 4] ^= (uint8_t)((stars ^ best) << shift_of(index));
    return true;
}

bool progress_raise_score(Progress *progress, Score score) {
    uint8_t place = 0;
    Score *entry = progress->scores;
    for (; place < PROGRESS_SCORES - 1 && entry->seed != score.seed; entry++) {
        place++;
    }
    if (score.points <= entry->points) {
        return false;
    }
    for (; place > 0 && score.points > entry[-1].points; place--, entry--) {
        entry->points = entry[-1].points;
        entry->seed = entry[-1].seed;
    }
    *entry = score;
    return true;
}
