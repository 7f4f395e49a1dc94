// A contact begins when a move or a placing finds it. It ends when one of its actors has moved or
// changed, no move has found it again, and the two are not at rest in or on each other. Actors
// meet by their hurt boxes, and stop or stand on each other by their bodies.
#include "engine/world/contact_table.h"
#include "engine/world/travel.h"

static bool feels_hit(const Actor *actor, const Actor *other) {
    TagList wanted = actor->traits->hit_tags;
    bool is_wanted = wanted.count == 0;
    for (int32_t i = 0; i < wanted.count && !is_wanted; i++) {
        is_wanted = tags_have(other->traits->tags, wanted.items[i]);
    }
    return actor->traits->feels_hits && is_wanted;
}

static bool feels_touch(const World *world, const Actor *event, const Actor *other) {
    return event->traits->feels_touch && actor_is_player(world, other);
}

static bool is_tracked(const World *world, const Actor *a, const Actor *b) {
    return a != b && levels_meet(a->level, b->level) &&
           (feels_hit(a, b) || feels_hit(b, a) || feels_touch(world, a, b) ||
            feels_touch(world, b, a));
}

// The roles of those that the actor could be in a tracked contact with.
static unsigned partner_roles(const World *world, const Actor *actor) {
    if (actor->traits->feels_hits) {
        return ROLE_ANY;
    }
    return ROLE_SOLID | ROLE_FEELS_HITS | (actor_is_player(world, actor) ? ROLE_FEELS_TOUCH : 0);
}

static bool stands_on(const World *world, const Actor *actor, const Actor *floor) {
    Box box = actor_box(actor);
    Box under = actor_box_near(world, floor, box);
    if (!actor_is_platformer(actor) || box.bottom != under.top || box.left >= under.right ||
        under.left >= box.right) {
        return false;
    }
    // Use only state whose changes reach contacts_note_placed(), which a route and a ladder do not.
    Mover mover = {
        world, actor, box, actor->level, .ignores_actors = actor->ghost, .lands_on_ledges = true};
    return mover_is_stopped_by(&mover, floor, DIRECTION_DOWN);
}

static Box hurt_box_near(const World *world, const Actor *actor, Box near) {
    return wrap_box_near(world->terrain.map, actor_hurt_box(actor), near);
}

static bool rest_together(const World *world, const Actor *a, const Actor *b) {
    return wrap_boxes_overlap(world->terrain.map, actor_hurt_box(a), actor_hurt_box(b)) ||
           stands_on(world, a, b) || stands_on(world, b, a);
}

// The side of `box` that `other` reaches in by least.
static Direction shallowest_side(Box box, Box other) {
    Direction best = DIRECTION_DOWN;
    for (Direction side = DIRECTION_LEFT; side < DIRECTION_COUNT; side++) {
        if (box_gap(box, side, other) > box_gap(box, best, other)) {
            best = side;
        }
    }
    return best;
}

// The side of `actor` on which `other` rests in or on it.
static Direction resting_side(const World *world, const Actor *actor, const Actor *other) {
    Box own = actor_hurt_box(actor);
    Box box = hurt_box_near(world, other, own);
    return box_overlaps(own, box)
               ? shallowest_side(own, box)
               : shallowest_side(actor_box(actor), actor_box_near(world, other, own));
}

void contacts_stir(World *world, Actor *actor) {
    if (!actor->is_stirred && actor->first_contact != 0) {
        actor->is_stirred = true;
        ARRAY_PUSH(&world->contacts->stirred, world_id_of(world, actor));
    }
}

// Notes that a tracked pair is in contact in this frame. Returns NULL past the limit on contacts.
static Contact *note_contact(World *world, Actor *actor, const Actor *other, Direction side,
                             bool moved) {
    Contacts *contacts = world->contacts;
    Hit hit = {world_id_of(world, actor), world_id_of(world, other), side, .actor_moved = moved};
    int32_t number = contact_find(contacts, hit.actor, hit.other);
    if (number == 0) {
        hit.on_arrival = world->player_has_arrived && !moved &&
                         (hit.actor == world->player || hit.other == world->player);
        number = contact_add(world, hit);
        if (number == 0) {
            return NULL;
        }
        contacts->pool.items[number].is_new = true;
        ARRAY_PUSH(&contacts->begun, number);
    }
    contacts->pool.items[number].seen_round = contacts->round;
    contacts_stir(world, actor);
    return &contacts->pool.items[number];
}

void contacts_note_bump(World *world, Actor *actor, const Actor *other, Direction direction) {
    if (is_tracked(world, actor, other)) {
        note_contact(world, actor, other, direction, true);
    }
}

// Whether `door`, which is ahead of the mover, lies within a wall tile that the mover has come up
// against. One that sticks out behind the tile is on the other side of the wall.
static bool is_set_in_wall(const Mover *mover, Direction direction, int64_t distance, Box door) {
    const Terrain *terrain = &mover->world->terrain;
    Box lane = box_swept(door, direction_opposite(direction), POSITION_MAX);
    Box front = box_pushed(mover->box, direction, distance + 1);
    Box cells = map_cells_under(terrain->map, box_common(front, lane));
    for (int64_t y = cells.top; y < cells.bottom; y++) {
        for (int64_t x = cells.left; x < cells.right; x++) {
            Box cell = map_cell_box(terrain->map, x, y);
            if (box_gap(mover->box, direction, cell) == distance &&
                box_exit(mover->box, direction, door) <= box_exit(mover->box, direction, cell) &&
                obstacles_fill_cell(terrain, mover->level != LEVEL_GROUND,
                                    (Point){(int32_t)x, (int32_t)y})) {
                return true;
            }
        }
    }
    return false;
}

void contacts_note_block(World *world, Actor *actor, const Mover *mover, Direction direction,
                         const Trace *trace) {
    Box cell = map_cell_box(world->terrain.map, 0, 0);
    int64_t reach = trace->distance + box_length(cell, direction_axis(direction));
    Nearby nearby = nearby_start(world, box_swept(mover->box, direction, reach), ROLE_SOLID);
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if (!is_tracked(world, actor, other) || !mover_is_stopped_by(mover, other, direction)) {
            continue;
        }
        Box box = actor_box_near(world, other, mover->box);
        int64_t gap = box_gap(mover->box, direction, box);
        if (gap == trace->distance || (gap > trace->distance && other->solid &&
                                       is_set_in_wall(mover, direction, trace->distance, box))) {
            note_contact(world, actor, other, direction, true);
        }
    }
    world->work += nearby.work;
    if (trace->actor != NULL) {
        contacts_note_bump(world, actor, trace->actor, direction);
    }
}

void contacts_note_sweep(World *world, Actor *actor, const Mover *mover, Direction direction,
                         const Trace *trace) {
    Box own = actor_hurt_box(actor);
    Box swept = box_swept(own, direction, trace->distance);
    Nearby nearby = nearby_start_by_extent(world, swept, partner_roles(world, actor));
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        Box box = hurt_box_near(world, other, swept);
        if (!is_tracked(world, actor, other) || !box_overlaps(swept, box)) {
            continue;
        }
        bool was_in = box_overlaps(own, box);
        Contact *contact = note_contact(world, actor, other,
                                        was_in ? shallowest_side(own, box) : direction, !was_in);
        if (contact != NULL && contact->is_new && trace->distance > 0) {
            Hit hit = hit_seen_by(contact->hit, world_id_of(world, actor));
            contact->goes_deeper |= hit.actor_moved && hit.side == direction;
        }
    }
    world->work += nearby.work;
    if (trace->is_blocked) {
        contacts_note_block(world, actor, mover, direction, trace);
    }
}

// Begins each contact that the actor is at rest in.
static void begin_resting(World *world, Actor *actor, bool moved) {
    ActorId id = world_id_of(world, actor);
    Nearby nearby = nearby_start_by_extent(world, box_grown(actor_extent(actor), 0, 1),
                                           partner_roles(world, actor));
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if (!is_tracked(world, actor, other) || !rest_together(world, actor, other) ||
            contact_find(world->contacts, id, world_id_of(world, other)) != 0) {
            continue;
        }
        // Ties between sides must go the same way whichever of the two is asked.
        Direction side = actor->order < other->order
                             ? resting_side(world, actor, other)
                             : direction_opposite(resting_side(world, other, actor));
        note_contact(world, actor, other, side, moved);
    }
    world->work += nearby.work;
}

void contacts_note_rest(World *world, Actor *actor) {
    contacts_stir(world, actor);
    if (actor_is_platformer(actor) || actor_is_floor(world, actor) ||
        world->terrain.map->tileset->has_ramps) {
        begin_resting(world, actor, true);
    }
}

void contacts_note_placed(World *world, Actor *actor) {
    contacts_stir(world, actor);
    if (!actor->is_placed) {
        actor->is_placed = true;
        ARRAY_PUSH(&world->contacts->placed, world_id_of(world, actor));
    }
}

void contacts_begin_frame(World *world) {
    Contacts *contacts = world->contacts;
    for (int32_t i = 0; i < contacts->placed.count; i++) {
        Actor *actor = world_actor(world, contacts->placed.items[i]);
        if (actor == NULL) {
            continue;
        }
        actor->is_placed = false;
        if (actor->on_map && !world_is_spent(world)) {
            begin_resting(world, actor, false);
        }
    }
    contacts->placed.count = 0;
    for (int32_t i = 0; i < contacts->begun.count; i++) {
        contacts->pool.items[contacts->begun.items[i]].goes_deeper = false;
    }
    contacts->needs_review = true;
    world->player_has_arrived = false;
}

// Adds the contact to the list for each of its actors that feels it.
static void tell(const World *world, Hit hit, RankedHits *list) {
    const Actor *a = world_actor(world, hit.actor);
    const Actor *b = world_actor(world, hit.other);
    if (a->on_map && feels_hit(a, b)) {
        ARRAY_PUSH(list, (RankedHit){hit, a->order, b->order});
    }
    if (b->on_map && feels_hit(b, a)) {
        ARRAY_PUSH(list, (RankedHit){hit_seen_by(hit, hit.other), b->order, a->order});
    }
}

static void end_contact(World *world, int32_t number) {
    const Contact *contact = &world->contacts->pool.items[number];
    if (!contact->is_new) {
        tell(world, contact->hit, &world->contacts->ended);
    }
    contact_remove(world, number);
}

void contacts_end_all(World *world, Actor *actor) {
    while (actor->first_contact != 0) {
        end_contact(world, actor->first_contact);
    }
}

// Returns whether the actor has a contact left that will end unless a move finds it again.
static bool review_actor(World *world, const Actor *actor) {
    Contacts *contacts = world->contacts;
    ActorId id = world_id_of(world, actor);
    bool has_fleeting = false;
    for (int32_t number = actor->first_contact, next = 0; number != 0; number = next) {
        next = contact_next(contacts, number, id);
        const Contact *contact = &contacts->pool.items[number];
        const Actor *other = world_actor(world, hit_seen_by(contact->hit, id).other);
        if (is_tracked(world, actor, other) && rest_together(world, actor, other)) {
            continue;
        }
        if (contact->seen_round == contacts->round) {
            has_fleeting = true;
        } else {
            end_contact(world, number);
        }
    }
    return has_fleeting;
}

static void review(World *world) {
    Contacts *contacts = world->contacts;
    int32_t kept = 0;
    for (int32_t i = 0; i < contacts->stirred.count; i++) {
        Actor *actor = world_actor(world, contacts->stirred.items[i]);
        if (actor == NULL) {
            continue;
        }
        actor->is_stirred = review_actor(world, actor);
        if (actor->is_stirred) {
            contacts->stirred.items[kept++] = contacts->stirred.items[i];
        }
    }
    contacts->stirred.count = kept;
    contacts->round++;
    contacts->needs_review = false;
}

static void await_touch(World *world, Hit hit, bool has_control) {
    hit = hit_seen_by(hit, world->player);
    const Actor *event = world_actor(world, hit.other);
    if (hit.actor == world->player && event->traits->feels_touch && !hit.on_arrival) {
        Touch touch = {hit.other, .by_player = hit.actor_moved && has_control};
        ARRAY_PUSH(&world->contacts->waiting, (WaitingTouch){touch, event->order, !has_control});
    }
}

// Whether `other` is something to walk through, and a script runs when `walker` leaves it.
static bool is_zone_for(const World *world, const Actor *walker, const Actor *other) {
    return !other->solid && !actor_is_player(world, other) &&
           ((other->traits->feels_leave && feels_hit(other, walker)) ||
            (walker->traits->feels_leave && feels_hit(walker, other)));
}

// A walker's box is in two zones at once as it crosses from one to the next. So that the first is
// left before the second is entered, the new contact's hit waits while the crossing goes on.
static bool is_crossing(const World *world, const Contact *contact) {
    enum { CROSSING_MAX_CONTACTS = 64 }; // Bounds the work in a crowd.
    const Contacts *contacts = world->contacts;
    Hit hit =
        contact->hit.actor_moved ? contact->hit : hit_seen_by(contact->hit, contact->hit.other);
    const Actor *walker = world_actor(world, hit.actor);
    const Actor *entered = world_actor(world, hit.other);
    Point step_left = walker->motion != NULL ? walker->motion->step.left : (Point){0, 0};
    Box after_step = box_moved(actor_hurt_box(walker), step_left.x, step_left.y);
    if (!hit.actor_moved || entered->solid || entered->moving ||
        !box_overlaps(after_step, hurt_box_near(world, entered, after_step))) {
        return false;
    }
    bool walks_into_zone = contact->goes_deeper && is_zone_for(world, walker, entered);
    bool is_leaving = false;
    int32_t number = walker->first_contact;
    for (int32_t i = 0; number != 0 && i < CROSSING_MAX_CONTACTS; i++) {
        const Actor *zone =
            world_actor(world, hit_seen_by(contacts->pool.items[number].hit, hit.actor).other);
        bool is_behind = box_gap(hurt_box_near(world, zone, after_step), hit.side,
                                 hurt_box_near(world, entered, after_step)) >= 0;
        is_leaving |= is_zone_for(world, walker, zone) &&
                      (!box_overlaps(after_step, hurt_box_near(world, zone, after_step)) ||
                       (walks_into_zone && is_behind));
        number = contact_next(contacts, number, hit.actor);
    }
    return is_leaving && number == 0;
}

static void announce_begun(World *world, bool has_control) {
    Contacts *contacts = world->contacts;
    contacts->hits.count = 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < contacts->begun.count; i++) {
        Contact *contact = &contacts->pool.items[contacts->begun.items[i]];
        if (!contact->is_new) {
            continue;
        }
        if (!contact->is_put_off) {
            await_touch(world, contact->hit, has_control);
        }
        contact->is_new = contact->is_put_off = is_crossing(world, contact);
        if (contact->is_put_off) {
            contacts->begun.items[kept++] = contacts->begun.items[i];
        } else {
            contact->goes_deeper = false;
            tell(world, contact->hit, &contacts->hits);
        }
    }
    contacts->begun.count = kept;
    ranked_hits_sort(&contacts->hits);
    for (int32_t i = 0; i < contacts->hits.count; i++) {
        ARRAY_PUSH(&contacts->news.hit, contacts->hits.items[i].hit);
    }
}

static void announce_ended(World *world) {
    Contacts *contacts = world->contacts;
    ranked_hits_sort(&contacts->ended);
    for (int32_t i = 0; i < contacts->ended.count; i++) {
        const Actor *actor = world_actor(world, contacts->ended.items[i].hit.actor);
        if (actor != NULL && actor->on_map) {
            ARRAY_PUSH(&contacts->news.left, contacts->ended.items[i].hit);
        }
    }
    contacts->ended.count = 0;
}

static int compare_touches(const void *first, const void *second) {
    const WaitingTouch *a = first;
    const WaitingTouch *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return (2 * b->touch.by_player - b->needs_control) -
           (2 * a->touch.by_player - a->needs_control);
}

static void announce_touches(World *world, bool has_control) {
    Contacts *contacts = world->contacts;
    if (contacts->waiting.count == 0) {
        return;
    }
    qsort(contacts->waiting.items, (size_t)contacts->waiting.count, sizeof(WaitingTouch),
          compare_touches);
    const Actor *player = world_actor(world, world->player);
    ActorId last_event = NO_ACTOR;
    int32_t kept = 0;
    for (int32_t i = 0; i < contacts->waiting.count; i++) {
        WaitingTouch waiting = contacts->waiting.items[i];
        const Actor *event = world_actor(world, waiting.touch.event);
        bool is_repeat = waiting.touch.event == last_event;
        last_event = waiting.touch.event;
        if (is_repeat || player == NULL || event == NULL || !event->on_map ||
            (waiting.needs_control && contact_find(contacts, world->player, last_event) == 0)) {
            continue;
        }
        waiting.needs_control &= !has_control;
        if (waiting.needs_control || (actor_is_stepping(player) && !event->solid)) {
            contacts->waiting.items[kept++] = waiting;
        } else {
            ARRAY_PUSH(&contacts->news.touches, waiting.touch);
        }
    }
    contacts->waiting.count = kept;
}

const ContactNews *world_find_contacts(World *world, bool has_control) {
    ContactNews *news = &world->contacts->news;
    news->left.count = 0;
    news->hit.count = 0;
    news->touches.count = 0;
    if (world->contacts->needs_review) {
        review(world);
    }
    announce_ended(world);
    announce_begun(world, has_control);
    announce_touches(world, has_control);
    return news;
}

bool world_contact_between(const World *world, const Actor *actor, const Actor *other, Hit *hit) {
    ActorId id = world_id_of(world, actor);
    int32_t number = contact_find(world->contacts, id, world_id_of(world, other));
    if (number != 0 && hit != NULL) {
        *hit = hit_seen_by(world->contacts->pool.items[number].hit, id);
    }
    return number != 0;
}
