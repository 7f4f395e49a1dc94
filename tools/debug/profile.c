#include "tools/debug/profile.h"

#include "engine/system/disk.h"
#include "tools/debug/parts.h"

// Scripts are summed in two halves, of which the older is dropped whenever the newer is full.
enum { HALF_FRAMES = 60 };

typedef struct {
    int64_t spent_ns[2];
    int64_t turns[2];
    int64_t frame_ns;
    int64_t frame_number; // That `frame_ns` is of.
} ScriptTime;

struct Profile {
    FrameCost frames[PROFILE_FRAME_COUNT]; // A ring buffer.
    int64_t frame_count;
    FrameCost current;
    int64_t slowest_ns;
    ARRAY(ScriptTime) scripts; // By function.

    // What the time since `since_ns` goes to.
    int64_t since_ns;
    int32_t cost;
    int32_t function; // Or NO_FUNCTION.
};

Profile *profile_new(void) {
    Profile *profile = memory_new(1, sizeof *profile);
    profile->current.slowest_script = "";
    return profile;
}

void profile_free(Profile *profile) {
    ARRAY_FREE(&profile->scripts);
    free(profile);
}

static int64_t half_of(const Profile *profile) {
    return profile->frame_count / HALF_FRAMES % 2;
}

static void charge_script(Profile *profile, const Program *program, int64_t spent_ns) {
    while (profile->scripts.count <= profile->function) {
        ARRAY_PUSH(&profile->scripts, (ScriptTime){0});
    }
    ScriptTime *time = &profile->scripts.items[profile->function];
    time->spent_ns[half_of(profile)] += spent_ns;
    time->turns[half_of(profile)]++;
    time->frame_ns = spent_ns + (time->frame_number == profile->frame_count ? time->frame_ns : 0);
    time->frame_number = profile->frame_count;
    if (time->frame_ns > profile->slowest_ns) {
        profile->slowest_ns = time->frame_ns;
        profile->current.slowest_script = program->functions.items[profile->function].name;
    }
}

void profile_resume(Profile *profile) {
    profile->since_ns = clock_nanoseconds();
    profile->cost = COST_DEBUGGER;
    profile->function = NO_FUNCTION;
}

void profile_switch(Profile *profile, const Game *game, int32_t cost) {
    int64_t now_ns = clock_nanoseconds();
    profile->current.costs_ns[profile->cost] += now_ns - profile->since_ns;
    if (profile->function != NO_FUNCTION) {
        charge_script(profile, &game->content->program, now_ns - profile->since_ns);
    }
    profile->since_ns = now_ns;
    profile->cost = cost;
    profile->function = NO_FUNCTION;
}

void profile_begin_turn(Profile *profile, const Game *game) {
    profile_switch(profile, game, STEP_SCRIPTS);
    profile->function = game_fiber(game)->function;
}

void profile_end_frame(Profile *profile, const Game *game) {
    profile->current.frame = game->frame;
    profile->frames[profile->frame_count++ % PROFILE_FRAME_COUNT] = profile->current;
    profile->current = (FrameCost){.slowest_script = ""};
    profile->slowest_ns = 0;
    for (int32_t i = 0; profile->frame_count % HALF_FRAMES == 0 && i < profile->scripts.count;
         i++) {
        profile->scripts.items[i].spent_ns[half_of(profile)] = 0;
        profile->scripts.items[i].turns[half_of(profile)] = 0;
    }
}

void debugger_note_drawing(Debugger *debugger, int64_t spent_ns) {
    Profile *profile = debugger->profile;
    if (profile->frame_count > 0 && !debugger_is_paused(debugger)) {
        profile->frames[(profile->frame_count - 1) % PROFILE_FRAME_COUNT].costs_ns[COST_DRAWING] =
            spent_ns;
    }
}

FrameCosts debugger_frame_costs(Debugger *debugger, Arena *arena) {
    const Profile *profile = debugger->profile;
    FrameCosts costs = {0};
    for (int64_t i = int_max(profile->frame_count - PROFILE_FRAME_COUNT, 0);
         i < profile->frame_count; i++) {
        FrameCost cost = profile->frames[i % PROFILE_FRAME_COUNT];
        cost.slowest_script = arena_text(arena, cost.slowest_script);
        ARRAY_PUSH_IN(arena, &costs, cost);
    }
    return costs;
}

static int compare_costs(const void *first, const void *second) {
    const ScriptCost *a = first;
    const ScriptCost *b = second;
    return (a->frame_ns < b->frame_ns) - (a->frame_ns > b->frame_ns);
}

ScriptCosts debugger_script_costs(Debugger *debugger, Arena *arena) {
    const Profile *profile = debugger->profile;
    const Build *build = debuggee_of(debugger)->build;
    double frames = (double)int_clamp(profile->frame_count, 1,
                                      HALF_FRAMES + profile->frame_count % HALF_FRAMES);
    ScriptCosts costs = {0};
    for (int32_t i = 0; i < int_min(profile->scripts.count, build->own_function_count); i++) {
        const ScriptTime *time = &profile->scripts.items[i];
        const Function *function = &build->content->program.functions.items[i];
        if (time->turns[0] + time->turns[1] > 0) {
            ScriptCost cost = {arena_text(arena, function->name),
                               source_line_of(function->span, arena),
                               (double)(time->spent_ns[0] + time->spent_ns[1]) / frames,
                               (double)(time->turns[0] + time->turns[1]) / frames};
            ARRAY_PUSH_IN(arena, &costs, cost);
        }
    }
    if (costs.count > 1) {
        qsort(costs.items, (size_t)costs.count, sizeof(ScriptCost), compare_costs);
    }
    return costs;
}

static int compare_crowds(const void *first, const void *second) {
    return ((const Crowd *)second)->count - ((const Crowd *)first)->count;
}

static void count_crowds(const Game *game, const ActorIds *ids, NameTable *names, Crowds *crowds,
                         Arena *arena) {
    for (int32_t i = 0; i < ids->count; i++) {
        const Actor *actor = world_actor(&game->world, ids->items[i]);
        if (!actor || !actor->on_map || actor->movement->behavior == BEHAVIOR_STILL) {
            continue;
        }
        const Blueprint *own = game_event(game, ids->items[i])->blueprint;
        const Definition *is = own->template && !own->is_template ? &own->template->is : &own->is;
        int32_t number = name_table_add(names, arena, is->name);
        if (!crowds->items || number == crowds->count) {
            ARRAY_PUSH_IN(arena, crowds,
                          (Crowd){arena_text(arena, is->name),
                                  behavior_names[actor->movement->behavior],
                                  source_line_of(is->span, arena)});
        }
        crowds->items[number].count++;
    }
}

Crowds debugger_crowds(Debugger *debugger, Arena *arena) {
    const Game *game = debugger_game(debugger);
    NameTable names = {0};
    Crowds crowds = {0};
    count_crowds(game, &game->events.placed, &names, &crowds, arena);
    count_crowds(game, &game->events.spawned, &names, &crowds, arena);
    if (crowds.count > 1) {
        qsort(crowds.items, (size_t)crowds.count, sizeof(Crowd), compare_crowds);
    }
    return crowds;
}
