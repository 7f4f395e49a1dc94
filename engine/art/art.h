// All the images, sprites, fonts, skins, lights and particles of a game, by number and by name.
// This is content: it is filled while a game is compiled, and only read after that.
#pragma once

#include "engine/archive/archive.h"
#include "engine/art/font.h"
#include "engine/art/image.h"
#include "engine/art/light.h"
#include "engine/art/particles.h"
#include "engine/art/skin.h"
#include "engine/art/sprite.h"
#include "engine/containers/name_table.h"

struct SoundFormat;

// The file formats that take a library to read. Programs hand in those of engine/sdl/decoders.h, so
// that nothing else links SDL. On failure each function adds the reason to `why` and returns false.
typedef struct {
    // Decodes an image file, to give the colour of one pixel and to see that the file is whole.
    bool (*read_pixel)(Bytes file, Point at_px, Color *color, Buffer *why);

    // Fills in the rest of a face from its `file` and `smooth`.
    bool (*measure_font)(Typeface *face, Arena *arena, Buffer *why);

    const struct SoundFormat *const *sound_formats; // Ends with NULL.

    // Finds the built-in SoundFont on the disk, and returns whether it is there.
    bool (*find_instruments)(Arena *arena, FileRef *ref);

    // Every image and sound is read to its end as it is named. Otherwise only its header is read.
    bool verifies;
} Decoders;

typedef struct {
    uint32_t character;
    Color color;
} PaletteEntry;

// What the characters of a picture drawn in YAML stand for.
typedef struct {
    const PaletteEntry *items; // In order of character.
    int32_t count;
    bool faulty; // It had an error, so what it lacks is not worth another.
} Palette;

// Where the next small picture goes: on a shelf of the newest atlas.
typedef struct {
    int32_t image;
    Point next_px;
    int32_t shelf_height_px;
} Atlas;

// Each list has the numbers of its table of names. An image is named by its path.
struct Art {
    Arena arena; // Holds all that is below, and all that it points to.
    FilesKept font_files;
    const Decoders *decoders;
    Point screen_px;
    int32_t frames_per_second; // For times that files give in milliseconds.
    ARRAY(ImageRule) image_rules;
    bool has_animated_images;
    NameTable image_names;
    ARRAY(Image) images;
    NameTable sprite_names;
    ARRAY(Sprite) sprites;
    int32_t sprite_reach_px; // The furthest that any sprite reaches from an actor's feet.
    NameTable animation_names;
    NameTable font_names;
    ARRAY(Font) fonts;
    NameTable skin_names;
    ARRAY(Skin) skins;
    NameTable light_names;
    ARRAY(Light) lights;
    int32_t light_reach_px; // The furthest that any light of its own size reaches.
    NameTable particle_names;
    ARRAY(ParticleKind) particles;
    NameTable palette_names;
    ARRAY(Palette) palettes;
    Atlas atlas;
};

// Starts with the built-in fonts and skin. With NULL for `decoders`, a font file cannot be used.
void art_init(Art *art, Point screen_px, const Decoders *decoders);
void art_free(Art *art);

// Each copies `name` and returns the number. A name that is there already keeps its number and
// takes the new value: that is how a game replaces the font or skin "default". Past
// SPRITE_MAX_COUNT, a new sprite or light is not added, and gives NO_SPRITE or NO_LIGHT.
int32_t art_put_sprite(Art *art, const char *name, Sprite sprite);
int32_t art_put_font(Art *art, const char *name, Font font);
int32_t art_put_skin(Art *art, const char *name, Skin skin);
int32_t art_put_light(Art *art, const char *name, Light light);
int32_t art_put_particles(Art *art, const char *name, ParticleKind kind);
int32_t art_put_palette(Art *art, const char *name, Palette palette);

// The number of an animation's name, which is added if it is new; NO_ANIMATION past the limit.
int32_t art_animation_name(Art *art, const char *name);

// The table for that kind of link, or NULL if it is not one to art.
// Use it to find things by name, to suggest names, and to fill in an archive's Links.
const NameTable *art_names(const Art *art, LinkKind kind);
