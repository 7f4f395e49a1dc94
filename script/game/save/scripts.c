// The functions that running scripts are in: what their commands said, and where a call can stop.
#include "script/game/save/parts.h"

#include "script/game/save/align.h"

// Each command's stops are chained in the order of the code, by their indexes in it.
struct Stops {
    int32_t *first; // By command; 0 if it has none.
    int32_t *next;  // By instruction; 0 after the last.
};

int32_t script_number(Snapshot *snapshot, int32_t function) {
    int32_t number = match_find_int(&snapshot->script_numbers, function);
    if (number != NOT_FOUND) {
        return number;
    }
    const Function *source = &snapshot->content->program.functions.items[function];
    ARRAY_PUSH_IN(&snapshot->arena, &snapshot->scripts,
                  (StoredScript){source->name, source->command_hashes, source->command_count});
    return match_add_int(&snapshot->script_numbers, &snapshot->arena, function);
}

void scripts_write(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    archive_enter_list(archive, "scripts", &snapshot->scripts.count, INT32_MAX);
    for (int32_t i = 0; i < snapshot->scripts.count; i++) {
        StoredScript *script = &snapshot->scripts.items[i];
        archive_enter(archive, NULL);
        write_text(snapshot, "name", script->name);
        archive_enter_list(archive, "commands", &script->command_count, INT32_MAX);
        for (int32_t command = 0; command < script->command_count; command++) {
            write_int(snapshot, NULL, (int64_t)script->command_hashes[command]);
        }
        archive_leave(archive);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static StoredScript read_script(Snapshot *snapshot, int32_t *commands_left) {
    StoredScript script = {.name = read_text(snapshot, "name")};
    if (archive_enter_list(snapshot->archive, "commands", &script.command_count, *commands_left)) {
        *commands_left -= script.command_count;
        uint64_t *hashes = ARENA_NEW(&snapshot->arena, uint64_t, (size_t)script.command_count);
        for (int32_t i = 0; i < script.command_count; i++) {
            hashes[i] = (uint64_t)read_int(snapshot, NULL, INT64_MIN, INT64_MAX, 0);
        }
        script.command_hashes = hashes;
        archive_leave(snapshot->archive);
    }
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

void script_align(Snapshot *snapshot, StoredScript *script, const Function *function) {
    if (script->aligned_with == function) {
        return;
    }
    script->aligned_with = function;
    script->new_command = ARENA_NEW(&snapshot->arena, int32_t, (size_t)script->command_count);
    script->old_command = ARENA_NEW(&snapshot->arena, int32_t, (size_t)function->command_count);
    align_commands(script->command_hashes, script->command_count, function->command_hashes,
                   function->command_count, COMMAND_KIND_BITS, script->new_command);
    for (int32_t i = 0; i < function->command_count; i++) {
        script->old_command[i] = NOT_FOUND;
    }
    for (int32_t i = 0; i < script->command_count; i++) {
        if (script->new_command[i] != NOT_FOUND) {
            script->old_command[script->new_command[i]] = i;
        }
    }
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
