// A file for each map, and one for their tilesets.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

// In a row of the system database's maps.
enum { MUSIC_ROW, AMBIENCE_ROW, WRAPPING, BACKDROP_ROW };
enum { MUSIC_FILE = 1, AMBIENCE_FILE, BACKDROP_FILE };
enum { SILENT = -2, FROM_FILE = -3 };

static WolfRow settings_of(const Writer *writer, const WolfMap *map) {
    return wolf_row(wolf_system_table(writer->plan->project, SYSTEM_MAPS), map->id);
}

// A file's field has its path, its volume and its pitch, each on a line.
static Playing playing_of_field(Writer *writer, const char *field) {
    const char *volume = strchr(field, '\n');
    const char *pitch = volume ? strchr(volume + 1, '\n') : NULL;
    return playing_of(plan_sound(writer->plan, field), volume ? strtoll(volume, NULL, 10) : 0,
                      pitch ? strtoll(pitch, NULL, 10) : 0);
}

static void write_sound(Writer *writer, Yaml *out, WolfRow settings, bool is_music) {
    if (settings.numbers.count == 0) {
        return;
    }
    const char *key = is_music ? "music" : "ambient";
    int32_t row = wolf_int(settings.numbers, is_music ? MUSIC_ROW : AMBIENCE_ROW);
    const char *file = wolf_text(settings.texts, is_music ? MUSIC_FILE : AMBIENCE_FILE);
    Playing playing =
        row == FROM_FILE && *file && *file != '\n'
            ? playing_of_field(writer, file)
            : listed_sound_row(writer->plan, is_music ? SYSTEM_MUSIC : SYSTEM_AMBIENCE, row);
    if (playing.medium) {
        yaml_line(out, "%s: {name: %s, volume: %d%s}", key, playing.medium->name, playing.volume,
                  playing.pitch == 100 ? ""
                                       : arena_format(writer->arena, ", pitch: %d", playing.pitch));
    } else if (row == SILENT) {
        yaml_line(out, "%s: none", key);
    }
}

static void write_backdrop(Writer *writer, Yaml *out, WolfRow settings) {
    int32_t row = wolf_int(settings.numbers, BACKDROP_ROW);
    WolfRow listed = wolf_row(wolf_system_table(writer->plan->project, SYSTEM_BACKDROPS), row);
    const char *file =
        row == FROM_FILE ? wolf_text(settings.texts, BACKDROP_FILE) : wolf_text(listed.texts, 0);
    const Medium *image = settings.numbers.count > 0 && *file && *file != '\n'
                              ? plan_image(writer->plan, file)
                              : NULL;
    if (image && image->path) {
        yaml_line(out, "- {name: backdrop, image: %s, parallax: %d}",
                  yaml_item(writer->arena, image->path), wolf_int(listed.numbers, 2) != 0);
    }
}

static void warn_of_losses(Writer *writer, const MapPlan *map, WolfRow settings) {
    if (writer->is_rehearsal || settings.numbers.count == 0) {
        return;
    }
    if (wolf_int(settings.numbers, WRAPPING) > 0) {
        wolf_warn(writer->plan->project, "%s: the map does not wrap round at its edges", map->path);
    }
}

// What the library needs to find a map, its layers and its events by their numbers.
static void write_numbers(Writer *writer, Yaml *out, const MapPlan *map, const char *layers) {
    yaml_gap(out);
    yaml_comment(out, tr("For commands that go by WOLF's numbers."));
    yaml_lines(out, "extend:\n  wolf.maps:\n    rows:");
    yaml_line(out, "      - name: %s", yaml_quoted(writer->arena, map->name));
    yaml_line(out, "        number: %d", map->source->id);
    yaml_line(out, "        size: [%d, %d]", map->source->size.x, map->source->size.y);
    yaml_line(out, "        layers: [%s]", layers);
    Buffer names = {0};
    Buffer numbers = {0};
    for (int32_t i = 0; i < map->source->events.count; i++) {
        buffer_format(&names, "%s\"%s\"", i > 0 ? ", " : "", map->event_names[i]);
        buffer_format(&numbers, "%s%d", i > 0 ? ", " : "", map->source->events.items[i].id);
    }
    if (names.length > 0) {
        yaml_line(out, "        events: [%s]", names.bytes);
        yaml_line(out, "        event_numbers: [%s]", numbers.bytes);
    }
    buffer_free(&names);
    buffer_free(&numbers);
}

static void write_map(Writer *writer, const MapPlan *map, TilesetUse *tileset) {
    WolfRow settings = settings_of(writer, map->source);
    Yaml out = {0};
    YamlMark section = yaml_open(&out, "maps");
    yaml_open(&out, map->name);
    write_title(&out, map->source->name, map->name);
    yaml_line(&out, "tileset: %s", tileset->name);
    write_sound(writer, &out, settings, true);
    write_sound(writer, &out, settings, false);
    warn_of_losses(writer, map, settings);

    YamlMark list = yaml_open(&out, "layers");
    write_backdrop(writer, &out, settings);
    const char *layers = write_layers(writer, &out, map->source, tileset);
    yaml_close(&out, list, "[]");
    write_events(writer, &out, map);
    yaml_close(&out, section, "{}");
    write_numbers(writer, &out, map, layers);
    write_placed_chips(writer, &out, tileset, false);
    write_placed_chips(writer, &out, tileset, true);
    writer_add(writer, map->path, &out);
}

void write_maps(Writer *writer) {
    Plan *plan = writer->plan;
    Names names = {0};
    names_reserve_keywords(&names, writer->arena);
    Lookup tilesets = {0};
    for (int32_t i = 0; i < plan->maps.count; i++) {
        const WolfMap *map = plan->maps.items[i].source;
        TilesetUse *tileset = lookup_get_number(&tilesets, map->tileset);
        if (!tileset) {
            tileset = ARENA_NEW(writer->arena, TilesetUse, 1);
            tileset->source = tileset_of(plan, map);
            tileset->name = names_claim(&names, writer->arena, tileset->source->name, "tileset");
            lookup_put_number(&tilesets, writer->arena, map->tileset, tileset);
        }
        write_map(writer, &plan->maps.items[i], tileset);
    }
    if (plan->maps.count == 0) {
        return;
    }
    if (plan->project->tilesets.count == 0 && !writer->is_rehearsal) {
        wolf_warn(
            plan->project,
            "the source holds no tilesets, so every tile is a placeholder that can be walked on");
    }
    Yaml out = {0};
    yaml_comment(
        &out,
        tr("The tiles that maps use. A tile's name gives WOLF's number for it, and its tag."));
    yaml_open(&out, "tilesets");
    for (int32_t i = 0; i < tilesets.values.count; i++) {
        write_tileset(writer, &out, tilesets.values.items[i]);
    }
    writer_add(writer, "tilesets.yaml", &out);
}
