// The functions that running scripts are in: what their commands said, and where a call can stop.
#include "script/game/save/parts.h"

// Each command's stops are chained in the order of the code, by their indexes in it.
struct Stops {
    int32_t *first; // By command; 0 if it has none.
    int32_t *next;  // By instruction; 0 after the last.
};

ScriptOutline function_outline(const Function *function) {
    return (ScriptOutline){function->command_hashes, function->command_count, function->branches,
                           function->branch_count};
}

int32_t script_number(Snapshot *snapshot, int32_t function) {
    int32_t number = match_find_int(&snapshot->script_numbers, function);
    if (number != NOT_FOUND) {
        return number;
    }
    const Function *source = &snapshot->content->program.functions.items[function];
    ARRAY_PUSH_IN(&snapshot->arena, &snapshot->scripts,
                  (StoredScript){source->name, function_outline(source)});
    return match_add_int(&snapshot->script_numbers, &snapshot->arena, function);
}

static void write_outline(Snapshot *snapshot, ScriptOutline outline) {
    Archive *archive = snapshot->archive;
    archive_enter_list(archive, "commands", &outline.command_count, INT32_MAX);
    for (int32_t i = 0; i < outline.command_count; i++) {
        write_int(snapshot, NULL, (int64_t)outline.hashes[i]);
    }
    archive_leave(archive);

    // Three numbers for each.
    archive_enter_list(archive, "branches", &(int32_t){0}, INT32_MAX);
    for (int32_t i = 0; i < outline.branch_count; i++) {
        write_int(snapshot, NULL, (int64_t)outline.branches[i].guard);
        write_int(snapshot, NULL, outline.branches[i].first);
        write_int(snapshot, NULL, outline.branches[i].end);
    }
    archive_leave(archive);
}

void scripts_write(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    archive_enter_list(archive, "scripts", &snapshot->scripts.count, INT32_MAX);
    for (int32_t i = 0; i < snapshot->scripts.count; i++) {
        archive_enter(archive, NULL);
        write_text(snapshot, "name", snapshot->scripts.items[i].name);
        write_outline(snapshot, snapshot->scripts.items[i].outline);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void read_branches(Snapshot *snapshot, ScriptOutline *outline) {
    int32_t count;
    outline->branch_count = NOT_FOUND;
    if (!archive_enter_list(snapshot->archive, "branches", &count, 3 * outline->command_count)) {
        return;
    }
    outline->branch_count = count / 3;
    Branch *branches = ARENA_NEW(&snapshot->arena, Branch, (size_t)outline->branch_count);
    for (int32_t i = 0; i < outline->branch_count; i++) {
        branches[i].guard = (uint64_t)read_int(snapshot, NULL, INT64_MIN, INT64_MAX, 0);
        branches[i].first = (int32_t)read_int(snapshot, NULL, 0, outline->command_count - 1, 0);
        branches[i].end = (int32_t)read_int(snapshot, NULL, branches[i].first,
                                            outline->command_count, branches[i].first);
    }
    outline->branches = branches;
    archive_leave(snapshot->archive);
}

static StoredScript read_script(Snapshot *snapshot, int32_t *commands_left) {
    StoredScript script = {.name = read_text(snapshot, "name")};
    ScriptOutline *outline = &script.outline;
    if (archive_enter_list(snapshot->archive, "commands", &outline->command_count,
                           *commands_left)) {
        *commands_left -= outline->command_count;
        uint64_t *hashes = ARENA_NEW(&snapshot->arena, uint64_t, (size_t)outline->command_count);
        for (int32_t i = 0; i < outline->command_count; i++) {
            hashes[i] = (uint64_t)read_int(snapshot, NULL, INT64_MIN, INT64_MAX, 0);
        }
        outline->hashes = hashes;
        archive_leave(snapshot->archive);
    }
    read_branches(snapshot, outline);
    return script;
}

void scripts_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    int32_t count;
    if (!archive_enter_list(archive, "scripts", &count, SCRIPT_MAX_COUNT)) {
        return;
    }
    int32_t commands_left = LIST_MAX_ITEMS;
    while (snapshot_is_whole(snapshot) && archive_enter(archive, NULL)) {
        StoredScript script = read_script(snapshot, &commands_left);
        ARRAY_PUSH_IN(&snapshot->arena, &snapshot->scripts, script);
        archive_leave(archive);
    }
    archive_leave(archive);
}

uint64_t respelt_hash(const Aliases *aliases, uint64_t hash) {
    for (int32_t i = 0; i < aliases->count; i++) {
        if (aliases->items[i].old_hash == hash) {
            return aliases->items[i].hash;
        }
    }
    return hash;
}

// An old name may be in use again, so a hash that the function still has is left as it is.
static ScriptOutline respelt_outline(Snapshot *snapshot, ScriptOutline old,
                                     const Function *function) {
    if (function->aliases.count == 0) {
        return old;
    }
    Arena *arena = &snapshot->arena;
    MatchTable known = {0};
    ARRAY(uint64_t) today = {0};
    int32_t own_count = function->command_count + function->branch_count;
    for (int32_t i = 0; i < own_count + function->aliases.count; i++) {
        Alias alias = i >= own_count ? function->aliases.items[i - own_count] : (Alias){0};
        if (i < own_count) {
            alias.hash = alias.old_hash =
                i < function->command_count ? function->command_hashes[i]
                                            : function->branches[i - function->command_count].guard;
        }
        if (match_add_int(&known, arena, (int64_t)alias.old_hash) == today.count) {
            ARRAY_PUSH_IN(arena, &today, alias.hash);
        }
    }
    uint64_t *hashes = arena_copy(arena, old.hashes, (size_t)old.command_count, sizeof *hashes);
    Branch *branches =
        arena_copy(arena, old.branches, (size_t)int_max(old.branch_count, 0), sizeof *branches);
    for (int32_t i = 0; i < old.command_count + int_max(old.branch_count, 0); i++) {
        uint64_t *hash =
            i < old.command_count ? &hashes[i] : &branches[i - old.command_count].guard;
        int32_t number = match_find_int(&known, (int64_t)*hash);
        *hash = number >= 0 && number < today.count ? today.items[number] : *hash;
    }
    return (ScriptOutline){hashes, old.command_count, branches, old.branch_count};
}

WaitMatch script_find_wait(Snapshot *snapshot, StoredScript *script, const Function *function,
                           int32_t old_command) {
    if (script->aligned_with != function) {
        ScriptOutline old = respelt_outline(snapshot, script->outline, function);
        script->aligned_with = function;
        script->respelt_hashes = old.hashes;
        script->alignment = alignment_new(&snapshot->arena, old, function_outline(function),
                                          function->command_starts);
    }
    WaitMatch match =
        alignment_find(script->alignment, old_command, &snapshot->alignment_work_left);
    if (match.has_passed_test) {
        const Instruction *start = &function->code[function->command_starts[match.command]];
        warn_of_passed_test(snapshot, function,
                            snapshot->content->program.sites.items[start->site].span);
    }
    return match;
}

static bool is_stop(const Program *program, const Instruction *instruction) {
    switch (instruction->op) {
    case OP_CALL:
        return program->functions.items[instruction->c].can_wait;
    case OP_CALL_COMMON:
        return true;
    case OP_RESUME:
        return false;
    default:
        return opcode_info[instruction->op].trait == TRAIT_WAITS;
    }
}

static const Stops *stops_of(Snapshot *snapshot, int32_t number) {
    const Program *program = &snapshot->content->program;
    const Function *function = &program->functions.items[number];
    Arena *arena = &snapshot->arena;
    if (!snapshot->stops) {
        snapshot->stops = ARENA_NEW(arena, const Stops *, (size_t)program->functions.count);
    }
    if (snapshot->stops[number]) {
        return snapshot->stops[number];
    }
    Stops *stops = ARENA_NEW(arena, Stops, 1);
    stops->first = ARENA_NEW(arena, int32_t, (size_t)function->command_count);
    stops->next = ARENA_NEW(arena, int32_t, (size_t)function->code_count);
    for (int32_t i = function->code_count - 1; i > 0; i--) {
        if (is_stop(program, &function->code[i])) {
            int32_t command = program->sites.items[function->code[i].site].command;
            stops->next[i] = stops->first[command];
            stops->first[command] = i;
        }
    }
    snapshot->stops[number] = stops;
    return stops;
}

int32_t stop_number(Snapshot *snapshot, int32_t function, const Instruction *stop) {
    const Program *program = &snapshot->content->program;
    const Stops *stops = stops_of(snapshot, function);
    int64_t index = stop - program->functions.items[function].code;
    int32_t number = 0;
    int32_t i = stops->first[program->sites.items[stop->site].command];
    for (; i != 0 && i != index; i = stops->next[i]) {
        number++;
    }
    return number;
}

const Instruction *stop_find(Snapshot *snapshot, int32_t function, int32_t command,
                             int32_t number) {
    const Stops *stops = stops_of(snapshot, function);
    int32_t i = stops->first[command];
    for (; i != 0 && number > 0; number--) {
        i = stops->next[i];
    }
    return i == 0 ? NULL : &snapshot->content->program.functions.items[function].code[i];
}
