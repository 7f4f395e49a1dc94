// Copying a world. Whatever world_free() frees must be copied, or left empty, here.
#include "engine/containers/memory.h"
#include "engine/world/contact_table.h"
#include "engine/world/motion.h"

static void copy_parts(Actor *actor) {
    if (actor->owns_movement) {
        actor->movement = memory_copy(actor->movement, 1, sizeof(Movement));
    }
    if (actor->motion == NULL) {
        return;
    }
    Motion *motion = actor->motion = memory_copy(actor->motion, 1, sizeof(Motion));
    RouteSteps *steps = &motion->route.steps;
    if (steps->items != NULL) {
        steps->items = memory_copy(steps->items, (size_t)steps->count, sizeof(RouteStep));
    }
    if (motion->trail != NULL) {
        motion->trail = memory_copy(motion->trail, 1, sizeof(Trail));
    }
}

static Contacts *copy_contacts(const Contacts *from) {
    Contacts *contacts = memory_copy(from, 1, sizeof(Contacts));
    contacts->buckets = memory_copy(from->buckets, (size_t)from->bucket_count, sizeof(int32_t));
    ARRAY_COPY(&contacts->pool, &from->pool);
    ARRAY_COPY(&contacts->placed, &from->placed);
    ARRAY_COPY(&contacts->stirred, &from->stirred);
    ARRAY_COPY(&contacts->begun, &from->begun);
    ARRAY_COPY(&contacts->ended, &from->ended);
    ARRAY_COPY(&contacts->waiting, &from->waiting);
    ARRAY_COPY(&contacts->hits, &from->hits);
    contacts->news = (ContactNews){0};
    return contacts;
}

void world_copy(World *world, const World *from) {
    *world = *from;
    world->terrain = terrain_copy(&from->terrain);
    world->index.entries =
        memory_copy(from->index.entries, (size_t)from->index.entry_count, sizeof(IndexEntry));
    world->index.buckets =
        memory_copy(from->index.buckets, (size_t)from->index.bucket_count, sizeof(int32_t));
    world->contacts = copy_contacts(from->contacts);
    ARRAY_COPY(&world->actors, &from->actors);
    ARRAY_COPY(&world->stalls, &from->stalls);
    ARRAY_COPY(&world->free_slots, &from->free_slots);
    ARRAY_COPY(&world->awake, &from->awake);
    ARRAY_COPY(&world->woken, &from->woken);
    ARRAY_FORGET(&world->scratch);
    ARRAY_FORGET(&world->floods);
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        copy_parts(&world->actors.items[slot]);
    }
}
