#include "catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

extern const PartKind PART_SSD1306, PART_SH1106;
static const PartKind *const kinds[] = {&PART_SSD1306, &PART_SH1106, NULL};

static char mistake[256];

static const char *list_kinds(void) {
    snprintf(mistake, sizeof mistake, "the parts are");
    for (const PartKind *const *kind = kinds; *kind != NULL; kind++) {
        const size_t used = strlen(mistake);
        snprintf(mistake + used, sizeof mistake - used, "%s %s", kind == kinds ? "" : ",",
                 (*kind)->name);
    }
    return mistake;
}

static const char *choose_address(const PartKind *kind, const char *text, PartChoice *choice) {
    char *end = NULL;
    const unsigned long address = strtoul(text, &end, 16);
    if (*end != '\0' || address < kind->first_address || address > kind->last_address) {
        snprintf(mistake, sizeof mistake, "its address is from 0x%02X to 0x%02X",
                 kind->first_address, kind->last_address);
        return mistake;
    }
    choice->address = (uint8_t)address;
    return NULL;
}

const char *catalog_choose(const char *text, PartChoice *choice) {
    const size_t length = strcspn(text, ":");
    for (const PartKind *const *kind = kinds; *kind != NULL; kind++) {
        if (strlen((*kind)->name) == length && strncasecmp(text, (*kind)->name, length) == 0) {
            *choice = (PartChoice){*kind, (*kind)->first_address};
            return text[length] == '\0' ? NULL : choose_address(*kind, text + length + 1, choice);
        }
    }
    return list_kinds();
}
