// Every event that exists, with its page, its self variables and its actor.
#include "script/game/save/parts.h"

#include "engine/containers/memory.h"
#include "engine/world/transfer.h"
#include "script/game/pages.h"
#include "script/game/travellers.h"

// Whether it can have a page now.
static bool is_in_play(const Game *game, ActorId id) {
    return !game_event(game, id)->is_erased && event_is_here(game, id);
}

// An absent event's keys count as changes to those of the page that it set out with, or else
// of its first.
static void transfer_actor(Snapshot *snapshot, ActorId id) {
    Game *game = snapshot->game;
    const Event *event = game_event(game, id);
    int32_t page = event_is_on_its_way(game, id) ? traveller_find(game, id)->page : event->page;
    Actor declared = page_actor(game, event, page == NO_PAGE ? 0 : page);
    declared.position = event->placement ? event->placement->position : (Point){0};
    declared.on_map = event->page != NO_PAGE;
    if (archive_enter(snapshot->archive, "actor")) {
        actor_transfer(snapshot->archive, &game->world, world_actor(&game->world, id), &declared);
        archive_leave(snapshot->archive);
    }
}

// A block is made on first use, so one that is all as declared is the same as none.
static void write_common_selves(Snapshot *snapshot, const Event *event) {
    bool has_entered = false;
    for (const CommonSelf *block = event->common_selves; block; block = block->next) {
        const Common *common = &snapshot->content->commons.items[block->common];
        if (!has_entered && !self_is_declared(snapshot, &common->self, block->values)) {
            has_entered = archive_enter(snapshot->archive, "commons");
        }
        self_write(snapshot, common->is.name, &common->self, block->values);
    }
    if (has_entered) {
        archive_leave(snapshot->archive);
    }
}

static void write_traveller(Snapshot *snapshot, const Traveller *traveller) {
    if (traveller && archive_enter(snapshot->archive, "traveller")) {
        write_int(snapshot, "frames_left", traveller->frames_left);
        page_write(snapshot, "page", game_event(snapshot->game, traveller->id)->blueprint,
                   traveller->page);
        write_actor(snapshot, "leader", traveller->leader);
        write_int(snapshot, "gap", traveller->gap_px);
        archive_leave(snapshot->archive);
    }
}

static void write_event(Snapshot *snapshot, ActorId id) {
    const Event *event = game_event(snapshot->game, id);
    const Blueprint *blueprint = event->blueprint;
    archive_enter(snapshot->archive, NULL);
    write_actor(snapshot, "name", id);
    if (event->kind == EVENT_SPAWNED) {
        write_text(snapshot, "template", blueprint->is.name);
        write_int(snapshot, "since", event->changed_frame);
    }
    write_flag(snapshot, "erased", event->is_erased);
    write_traveller(snapshot, traveller_find(snapshot->game, id));
    page_write(snapshot, "page", blueprint, event->page);
    if (blueprint->conditions.any && is_in_play(snapshot->game, id)) {
        write_int(snapshot, "whens", conditions_hash(snapshot->content, blueprint));
    }
    self_write(snapshot, "self", &blueprint->self, event->self);
    write_common_selves(snapshot, event);
    if (event->kind != EVENT_STAND_IN && (snapshot->parts & STATE_WORLD)) {
        transfer_actor(snapshot, id);
    }
    archive_leave(snapshot->archive);
}

static int compare_ranks(const void *a, const void *b) {
    int64_t first = ((const Ranked *)a)->order;
    int64_t second = ((const Ranked *)b)->order;
    return (first > second) - (first < second);
}

// The game's own list lacks those that scripts still hold from an earlier map.
static void list_spawned(Snapshot *snapshot) {
    const Game *game = snapshot->game;
    RankedList ranks = {0};
    for (int32_t slot = 0; slot < game->events.by_slot.count; slot++) {
        const Actor *actor = &game->world.actors.items[slot];
        if (game->events.by_slot.items[slot].blueprint &&
            game->events.by_slot.items[slot].kind == EVENT_SPAWNED) {
            ARRAY_PUSH(&ranks, (Ranked){actor->order, world_id_of(&game->world, actor)});
        }
    }
    if (ranks.count > 1) {
        qsort(ranks.items, (size_t)ranks.count, sizeof(Ranked), compare_ranks);
    }
    for (int32_t i = 0; i < ranks.count; i++) {
        ARRAY_PUSH_IN(&snapshot->arena, &snapshot->spawned, ranks.items[i].id);
    }
    ARRAY_FREE(&ranks);
}

void events_visit(Snapshot *snapshot, void (*visit)(Snapshot *snapshot, ActorId id)) {
    const Game *game = snapshot->game;
    ActorIds visitors = {0};
    for (int32_t i = 0; i < game->events.travellers.count; i++) {
        ActorId id = game->events.travellers.items[i].id;
        if (world_actor(&game->world, id) && event_is_of_another_map(game, id)) {
            ARRAY_PUSH_IN(&snapshot->arena, &visitors, id);
        }
    }
    const ActorIds *lists[] = {&game->events.stand_ins, &game->events.placed, &visitors,
                               &snapshot->spawned};
    visit(snapshot, PLAYER_ID);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (int32_t j = 0; j < lists[i]->count; j++) {
            visit(snapshot, lists[i]->items[j]);
        }
    }
}

static void transfer_fading(Snapshot *snapshot) {
    Game *game = snapshot->game;
    bool is_reading = archive_is_reading(snapshot->archive);
    int32_t count = game->events.fading.count;
    if (!archive_enter_list(snapshot->archive, "fading", &count, ACTOR_MAX_COUNT)) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        ActorId id = is_reading ? NO_ACTOR : game->events.fading.items[i];
        archive_link(snapshot->archive, NULL, LINK_ACTOR, &id);
        if (is_reading && world_actor(&game->world, id)) {
            ARRAY_PUSH(&game->events.fading, id);
        }
    }
    archive_leave(snapshot->archive);
}

void events_write(Snapshot *snapshot) {
    list_spawned(snapshot);
    archive_enter_list(snapshot->archive, "events", &(int32_t){0}, ACTOR_MAX_COUNT);
    events_visit(snapshot, write_event);
    const ActorIds *elsewhere = &snapshot->game->events.elsewhere;
    for (int32_t i = 0; i < elsewhere->count; i++) {
        const Event *event = game_event(snapshot->game, elsewhere->items[i]);
        if (!traveller_find(snapshot->game, elsewhere->items[i]) &&
            (!event->is_peeked ||
             !self_is_declared(snapshot, &event->blueprint->self, event->self))) {
            write_event(snapshot, elsewhere->items[i]);
        }
    }
    write_event(snapshot, snapshot->game->events.outsider);
    archive_leave(snapshot->archive);
    transfer_fading(snapshot);
}

static void make_spawned(Snapshot *snapshot, int64_t order) {
    Game *game = snapshot->game;
    ActorIds *spawned = &snapshot->spawned;
    bool is_in_order =
        spawned->count == 0 || order > world_actor(&game->world, ARRAY_LAST(spawned))->order;
    if (!is_in_order || order >= ORDER_OF_SPAWNED + game->events.spawn_count) {
        archive_mark_damaged(snapshot->archive, "the spawned events are out of order");
        return;
    }
    int32_t template = find_template(snapshot, read_text(snapshot, "template"));
    if (template == NOT_FOUND) {
        warn_of_lost_thing(snapshot, read_text(snapshot, "template"));
        return;
    }
    ActorId id = event_new(game, game->content->templates.items[template], EVENT_SPAWNED, order);
    if (id == NO_ACTOR) {
        snapshot_refuse_fault(snapshot);
        return;
    }
    ARRAY_PUSH_IN(&snapshot->arena, spawned, id);
}

void events_make(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    int32_t count;
    if (!archive_enter_list(archive, "events", &count, ACTOR_MAX_COUNT)) {
        return;
    }
    while (snapshot_is_whole(snapshot) && archive_enter(archive, NULL)) {
        const char *name = read_text(snapshot, "name");
        int64_t order = spawned_order(name);
        const Placement *placement = find_stored_placement(snapshot, name);
        if (order != 0) {
            make_spawned(snapshot, order);
        } else if (placement && placed_require(snapshot->game, placement) == NO_ACTOR) {
            snapshot_refuse_fault(snapshot);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void read_common_selves(Snapshot *snapshot, Event *event) {
    Archive *archive = snapshot->archive;
    if (!archive_enter(archive, "commons")) {
        return;
    }
    for (int32_t i = 0; archive_name_at(archive, i) && snapshot_is_whole(snapshot); i++) {
        const char *name = archive_name_at(archive, i);
        int32_t common = find_common(snapshot, name);
        if (common == NOT_FOUND) {
            warn_of_lost_thing(snapshot, name);
            continue;
        }
        Value *values = event_common_self(snapshot->game, event, common);
        if (values) {
            const Common *owner = &snapshot->content->commons.items[common];
            self_read(snapshot, name, &owner->is, &owner->self, values);
        } else {
            snapshot_refuse_fault(snapshot);
        }
    }
    archive_leave(archive);
}

static void ask_later(Snapshot *snapshot, ActorId id) {
    ARRAY_PUSH_IN(&snapshot->arena, &snapshot->unsettled, id);
}

// Asking again must change nothing in a game that is the same. That holds for `when`s that read
// only variables, since a save is made just after they were asked.
static void read_page(Snapshot *snapshot, ActorId id, Event *event) {
    const Blueprint *blueprint = event->blueprint;
    event->page = page_read(snapshot, "page", blueprint);
    bool is_edited =
        read_int(snapshot, "whens", INT64_MIN, INT64_MAX, 0) !=
        (blueprint->conditions.any ? conditions_hash(snapshot->content, blueprint) : 0);
    bool is_lost = event->page == NO_PAGE && !blueprint->conditions.any;
    if (is_edited || is_lost ||
        (snapshot->mode == RESTORE_SAVE && !blueprint->conditions.reads_more)) {
        ask_later(snapshot, id);
    }
}

static void read_traveller(Snapshot *snapshot, ActorId id) {
    const Event *event = game_event(snapshot->game, id);
    bool can_travel = event->kind == EVENT_PLACED || event->kind == EVENT_SPAWNED;
    if (can_travel && archive_enter(snapshot->archive, "traveller")) {
        Traveller traveller = {world_actor(&snapshot->game->world, id)->order, id};
        traveller.frames_left =
            (int32_t)read_int(snapshot, "frames_left", 0, MOVEMENT_MAX_COUNT, 0);
        traveller.page = page_read(snapshot, "page", event->blueprint);
        traveller.leader = read_actor(snapshot, "leader");
        traveller.gap_px = (int32_t)read_int(snapshot, "gap", 0, BOX_MAX_PX, 0);
        traveller_add(snapshot->game, traveller);
        archive_leave(snapshot->archive);
    }
}

static void read_event(Snapshot *snapshot, ActorId id) {
    Game *game = snapshot->game;
    Event *event = game_event(game, id);
    if (id == game->events.outsider) {
        // A running test has brought its own.
        if (!game->scheduler.test) {
            read_common_selves(snapshot, event);
        }
        return;
    }
    event->is_erased = read_flag(snapshot, "erased");
    read_traveller(snapshot, id);
    if (event->kind == EVENT_SPAWNED) {
        event->changed_frame = read_int(snapshot, "since", 0, game->frame, 0);
        event->is_gone = event->is_erased;
        ActorIds *list = event->is_gone ? &game->events.gone : &game->events.spawned;
        ARRAY_PUSH(list, id);
    }
    if (is_in_play(game, id)) {
        read_page(snapshot, id, event);
    }
    self_read(snapshot, "self", &event->blueprint->is, &event->blueprint->self, event->self);
    read_common_selves(snapshot, event);
    if (event->kind != EVENT_STAND_IN) {
        transfer_actor(snapshot, id);
    }
}

static void watch_event(Snapshot *snapshot, ActorId id) {
    if (!is_in_play(snapshot->game, id) && !event_is_on_its_way(snapshot->game, id)) {
        return;
    }
    pages_watch(snapshot->game, id);
    if (!snapshot->was_read[actor_id_slot(id)]) {
        ask_later(snapshot, id);
    }
}

static void warn_if_it_held_values(Snapshot *snapshot) {
    const char *name = read_text(snapshot, "name");
    if (archive_peek(snapshot->archive, "self") == STORED_NOTHING &&
        archive_peek(snapshot->archive, "commons") == STORED_NOTHING) {
        return;
    }
    if (name[0] == '@') {
        warn_of_lost_thing(snapshot, name + 1);
    } else {
        warn_of_lost_actor(snapshot, name);
    }
}

void events_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    int32_t count;
    snapshot->was_read =
        ARENA_NEW(&snapshot->arena, bool, (size_t)snapshot->game->events.by_slot.count);
    if (archive_enter_list(archive, "events", &count, ACTOR_MAX_COUNT)) {
        while (snapshot_is_whole(snapshot) && archive_enter(archive, NULL)) {
            ActorId id = find_event(snapshot, read_text(snapshot, "name"));
            if (id != NO_ACTOR && !snapshot->was_read[actor_id_slot(id)]) {
                snapshot->was_read[actor_id_slot(id)] = true;
                read_event(snapshot, id);
            } else {
                warn_if_it_held_values(snapshot);
            }
            archive_leave(archive);
        }
        archive_leave(archive);
    }
    if (!snapshot->was_read[actor_id_slot(PLAYER_ID)]) {
        archive_mark_damaged(archive, "it has no player");
    }
    transfer_fading(snapshot);
    events_visit(snapshot, watch_event);
}

// As at the end of a frame, all are asked before any page is turned.
void events_settle(Snapshot *snapshot) {
    const ActorIds *unsettled = &snapshot->unsettled;
    int32_t *pages = ARENA_NEW(&snapshot->arena, int32_t, (size_t)unsettled->count);
    for (int32_t i = 0; i < unsettled->count; i++) {
        pages[i] = page_choose(snapshot->game, unsettled->items[i]);
    }
    for (int32_t i = 0; i < unsettled->count; i++) {
        page_turn(snapshot->game, unsettled->items[i], pages[i]);
    }
}
