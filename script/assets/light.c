#include "script/assets/light.h"

#include "engine/text/tr.h"
#include "script/assets/image.h"

enum {
    LIGHT_RADIUS,
    LIGHT_COLOR,
    LIGHT_FLICKER,
    LIGHT_CONE,
    LIGHT_HALO,
    LIGHT_IMAGE,
    LIGHT_OFFSET,
    LIGHT_TITLE,
    LIGHT_WAS,
    LIGHT_KEY_COUNT,
};

static const Key light_keys[LIGHT_KEY_COUNT] = {
    [LIGHT_RADIUS] = {"radius", KEY_INT, "64", "How far it reaches, in pixels.", .low = 1,
                      .high = LIGHT_MAX_RADIUS_PX},
    [LIGHT_COLOR] = {"color", KEY_COLOR, "white",
                     "The colour of the light. A darker one is fainter."},
    [LIGHT_FLICKER] = {"flicker", KEY_INT, "0", "How much it wavers, in percent.", .high = 100},
    [LIGHT_CONE] = {"cone", KEY_INT, "360",
                    "How wide its beam is, in degrees. It points the way that the actor faces.",
                    .low = 1, .high = 360},
    [LIGHT_HALO] = {"halo", KEY_INT, "25",
                    "How far it reaches outside its cone, in percent of its radius.", .high = 100},
    [LIGHT_IMAGE] = {"image", KEY_PATH, NULL,
                     "A picture of the light, in place of the round one. With a `cone`, draw it "
                     "pointing right."},
    [LIGHT_OFFSET] = {"offset", KEY_PAIR, "[0, 0]",
                      "Pixels from the middle of the actor or the tile.",
                      .low = -LIGHT_MAX_RADIUS_PX, .high = LIGHT_MAX_RADIUS_PX},
    [LIGHT_TITLE] = TITLE_KEY,
    [LIGHT_WAS] = WAS_KEY,
};

const Shape light_shape = SHAPE("a light", light_keys);

void assets_define_light(const Reader *reader, Art *art, const char *name, const Node *node) {
    Entry entries[LIGHT_KEY_COUNT];
    shape_read(reader, node, &light_shape, entries);
    int32_t cone_degrees = (int32_t)entry_int(reader, entries[LIGHT_CONE]);
    int32_t halo_percent = (int32_t)entry_int(reader, entries[LIGHT_HALO]);
    int32_t image = assets_load_image(reader, art, entries[LIGHT_IMAGE].value);
    Light light = {
        .cel = image != NO_IMAGE
                   ? art_image_cel(art, image)
                   : light_draw(art, cone_degrees, cone_degrees < 360 ? halo_percent : 0),
        .radius_px = (int32_t)entry_int(reader, entries[LIGHT_RADIUS]),
        .flicker_percent = (int32_t)entry_int(reader, entries[LIGHT_FLICKER]),
        .offset_px = entry_pair(reader, entries[LIGHT_OFFSET]),
        .turns = cone_degrees < 360,
    };
    light.cel.color = entry_color(reader, entries[LIGHT_COLOR]);
    if (art_put_light(art, name, light) == NO_LIGHT) {
        diag_error(reader->diag, "too-many-lights", node->span,
                   "a game can have at most %d kinds of light", SPRITE_MAX_COUNT);
    }
}

int32_t assets_find_light(const Reader *reader, const Art *art, Entry entry) {
    return assets_find_named(reader, entry, TR_LATER("no light is named `%s`"), &art->light_names);
}
