// The section `extend`, by which a game fits a library to itself. Tables, constants and assets
// take their extensions as they are read; variables take theirs here.
#include "script/compile/read/read.h"

#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

static const SectionId replaceable[] = {SECTION_SOUNDS, SECTION_SPRITES, SECTION_SKINS};

// The sound, sprite or skin that an extension names, unless a table or the like has that name too.
static Written *asset_named(Compiler *compiler, const Written *extension) {
    if (symbol_find(compiler, extension->unit, extension->name)) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(replaceable); i++) {
        Section *section = &compiler->sections[replaceable[i]];
        int32_t index = find_in_unit(compiler, extension->unit, &section->names, extension->name);
        if (index != NOT_FOUND) {
            return &section->items.items[index];
        }
    }
    return NULL;
}

void order_extensions(Compiler *compiler) {
    int32_t count = compiler->extensions.count;
    const Written *all =
        arena_copy(&compiler->arena, compiler->extensions.items, (size_t)count, sizeof(Written));
    int32_t next = 0;
    for (int is_games = 0; is_games <= 1; is_games++) {
        for (int32_t i = 0; i < count; i++) {
            if ((all[i].unit == compiler->units.items[0]) == is_games) {
                compiler->extensions.items[next++] = all[i];
            }
        }
    }
}

void replace_assets(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->extensions.count; i++) {
        const Written *extension = &compiler->extensions.items[i];
        Written *asset = asset_named(compiler, extension);
        if (asset) {
            *asset = (Written){extension->unit, asset->name, extension->key, extension->node};
        }
    }
}

const Written *last_extension_of(Compiler *compiler, const Symbol *symbol) {
    for (int32_t i = compiler->extensions.count - 1; i >= 0; i--) {
        const Written *extension = &compiler->extensions.items[i];
        if (symbol_find(compiler, extension->unit, extension->name) == symbol) {
            return extension;
        }
    }
    return NULL;
}

static void report_unknown(Compiler *compiler, const Written *extension) {
    Suggestion suggestion = {.wrong = extension->name};
    diag_unknown(compiler->diag, extension->name, extension->key->span,
                 "nothing that can be extended is named `%s`", extension->name);
    suggest_in_unit(compiler, extension->unit, &compiler->symbol_names, &suggestion);
    for (size_t i = 0; i < COUNT_OF(replaceable); i++) {
        suggest_in_unit(compiler, extension->unit, &compiler->sections[replaceable[i]].names,
                        &suggestion);
    }
    diag_suggest(compiler->diag, &suggestion);
}

void read_extensions(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->extensions.count; i++) {
        const Written *extension = &compiler->extensions.items[i];
        const Symbol *symbol = symbol_find(compiler, extension->unit, extension->name);
        compiler->unit = extension->unit;
        if (symbol) {
            mention_symbol(compiler, symbol, extension->key->span, MENTION_WRITE);
        }
        if (symbol && symbol->kind == SYMBOL_GLOBAL) {
            read_new_value(compiler, &compiler->content->globals.items[symbol->index],
                           extension->node, global_rules(NULL));
        } else if (symbol && symbol->kind == SYMBOL_COMMON) {
            diag_error(compiler->diag, "cannot-extend", extension->key->span,
                       "`%s` is a common, so it cannot be extended", extension->name);
            diag_note(compiler->diag,
                      "to change it, copy its library into the game with `wolfling copy`");
        } else if (symbol && symbol->kind == SYMBOL_RECORD) {
            diag_error(compiler->diag, "cannot-extend", extension->key->span,
                       "`%s` is a record, so it cannot be extended", extension->name);
            diag_note(compiler->diag, "define a record of your own, with this one as a field");
        } else if (!symbol && !asset_named(compiler, extension)) {
            report_unknown(compiler, extension);
        }
    }
}
