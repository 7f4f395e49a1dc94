// game.yaml and variables.yaml.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

enum { USUAL_SPEED = 3, FIRST_OF_EDITOR_3 = 300, SMALLEST_SCREEN_PX = 320 };

const char *speed_text(Arena *arena, int32_t quarter_pixels) {
    static const char *const fractions[] = {"", ".25", ".5", ".75"};
    return arena_format(arena, "%d%s", quarter_pixels / 4, fractions[quarter_pixels % 4]);
}

static int compare_globals(const void *a, const void *b) {
    return ((const Global *)a)->address - ((const Global *)b)->address;
}

void write_variables(Writer *writer) {
    const Lookup *globals = &writer->plan->globals;
    size_t count = (size_t)globals->values.count;
    if (count == 0) {
        return;
    }
    Global *sorted = ARENA_NEW(writer->arena, Global, count);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = *(const Global *)globals->values.items[i];
    }
    qsort(sorted, count, sizeof *sorted, compare_globals);

    Yaml out = {0};
    yaml_comment(&out, tr("Beside each is its address in WOLF."));
    yaml_open(&out, "variables");
    for (const Global *global = sorted; global < sorted + count; global++) {
        const char *value = global->address >= ADDRESS_STRING ? "\"\"" : "0";
        if (*global->title && strcmp(global->title, global->name) != 0) {
            value = arena_format(writer->arena, "{value: %s, title: %s}", value,
                                 yaml_item(writer->arena, global->title));
        }
        yaml_line(&out, "%s: %s  # %d", global->name, value, global->address);
    }
    writer_add(writer, "variables.yaml", &out);
}

static void write_start(Writer *writer, Yaml *out) {
    const Plan *plan = writer->plan;
    WolfInts place = wolf_row(wolf_system_table(plan->project, SYSTEM_PLACES), 0).numbers;
    const MapPlan *map = lookup_get_number(&plan->maps_by_id, wolf_int(place, 0));
    if (!map) {
        map = &plan->maps.items[0];
        wolf_warn(plan->project, "the source gives no place to start, so the game starts on `%s`",
                  map->name);
    }
    Point size = map->source->size;
    yaml_line(out, "start: {map: %s, at: [%d, %d]}", map->name,
              (int)int_clamp(wolf_int(place, 1), 0, size.x - 1),
              (int)int_clamp(wolf_int(place, 2), 0, size.y - 1));
}

static const char *grid_keys(Writer *writer, const int32_t *speeds) {
    return arena_format(writer->arena, "kind: grid, speed: %s%s",
                        speed_text(writer->arena, speeds[USUAL_SPEED]),
                        writer->plan->project->settings.half_steps ? ", half_routes: true" : "");
}

static void write_characters(Writer *writer, Yaml *out) {
    Plan *plan = writer->plan;
    const WolfSettings *settings = &plan->project->settings;
    write_start(writer, out);
    yaml_line(out, "player:");
    if (*settings->hero_image) {
        yaml_line(out, "  sprite: %s",
                  walker_sprite(plan, plan_image(plan, settings->hero_image), (Stance){-1}));
    } else if (!plan->project->has_all_commons) {
        yaml_line(out, "  sprite: wolf.missing_walker");
    }
    yaml_line(out, "  movement: {%s%s%s}", grid_keys(writer, settings->hero_speeds),
              settings->half_steps ? ", half_steps: true" : "",
              settings->walks_diagonals ? ", diagonals: true" : "");
    yaml_gap(out);
    yaml_lines(out, "templates:\n  wolf_event:\n    template: wolf.map_event");
    yaml_line(out, "    movement: {%s}", grid_keys(writer, settings->event_speeds));
}

static void write_buttons(Writer *writer, Yaml *out) {
    const Lookup *keys = &writer->plan->key_codes;
    if (writer->plan->needs.any_key) {
        add_common_keys(writer->plan);
    }
    yaml_gap(out);
    yaml_line(out, "buttons:");
    yaml_line(out, "  sub: [left_shift, right_shift, pad_x]");
    for (int32_t i = 0; i < keys->values.count; i++) {
        yaml_line(out, "  key_%s: [\"%s\"]", keys->keys.names.items[i],
                  (const char *)keys->values.items[i]);
    }
}

static void write_window_sounds(Writer *writer, Yaml *out) {
    static const char *const cues[] = {"accept", "move",
                                       "cancel"}; // As the Basic System lists them.
    Buffer keys = {0};
    for (int32_t i = 0; i < 3 && writer->plan->needs.sets_choice_sounds; i++) {
        const Medium *sound = listed_sound_row(writer->plan, SYSTEM_EFFECTS, i).medium;
        if (sound) {
            buffer_format(&keys, ", %s: %s", cues[i], sound->name);
        }
    }
    if (keys.length > 0) {
        yaml_line(out, "window_sounds: {%s}", keys.bytes + 2);
    }
    buffer_free(&keys);
}

static void write_numbers(Yaml *out, const char *name, const int32_t *numbers, int32_t count) {
    Buffer list = {0};
    for (int32_t i = 0; i < count; i++) {
        buffer_format(&list, "%s%d", i > 0 ? ", " : "", numbers[i]);
    }
    if (count > 0) {
        yaml_line(out, "wolf.%s: [%s]", name, list.bytes);
    }
    buffer_free(&list);
}

// The first `width` numbers of each row of a system table, one row after another.
static void write_system_numbers(Writer *writer, Yaml *out, const char *name, int32_t id,
                                 int32_t width) {
    const WolfTable *table = wolf_system_table(writer->plan->project, id);
    WolfInts numbers = {0};
    for (int32_t i = 0; i < table->rows.count * width; i++) {
        ARRAY_PUSH_IN(writer->arena, &numbers,
                      wolf_int(table->rows.items[i / width].numbers, i % width));
    }
    write_numbers(out, name, numbers.items, numbers.count);
}

static void write_library_settings(Writer *writer, Yaml *out) {
    const Plan *plan = writer->plan;
    const WolfSettings *settings = &plan->project->settings;
    yaml_gap(out);
    yaml_open(out, "extend");
    yaml_line(out, "wolf.version: %d", settings->version);
    yaml_line(out, "wolf.fps: %d", settings->fps);
    yaml_line(out, "wolf.tile_size: %d", settings->tile_px);
    yaml_line(out, "wolf.line_gap: %d", settings->line_gap_px);
    if (settings->version < FIRST_OF_EDITOR_3 && settings->screen_px.x == SMALLEST_SCREEN_PX) {
        yaml_line(out, "wolf.screen_scale: 2"); // Editor 2 showed that size doubled.
    }
    if (*settings->hero_image) {
        yaml_line(out, "wolf.party: [%s]", yaml_quoted(writer->arena, settings->hero_image));
    }
    if (plan->maps.count > 0) {
        write_numbers(out, "hero_speeds", settings->hero_speeds, SPEED_COUNT);
        write_numbers(out, "event_speeds", settings->event_speeds, SPEED_COUNT);
    }
    write_system_numbers(writer, out, "places", SYSTEM_PLACES, 3);
    write_system_numbers(writer, out, "colors", SYSTEM_COLORS, 3);
    WolfInts codes = {0};
    for (int32_t i = 0; i < plan->key_codes.keys.names.count; i++) {
        ARRAY_PUSH_IN(writer->arena, &codes,
                      (int32_t)strtol(plan->key_codes.keys.names.items[i], NULL, 10));
    }
    write_numbers(out, "key_codes", codes.items, codes.count);
}

void write_settings(Writer *writer) {
    const WolfSettings *settings = &writer->plan->project->settings;
    Yaml out = {0};
    yaml_comment(
        &out, arena_format(writer->arena,
                           tr("Imported from WOLF RPG Editor. %s lists what was not translated."),
                           IMPORT_REPORT_PATH));
    yaml_line(&out, "title: %s",
              yaml_quoted(writer->arena, *settings->title ? settings->title : "Untitled"));
    yaml_line(&out, "screen: [%d, %d]", settings->screen_px.x, settings->screen_px.y);
    yaml_line(&out, "tile: %d", settings->tile_px);
    yaml_line(&out, "fps: %d", settings->fps);
    yaml_line(&out, "use: [wolf]");
    yaml_comment(&out, tr("These are usual in WOLF's events. Take one out to be told of it."));
    yaml_line(&out,
              "allow: [unused-variable, unset-variable, unused-result, unreachable, cut-short]");
    write_window_sounds(writer, &out);
    if (writer->plan->maps.count > 0) {
        write_characters(writer, &out);
    }
    write_buttons(writer, &out);
    write_library_settings(writer, &out);
    writer_add(writer, "game.yaml", &out);
}
