#include "script/content/names.h"

#include "engine/text/tr.h"

#include <string.h>

enum { MOST_NAMES_LISTED = 12 };

#define NAMES_IN(function, member)                             \
    static const NameTable *function(const Content *content) { \
        return &content->member;                               \
    }

NAMES_IN(map_names, map_names)
NAMES_IN(template_names, template_names)
NAMES_IN(tag_names, tags)
NAMES_IN(button_names, buttons)
NAMES_IN(sprite_names, art.sprite_names)
NAMES_IN(animation_names, art.animation_names)
NAMES_IN(image_names, art.image_names)
NAMES_IN(font_names, art.font_names)
NAMES_IN(skin_names, art.skin_names)
NAMES_IN(light_names, art.light_names)
NAMES_IN(particle_names, art.particle_names)
NAMES_IN(sound_names, sounds.names)
NAMES_IN(language_codes, translations.languages)

static bool parse_color(const char *text, int64_t *number) {
    Color color = COLOR_CLEAR;
    bool is_color = color_parse(text, &color);
    *number = color;
    return is_color;
}

const Domain map_domain = {TR_LATER("map"), .table = map_names, .in_libraries = true};
const Domain template_domain = {TR_LATER("template"), .table = template_names,
                                .in_libraries = true};
const Domain tag_domain = {TR_LATER("tag"), .table = tag_names};
const Domain button_domain = {TR_LATER("button"), .table = button_names, .in_libraries = true};
const Domain direction_domain = {TR_LATER("direction"), .words = direction_names};
const Domain color_domain = {TR_LATER("colour"), .words = color_names, .parse = parse_color};
const Domain sprite_domain = {TR_LATER("sprite"), .table = sprite_names, .in_libraries = true,
                              .has_none = true};
const Domain animation_domain = {TR_LATER("animation"), .table = animation_names, .has_none = true};
const Domain image_domain = {TR_LATER("image"), .table = image_names};
const Domain font_domain = {TR_LATER("font"), .table = font_names, .in_libraries = true};
const Domain skin_domain = {TR_LATER("skin"), .table = skin_names, .in_libraries = true,
                            .has_none = true};
const Domain light_domain = {TR_LATER("light"), .table = light_names, .in_libraries = true,
                             .has_none = true};
const Domain particles_domain = {TR_LATER("kind of particles"), .table = particle_names,
                                 .in_libraries = true, .has_none = true};
const Domain blend_domain = {TR_LATER("blend"), .words = blend_names};
const Domain sound_domain = {TR_LATER("sound"), .table = sound_names, .in_libraries = true,
                             .has_none = true};
const Domain language_domain = {TR_LATER("language"), .table = language_codes};

const NameType name_types[NAME_TYPE_COUNT] = {
    {"sound", &sound_domain}, {"sprite", &sprite_domain},     {"skin", &skin_domain},
    {"color", &color_domain}, {"button", &button_domain},     {"direction", &direction_domain},
    {"map", &map_domain},     {"template", &template_domain},
};

static int32_t find_in_library(const NameTable *table, const char *library, const char *name) {
    Buffer full = {0};
    buffer_format(&full, "%s.%s", library, name);
    int32_t number = name_table_find(table, full.bytes);
    buffer_free(&full);
    return number;
}

bool domain_find(const Domain *domain, const Content *content, const char *library,
                 const char *name, int64_t *number) {
    if (domain->parse) {
        return domain->parse(name, number);
    }
    if (domain->words) {
        *number = word_find(domain->words, name);
    } else {
        const NameTable *table = domain->table(content);
        *number =
            domain->in_libraries && *library ? find_in_library(table, library, name) : NOT_FOUND;
        if (*number == NOT_FOUND) {
            *number = name_table_find(table, name);
        }
    }
    return *number != NOT_FOUND || (domain->has_none && (!*name || strcmp(name, "none") == 0));
}

const char *name_within(const char *library, const char *name) {
    size_t length = strlen(library);
    bool is_own = length > 0 && strncmp(name, library, length) == 0 && name[length] == '.';
    return is_own ? name + length + 1 : name;
}

const char *domain_name_at(const Domain *domain, const Content *content, int32_t index) {
    if (domain->words) {
        return domain->words[index];
    }
    const NameTable *table = domain->table(content);
    return index < table->names.count ? table->names.items[index] : NULL;
}

const char *domain_suggest(const Domain *domain, const Content *content, const char *library,
                           const char *name) {
    Suggestion suggestion = {.wrong = name};
    for (int32_t i = 0; domain_name_at(domain, content, i); i++) {
        suggest_offer(&suggestion, name_within(library, domain_name_at(domain, content, i)));
    }
    return suggestion.best;
}

bool domain_list(const Domain *domain, const Content *content, Buffer *out) {
    if (domain == &color_domain) {
        buffer_add_text(
            out, tr("write a colour in quotes, as in \"#ff8040\", or by a name such as `red`"));
        return true;
    }
    int32_t count = 0;
    while (count <= MOST_NAMES_LISTED && domain_name_at(domain, content, count)) {
        count++;
    }
    if (count == 0 || count > MOST_NAMES_LISTED) {
        return false;
    }
    const char *last = domain_name_at(domain, content, count - 1);
    if (count == 1) {
        buffer_format(out, tr("it can be `%s`"), last);
        return true;
    }
    Buffer others = {0};
    for (int32_t i = 0; i < count - 1; i++) {
        buffer_format(&others, "%s`%s`", i > 0 ? ", " : "", domain_name_at(domain, content, i));
    }
    buffer_format(out, tr("it can be %s or `%s`"), others.bytes, last);
    buffer_free(&others);
    return true;
}
