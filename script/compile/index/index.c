// Questions to the index.
#include "script/compile/index/index.h"

#include "engine/text/tr.h"
#include "script/compile/module.h"

#include <string.h>

const Mentions *index_part(const Compiler *compiler, int32_t number) {
    static const Mentions none;
    if (number == 0 || number > compiler->files.count + 1) {
        return number == 0 ? &compiler->mentions : NULL;
    }
    const Module *module = number <= compiler->files.count
                               ? compiler->files.items[number - 1]->module
                               : compiler->loose.module;
    return module ? &module->mentions : &none;
}

const Mentions *index_all(Compiler *compiler) {
    bool is_made = compiler->all_mentions.count > 0;
    for (int32_t i = 0; !is_made && index_part(compiler, i); i++) {
        const Mentions *part = index_part(compiler, i);
        for (int32_t j = 0; j < part->count; j++) {
            ARRAY_PUSH(&compiler->all_mentions, part->items[j]);
        }
    }
    return &compiler->all_mentions;
}

const char *mention_word(const Mention *mention) {
    const char *dot = strrchr(mention->name, '.');
    return dot ? dot + 1 : mention->name;
}

bool mentions_meet(const Mention *a, const Mention *b) {
    if (a->kind != b->kind) {
        return false;
    }
    return a->is_loose || b->is_loose ? strcmp(mention_word(a), mention_word(b)) == 0
                                      : strcmp(a->name, b->name) == 0;
}

const Mention *index_at(Compiler *compiler, const SourceFile *file, uint32_t offset) {
    const Mentions *all = index_all(compiler);
    const Mention *found = NULL;
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *mention = &all->items[i];
        Span span = mention->span;
        if (span.file == file && span.length > 0 && mention->kind < NAME_EXPRESSION &&
            span.offset <= offset && offset <= span.offset + span.length &&
            (!found || mention->role < found->role)) {
            found = mention;
        }
    }
    return found;
}

const Mention *index_definition(Compiler *compiler, const Mention *mention) {
    const Mentions *all = index_all(compiler);
    for (int32_t i = 0; mention->role != MENTION_DEFINITION && i < all->count; i++) {
        if (all->items[i].role == MENTION_DEFINITION && mentions_meet(&all->items[i], mention)) {
            return &all->items[i];
        }
    }
    return mention->role == MENTION_DEFINITION ? mention : NULL;
}

void index_gather(Compiler *compiler, const Mention *mention, Mentions *found) {
    const Mentions *all = index_all(compiler);
    for (int32_t i = 0; i < all->count; i++) {
        if (all->items[i].span.length > 0 && mentions_meet(&all->items[i], mention)) {
            ARRAY_PUSH(found, all->items[i]);
        }
    }
}

static int compare_mentions(const void *first, const void *second) {
    const Mention *a = first;
    const Mention *b = second;
    int order = (a->role != MENTION_DEFINITION) - (b->role != MENTION_DEFINITION);
    order = order != 0 ? order : span_compare(a->span, b->span);
    return order != 0 ? order : a->role - b->role;
}

// What an alias or a template brings to several places is written only once.
void mentions_sort(Mentions *mentions) {
    Mention *items = mentions->items;
    if (mentions->count == 0) {
        return;
    }
    qsort(items, (size_t)mentions->count, sizeof *items, compare_mentions);
    int32_t kept = 1;
    for (int32_t i = 1; i < mentions->count; i++) {
        if (compare_mentions(&items[kept - 1], &items[i]) != 0) {
            items[kept++] = items[i];
        }
    }
    mentions->count = kept;
}

const char *name_kind_noun(NameKind kind) {
    static const char *const nouns[NAME_KIND_COUNT] = {
        [NAME_ROW] = TR_LATER("a row"),
        [NAME_FIELD] = TR_LATER("a field"),
        [NAME_PARAMETER] = TR_LATER("a parameter"),
        [NAME_SELF] = TR_LATER("a self variable"),
        [NAME_COMMON_SELF] = TR_LATER("a self variable"),
        [NAME_EVENT] = TR_LATER("an event"),
        [NAME_LOCAL] = TR_LATER("a local"),
    };
    return tr(kind < NAME_ROW ? section_nouns[kind] : nouns[kind]);
}
