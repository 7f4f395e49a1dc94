#include "engine/art/art.h"

void art_init(Art *art, Point screen_px, const Decoders *decoders) {
    *art = (Art){.decoders = decoders, .screen_px = screen_px, .atlas = {.image = NO_IMAGE}};
    art->frames_per_second = 60;
    for (int32_t pose = 0; pose < POSE_COUNT; pose++) {
        art_animation_name(art, pose_names[pose]);
    }
    art_put_font(art, "default", font_for_screen(screen_px, FONT_DEFAULT));
    art_put_font(art, "small", font_for_screen(screen_px, FONT_SMALL));
    art_put_skin(art, "default", skin_default(art));
}

void art_free(Art *art) {
    arena_free(&art->arena);
    *art = (Art){0};
}

static int32_t number_for(Art *art, NameTable *table, const char *name) {
    int32_t number = name_table_find(table, name);
    if (number != NOT_FOUND) {
        return number;
    }
    return name_table_add(table, &art->arena, arena_text(&art->arena, name));
}

static bool has_room(const NameTable *table, const char *name) {
    return table->names.count < SPRITE_MAX_COUNT || name_table_find(table, name) != NOT_FOUND;
}

// Sets an item of one of the Art's lists, or adds the next.
#define PUT(art, list, number, value)                                   \
    ((number) < (list)->count ? (void)((list)->items[number] = (value)) \
                              : ARRAY_PUSH_IN(&(art)->arena, list, value))

int32_t art_put_sprite(Art *art, const char *name, Sprite sprite) {
    if (!has_room(&art->sprite_names, name)) {
        return NO_SPRITE;
    }
    int32_t number = number_for(art, &art->sprite_names, name);
    PUT(art, &art->sprites, number, sprite);
    int64_t scale = int_max(sprite.scale, 1);
    int64_t reach_px = int_max(scale * sprite.size_px.x / 2 + 1 + abs(sprite.offset_px.x),
                               scale * sprite.size_px.y + abs(sprite.offset_px.y));
    art->sprite_reach_px = (int32_t)int_max(art->sprite_reach_px, reach_px);
    return number;
}

int32_t art_put_font(Art *art, const char *name, Font font) {
    int32_t number = number_for(art, &art->font_names, name);
    PUT(art, &art->fonts, number, font);
    return number;
}

int32_t art_put_skin(Art *art, const char *name, Skin skin) {
    int32_t number = number_for(art, &art->skin_names, name);
    PUT(art, &art->skins, number, skin);
    return number;
}

int32_t art_put_light(Art *art, const char *name, Light light) {
    if (!has_room(&art->light_names, name)) {
        return NO_LIGHT;
    }
    int32_t number = number_for(art, &art->light_names, name);
    PUT(art, &art->lights, number, light);
    int64_t reach_px = light.radius_px + int_max(abs(light.offset_px.x), abs(light.offset_px.y));
    art->light_reach_px = (int32_t)int_max(art->light_reach_px, reach_px);
    return number;
}

int32_t art_put_particles(Art *art, const char *name, ParticleKind kind) {
    int32_t number = number_for(art, &art->particle_names, name);
    PUT(art, &art->particles, number, kind);
    return number;
}

int32_t art_put_palette(Art *art, const char *name, Palette palette) {
    int32_t number = number_for(art, &art->palette_names, name);
    PUT(art, &art->palettes, number, palette);
    return number;
}

int32_t art_animation_name(Art *art, const char *name) {
    if (!has_room(&art->animation_names, name)) {
        return NO_ANIMATION;
    }
    return number_for(art, &art->animation_names, name);
}

const NameTable *art_names(const Art *art, LinkKind kind) {
    switch (kind) {
    case LINK_IMAGE:
        return &art->image_names;
    case LINK_SPRITE:
        return &art->sprite_names;
    case LINK_ANIMATION:
        return &art->animation_names;
    case LINK_FONT:
        return &art->font_names;
    case LINK_SKIN:
        return &art->skin_names;
    case LINK_LIGHT:
        return &art->light_names;
    case LINK_PARTICLES:
        return &art->particle_names;
    default:
        return NULL;
    }
}
