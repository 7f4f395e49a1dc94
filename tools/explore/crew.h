// The threads, each with a tester of its own.
#pragma once

#include "tools/explore/tester.h"

enum { CREW_MAX_COUNT = 8 };

typedef struct {
    Tester testers[CREW_MAX_COUNT];
    int32_t count;
} Crew;

// A Crew must not move. With a `count` of 0 it has a thread for each processor.
void crew_init(Crew *crew, const Subject *subject, int32_t count);
void crew_free(Crew *crew);

typedef struct {
    void *context;
    int32_t count;
    void (*work)(void *context, Tester *tester, int32_t number); // In any thread, and any order.
    void (*wait)(void *context); // In the caller's, some times a second while the others work.
} Chores;

// Returns when all are done.
void crew_do(Crew *crew, Chores chores);
