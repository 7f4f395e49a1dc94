// Actor handles, and the types that the world's headers declare ahead.
#pragma once

#include <stdint.h>

typedef struct World World;
typedef struct Actor Actor;

// An actor's slot in the low 32 bits, and the slot's generation above them.
typedef int64_t ActorId;

#define NO_ACTOR ((ActorId)0)

static inline uint32_t actor_id_slot(ActorId id) {
    return (uint32_t)id;
}
