#include "script/assets/aseprite.h"

#include "engine/text/utf8.h"

#include <cJSON.h>
#include <string.h>

enum { JSON_MAX_BYTES = 4 * 1024 * 1024, MAX_FRAMES = 2048, MAX_TAGS = 256, USUAL_MS = 100 };

typedef struct {
    const Reader *reader;
    Art *art;
    const Node *path;
    CellSource *source;
    Presets *presets;
    Arena scratch;
} AsepriteReader;

static char lower_ascii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

bool aseprite_is_named(const char *path) {
    const char *dot = strrchr(path, '.');
    for (const char *wanted = ".json"; dot && lower_ascii(*dot) == *wanted; dot++, wanted++) {
        if (*wanted == '\0') {
            return true;
        }
    }
    return false;
}

static bool note_cure(const AsepriteReader *in) {
    diag_note(in->reader->diag,
              "in Aseprite, choose File > Export Sprite Sheet, and tick Output File and JSON Data");
    return false;
}

static bool refuse(const AsepriteReader *in) {
    diag_error(in->reader->diag, "bad-sheet-data", in->path->span,
               "`%s` is damaged, or is not a sprite sheet's data from Aseprite", in->path->text);
    return note_cure(in);
}

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

static const char *text_of(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(member(object, name));
    return text ? text : "";
}

// Gives -1 for anything but a number from 0 to `high`.
static int32_t number_of(const cJSON *object, const char *name, int32_t high) {
    const cJSON *value = member(object, name);
    bool fits = cJSON_IsNumber(value) && value->valuedouble >= 0 && value->valuedouble <= high;
    return fits ? value->valueint : -1;
}

static Rect rect_of(const cJSON *object, const char *name) {
    const cJSON *rect = member(object, name);
    return (Rect){number_of(rect, "x", IMAGE_MAX_PX), number_of(rect, "y", IMAGE_MAX_PX),
                  number_of(rect, "w", IMAGE_MAX_PX), number_of(rect, "h", IMAGE_MAX_PX)};
}

static bool lies_within(Rect rect, Point size) {
    return rect.x >= 0 && rect.y >= 0 && rect.width >= 0 && rect.height >= 0 &&
           rect.x + rect.width <= size.x && rect.y + rect.height <= size.y;
}

// Aseprite may write the path that the image had on the artist's computer. It is then looked for
// beside the data.
static int32_t load_image(AsepriteReader *in, const char *written) {
    const char *own = in->path->text;
    const char *slash = strrchr(own, '/');
    int folder_length = slash ? (int)(slash + 1 - own) : 0;
    const char *path = arena_format(&in->scratch, "%.*s%s", folder_length, own, written);
    if (!files_exist(in->reader->files, path)) {
        const char *name = written + strlen(written);
        while (name > written && name[-1] != '/' && name[-1] != '\\') {
            name--;
        }
        path = arena_format(&in->scratch, "%.*s%s", folder_length, own, name);
    }
    return art_load_image(in->art, in->reader->files, path, COLOR_CLEAR, in->reader->diag,
                          in->path->span);
}

// A frame may have been trimmed: the patch then puts it back in its place in `whole_px`.
static bool read_frame(const cJSON *frame, Point image_px, Patch *patch, Point *whole_px) {
    Rect from = rect_of(frame, "frame");
    Rect placed = rect_of(frame, "spriteSourceSize");
    Rect whole = rect_of(frame, "sourceSize");
    *patch = (Patch){from, {(int32_t)int_max(placed.x, 0), (int32_t)int_max(placed.y, 0)}};
    *whole_px = (Point){(int32_t)int_max(whole.width, patch->to_px.x + from.width),
                        (int32_t)int_max(whole.height, patch->to_px.y + from.height)};
    return lies_within(from, image_px) && !cJSON_IsTrue(member(frame, "rotated"));
}

// The frames become the cells of an even grid, in an image that is pieced together.
static bool read_frames(AsepriteReader *in, const cJSON *frames, int32_t count, int32_t image) {
    Art *art = in->art;
    Patch *patches = ARENA_NEW(&in->scratch, Patch, (size_t)count);
    Cel *cels = ARENA_NEW(&art->arena, Cel, (size_t)count);
    int64_t *ends = ARENA_NEW(&art->arena, int64_t, (size_t)count);
    Point cell = {1, 1};
    const cJSON *frame = frames->child;
    for (int32_t i = 0; i < count; i++, frame = frame->next) {
        Point whole;
        if (!read_frame(frame, art->images.items[image].size_px, &patches[i], &whole)) {
            diag_error(in->reader->diag, "bad-sheet-data", in->path->span,
                       "frame %d of `%s` does not fit its image, `%s`", i, in->path->text,
                       art->images.items[image].file.path);
            return note_cure(in);
        }
        cels[i] = (Cel){.area_px = {.width = whole.x, .height = whole.y}, .color = COLOR_WHITE};
        cell = (Point){(int32_t)int_max(cell.x, whole.x), (int32_t)int_max(cell.y, whole.y)};
        int64_t ms = number_of(frame, "duration", UINT16_MAX);
        ends[i] = (ms > 0 ? ms : USUAL_MS) * art->frames_per_second + (i > 0 ? ends[i - 1] : 0);
    }
    if (cell.x > IMAGE_MAX_PX || frame_grid_px(cell, count).y > IMAGE_MAX_PX) {
        return diag_error(in->reader->diag, "image-too-large", in->path->span,
                          "the frames of `%s` do not fit in an image of %d pixels each way",
                          in->path->text, IMAGE_MAX_PX);
    }
    for (int32_t i = 0; i < count; i++) {
        Point corner = frame_corner_px(cell, i);
        cels[i].area_px.x = corner.x;
        cels[i].area_px.y = corner.y;
        patches[i].to_px = (Point){corner.x + patches[i].to_px.x, corner.y + patches[i].to_px.y};
    }
    int32_t even = art_patch_image(art, image, frame_grid_px(cell, count), patches, count);
    for (int32_t i = 0; i < count; i++) {
        cels[i].image = even;
    }
    in->source->cells = (Sprite){.cells = {cels, count, ends}};
    return true;
}

// "Walk Left" is the animation `walk`, facing left. `facing` is NOT_FOUND if the tag names none.
static const char *split_tag(AsepriteReader *in, const char *tag, int32_t *facing) {
    size_t length = strlen(tag);
    char *name = arena_copy(&in->scratch, tag, length + 1, 1);
    for (char *at = name; *at != '\0'; at++) {
        *at = *at == ' ' || *at == '-' ? '_' : lower_ascii(*at);
    }
    for (size_t i = 0; i < length; i++) {
        *facing = i == 0 || name[i - 1] == '_' ? word_find(facing_names, name + i) : NOT_FOUND;
        if (*facing != NOT_FOUND) {
            return i > 1 ? arena_slice(&in->scratch, name, i - 1) : pose_names[POSE_WALK];
        }
    }
    return name;
}

// The frames that a tag shows, in order. Each leg of a ping-pong counts as one of its `repeats`.
static CelList tag_cels(const AsepriteReader *in, const cJSON *tag, int32_t from, int32_t to,
                        long repeats) {
    const char *direction = text_of(tag, "direction");
    bool bounces = strstr(direction, "pingpong") && from != to;
    bool is_backward = strstr(direction, "reverse");
    long legs = repeats > 0 ? repeats : 1 + bounces;
    int32_t cells[ANIMATION_MAX_CELS];
    int32_t count = 0;
    for (long leg = 0; leg < legs && count + to - from < ANIMATION_MAX_CELS; leg++) {
        for (int32_t i = bounces && leg > 0; i <= to - from; i++) {
            cells[count++] = is_backward ? to - i : from + i;
        }
        is_backward ^= bounces;
    }
    // An endless ping-pong has come back to the frame with which it starts again.
    return cells_pick(in->art, in->source, NOT_FOUND, cells, count - (bounces && repeats <= 0));
}

static Preset *preset_named(Presets *presets, int32_t name) {
    for (int32_t i = 0; i < presets->count; i++) {
        if (presets->items[i].animation.name == name) {
            return &presets->items[i];
        }
    }
    ARRAY_PUSH(presets, (Preset){{name}});
    return &ARRAY_LAST(presets);
}

static bool read_tag(AsepriteReader *in, const cJSON *tag) {
    int32_t last = in->source->cells.cells.count - 1;
    int32_t from = number_of(tag, "from", last);
    int32_t to = number_of(tag, "to", last);
    const char *written = text_of(tag, "name");
    if (from < 0 || to < from) {
        diag_error(in->reader->diag, "bad-sheet-data", in->path->span,
                   "the tag `%s` has frames that `%s` lacks", written, in->path->text);
        diag_note(in->reader->diag, "export all the frames again, with Ignore Empty turned off");
        return false;
    }
    int32_t facing = NOT_FOUND;
    int32_t name = art_animation_name(in->art, split_tag(in, written, &facing));
    if (name == NO_ANIMATION) {
        return diag_error(in->reader->diag, "too-many-animations", in->path->span,
                          "a game may have at most %d names of animations", SPRITE_MAX_COUNT);
    }
    long repeats = strtol(text_of(tag, "repeat"), NULL, 10);
    Preset *preset = preset_named(in->presets, name);
    preset->animation.loops = repeats <= 0;
    *(facing == NOT_FOUND ? &preset->shared : &preset->animation.facing[facing]) =
        tag_cels(in, tag, from, to, repeats);
    return true;
}

static bool read_sheet(AsepriteReader *in, const cJSON *root) {
    const cJSON *frames = member(root, "frames");
    const cJSON *meta = member(root, "meta");
    const cJSON *tags = member(meta, "frameTags");
    int32_t count = cJSON_GetArraySize(frames);
    if (count == 0 || *text_of(meta, "image") == '\0') {
        return refuse(in);
    }
    if (count > MAX_FRAMES || cJSON_GetArraySize(tags) > MAX_TAGS) {
        return diag_error(in->reader->diag, "too-many-cells", in->path->span,
                          "a sheet from Aseprite may have at most %d frames and %d tags",
                          MAX_FRAMES, MAX_TAGS);
    }
    int32_t image = load_image(in, text_of(meta, "image"));
    bool is_good = image != NO_IMAGE && read_frames(in, frames, count, image);
    for (const cJSON *tag = tags ? tags->child : NULL; is_good && tag; tag = tag->next) {
        is_good = read_tag(in, tag);
    }
    return is_good;
}

bool aseprite_read(const Reader *reader, Art *art, const Node *path, CellSource *source,
                   Presets *presets) {
    AsepriteReader in = {reader, art, path, source, presets};
    Bytes file = {0};
    bool is_good =
        files_read(reader->files, path->text, &in.scratch, &file, reader->diag, path->span);
    if (is_good) {
        bool is_text = file.length <= JSON_MAX_BYTES && utf8_is_valid(file.bytes, file.length);
        cJSON *root = is_text ? cJSON_ParseWithLength(file.bytes, file.length) : NULL;
        is_good = read_sheet(&in, root);
        cJSON_Delete(root);
    }
    arena_free(&in.scratch);
    return is_good;
}
