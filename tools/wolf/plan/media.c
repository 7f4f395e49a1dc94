// The project's images and sounds. All that can be used are taken, since a script may put a file's
// name together as it runs.
#include "engine/art/image_header.h"
#include "engine/audio/sound_file.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "tools/wolf/plan/plan.h"
#include "tools/wolf/read/source.h"

#include <string.h>

static const char *const image_extensions[] = {".png", ".jpg", ".jpeg", ".bmp", ".gif", NULL};
static const char *const sound_extensions[] = {".ogg", ".wav", ".mp3", ".mid", ".midi", NULL};

static bool has_any_extension(const char *path, const char *const *extensions) {
    while (*extensions && !path_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

static Medium *add_medium(Plan *plan, Lookup *media, const char *path) {
    Arena *arena = plan->arena;
    Medium *medium = ARENA_NEW(arena, Medium, 1);
    medium->key = path_key(arena, path);
    medium->name = names_claim(&plan->art_names, arena, path_stem(arena, path),
                               media == &plan->images ? "image" : "sound");
    lookup_put(media, arena, medium->key, medium);
    return medium;
}

static bool check_image(const Plan *plan, Medium *medium, Buffer *why) {
    Point *size = &medium->size_px;
    *size = image_header_read(medium->bytes).size_px;
    if (size->x < 1 || size->y < 1) {
        buffer_add_text(why, tr("it is not an image that can be read"));
        return false;
    }
    fold_tall_tileset(plan, medium);
    if (size->x > IMAGE_MAX_PX || size->y > IMAGE_MAX_PX) {
        buffer_format(why, tr("it is more than %d pixels wide or high"), IMAGE_MAX_PX);
        return false;
    }
    return !plan->decoders ||
           plan->decoders->read_pixel(medium->bytes, (Point){0}, &(Color){0}, why);
}

static bool check_sound(const Plan *plan, const Medium *medium, Buffer *why) {
    FileReader *file = file_open_copy(medium->bytes);
    bool is_good = sound_file_describe(&(SoundFile){0}, file, plan->decoders, why);
    file_close(file);
    return is_good;
}

// What another system could not hold, or would take for a path of its own, is not copied.
static bool is_portable(const char *path) {
    for (const char *at = path; *at;) {
        uint32_t letter = utf8_next(&at);
        if (unicode_is_control(letter) || (letter < 0x80 && strchr("\\:*?\"<>|", (int)letter))) {
            return false;
        }
    }
    return true;
}

static void take_file(Plan *plan, const char *path, const char *within) {
    bool is_image = has_any_extension(path, image_extensions);
    Lookup *media = is_image ? &plan->images : &plan->sounds;
    if ((!is_image && !has_any_extension(path, sound_extensions)) ||
        lookup_get(media, path_key(plan->arena, within)) ||
        strstr(path_key(plan->arena, within), "autobackup")) {
        return;
    }
    Medium *medium = add_medium(plan, media, within);
    Diagnostics diag = {0};
    Buffer why = {0};
    if (!is_portable(within)) {
        buffer_add_text(&why, tr("its name would not work on every system"));
    } else if (!files_read(plan->project->files, path, plan->arena, &medium->bytes, &diag,
                           (Span){0})) {
        buffer_add_text(&why, diag.list.items[0].message);
    } else if (is_image ? check_image(plan, medium, &why) : check_sound(plan, medium, &why)) {
        medium->path = arena_format(plan->arena, "assets/%s", within);
    }
    if (!medium->path) {
        medium->is_unplayable = !is_image;
        wolf_warn(plan->project, "`%s` is left out, and a placeholder stands in for it: %s", within,
                  buffer_text(&why));
    }
    buffer_free(&why);
    diag_free(&diag);
}

static Medium *find_or_miss(Plan *plan, Lookup *media, const char *path) {
    Medium *medium = lookup_get(media, path_key(plan->arena, path));
    if (medium) {
        return medium;
    }
    path = arena_slice(plan->arena, path, strcspn(path, "\n"));
    medium = add_medium(plan, media, path);
    if (media == &plan->images) {
        wolf_warn(plan->project, "the image `%s` is missing, so a placeholder stands in for it",
                  path);
    } else {
        wolf_warn(plan->project, "the sound `%s` is missing, so a placeholder stands in for it",
                  path);
    }
    return medium;
}

Medium *plan_image(Plan *plan, const char *path) {
    return find_or_miss(plan, &plan->images, path);
}

Medium *plan_sound(Plan *plan, const char *path) {
    return find_or_miss(plan, &plan->sounds, path);
}

static void note_mentions(Plan *plan, const WolfTable *table) {
    for (int32_t row = 0; row < table->rows.count; row++) {
        WolfTexts texts = table->rows.items[row].texts;
        for (int32_t i = 0; i < texts.count; i++) {
            const char *key = path_key(plan->arena, texts.items[i]);
            if (has_substitution(texts.items[i])) {
                continue;
            }
            if (has_any_extension(key, image_extensions)) {
                plan_image(plan, texts.items[i]);
            } else if (has_any_extension(key, sound_extensions)) {
                plan_sound(plan, texts.items[i]);
            }
        }
    }
}

void plan_media(Plan *plan) {
    const WolfProject *project = plan->project;
    size_t prefix = strlen(project->data_path);
    for (int32_t i = 0; project->files && i < files_count(project->files); i++) {
        const char *path = files_path(project->files, i);
        if (strncmp(path, project->data_path, prefix) == 0) {
            take_file(plan, path, path + prefix);
        }
    }
    for (int32_t i = 0; i < plan->tables.count; i++) {
        note_mentions(plan, plan->tables.items[i]->source);
    }
}
