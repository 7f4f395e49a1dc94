// It makes the fullest save that the old version could write, and reads it as a load would. What no
// one save holds all of, the places where scripts wait and the things that values name, is then
// looked up by the same rules.
#include "script/game/save/compare.h"

#include "engine/containers/memory.h"
#include "script/game/save/parts.h"

#include <string.h>

typedef struct {
    Snapshot *snapshot;
    const Content *old;
    MatchTable compared; // Each pair of an old and a new function.
} Comparison;

// One of each, since any list may come to hold it.
static void records_write(Snapshot *snapshot) {
    archive_enter(snapshot->archive, "records");
    for (int32_t i = 0; i < snapshot->content->records.count; i++) {
        const RecordType *type = &snapshot->content->records.items[i];
        value_write(snapshot, type->is.name, (Type){TYPE_RECORD, 0, i},
                    game_constant(snapshot->game, type->first), 0);
    }
    archive_leave(snapshot->archive);
}

// Whatever held a record that is gone has been warned of already.
static void records_read(Snapshot *snapshot) {
    archive_enter(snapshot->archive, "records");
    const char *name;
    for (int32_t i = 0; (name = archive_name_at(snapshot->archive, i)); i++) {
        Type type = {TYPE_RECORD, 0, find_record(snapshot, name)};
        Value value;
        if (type.of != NOT_FOUND && value_read(snapshot, name, type, &value) == VALUE_READ) {
            heap_release(&snapshot->game->vm.heap, value.object);
        }
    }
    archive_leave(snapshot->archive);
}

static bool write_fullest_save(const Content *old, Buffer *bytes, Buffer *why) {
    Game *game = game_new_unbegun(old, (GameOptions){0});
    for (int32_t i = 0; i < old->commons.count; i++) {
        event_common_self(game, game_event(game, game->events.outsider), i);
    }
    for (int32_t i = 0; i < old->templates.count; i++) {
        event_new(game, old->templates.items[i], EVENT_SPAWNED, ORDER_OF_SPAWNED + i);
    }
    for (int32_t i = 0; i < old->maps.count; i++) {
        placed_switch_map(game, i);
    }
    Snapshot snapshot;
    snapshot_begin_writing(&snapshot, game);
    snapshot.writes_declared = true;
    renames_write(&snapshot);
    origin_write(&snapshot);
    globals_write(&snapshot);
    tables_write(&snapshot);
    events_write(&snapshot);
    records_write(&snapshot);
    bool succeeded = snapshot_end(&snapshot, bytes, why);
    game_free(game);
    return succeeded;
}

static const Local *find_local(const Local *locals, const char *name, LocalKind kind) {
    while (locals && (locals->kind != kind || strcmp(locals->name, name) != 0)) {
        locals = locals->outer;
    }
    return locals;
}

static int32_t count_locals(const Local *locals, const Local *like) {
    int32_t count = 0;
    for (; (locals = find_local(locals, like->name, like->kind)); locals = locals->outer) {
        count++;
    }
    return count;
}

static bool is_kept(const Content *content, const Site *old_site, const Site *site,
                    const Local *local) {
    OldNames was = local_old_names(content, site->function, local);
    const Local *old = find_local(old_site->locals, local->name, local->kind);
    for (int32_t i = 0; !old && i < was.count; i++) {
        old = find_local(old_site->locals, was.names[i], local->kind);
    }
    return old && old->type.list_depth == local->type.list_depth &&
           (old->type.kind == local->type.kind ||
            (old->type.kind == TYPE_INT && local->type.kind == TYPE_REAL) ||
            (old->type.kind == TYPE_TEXT && local->type.kind == TYPE_ROW)) &&
           count_locals(old_site->locals, old) >= count_locals(site->locals, local);
}

static void compare_locals(const Snapshot *snapshot, const Site *old_site, const Site *site) {
    const Content *content = snapshot->content;
    const Local *new_local = NULL;
    int32_t unclaimed = 0;
    for (const Local *local = old_site->locals; local; local = local->outer) {
        unclaimed += local->kind == LOCAL_NAMED;
    }
    for (const Local *local = site->locals; local; local = local->outer) {
        if (!local_is_saved(&content->program, site, local)) {
            continue;
        }
        if (is_kept(content, old_site, site, local)) {
            unclaimed -= local->kind == LOCAL_NAMED;
        } else if (local->first_value ||
                   local_default(content, site->function, local) != NOT_FOUND) {
            new_local = local;
        } else {
            warn_of_missing_local(snapshot, site, local);
        }
    }
    if (new_local && unclaimed > 0) {
        warn_of_missing_local(snapshot, site, new_local);
    }
}

static const Site *site_of_wait(const Program *program, const Function *function, int32_t command) {
    return &program->sites.items[function->code[function->command_starts[command]].site];
}

static void compare_function(Comparison *comparison, int32_t old_number, int32_t number) {
    Snapshot *snapshot = comparison->snapshot;
    int32_t count = comparison->compared.names.count;
    if (old_number == NO_FUNCTION ||
        match_add_int(&comparison->compared, &snapshot->arena,
                      (int64_t)old_number << 32 | (uint32_t)number) < count) {
        return;
    }
    const Program *program = &snapshot->content->program;
    const Function *old = &comparison->old->program.functions.items[old_number];
    if (number == NO_FUNCTION) {
        if (old->can_wait) {
            warn_of_lost_script(snapshot, old->name, (Span){0}, LOST_WITH_SCRIPT);
        }
        return;
    }
    const Function *function = &program->functions.items[number];
    StoredScript script = {old->name, function_outline(old)};
    for (int32_t command = 0; old->can_wait && command < old->command_count; command++) {
        if (old->command_starts[command] == NOT_FOUND) {
            continue;
        }
        WaitMatch match = script_find_wait(snapshot, &script, function, command);
        if (match.command == NOT_FOUND || function->command_starts[match.command] == NOT_FOUND) {
            warn_of_lost_wait(snapshot, function,
                              match.command == NOT_FOUND ? match.fate : WAIT_IS_GONE);
        } else {
            compare_locals(snapshot, site_of_wait(&comparison->old->program, old, command),
                           site_of_wait(program, function, match.command));
        }
    }
}

// `blueprint` is NULL if the event is gone.
static void compare_pages(Comparison *comparison, const Blueprint *old,
                          const Blueprint *blueprint) {
    for (int32_t i = 0; i < old->page_count; i++) {
        int32_t page = blueprint ? page_find(comparison->snapshot->content, blueprint,
                                             page_mark(comparison->old, old, i))
                                 : NO_PAGE;
        for (int32_t j = 0; j < old->pages[i].scripts.count; j++) {
            const PageScript *script = &old->pages[i].scripts.items[j];
            const Function *function = &comparison->old->program.functions.items[script->function];
            StoredScript stored = {function->name, function_outline(function)};
            compare_function(comparison, script->function,
                             page == NO_PAGE
                                 ? NO_FUNCTION
                                 : page_find_script(comparison->snapshot->content,
                                                    &blueprint->pages[page], script->trigger,
                                                    script->name, &stored));
        }
    }
}

static void compare_maps(Comparison *comparison) {
    const Snapshot *snapshot = comparison->snapshot;
    for (int32_t i = 0; i < comparison->old->maps.count; i++) {
        const GameMap *old = &comparison->old->maps.items[i];
        int32_t map = find_map(snapshot, old->is.name);
        if (map == NOT_FOUND) {
            warn_of_lost_map(snapshot, old->is.name);
            continue;
        }
        const GameMap *game_map = &snapshot->content->maps.items[map];
        for (int32_t j = 0; j < old->events.count; j++) {
            int32_t event = find_placement(snapshot, game_map, old->events.items[j].name);
            if (event != NOT_FOUND) {
                compare_pages(comparison, old->events.items[j].blueprint,
                              game_map->events.items[event].blueprint);
            } else if (!old->events.items[j].blueprint->is_template) {
                compare_pages(comparison, old->events.items[j].blueprint, NULL);
            }
        }
    }
}

static void compare_scripts(Comparison *comparison) {
    const Snapshot *snapshot = comparison->snapshot;
    const Content *old = comparison->old;
    compare_pages(comparison, old->player, snapshot->content->player);
    for (int32_t i = 0; i < old->commons.count; i++) {
        compare_function(comparison, i, find_common(snapshot, old->commons.items[i].is.name));
    }
    for (int32_t i = 0; i < old->templates.count; i++) {
        int32_t template = find_template(snapshot, old->templates.items[i]->is.name);
        if (template != NOT_FOUND) {
            compare_pages(comparison, old->templates.items[i],
                          snapshot->content->templates.items[template]);
        }
    }
}

static void compare_rows(const Comparison *comparison) {
    const Snapshot *snapshot = comparison->snapshot;
    for (int32_t i = 0; i < comparison->old->tables.count; i++) {
        const Table *old = &comparison->old->tables.items[i];
        int32_t table = find_table(snapshot, old->is.name);
        for (int32_t row = 0; table != NOT_FOUND && row < old->rows.count; row++) {
            require_row(snapshot, &snapshot->content->tables.items[table],
                        old->rows.items[row].is.name);
        }
    }
}

static void compare_assets(const Comparison *comparison) {
    static const LinkKind kinds[] = {LINK_SPRITE, LINK_SOUND, LINK_FONT,
                                     LINK_SKIN,   LINK_LIGHT, LINK_PARTICLES};
    Links links = snapshot_links(comparison->snapshot);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const NameTable *names = link_names(comparison->old, kinds[i]);
        for (int32_t j = 0; j < names->names.count; j++) {
            links.number_of(links.context, kinds[i], names->names.items[j]);
        }
    }
}

void saves_compare(const Content *old, const Content *content, Diagnostics *problems) {
    Buffer bytes = {0};
    Buffer why = {0};
    Game *game = game_new_unbegun(content, (GameOptions){0});
    game->output.problems = *problems;
    game->events.spawn_count = old->templates.count;
    if (strcmp(old->settings.id, content->settings.id) != 0) {
        diag_warning(&game->output.problems, OLD_SAVE_WARNING, (Span){0},
                     "the game's id has changed, so it finds none of its saves");
        diag_note(&game->output.problems, "write `id: %s` in game.yaml", old->settings.id);
    }
    if (write_fullest_save(old, &bytes, &why)) {
        Snapshot snapshot;
        snapshot_begin_reading(&snapshot, game, &bytes, RESTORE_ALL);
        events_make(&snapshot);
        tables_read(&snapshot);
        globals_read(&snapshot);
        events_read(&snapshot);
        records_read(&snapshot);
        Comparison comparison = {&snapshot, old};
        compare_scripts(&comparison);
        compare_maps(&comparison);
        compare_rows(&comparison);
        compare_assets(&comparison);
        snapshot_end(&snapshot, NULL, &why);
    }
    if (why.length > 0) {
        diag_warning(&game->output.problems, OLD_SAVE_WARNING, (Span){0},
                     "a save of the old version could be refused: %s", why.bytes);
    }
    *problems = game->output.problems;
    game->output.problems = (Diagnostics){0};
    game_free(game);
    buffer_free(&bytes);
    buffer_free(&why);
}
