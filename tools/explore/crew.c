#include "tools/explore/crew.h"

#include <SDL.h>

enum { WAIT_MS = 100, STACK_BYTES = 8 * 1024 * 1024 };

typedef struct {
    const Chores *chores;
    atomic_int *next;
    Tester *tester;
    SDL_sem *done;
} Hand;

void crew_init(Crew *crew, const Subject *subject, int32_t count) {
    crew->count = (int32_t)int_clamp(count > 0 ? count : SDL_GetCPUCount(), 1, CREW_MAX_COUNT);
    for (int32_t i = 0; i < crew->count; i++) {
        tester_init(&crew->testers[i], subject);
    }
}

void crew_free(Crew *crew) {
    for (int32_t i = 0; i < crew->count; i++) {
        tester_free(&crew->testers[i]);
    }
}

static int work(void *context) {
    const Hand *hand = context;
    for (int number = (*hand->next)++; number < hand->chores->count; number = (*hand->next)++) {
        hand->chores->work(hand->chores->context, hand->tester, number);
    }
    SDL_SemPost(hand->done);
    return 0;
}

void crew_do(Crew *crew, Chores chores) {
    atomic_int next = 0;
    SDL_sem *done = SDL_CreateSemaphore(0);
    Hand hands[CREW_MAX_COUNT];
    SDL_Thread *threads[CREW_MAX_COUNT];
    for (int32_t i = 0; i < crew->count; i++) {
        hands[i] = (Hand){&chores, &next, &crew->testers[i], done};
        threads[i] = SDL_CreateThreadWithStackSize(work, "tester", STACK_BYTES, &hands[i]);
        if (!threads[i]) {
            work(&hands[i]);
        }
    }
    for (int32_t i = 0; i < crew->count; i++) {
        while (SDL_SemWaitTimeout(done, WAIT_MS) == SDL_MUTEX_TIMEDOUT) {
            chores.wait(chores.context);
        }
    }
    for (int32_t i = 0; i < crew->count; i++) {
        SDL_WaitThread(threads[i], NULL);
    }
    SDL_DestroySemaphore(done);
}
