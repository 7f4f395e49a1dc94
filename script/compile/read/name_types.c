#include "script/compile/read/name_types.h"

#include "script/compile/symbols.h"

#include <string.h>

// A type's `of` is its place here, plus 1. Maps and templates are read after the values that name
// them, so they are looked up in their sections.
Type name_type_find(const char *word) {
    for (int32_t i = 0; i < NAME_TYPE_COUNT; i++) {
        if (strcmp(name_types[i].word, word) == 0) {
            return (Type){TYPE_TEXT, 0, i + 1};
        }
    }
    return TYPE(TYPE_VOID);
}

void name_type_suggest(Suggestion *suggestion) {
    for (size_t i = 0; i < NAME_TYPE_COUNT; i++) {
        suggest_offer(suggestion, name_types[i].word);
    }
}

// Maps and templates are read after the values that name them, so they are looked up in their
// sections.
static const char *resolve_in_section(Compiler *compiler, Unit *unit, SectionId section,
                                      const Node *name) {
    Unit *current = compiler->unit;
    compiler->unit = unit;
    int32_t number = section_find(compiler, section, name);
    compiler->unit = current;
    return number == NOT_FOUND ? NULL : compiler->sections[section].items.items[number].name;
}

const char *name_type_resolve(Compiler *compiler, Unit *unit, Type type, const char *name,
                              Span span) {
    const Domain *domain = name_type_domain(type);
    if (!*name || strcmp(name, "none") == 0) {
        return "";
    }
    if (domain == &map_domain || domain == &template_domain) {
        Node node = {.kind = NODE_SCALAR,
                     .style = STYLE_QUOTED,
                     .count = (int32_t)strlen(name),
                     .span = span,
                     .text = name};
        return resolve_in_section(compiler, unit,
                                  domain == &map_domain ? SECTION_MAPS : SECTION_TEMPLATES, &node);
    }
    int64_t number = 0;
    if (!find_in_domain(compiler, unit, domain, name, span, &number)) {
        return NULL;
    }
    return domain->table ? domain->table(compiler->content)->names.items[number] : name;
}
