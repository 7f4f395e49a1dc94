// Each contact is in a hash table, by its pair, and in a list for each of its two actors.
#include "engine/world/contact_table.h"

#include "engine/containers/memory.h"

static int32_t *bucket_of(const Contacts *contacts, ActorId a, ActorId b) {
    uint64_t low = (uint64_t)int_min(actor_id_slot(a), actor_id_slot(b));
    uint64_t high = (uint64_t)int_max(actor_id_slot(a), actor_id_slot(b));
    uint64_t hash = (low * ACTOR_MAX_COUNT + high) * UINT64_C(0x9e3779b97f4a7c15) >> 32;
    return &contacts->buckets[hash & (uint64_t)(contacts->bucket_count - 1)];
}

static void chain(Contacts *contacts, int32_t number) {
    Contact *contact = &contacts->pool.items[number];
    int32_t *bucket = bucket_of(contacts, contact->hit.actor, contact->hit.other);
    contact->chain = *bucket;
    *bucket = number;
}

static void grow_buckets(Contacts *contacts) {
    free(contacts->buckets);
    contacts->bucket_count = contacts->bucket_count == 0 ? 64 : contacts->bucket_count * 2;
    contacts->buckets = memory_new((size_t)contacts->bucket_count, sizeof(int32_t));
    for (int32_t number = 1; number < contacts->pool.count; number++) {
        if (contacts->pool.items[number].hit.actor != NO_ACTOR) {
            chain(contacts, number);
        }
    }
}

int32_t contact_find(const Contacts *contacts, ActorId a, ActorId b) {
    int32_t number = contacts->count == 0 ? 0 : *bucket_of(contacts, a, b);
    while (number != 0) {
        const Contact *contact = &contacts->pool.items[number];
        if ((contact->hit.actor == a && contact->hit.other == b) ||
            (contact->hit.actor == b && contact->hit.other == a)) {
            break;
        }
        number = contact->chain;
    }
    return number;
}

// Which of a contact's two lists is that of `actor`.
static int end_of(const Contacts *contacts, int32_t number, ActorId actor) {
    return contacts->pool.items[number].hit.actor == actor ? 0 : 1;
}

int32_t contact_next(const Contacts *contacts, int32_t contact, ActorId actor) {
    return contacts->pool.items[contact].next[end_of(contacts, contact, actor)];
}

static void join_list(World *world, int32_t number, ActorId id) {
    Contacts *contacts = world->contacts;
    Actor *actor = world_actor(world, id);
    int32_t next = actor->first_contact;
    contacts->pool.items[number].next[end_of(contacts, number, id)] = next;
    if (next != 0) {
        contacts->pool.items[next].previous[end_of(contacts, next, id)] = number;
    }
    actor->first_contact = number;
}

static void leave_list(World *world, int32_t number, ActorId id) {
    Contacts *contacts = world->contacts;
    int32_t next = contact_next(contacts, number, id);
    int32_t previous = contacts->pool.items[number].previous[end_of(contacts, number, id)];
    if (previous == 0) {
        world_actor(world, id)->first_contact = next;
    } else {
        contacts->pool.items[previous].next[end_of(contacts, previous, id)] = next;
    }
    if (next != 0) {
        contacts->pool.items[next].previous[end_of(contacts, next, id)] = previous;
    }
}

static int32_t take_free_number(Contacts *contacts) {
    int32_t number = contacts->first_free;
    if (number != 0) {
        contacts->first_free = contacts->pool.items[number].chain;
        return number;
    }
    do {
        ARRAY_PUSH(&contacts->pool, (Contact){0});
    } while (contacts->pool.count < 2);
    return contacts->pool.count - 1;
}

int32_t contact_add(World *world, Hit hit) {
    Contacts *contacts = world->contacts;
    if (contacts->count == CONTACT_MAX_COUNT) {
        world->is_overloaded = true;
        return 0;
    }
    if (contacts->count == contacts->bucket_count) {
        grow_buckets(contacts);
    }
    if (world_actor(world, hit.other)->order < world_actor(world, hit.actor)->order) {
        hit = hit_seen_by(hit, hit.other);
    }
    int32_t number = take_free_number(contacts);
    contacts->pool.items[number] = (Contact){.hit = hit, .seen_round = -1};
    contacts->count++;
    chain(contacts, number);
    join_list(world, number, hit.actor);
    join_list(world, number, hit.other);
    return number;
}

void contact_remove(World *world, int32_t contact) {
    Contacts *contacts = world->contacts;
    Hit hit = contacts->pool.items[contact].hit;
    leave_list(world, contact, hit.actor);
    leave_list(world, contact, hit.other);
    int32_t *link = bucket_of(contacts, hit.actor, hit.other);
    while (*link != contact) {
        link = &contacts->pool.items[*link].chain;
    }
    *link = contacts->pool.items[contact].chain;
    contacts->pool.items[contact] = (Contact){.chain = contacts->first_free};
    contacts->first_free = contact;
    contacts->count--;
}

Hit hit_seen_by(Hit hit, ActorId actor) {
    if (hit.actor == actor) {
        return hit;
    }
    return (Hit){
        .actor = hit.other,
        .other = hit.actor,
        .side = direction_opposite(hit.side),
        .actor_moved = hit.other_moved,
        .other_moved = hit.actor_moved,
        .on_arrival = hit.on_arrival,
    };
}

static int compare_hits(const void *first, const void *second) {
    const RankedHit *a = first;
    const RankedHit *b = second;
    if (a->actor_order != b->actor_order) {
        return a->actor_order < b->actor_order ? -1 : 1;
    }
    return (a->other_order > b->other_order) - (a->other_order < b->other_order);
}

void ranked_hits_sort(RankedHits *hits) {
    if (hits->count > 1) {
        qsort(hits->items, (size_t)hits->count, sizeof(RankedHit), compare_hits);
    }
}

void contacts_clear(Contacts *contacts) {
    ARRAY_FREE(&contacts->pool);
    free(contacts->buckets);
    ARRAY_FREE(&contacts->placed);
    ARRAY_FREE(&contacts->stirred);
    ARRAY_FREE(&contacts->begun);
    ARRAY_FREE(&contacts->ended);
    ARRAY_FREE(&contacts->waiting);
    ARRAY_FREE(&contacts->hits);
    ARRAY_FREE(&contacts->news.left);
    ARRAY_FREE(&contacts->news.hit);
    ARRAY_FREE(&contacts->news.touches);
    *contacts = (Contacts){0};
}
