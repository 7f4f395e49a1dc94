// images.yaml and sounds.yaml, and the files that they name.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

static void copy_files(Writer *writer, const Lookup *media) {
    for (int32_t i = 0; i < media->values.count; i++) {
        const Medium *medium = media->values.items[i];
        if (medium->path) {
            ARRAY_PUSH_IN(writer->arena, &writer->game.files,
                          (GameFile){medium->path, medium->bytes});
        }
    }
}

// A script can make a character of any image, but only some are likely to be sheets.
static void make_walkers(Plan *plan) {
    static const char folder[] = "charachip/";
    const WolfTable *listed = wolf_system_table(plan->project, SYSTEM_CHARACTERS);
    for (int32_t i = 0; i <= listed->rows.count; i++) {
        const char *path = i == 0 ? plan->project->settings.hero_image
                                  : wolf_text(listed->rows.items[i - 1].texts, 0);
        if (*path) {
            Medium *image = plan_image(plan, path);
            image->walker = walker_sprite(plan, image, (Stance){-1});
        }
    }
    for (int32_t i = 0; i < plan->images.values.count; i++) {
        Medium *image = plan->images.values.items[i];
        if (strncmp(image->key, folder, strlen(folder)) == 0) {
            image->walker = walker_sprite(plan, image, (Stance){-1});
        }
    }
}

// The rows of a system table, as a list of the library's that has their files.
static void write_listed(Writer *writer, Yaml *out, const char *name, int32_t id) {
    const WolfTable *table = wolf_system_table(writer->plan->project, id);
    if (table->rows.count == 0) {
        return;
    }
    yaml_line(out, "wolf.%s:", name);
    yaml_line(out, "  rows:");
    for (int32_t i = 0; i < table->rows.count; i++) {
        const WolfRow *row = &table->rows.items[i];
        const char *file = yaml_quoted(writer->arena, wolf_text(row->texts, 0));
        if (id == SYSTEM_CHARACTERS) {
            yaml_line(out, "    - {file: %s}", file);
        } else {
            yaml_line(out, "    - {file: %s, volume: %d, pitch: %d}", file,
                      wolf_int(row->numbers, 0), wolf_int(row->numbers, 1));
        }
    }
}

static void write_images(Writer *writer) {
    Plan *plan = writer->plan;
    Arena *arena = writer->arena;
    make_walkers(plan);
    Yaml out = {0};
    YamlMark section = yaml_open(&out, "sprites");
    for (int32_t i = 0; i < plan->sprites.values.count; i++) {
        yaml_line(&out, "%s: %s", plan->sprites.keys.names.items[i],
                  (const char *)plan->sprites.values.items[i]);
    }
    for (int32_t i = 0; i < plan->images.values.count; i++) {
        const Medium *image = plan->images.values.items[i];
        if (image->path) {
            yaml_line(&out, "%s: %s", image->name, yaml_quoted(arena, image->path));
        }
    }
    yaml_close(&out, section, "{}");

    yaml_gap(&out);
    yaml_comment(
        &out,
        tr("Scripts name an image as WOLF did. One that is not listed here shows a placeholder."));
    yaml_open(&out, "extend");
    write_listed(writer, &out, "listed_characters", SYSTEM_CHARACTERS);
    yaml_open(&out, "wolf.images");
    YamlMark rows = yaml_open(&out, "rows");
    for (int32_t i = 0; i < plan->images.values.count; i++) {
        const Medium *image = plan->images.values.items[i];
        if (image->path) {
            yaml_line(&out, "- {key: %s, path: %s, sprite: \"%s\"%s}",
                      yaml_quoted(arena, image->key), yaml_quoted(arena, image->path), image->name,
                      image->walker ? arena_format(arena, ", walker: \"%s\"", image->walker) : "");
        }
    }
    yaml_close(&out, rows, "[]");
    writer_add(writer, "images.yaml", &out);
}

static void write_sounds(Writer *writer) {
    const Lookup *sounds = &writer->plan->sounds;
    Yaml out = {0};
    yaml_comment(&out, tr("A sound that is one rest was missing, or damaged. Put a good "
                          "file's path in its place."));
    YamlMark section = yaml_open(&out, "sounds");
    for (int32_t i = 0; i < sounds->values.count; i++) {
        const Medium *sound = sounds->values.items[i];
        yaml_line(&out, "%s: %s", sound->name,
                  sound->path ? yaml_quoted(writer->arena, sound->path) : "{notes: .}");
    }
    yaml_close(&out, section, "{}");

    yaml_gap(&out);
    yaml_comment(
        &out,
        tr("Scripts name a sound as WOLF did: by its file, or by its row in the system database."));
    yaml_open(&out, "extend");
    write_listed(writer, &out, "listed_music", SYSTEM_MUSIC);
    write_listed(writer, &out, "listed_ambience", SYSTEM_AMBIENCE);
    write_listed(writer, &out, "listed_sounds", SYSTEM_EFFECTS);
    yaml_open(&out, "wolf.sounds");
    YamlMark rows = yaml_open(&out, "rows");
    for (int32_t i = 0; i < sounds->values.count; i++) {
        const Medium *sound = sounds->values.items[i];
        yaml_line(&out, "- {key: %s, name: \"%s\"}", yaml_quoted(writer->arena, sound->key),
                  sound->name);
    }
    yaml_close(&out, rows, "[]");
    writer_add(writer, "sounds.yaml", &out);
}

void write_media(Writer *writer) {
    Plan *plan = writer->plan;
    if (plan->images.values.count > 0) {
        write_images(writer);
    }
    if (plan->sounds.values.count > 0) {
        write_sounds(writer);
    }
    copy_files(writer, &plan->images);
    copy_files(writer, &plan->sounds);
}
