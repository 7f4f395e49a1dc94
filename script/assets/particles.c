#include "script/assets/particles.h"

#include "engine/art/paint.h"
#include "engine/text/tr.h"
#include "script/assets/image.h"

enum {
    PARTICLES_COUNT,
    PARTICLES_LIFE,
    PARTICLES_SPRITE,
    PARTICLES_SIZE,
    PARTICLES_COLOR,
    PARTICLES_END_COLOR,
    PARTICLES_END_SCALE,
    PARTICLES_BLEND,
    PARTICLES_AREA,
    PARTICLES_DIRECTION,
    PARTICLES_SPREAD,
    PARTICLES_SPEED,
    PARTICLES_GRAVITY,
    PARTICLES_DRAG,
    PARTICLES_SWAY,
    PARTICLES_SPIN,
    PARTICLES_POINTS,
    PARTICLES_VARIETY,
    PARTICLES_TITLE,
    PARTICLES_WAS,
    PARTICLES_KEY_COUNT,
};

enum { MAX_PX = 4096 };

static const Key particles_keys[PARTICLES_KEY_COUNT] = {
    [PARTICLES_COUNT] = {"count", KEY_INT, "12",
                         "How many a burst has, or how many a stream has at once.", .low = 1,
                         .high = PARTICLES_MAX_COUNT},
    [PARTICLES_LIFE] = {"life", KEY_INT, "30", "How many frames each lasts.", .low = 1,
                        .high = PARTICLES_MAX_FRAMES},
    [PARTICLES_SPRITE] = {"sprite", KEY_TEXT, NULL,
                          "What each looks like. With none it is a plain box."},
    [PARTICLES_SIZE] = {"size", KEY_PAIR, "[2, 2]", "Of that box, in pixels.", .low = 1,
                        .high = MAX_PX},
    [PARTICLES_COLOR] = {"color", KEY_COLOR, "white",
                         "Its colour when it is born. It tints a sprite."},
    [PARTICLES_END_COLOR] = {"end_color", KEY_COLOR, NULL,
                             "Its colour when it dies. By default it fades away."},
    [PARTICLES_END_SCALE] = {"end_scale", KEY_REAL, "1",
                             "How many times as large it is when it dies.", .high = 100},
    [PARTICLES_BLEND] = {"blend", KEY_WORD, "normal", "How it mixes with what is behind.",
                         .words = blend_names},
    [PARTICLES_AREA] = {"area", KEY_PAIR, "[0, 0]",
                        "The width and height of where they are born; or `screen`, for weather.",
                        .or_scalar = true, .high = MAX_PX},
    [PARTICLES_DIRECTION] = {"direction", KEY_REAL, NULL,
                             "The way that they fly, in degrees clockwise: 0 is right and 90 is "
                             "down. With none they fly every way.",
                             .low = -360, .high = 360},
    [PARTICLES_SPREAD] = {"spread", KEY_REAL, NULL,
                          "How wide a fan they make round that, in degrees.", .high = 360},
    [PARTICLES_SPEED] = {"speed", KEY_REAL, "1", "Pixels a frame.", .high = 100},
    [PARTICLES_GRAVITY] = {"gravity", KEY_REAL, "0",
                           "What is added to the speed downward in each frame.", .low = -10,
                           .high = 10},
    [PARTICLES_DRAG] = {"drag", KEY_INT, "0",
                        "How much of its speed each has lost when it dies, in percent.",
                        .high = 100},
    [PARTICLES_SWAY] = {"sway", KEY_REAL, "0", "How far each swings from side to side, in pixels.",
                        .high = MAX_PX},
    [PARTICLES_SPIN] = {"spin", KEY_REAL, "0", "The most that each turns in a frame, in degrees.",
                        .high = 180},
    [PARTICLES_POINTS] =
        {"points", KEY_BOOL, "false",
         "Whether each is turned the way that it flies, as a raindrop is. Draw it flying down."},
    [PARTICLES_VARIETY] = {"variety", KEY_INT, "40",
                           "How much slower, or shorter in life, each may be, in percent.",
                           .high = 100},
    [PARTICLES_TITLE] = TITLE_KEY,
    [PARTICLES_WAS] = WAS_KEY,
};

const Shape particles_shape = SHAPE("a kind of particles", particles_keys);

static void read_look(const Reader *reader, const Art *art, const Entry *entries,
                      ParticleKind *kind) {
    kind->sprite = assets_find_named(reader, entries[PARTICLES_SPRITE],
                                     TR_LATER("no sprite is named `%s`"), &art->sprite_names);
    kind->size_px = entry_pair(reader, entries[PARTICLES_SIZE]);
    kind->color = entry_color(reader, entries[PARTICLES_COLOR]);
    Color end = entries[PARTICLES_END_COLOR].value
                    ? entry_color(reader, entries[PARTICLES_END_COLOR])
                    : COLOR_CLEAR;
    kind->end_color = end != COLOR_CLEAR ? end : color_faded(kind->color, 0, 1);
    kind->end_scale = entry_real(reader, entries[PARTICLES_END_SCALE]);
    kind->blend = (Blend)entry_word(reader, entries[PARTICLES_BLEND]);
    kind->spin_degrees = entry_real(reader, entries[PARTICLES_SPIN]);
    kind->points = entry_bool(reader, entries[PARTICLES_POINTS]);
}

static void read_flight(const Reader *reader, const Entry *entries, ParticleKind *kind) {
    Entry area = entries[PARTICLES_AREA];
    kind->fills_screen = area.value && node_is_word(area.value, "screen");
    kind->area_px = kind->fills_screen ? (Point){0} : entry_pair(reader, area);
    kind->spread_degrees = 360;
    if (entries[PARTICLES_DIRECTION].value) {
        kind->direction_degrees = entry_real(reader, entries[PARTICLES_DIRECTION]);
        kind->spread_degrees = 0;
    }
    if (entries[PARTICLES_SPREAD].value) {
        kind->spread_degrees = entry_real(reader, entries[PARTICLES_SPREAD]);
    }
    kind->speed_px = entry_real(reader, entries[PARTICLES_SPEED]);
    kind->gravity_px = entry_real(reader, entries[PARTICLES_GRAVITY]);
    kind->drag = (double)entry_int(reader, entries[PARTICLES_DRAG]) / 100;
    kind->sway_px = entry_real(reader, entries[PARTICLES_SWAY]);
}

void assets_define_particles(const Reader *reader, Art *art, const char *name, const Node *node) {
    Entry entries[PARTICLES_KEY_COUNT];
    shape_read(reader, node, &particles_shape, entries);
    ParticleKind kind = {
        .count = (int32_t)entry_int(reader, entries[PARTICLES_COUNT]),
        .life_frames = (int32_t)entry_int(reader, entries[PARTICLES_LIFE]),
        .variety = (double)entry_int(reader, entries[PARTICLES_VARIETY]) / 100,
    };
    read_look(reader, art, entries, &kind);
    read_flight(reader, entries, &kind);
    art_put_particles(art, name, kind);
}

int32_t assets_find_particles(const Reader *reader, const Art *art, Entry entry) {
    return assets_find_named(reader, entry, TR_LATER("no kind of particles is named `%s`"),
                             &art->particle_names);
}
