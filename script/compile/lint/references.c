// Variables and calls are found in the checked trees. What the compiler turns into plain numbers,
// such as constants and maps, it has noted as mentions.
#include "script/compile/lint/references.h"

#include "script/compile/compiler.h"
#include "script/compile/lint/walk.h"
#include "script/compile/scripts.h"

#include <string.h>

typedef struct {
    Compiler *compiler;
    const Script *script;
    const char *sought;
    bool takes_endings;
    Buffer name;
    Suggestion suggestion;
    References found;
} Search;

static bool is_sought(const Search *search, const Buffer *name) {
    size_t length = strlen(search->sought);
    if (name->length < length || strcmp(name->bytes + name->length - length, search->sought) != 0) {
        return false;
    }
    return name->length == length ||
           (search->takes_endings && name->bytes[name->length - length - 1] == '.');
}

// `owner` is what stands before the name, with a dot between; or NULL.
static void offer(Search *search, const char *owner, const char *name, Reference reference) {
    buffer_truncate(&search->name, 0);
    buffer_format(&search->name, "%s%s%s", owner ? owner : "", owner ? "." : "", name);
    if (is_sought(search, &search->name) && reference.span.file) {
        ARRAY_PUSH(&search->found.list, reference);
    } else if (search->takes_endings && reference.kind == REFERENCE_DEFINITION) {
        const char *full = arena_text(&search->compiler->arena, search->name.bytes);
        const char *dot = strrchr(full, '.');
        suggest_offer(&search->suggestion, dot && !strchr(search->sought, '.') ? dot + 1 : full);
    }
}

static void offer_definition(Search *search, const char *owner, const Definition *is) {
    offer(search, owner, is->name, (Reference){is->span, REFERENCE_DEFINITION});
}

static void offer_variables(Search *search, const char *owner, const Variables *variables) {
    for (int32_t i = 0; i < variables->count; i++) {
        offer_definition(search, owner, &variables->items[i].is);
    }
}

static const char *owner_of_common_selves(Search *search, const Common *common) {
    return arena_format(&search->compiler->arena, "%s.self", common->is.name);
}

static void offer_definitions(Search *search) {
    static const SectionId sections[] = {SECTION_CONSTANTS, SECTION_COMMONS,  SECTION_RECORDS,
                                         SECTION_SIGNALS,   SECTION_TABLES,   SECTION_TEMPLATES,
                                         SECTION_MAPS,      SECTION_TILESETS, SECTION_SPRITES,
                                         SECTION_SOUNDS,    SECTION_LIGHTS,   SECTION_PARTICLES};
    const Compiler *compiler = search->compiler;
    const Content *content = compiler->content;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const Section *section = &compiler->sections[sections[i]];
        for (int32_t j = 0; j < section->items.count; j++) {
            const Written *written = &section->items.items[j];
            offer(search, NULL, written->name,
                  (Reference){written->key->span, REFERENCE_DEFINITION});
        }
    }
    offer_variables(search, NULL, &content->globals);
    for (int32_t i = 0; i < content->commons.count; i++) {
        const Common *common = &content->commons.items[i];
        offer_variables(search, owner_of_common_selves(search, common), &common->self);
    }
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        offer_variables(search, "self", &compiler->blueprints.items[i]->self);
    }
    for (int32_t i = 0; i < content->records.count; i++) {
        offer_variables(search, content->records.items[i].is.name,
                        &content->records.items[i].fields);
    }
    for (int32_t i = 0; i < content->tables.count; i++) {
        const Table *table = &content->tables.items[i];
        offer_variables(search, table->is.name, &table->fields);
        for (int32_t j = 0; j < table->rows.count; j++) {
            offer_definition(search, table->is.name, &table->rows.items[j].is);
        }
    }
}

static void offer_expr(Walker *walker, const Expr *expr, Access access) {
    Search *search = walker->context;
    const Content *content = search->compiler->content;
    Reference use = {expr->span, access == ACCESS_WRITE ? REFERENCE_WRITE : REFERENCE_READ};
    if (expr->kind == EXPR_GLOBAL) {
        offer(search, NULL, content->globals.items[expr->index].is.name, use);
    } else if (expr->kind == EXPR_SELF) {
        offer(search, "self", search->script->event_self->items[expr->index].is.name, use);
    } else if (expr->kind == EXPR_ACTOR_SELF) {
        offer(search, "self", content->self_names.names.items[expr->operands[1]->value.integer],
              use);
    } else if (expr->kind == EXPR_COMMON_SELF) {
        const Common *common = &content->commons.items[search->script->common];
        offer(search, owner_of_common_selves(search, common),
              common->self.items[expr->index].is.name, use);
    } else if (expr->kind == EXPR_FIELD) {
        const Table *table = &content->tables.items[expr->operands[0]->type.of];
        offer(search, table->is.name, table->fields.items[expr->index].is.name, use);
    } else if (expr->kind == EXPR_CALL) {
        offer(search, NULL, content->commons.items[expr->index].is.name,
              (Reference){expr->span, REFERENCE_CALL});
    }
}

static void offer_uses(Search *search) {
    Compiler *compiler = search->compiler;
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        search->script = script_with_tree(compiler, i);
        walk_list(&(Walker){.expr = offer_expr, .context = search}, search->script->body);
        drop_trees(compiler);
    }
    for (int32_t i = 0; i < compiler->mentions.count; i++) {
        const Mention *mention = &compiler->mentions.items[i];
        offer(search, mention->owner, mention->name, mention->reference);
    }
}

static const char *sorting_path(const Reference *reference) {
    const char *path = reference->span.file->path;
    return strcmp(path, "game.yaml") == 0 ? "" : path;
}

static int compare_references(const void *first, const void *second) {
    const Reference *a = first;
    const Reference *b = second;
    int order = (a->kind != REFERENCE_DEFINITION) - (b->kind != REFERENCE_DEFINITION);
    order = order != 0 ? order : strcmp(sorting_path(a), sorting_path(b));
    if (order == 0 && a->span.offset != b->span.offset) {
        order = a->span.offset < b->span.offset ? -1 : 1;
    }
    return order != 0 ? order : (int)a->kind - (int)b->kind;
}

// What an alias or a template brings to several places is written only once.
static void sort_and_drop_repeats(References *found) {
    Reference *items = found->list.items;
    qsort(items, (size_t)found->list.count, sizeof *items, compare_references);
    int32_t kept = 1;
    for (int32_t i = 1; i < found->list.count; i++) {
        if (compare_references(&items[kept - 1], &items[i]) != 0) {
            items[kept++] = items[i];
        }
    }
    found->list.count = kept;
}

References find_references(Compiler *compiler, const char *name) {
    Search search = {compiler, .sought = name, .suggestion = {.wrong = name}};
    offer_definitions(&search);
    if (search.found.list.count == 0) {
        search.takes_endings = true;
        offer_definitions(&search);
    }
    if (search.found.list.count > 0) {
        offer_uses(&search);
        sort_and_drop_repeats(&search.found);
    } else {
        search.found.meant = search.suggestion.best;
    }
    buffer_free(&search.name);
    return search.found;
}
