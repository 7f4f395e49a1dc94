#include "engine/audio/layers.h"

#include "engine/containers/memory.h"

#include <string.h>

// Offsets into records.
enum { PRESET_PROGRAM = 20, PRESET_BANK = 22, PRESET_ZONE = 24, INSTRUMENT_ZONE = 20 };
enum { ZONE_GENERATOR = 0, ZONE_MODULATOR = 2 };

// The limit on steps keeps a note quick even if every zone of a damaged font is the whole table.
enum { MAX_MODULATORS = 32, MAX_STEPS = 200000, NO_TARGET = -1, WHOLE_RANGE = 127 << 8 };

// The bits of a modulator's source.
enum { SOURCE_NONE = 0, SOURCE_VELOCITY = 2, SOURCE_KEY = 3, SOURCE_MASK = 0xff };
enum { SOURCE_FALLS = 0x100, SOURCE_IS_BIPOLAR = 0x200, CURVE_SHIFT = 10 };
enum { CURVE_LINEAR, CURVE_CONCAVE, CURVE_CONVEX };

typedef struct {
    uint16_t source;
    uint16_t generator;
    uint16_t scale_source;
    int16_t amount;
} Modulator;

// A preset's zones name instruments, and an instrument's name recordings. In either, a first zone
// that names nothing holds the defaults of the others.
typedef struct {
    int32_t settings[GENERATOR_COUNT];
    Modulator modulators[MAX_MODULATORS];
    int32_t modulator_count;
    int32_t target;
} Zone;

typedef struct {
    const SoundFont *font;
    const MidiEvent *note;
    Layer *layers;
    int32_t count;
    int32_t steps;
} Search;

static int32_t find_preset(const SoundFont *font, const MidiEvent *note) {
    bool wants_drums = note->bank == MIDI_DRUM_BANK;
    int32_t best = NOT_FOUND;
    int32_t best_distance = INT32_MAX;
    for (int32_t i = 0; i < font->table[TABLE_PRESETS].count - 1; i++) {
        int32_t bank = sound_font_field(font, TABLE_PRESETS, i, PRESET_BANK);
        int32_t program = sound_font_field(font, TABLE_PRESETS, i, PRESET_PROGRAM);
        int32_t distance = (program == note->program ? 0 : 1 + int_min(program, 128)) * 0x20000 +
                           (bank == note->bank ? 0 : 1 + bank);
        if ((bank == MIDI_DRUM_BANK) == wants_drums && distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

static void put_modulator(Zone *zone, Modulator modulator) {
    int32_t i = 0;
    while (i < zone->modulator_count &&
           memcmp(&zone->modulators[i], &modulator, offsetof(Modulator, amount)) != 0) {
        i++;
    }
    if (i < MAX_MODULATORS) {
        zone->modulators[i] = modulator;
        zone->modulator_count += i == zone->modulator_count;
    }
}

// Lays the zone's own settings over those that `zone` has.
static void read_zone(Search *search, SoundFontTableId zones, int32_t number, Zone *zone) {
    const SoundFont *font = search->font;
    SoundFontTableId modulators = zones + 1;
    SoundFontTableId generators = zones + 2;
    int32_t end = sound_font_field(font, zones, number + 1, ZONE_GENERATOR);
    for (int32_t i = sound_font_field(font, zones, number, ZONE_GENERATOR); i < end; i++) {
        uint16_t generator = sound_font_field(font, generators, i, 0);
        uint16_t amount = sound_font_field(font, generators, i, 2);
        if (generator == (zones == TABLE_PRESET_ZONES ? GEN_INSTRUMENT : GEN_RECORDING)) {
            zone->target = amount;
        } else if (generator < GENERATOR_COUNT) {
            zone->settings[generator] = (int16_t)amount;
        }
        search->steps++;
    }
    end = sound_font_field(font, zones, number + 1, ZONE_MODULATOR);
    for (int32_t i = sound_font_field(font, zones, number, ZONE_MODULATOR); i < end; i++) {
        put_modulator(zone, (Modulator){sound_font_field(font, modulators, i, 0),
                                        sound_font_field(font, modulators, i, 2),
                                        sound_font_field(font, modulators, i, 6),
                                        (int16_t)sound_font_field(font, modulators, i, 4)});
        search->steps++;
    }
    search->steps++;
}

static bool is_in_range(int32_t range, int32_t value) {
    return value >= (range & 0xff) && value <= (uint16_t)range >> 8;
}

static double concave(double x) {
    return x >= 1 ? 1 : fmin(1, -40.0 / 96 * log10(1 - x));
}

static double curved(int32_t curve, double x) {
    switch (curve) {
    case CURVE_LINEAR:
        return x;
    case CURVE_CONCAVE:
        return concave(x);
    case CURVE_CONVEX:
        return 1 - concave(1 - x);
    default:
        return x >= 0.5;
    }
}

// Controllers do only what General MIDI says, so a modulator that listens to one does nothing.
static double source_value(uint16_t source, const MidiEvent *note) {
    int32_t input = source & SOURCE_MASK;
    if (input != SOURCE_VELOCITY && input != SOURCE_KEY) {
        return input == SOURCE_NONE;
    }
    double x = (input == SOURCE_KEY ? note->number : note->value) / 127.0;
    x = source & SOURCE_FALLS ? 1 - x : x;
    int32_t curve = source >> CURVE_SHIFT;
    return source & SOURCE_IS_BIPOLAR ? copysign(curved(curve, fabs(2 * x - 1)), x - 0.5)
                                      : curved(curve, x);
}

static void modulate(Layer *layer, const Zone *zone, const MidiEvent *note) {
    for (int32_t i = 0; i < zone->modulator_count; i++) {
        Modulator modulator = zone->modulators[i];
        if (modulator.generator < GENERATOR_COUNT && modulator.source != SOURCE_NONE) {
            layer->settings[modulator.generator] +=
                (int32_t)(modulator.amount * source_value(modulator.source, note) *
                          source_value(modulator.scale_source, note));
        }
    }
}

static void add_layer(Search *search, const Zone *preset, const Zone *instrument) {
    if (instrument->target >= sound_font_recording_count(search->font)) {
        return;
    }
    Layer *layer = &search->layers[search->count++];
    for (int32_t i = 0; i < GENERATOR_COUNT; i++) {
        layer->settings[i] = instrument->settings[i] + preset->settings[i];
    }
    // Fonts are voiced for the first sound cards, which took off only this much of what is asked.
    layer->settings[GEN_ATTENUATION] = layer->settings[GEN_ATTENUATION] * 2 / 5;
    modulate(layer, preset, search->note);
    modulate(layer, instrument, search->note);
    layer->settings[GEN_RECORDING] = instrument->target;
}

static Zone default_zone(bool is_of_instrument) {
    Zone zone = {.settings = {[GEN_KEY_RANGE] = WHOLE_RANGE, [GEN_VELOCITY_RANGE] = WHOLE_RANGE},
                 .target = NO_TARGET};
    if (is_of_instrument) {
        enum { AT_ONCE = -12000 };
        for (int32_t i = ENVELOPE_DELAY; i <= ENVELOPE_RELEASE; i++) {
            zone.settings[GEN_SWEEP + i] = i == ENVELOPE_SUSTAIN ? 0 : AT_ONCE;
            zone.settings[GEN_VOLUME + i] = zone.settings[GEN_SWEEP + i];
        }
        zone.settings[GEN_WOBBLE] = AT_ONCE;
        zone.settings[GEN_VIBRATO] = AT_ONCE;
        zone.settings[GEN_CUTOFF] = 13500;
        zone.settings[GEN_CENTS_PER_KEY] = 100;
        zone.settings[GEN_FIXED_KEY] = -1;
        zone.settings[GEN_ROOT_KEY] = -1;
        uint16_t softness = SOURCE_VELOCITY | SOURCE_FALLS | CURVE_CONCAVE << CURVE_SHIFT;
        put_modulator(&zone, (Modulator){softness, GEN_ATTENUATION, SOURCE_NONE, 960});
    }
    return zone;
}

// Searches a preset; or with `preset`, which is one of its zones, an instrument.
static void search_zones(Search *search, int32_t owner, const Zone *preset) {
    SoundFontTableId owners = preset ? TABLE_INSTRUMENTS : TABLE_PRESETS;
    size_t field = preset ? INSTRUMENT_ZONE : PRESET_ZONE;
    int32_t first = sound_font_field(search->font, owners, owner, field);
    int32_t end = sound_font_field(search->font, owners, owner + 1, field);
    Zone defaults = default_zone(preset != NULL);
    for (int32_t i = first; i < end && search->count < MAX_LAYERS && search->steps < MAX_STEPS;
         i++) {
        Zone zone = defaults;
        read_zone(search, owners + 1, i, &zone);
        if (zone.target == NO_TARGET) {
            defaults = i == first ? zone : defaults;
        } else if (!is_in_range(zone.settings[GEN_KEY_RANGE], search->note->number) ||
                   !is_in_range(zone.settings[GEN_VELOCITY_RANGE], search->note->value)) {
            continue;
        } else if (preset) {
            add_layer(search, preset, &zone);
        } else {
            search_zones(search, zone.target, &zone);
        }
    }
}

int32_t layers_of_note(const SoundFont *font, const MidiEvent *note, Layer layers[MAX_LAYERS]) {
    Search search = {font, note, layers};
    int32_t preset = find_preset(font, note);
    if (preset != NOT_FOUND) {
        search_zones(&search, preset, NULL);
    }
    return search.count;
}
