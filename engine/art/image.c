#include "engine/art/image.h"

#include "engine/art/art.h"
#include "engine/art/image_header.h"

#include <inttypes.h>
#include <string.h>

enum {
    ATLAS_PX = 512,
    // Keeps a scaled or turned picture from showing an edge of its neighbour.
    ATLAS_GAP_PX = 1,
};

static int32_t add_image(Art *art, const char *name, Image image) {
    ARRAY_PUSH_IN(&art->arena, &art->images, image);
    return name_table_add(&art->image_names, &art->arena, arena_text(&art->arena, name));
}

static bool check_image(const Art *art, Image *image, const char *path, Diagnostics *diag,
                        Span blame) {
    ImageHeader header = image_header_read(image->file);
    if (header.format == IMAGE_UNKNOWN) {
        diag_error(diag, blame, "`%s` is not a PNG, JPEG, GIF or BMP image", path);
        diag_note(diag, "save it as a PNG from your paint program; renaming it is not enough");
        return false;
    }
    Point size = header.size_px;
    image->size_px = size;
    if (size.x > IMAGE_MAX_PX || size.y > IMAGE_MAX_PX) {
        return diag_error(diag, blame, "`%s` is %d x %d pixels, and the limit is %d each way", path,
                          size.x, size.y, IMAGE_MAX_PX);
    }
    Buffer why = {0};
    bool whole = size.x > 0 && size.y > 0;
    if (!whole) {
        buffer_add_text(&why, "it has no size");
    } else if (art->decoders) {
        whole = art->decoders->check_image(image, &why);
    }
    if (!whole) {
        diag_error(diag, blame, "the image `%s` is damaged: %s", path, buffer_text(&why));
    }
    buffer_free(&why);
    return whole;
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
    Image image = {.transparent = transparent};
    if (number == NO_IMAGE &&
        files_read_once(files, path, &art->files, &art->arena, &image.file, diag, blame) &&
        check_image(art, &image, path, diag, blame)) {
        number = add_image(art, name.bytes, image);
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
    Image image = {.file = {arena_slice(&art->arena, file.bytes, file.length), file.length},
                   .transparent = transparent};
    return check_image(art, &image, "<image>", diag, blame) ? add_image(art, name, image)
                                                            : NO_IMAGE;
}

static int32_t add_blank_image(Art *art, Point size_px) {
    Image image = {
        .size_px = size_px,
        .pixels = ARENA_NEW(&art->arena, Color, (size_t)size_px.x * (size_t)size_px.y),
    };
    return add_image(art, arena_format(&art->arena, "/atlas %d", art->images.count), image);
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
    const Image *image = &art->images.items[cel.image];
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

Color art_middle_color(const Art *art, Cel cel) {
    const Image *image = &art->images.items[cel.image];
    Point at = {cel.area_px.x + cel.area_px.width / 2, cel.area_px.y + cel.area_px.height / 2};
    if (image->pixels) {
        return image->pixels[(size_t)at.y * (size_t)image->size_px.x + (size_t)at.x];
    }
    return art->decoders ? art->decoders->read_pixel(image, at) : COLOR_CLEAR;
}
