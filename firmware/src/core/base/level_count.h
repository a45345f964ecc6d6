// The length of the campaign. It is here, and a macro, so that the text of an error can have it.
#ifndef CRAZY_LEVEL_COUNT_H
#define CRAZY_LEVEL_COUNT_H

#define LEVEL_COUNT 60

#endif
