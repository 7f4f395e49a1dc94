// The names by which a snapshot refers to actors, maps and art. An actor is called:
//
//     player        the player
//     MAP/EVENT     an event on a map
//     #N            the event that was spawned after N others
//     ?N            a spawned event that no longer exists; they are numbered as they are met
//     @COMMON, @    the stand-in behind a common with a trigger, and that behind a test
#include "script/game/save/parts.h"

#include <inttypes.h>
#include <string.h>

enum { DESTROYED_MAX_COUNT = 1 << 30 };

// The player is never destroyed, so no later generation of its slot ever finds an actor.
static ActorId destroyed_id(int64_t number) {
    return PLAYER_ID + ((number + 1) << 32);
}

static void format_actor(Snapshot *snapshot, ActorId id, Buffer *name) {
    const Actor *actor = world_actor(&snapshot->game->world, id);
    if (!actor) {
        if (id != NO_ACTOR) {
            buffer_format(name, "?%" PRId32,
                          match_add_int(&snapshot->destroyed, &snapshot->arena, id));
        }
        return;
    }
    const Event *event = game_event(snapshot->game, id);
    switch ((EventKind)event->kind) {
    case EVENT_PLAYER:
        buffer_add_text(name, "player");
        break;
    case EVENT_PLACED:
        buffer_add_text(name, snapshot->content->maps.items[event->placement->map].is.name);
        buffer_add_byte(name, '/');
        buffer_add_text(name, event->placement->name);
        break;
    case EVENT_SPAWNED:
        buffer_format(name, "#%" PRId64, actor->order - ORDER_OF_SPAWNED);
        break;
    case EVENT_STAND_IN:
        buffer_add_byte(name, '@');
        if (event->blueprint->common != NOT_FOUND) {
            buffer_add_text(name,
                            snapshot->content->commons.items[event->blueprint->common].is.name);
        }
        break;
    }
}

// The number after the first character, if it is below `limit`; otherwise NOT_FOUND.
static int64_t number_in(const char *name, int64_t limit) {
    char *end;
    int64_t number = strtoll(name + 1, &end, 10);
    return end > name + 1 && !*end && number >= 0 && number < limit ? number : NOT_FOUND;
}

int64_t spawned_order(const char *name) {
    int64_t number = name[0] == '#' ? number_in(name, SNAPSHOT_MAX_FRAME) : NOT_FOUND;
    return number == NOT_FOUND ? 0 : ORDER_OF_SPAWNED + number;
}

static ActorId find_spawned(const Snapshot *snapshot, int64_t order) {
    int32_t low = 0;
    int32_t high = snapshot->spawned.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        ActorId id = snapshot->spawned.items[middle];
        int64_t found = world_actor(&snapshot->game->world, id)->order;
        if (found == order) {
            return id;
        }
        if (found < order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NO_ACTOR;
}

const Placement *find_stored_placement(const Snapshot *snapshot, const char *name) {
    const char *slash = strchr(name, '/');
    if (!slash) {
        return NULL;
    }
    Buffer map_name = {0};
    buffer_add(&map_name, name, (size_t)(slash - name));
    int32_t map = find_map(snapshot, buffer_text(&map_name));
    buffer_free(&map_name);
    if (map == NOT_FOUND) {
        return NULL;
    }
    const GameMap *game_map = &snapshot->content->maps.items[map];
    int32_t index = find_placement(snapshot, game_map, slash + 1);
    return index == NOT_FOUND ? NULL : &game_map->events.items[index];
}

static int compare_with_stand_in(const void *common, const void *stand_in) {
    return *(const int32_t *)common - (*(const Blueprint *const *)stand_in)->common;
}

static ActorId find_stand_in(const Snapshot *snapshot, const char *common_name) {
    if (!*common_name) {
        return snapshot->game->events.outsider;
    }
    int32_t common = find_common(snapshot, common_name);
    const Content *content = snapshot->content;
    if (common == NOT_FOUND || content->stand_ins.count == 0) {
        return NO_ACTOR;
    }
    const Blueprint **found =
        bsearch(&common, content->stand_ins.items, (size_t)content->stand_ins.count,
                sizeof(Blueprint *), compare_with_stand_in);
    return found ? snapshot->game->events.stand_ins.items[found - content->stand_ins.items]
                 : NO_ACTOR;
}

ActorId find_event(const Snapshot *snapshot, const char *name) {
    if (name[0] == '#') {
        return find_spawned(snapshot, spawned_order(name));
    }
    if (name[0] == '@') {
        return find_stand_in(snapshot, name + 1);
    }
    const Placement *placement = find_stored_placement(snapshot, name);
    if (placement) {
        return placed_find(snapshot->game, placement);
    }
    return strcmp(name, "player") == 0 ? PLAYER_ID : NO_ACTOR;
}

void warn_of_lost_actor(const Snapshot *snapshot, const char *name) {
    const char *slash = strchr(name, '/');
    if (slash) {
        Buffer map = {0};
        buffer_add(&map, name, (size_t)(slash - name));
        if (find_map(snapshot, buffer_text(&map)) == NOT_FOUND) {
            warn_of_lost_thing(snapshot, buffer_text(&map));
        } else {
            warn_of_lost_event(snapshot, buffer_text(&map), slash + 1);
        }
        buffer_free(&map);
    }
}

static ActorId find_actor(const Snapshot *snapshot, const char *name) {
    if (name[0] == '?') {
        int64_t number = number_in(name, DESTROYED_MAX_COUNT);
        return number == NOT_FOUND ? NO_ACTOR : destroyed_id(number);
    }
    return name[0] == '@' ? NO_ACTOR : find_event(snapshot, name);
}

const NameTable *link_names(const Content *content, LinkKind kind) {
    switch (kind) {
    case LINK_MAP:
        return &content->map_names;
    case LINK_TAG:
        return &content->tags;
    case LINK_SOUND:
        return &content->sounds.names;
    default:
        return art_names(&content->art, kind);
    }
}

static void name_of(void *context, LinkKind kind, int64_t number, Buffer *name) {
    Snapshot *snapshot = context;
    if (kind == LINK_ACTOR) {
        format_actor(snapshot, number, name);
    } else if (number >= 0) {
        buffer_add_text(name, link_names(snapshot->content, kind)->names.items[number]);
    }
}

static int64_t number_of(void *context, LinkKind kind, const char *name) {
    const Snapshot *snapshot = context;
    switch (kind) {
    case LINK_ACTOR:
        return find_actor(snapshot, name);
    case LINK_MAP:
        return find_map(snapshot, name);
    default:
        break;
    }
    int32_t number =
        *name ? find_asset(snapshot, link_names(snapshot->content, kind), name) : NOT_FOUND;
    if (number == NOT_FOUND && *name && kind != LINK_TAG) { // A tag that none asks for is no loss.
        warn_of_lost_thing(snapshot, name);
    }
    return number;
}

Links snapshot_links(Snapshot *snapshot) {
    return (Links){snapshot, name_of, number_of};
}
