#include "engine/art/image.h"

#include "engine/art/art.h"
#include "engine/art/image_header.h"
#include "engine/text/tr.h"

#include <inttypes.h>
#include <string.h>

enum {
    FIRST_HEADER_BYTES = 1024,
    ATLAS_PX = 512,
    // Keeps a scaled or turned picture from showing an edge of its neighbour.
    ATLAS_GAP_PX = 1,
};

Point frame_grid_px(Point frame_px, int32_t frame_count) {
    int32_t columns = (int32_t)int_clamp(frame_count, 1, IMAGE_MAX_PX / frame_px.x);
    return (Point){columns * frame_px.x, (frame_count + columns - 1) / columns * frame_px.y};
}

Point frame_corner_px(Point frame_px, int32_t frame) {
    int32_t columns = IMAGE_MAX_PX / frame_px.x;
    return (Point){frame % columns * frame_px.x, frame / columns * frame_px.y};
}

static int32_t add_image(Art *art, const char *name, Image image) {
    ARRAY_PUSH_IN(&art->arena, &art->images, image);
    return name_table_add(&art->image_names, &art->arena, arena_text(&art->arena, name));
}

bool image_report_damage(const Image *image, const char *why, Diagnostics *diag) {
    diag_error(diag, "damaged-image", image->file.named_at, "the image `%s` is damaged: %s",
               image->file.path, why);
    diag_note(diag, "download it again, or open it in a paint program and save it as a PNG");
    return false;
}

static bool decode_pixel(const Art *art, const Image *image, Bytes file, Point at_px, Color *color,
                         Diagnostics *diag) {
    Buffer why = {0};
    bool is_whole = art->decoders->read_pixel(file, at_px, color, &why) ||
                    image_report_damage(image, buffer_text(&why), diag);
    buffer_free(&why);
    return is_whole;
}

// Reads more and more of the file into `start`, until that holds all of the header.
static ImageHeader read_header(FileReader *file, uint64_t wanted_bytes, Buffer *start) {
    for (;; wanted_bytes *= 4) {
        bool is_good = file_read_into(file, start->length, wanted_bytes - start->length, start);
        ImageHeader header = image_header_read((Bytes){buffer_text(start), start->length});
        if (!is_good || !header.is_cut || start->length == file_length(file)) {
            return header;
        }
    }
}

static bool check_header(const Image *image, ImageHeader header, Diagnostics *diag) {
    const char *path = image->file.path;
    Span blame = image->file.named_at;
    if (header.format == IMAGE_UNKNOWN) {
        diag_error(diag, "unsupported-image", blame, "`%s` is not a PNG, JPEG, GIF or BMP image",
                   path);
        diag_note(diag, "save it as a PNG from your paint program; renaming it is not enough");
        return false;
    }
    Point size = header.size_px;
    if (size.x > IMAGE_MAX_PX || size.y > IMAGE_MAX_PX) {
        return diag_error(diag, "image-too-large", blame,
                          "`%s` is %d x %d pixels, and the limit is %d each way", path, size.x,
                          size.y, IMAGE_MAX_PX);
    }
    if (size.x > 0 && size.y > 0 && header.frame_count > 1 && !image_header_is_usable(header)) {
        diag_error(diag, "image-too-large", blame,
                   "`%s` is too long an animation: it has %d frames of %d x %d pixels", path,
                   header.frame_count, size.x, size.y);
        diag_note(diag, "save it smaller or shorter: a GIF may have 4,096 frames, and 67 million "
                        "pixels in all");
        return false;
    }
    return image_header_is_usable(header) || image_report_damage(image, tr("it has no size"), diag);
}

static const int64_t *time_frames(Art *art, Bytes gif, int32_t count) {
    int64_t *ends = ARENA_NEW(&art->arena, int64_t, (size_t)count);
    gif_read_delays(gif, ends);
    for (int32_t i = 0; i < count; i++) {
        ends[i] = ends[i] * art->frames_per_second + (i > 0 ? ends[i - 1] : 0);
    }
    return ends;
}

// The longest path that fits is the nearest.
static ImageStyle find_style(const Art *art, const char *path, Color transparent) {
    const ImageRule *nearest = NULL;
    for (int32_t i = 0; i < art->image_rules.count; i++) {
        const ImageRule *rule = &art->image_rules.items[i];
        size_t length = strlen(rule->path);
        bool is_folder = length == 0 || rule->path[length - 1] == '/';
        if (strncmp(path, rule->path, length + !is_folder) == 0 &&
            (!nearest || length > strlen(nearest->path))) {
            nearest = rule;
        }
    }
    ImageStyle style = nearest ? nearest->style : (ImageStyle){0};
    return transparent != COLOR_CLEAR ? (ImageStyle){transparent, .smooth = style.smooth} : style;
}

// Fills in the rest of `image` from its file, and closes that.
static bool describe(Art *art, Image *image, FileReader *file, Diagnostics *diag) {
    const FileRef *ref = &image->file;
    bool verifies = art->decoders && art->decoders->verifies;
    Buffer bytes = {0};
    ImageHeader header = read_header(file, verifies ? ref->length : FIRST_HEADER_BYTES, &bytes);
    bool is_good = file_failure(file)
                       ? diag_error(diag, "unreadable-file", ref->named_at, "cannot read `%s`: %s",
                                    ref->path, file_failure(file))
                       : check_header(image, header, diag);
    if (is_good && verifies) {
        is_good = decode_pixel(art, image, (Bytes){bytes.bytes, bytes.length}, (Point){0},
                               &(Color){0}, diag);
    }
    if (is_good) {
        image->frame_count = header.frame_count;
        image->loaded_px = frame_grid_px(header.size_px, header.frame_count);
    }
    if (image->frame_count > 1) {
        image->ends_ticks =
            time_frames(art, (Bytes){bytes.bytes, bytes.length}, header.frame_count);
        art->has_animated_images = true;
    }
    buffer_free(&bytes);
    file_close(file);

    image->size_px = header.size_px;
    image->jpeg_frame = header.jpeg_frame;
    uint32_t style[] = {image->style.transparent, image->style.clears_corner, image->style.smooth};
    image->id = hash_bytes(file_ref_id(ref), style, sizeof style);
    return is_good;
}

int32_t art_load_image(Art *art, Files *files, const char *path, Color transparent,
                       Diagnostics *diag, Span blame) {
    // Names that are not just paths start with `/`, as no path of a game can.
    Buffer name = {0};
    if (transparent != COLOR_CLEAR) {
        buffer_format(&name, "/without %08" PRIx32 "/", transparent);
    }
    buffer_add_text(&name, path);

    int32_t number = path[0] == '/' ? NO_IMAGE : name_table_find(&art->image_names, name.bytes);
    if (number == NO_IMAGE) {
        Image image = {0};
        FileReader *file = files_open_reader(files, path, &art->arena, &image.file, diag, blame);
        if (file) {
            image.style = find_style(art, image.file.path, transparent);
        }
        if (file && describe(art, &image, file, diag)) {
            number = add_image(art, name.bytes, image);
        }
    }
    buffer_free(&name);
    return number;
}

int32_t art_load_embedded_image(Art *art, Bytes file, Color transparent, Diagnostics *diag,
                                Span blame) {
    const char *name =
        arena_format(&art->arena, "/inside %" PRIu32 "/%s", blame.offset, blame.file->path);
    int32_t number = name_table_find(&art->image_names, name);
    if (number != NO_IMAGE) {
        return number;
    }
    FileRef ref = {
        .path = "<image>",
        .stamp = hash_bytes(HASH_START, file.bytes, file.length),
        .length = file.length,
        .named_at = blame,
        .held = {arena_slice(&art->arena, file.bytes, file.length), file.length},
    };
    Image image = {.file = ref, .style = {transparent}};
    return describe(art, &image, file_open(&ref, NULL), diag) ? add_image(art, name, image)
                                                              : NO_IMAGE;
}

int32_t art_patch_image(Art *art, int32_t source, Point size_px, const Patch *patches,
                        int32_t count) {
    uint64_t pattern = hash_bytes(HASH_START, &size_px, sizeof size_px);
    pattern = hash_bytes(pattern, patches, (size_t)count * sizeof *patches);
    Buffer name = {0};
    buffer_format(&name, "/patched %016" PRIx64 "/%s", pattern,
                  art->image_names.names.items[source]);
    int32_t number = name_table_find(&art->image_names, name.bytes);
    if (number == NO_IMAGE) {
        Image image = art->images.items[source];
        image.size_px = size_px;
        image.frame_count = 1;
        image.patches = arena_copy(&art->arena, patches, (size_t)count, sizeof *patches);
        image.patch_count = count;
        image.id = hash_bytes(image.id, &pattern, sizeof pattern);
        number = add_image(art, name.bytes, image);
    }
    buffer_free(&name);
    return number;
}

int32_t art_add_drawn_image(Art *art, const char *name, Point size_px) {
    Image image = {
        .size_px = size_px,
        .loaded_px = size_px,
        .pixels = ARENA_NEW(&art->arena, Color, (size_t)size_px.x * (size_t)size_px.y),
        .id = hash_bytes(hash_bytes(HASH_START, name, strlen(name)), &size_px, sizeof size_px),
    };
    return add_image(art, name, image);
}

static int32_t add_blank_image(Art *art, Point size_px) {
    return art_add_drawn_image(art, arena_format(&art->arena, "/atlas %d", art->images.count),
                               size_px);
}

static Cel find_room(Art *art, Point size_px) {
    if (size_px.x > ATLAS_PX / 2 || size_px.y > ATLAS_PX / 2) {
        return art_image_cel(art, add_blank_image(art, size_px));
    }
    Atlas *atlas = &art->atlas;
    if (atlas->next_px.x + size_px.x > ATLAS_PX) {
        atlas->next_px = (Point){0, atlas->next_px.y + atlas->shelf_height_px + ATLAS_GAP_PX};
        atlas->shelf_height_px = 0;
    }
    if (atlas->image == NO_IMAGE || atlas->next_px.y + size_px.y > ATLAS_PX) {
        *atlas = (Atlas){.image = add_blank_image(art, (Point){ATLAS_PX, ATLAS_PX})};
    }
    Rect area = {atlas->next_px.x, atlas->next_px.y, size_px.x, size_px.y};
    atlas->next_px.x += size_px.x + ATLAS_GAP_PX;
    atlas->shelf_height_px = (int32_t)int_max(atlas->shelf_height_px, size_px.y);
    return (Cel){atlas->image, area, COLOR_WHITE};
}

Cel art_pack_pixels(Art *art, const Color *pixels, Point size_px) {
    Cel cel = find_room(art, size_px);
    Image *image = &art->images.items[cel.image];
    image->id = hash_bytes(image->id, &cel.area_px, sizeof cel.area_px);
    image->id = hash_bytes(image->id, pixels, (size_t)size_px.x * size_px.y * sizeof(Color));
    for (int32_t y = 0; y < size_px.y; y++) {
        Color *row = image->pixels + (size_t)(cel.area_px.y + y) * image->size_px.x;
        memcpy(row + cel.area_px.x, pixels + (size_t)y * size_px.x, size_px.x * sizeof(Color));
    }
    return cel;
}

Cel art_image_cel(const Art *art, int32_t image) {
    Point size = art->images.items[image].size_px;
    return (Cel){image, {0, 0, size.x, size.y}, COLOR_WHITE};
}

Color art_middle_color(const Art *art, Files *files, Cel cel, Diagnostics *diag) {
    const Image *image = &art->images.items[cel.image];
    Point at = {cel.area_px.x + cel.area_px.width / 2, cel.area_px.y + cel.area_px.height / 2};
    if (image->pixels) {
        return image->pixels[(size_t)at.y * (size_t)image->size_px.x + (size_t)at.x];
    }
    Color color = COLOR_CLEAR;
    Buffer file = {0};
    const char *failure = file_load(&image->file, files_zip(files), &file);
    if (failure) {
        diag_error(diag, "unreadable-file", image->file.named_at, "cannot read `%s`: %s",
                   image->file.path, failure);
    } else if (art->decoders) {
        decode_pixel(art, image, (Bytes){file.bytes, file.length}, at, &color, diag);
    }
    buffer_free(&file);
    return color;
}
