#include "script/compile/read/name_types.h"

#include "script/compile/symbols.h"

#include <string.h>

// A type's `of` is its place here, plus 1. Maps and templates are read after the values that name
// them, so they are looked up in their sections.
static const struct {
    const char *word;
    const Domain *domain;
    SectionId section;
} name_types[] = {
    {"sound", &sound_domain},
    {"sprite", &sprite_domain},
    {"skin", &skin_domain},
    {"color", &color_domain},
    {"button", &button_domain},
    {"direction", &direction_domain},
    {"map", &map_domain, SECTION_MAPS},
    {"template", &template_domain, SECTION_TEMPLATES},
};

Type name_type_find(const char *word) {
    for (int32_t i = 0; i < (int32_t)COUNT_OF(name_types); i++) {
        if (strcmp(name_types[i].word, word) == 0) {
            return (Type){TYPE_TEXT, 0, i + 1};
        }
    }
    return TYPE(TYPE_VOID);
}

const Domain *name_type_domain(Type type) {
    return name_types[type.of - 1].domain;
}

void name_type_suggest(Suggestion *suggestion) {
    for (size_t i = 0; i < COUNT_OF(name_types); i++) {
        suggest_offer(suggestion, name_types[i].word);
    }
}

static const char *resolve_in_section(Compiler *compiler, Unit *unit, int32_t index,
                                      const Node *name) {
    SectionId section = name_types[index].section;
    Unit *current = compiler->unit;
    compiler->unit = unit;
    int32_t number = section_find(compiler, section, name);
    compiler->unit = current;
    return number == NOT_FOUND ? NULL : compiler->sections[section].items.items[number].name;
}

const char *name_type_resolve(Compiler *compiler, Unit *unit, Type type, const char *name,
                              Span span) {
    const Domain *domain = name_types[type.of - 1].domain;
    if (!*name || strcmp(name, "none") == 0) {
        return "";
    }
    if (domain == &map_domain || domain == &template_domain) {
        Node node = {.kind = NODE_SCALAR,
                     .style = STYLE_QUOTED,
                     .count = (int32_t)strlen(name),
                     .span = span,
                     .text = name};
        return resolve_in_section(compiler, unit, type.of - 1, &node);
    }
    int64_t number = 0;
    if (!find_in_domain(compiler, unit, domain, name, span, &number)) {
        return NULL;
    }
    return domain->table ? domain->table(compiler->content)->names.items[number] : name;
}
