// Finds the rows of built-in names.
#include "script/compile/check/checker.h"

#include "script/compile/grammar.h"

#include <string.h>

const Family *family_at(int32_t index) {
    return index == 0 ? &control_family : builtin_families[index - 1];
}

// The kinds have separate spaces of names: `jump` can be a command and a property.
static const char *key_of(Compiler *compiler, BuiltinKind kind, const char *name) {
    buffer_truncate(&compiler->scratch, 0);
    buffer_add_byte(&compiler->scratch, (char)('0' + kind));
    buffer_add_text(&compiler->scratch, name);
    return compiler->scratch.bytes;
}

static void index_builtins(Compiler *compiler) {
    for (int32_t i = 0; family_at(i); i++) {
        for (int32_t j = 0; j < family_at(i)->count; j++) {
            const Builtin *row = &family_at(i)->rows[j];
            const char *key = arena_text(&compiler->arena, key_of(compiler, row->kind, row->name));
            if (name_table_add(&compiler->builtin_names, &compiler->arena, key) ==
                compiler->builtins.count) {
                COMPILER_PUSH(compiler, &compiler->builtins, row);
            }
        }
    }
}

const Builtin *builtin_find(Compiler *compiler, BuiltinKind kind, const char *name) {
    if (compiler->builtins.count == 0) {
        index_builtins(compiler);
    }
    int32_t index = name_table_find(&compiler->builtin_names, key_of(compiler, kind, name));
    return index == NOT_FOUND ? NULL : compiler->builtins.items[index];
}

const Builtin *builtin_next(const Builtin *row) {
    bool is_past = false;
    for (int32_t i = 0; family_at(i); i++) {
        for (int32_t j = 0; j < family_at(i)->count; j++) {
            const Builtin *other = &family_at(i)->rows[j];
            if (is_past && other->kind == row->kind && strcmp(other->name, row->name) == 0) {
                return other;
            }
            is_past |= other == row;
        }
    }
    return NULL;
}

void builtin_suggest(BuiltinKind kind, Suggestion *suggestion) {
    for (int32_t i = 0; family_at(i); i++) {
        for (int32_t j = 0; j < family_at(i)->count; j++) {
            if (family_at(i)->rows[j].kind == kind) {
                suggest_offer_with(suggestion, family_at(i)->rows[j].name,
                                   family_at(i)->rows[j].doc);
            }
        }
    }
}
