// The kinds of thing that a script names with a text: `spawn("berry", x, y)`, `teleport: town`. A
// literal is looked up when the game is compiled and any other text when it runs, both through
// here.
#pragma once

#include "script/content/content.h"

typedef struct Domain {
    const char *noun; // As in "no template is named `x`". Show it through tr().

    // Where its names are, numbered: one of these three.
    const char *const *words; // Ends with NULL.
    const NameTable *(*table)(const Content *content);
    bool (*parse)(const char *text, int64_t *number); // With `words` as the ones to suggest.

    bool in_libraries; // A library's own are called `LIBRARY.name`.
    bool has_none;     // The empty text and `none` are allowed, and give NOT_FOUND.
} Domain;

extern const Domain map_domain;
extern const Domain template_domain;
extern const Domain tag_domain;
extern const Domain button_domain;
extern const Domain direction_domain;
extern const Domain color_domain; // The number is the Color.
extern const Domain sprite_domain;
extern const Domain animation_domain;
extern const Domain image_domain; // The compiler loads an image that a literal names.
extern const Domain font_domain;
extern const Domain skin_domain;
extern const Domain light_domain;
extern const Domain particles_domain;
extern const Domain blend_domain;
extern const Domain sound_domain;
extern const Domain language_domain;

// The texts whose type says what they name, as in `type: sound`. A Type's `of` counts them from 1.
typedef struct {
    const char *word;
    const Domain *domain;
} NameType;

enum { NAME_TYPE_COUNT = 8 };
extern const NameType name_types[NAME_TYPE_COUNT];

static inline const Domain *name_type_domain(Type type) {
    return name_types[type.of - 1].domain;
}

// Looks for one of `library`'s own first; that is "" in the game itself.
bool domain_find(const Domain *domain, const Content *content, const char *library,
                 const char *name, int64_t *number);

// NULL past the last.
const char *domain_name_at(const Domain *domain, const Content *content, int32_t index);

// The known name that is most like `name`, or NULL.
const char *domain_suggest(const Domain *domain, const Content *content, const char *library,
                           const char *name);

// Adds "it can be `a`, `b` or `c`". Returns false if there are none, or too many to list.
bool domain_list(const Domain *domain, const Content *content, Buffer *out);

// `name` as it is written inside `library`: without the library's own name in front.
const char *name_within(const char *library, const char *name);
