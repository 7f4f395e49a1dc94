#include "script/assets/image_style.h"

#include <string.h>

enum { STYLE_TRANSPARENT, STYLE_SMOOTH, STYLE_KEY_COUNT };

static const Key style_keys[STYLE_KEY_COUNT] = {
    [STYLE_TRANSPARENT] =
        {"transparent", KEY_ANY, NULL,
         "A colour that is see-through, or `corner` for that of the top left pixel."},
    [STYLE_SMOOTH] =
        {"smooth", KEY_BOOL, "false",
         "Blends its pixels when it is scaled or turned, as suits a painting or a photo."},
};

const Shape image_style_shape = SHAPE("an image's style", style_keys);

static ImageStyle read_style(const Reader *reader, const Node *node) {
    Entry entries[STYLE_KEY_COUNT];
    shape_read(reader, node, &image_style_shape, entries);
    ImageStyle style = {.smooth = entry_bool(reader, entries[STYLE_SMOOTH])};
    Entry given = entries[STYLE_TRANSPARENT];
    if (given.value && given.value->kind == NODE_SCALAR &&
        strcmp(given.value->text, "corner") == 0) {
        style.clears_corner = true;
    } else if (given.value) {
        Key key = {given.key->name, KEY_COLOR};
        style.transparent = entry_color(reader, (Entry){&key, given.name, given.value});
    }
    return style;
}

// The folder as the game lists it, with a `/` after it; or NULL if no file is in it. Asking for a
// file by way of the folder lets `files` judge the spelling.
static const char *find_folder(const Files *files, Arena *arena, const char *written) {
    const char *found = NULL;
    Buffer path = {0};
    for (int32_t i = 0; !found && i < files_count(files); i++) {
        const char *listed = files_path(files, i);
        for (const char *rest = listed; !found && rest;) {
            buffer_truncate(&path, 0);
            buffer_format(&path, "%s%s%s", written, written[strlen(written) - 1] == '/' ? "" : "/",
                          rest);
            const char *reached = files_listed_path(files, path.bytes);
            if (reached && strcmp(reached, listed) == 0) {
                found = arena_slice(arena, listed, (size_t)(rest - listed));
            }
            rest = strchr(rest, '/');
            rest = rest ? rest + 1 : NULL;
        }
    }
    buffer_free(&path);
    return found;
}

static void warn_of_missing(const Reader *reader, const Node *path) {
    diag_warning(reader->diag, "missing-image", path->span, "the game has no file or folder `%s`",
                 path->text);
    diag_note(reader->diag,
              "write its path from the game's folder, such as `art/hero.png` or `art`");
}

void assets_read_image_styles(const Reader *reader, Art *art, Entry images) {
    PairList pairs = entry_pairs(reader, images);
    for (int32_t i = 0; i < pairs.count; i++) {
        const Node *path = pairs.items[i].key;
        ImageRule rule = {.style = read_style(reader, pairs.items[i].value)};
        const char *file = files_listed_path(reader->files, path->text);
        if (file) {
            rule.path = arena_text(&art->arena, file);
        } else if (path->count > 0) {
            rule.path = find_folder(reader->files, &art->arena, path->text);
        }
        if (rule.path) {
            ARRAY_PUSH_IN(&art->arena, &art->image_rules, rule);
        } else if (!files_zip(reader->files)->archive) {
            // A pack is spared, because it leaves out the files that the game does not use.
            warn_of_missing(reader, path);
        }
    }
}
