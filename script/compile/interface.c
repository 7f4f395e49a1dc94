// Hashes of what scripts are compiled against. If the checker comes to read more of the content,
// add that here; or, if authors edit it often, read it through a request.
#include "script/compile/module.h"

#include "script/compile/read/parsed_files.h"
#include "script/compile/translate/catalogs.h"

#include <string.h>

static void add_number(uint64_t *hash, int64_t number) {
    *hash = hash_bytes(*hash, &number, sizeof number);
}

static void add_text(uint64_t *hash, const char *text) {
    *hash = hash_bytes(*hash, text, strlen(text) + 1);
}

// Two compiles have something at the same address only if they share it.
static void add_address(uint64_t *hash, const void *address) {
    add_number(hash, (intptr_t)address);
}

static void add_type(uint64_t *hash, Type type) {
    *hash = hash_bytes(*hash, &type, sizeof type);
}

static void add_names(uint64_t *hash, const NameTable *table) {
    add_number(hash, table->names.count);
    for (int32_t i = 0; i < table->names.count; i++) {
        add_text(hash, table->names.items[i]);
    }
}

// Its first value is left out.
static void add_variable(uint64_t *hash, const Variable *variable) {
    add_text(hash, variable->is.name);
    add_text(hash, variable->owner ? variable->owner : "");
    add_type(hash, variable->type);
    add_number(hash, (int64_t)variable->name_id << 2 | variable->is_writable << 1 |
                         variable->is_translated);
}

static void add_variables(uint64_t *hash, const Variables *variables) {
    add_number(hash, variables->count);
    for (int32_t i = 0; i < variables->count; i++) {
        add_variable(hash, &variables->items[i]);
    }
}

static void add_units(uint64_t *hash, const Compiler *compiler) {
    add_names(hash, &compiler->unit_names);
    for (int32_t i = 0; i < compiler->units.count; i++) {
        const Unit *unit = compiler->units.items[i];
        add_number(hash, (int64_t)unit->selves.count << 1 | unit->is_shipped);
        for (int32_t j = 0; j < unit->selves.count; j++) {
            const SelfName *self = &unit->selves.items[j];
            add_variable(hash, self->variable);
            add_number(hash, (self->rival != NULL) << 1 | self->is_translated);
        }
    }
}

static void add_symbols(uint64_t *hash, Compiler *compiler) {
    const Content *content = compiler->content;
    add_names(hash, &compiler->symbol_names);
    for (int32_t i = 0; i < compiler->symbols.count; i++) {
        const Symbol *symbol = &compiler->symbols.items[i];
        add_number(hash, (int64_t)symbol->index << 8 | symbol->kind);
    }
    add_variables(hash, &content->globals);
    for (int32_t i = 0; i < content->commons.count; i++) {
        add_variables(hash, &content->commons.items[i].parameters);
        add_variables(hash, &content->commons.items[i].self);
        add_type(hash, content->commons.items[i].result);
    }
    for (int32_t i = 0; i < content->tables.count; i++) {
        add_variables(hash, &content->tables.items[i].fields);
        add_names(hash, &content->tables.items[i].row_names);
        add_number(hash, content->tables.items[i].all_rows);
    }
    for (int32_t i = 0; i < content->records.count; i++) {
        add_variables(hash, &content->records.items[i].fields);
        add_number(hash, (int64_t)literal_hash(compiler, content->records.items[i].first));
    }
    for (int32_t i = 0; i < content->signals.count; i++) {
        const Variables *parameters = &content->signals.items[i].parameters;
        add_text(hash, content->signals.items[i].is.name);
        add_variables(hash, parameters);
        for (int32_t j = 0; j < parameters->count; j++) {
            add_number(hash, (int64_t)literal_hash(compiler, parameters->items[j].first));
        }
    }
    for (int32_t i = 0; i < content->dict_types.count; i++) {
        add_type(hash, content->dict_types.items[i].key);
        add_type(hash, content->dict_types.items[i].item);
    }
    add_names(hash, &compiler->renamed_words);
    for (int32_t i = 0; i < compiler->old_words.count; i++) {
        add_names(hash, &compiler->old_words.items[i]);
    }
}

// Texts are checked for the characters that the fonts have.
static void add_fonts(uint64_t *hash, const Art *art) {
    for (int32_t i = 0; i < art->fonts.count; i++) {
        const Font *font = &art->fonts.items[i];
        const Typeface *face = font->face;
        add_address(hash, face->file.bytes ? NULL : face);
        add_number(hash, face->smooth ? font->size_px : -font->size_px); // They pick its fallback.
        for (int32_t j = 0; face->file.bytes && j < face->glyph_count; j++) {
            add_number(hash, face->glyphs[j].code_point);
        }
        add_number(hash, NOT_FOUND);
    }
    for (int32_t i = 0; i < art->skins.count; i++) {
        add_number(hash, art->skins.items[i].font);
    }
}

static void add_catalogs(uint64_t *hash, const Catalogs *catalogs) {
    for (int32_t i = 0; i < catalogs->by_language.count; i++) {
        const Catalog *catalog = &catalogs->by_language.items[i];
        add_address(hash, catalog->own.entries.items);
        add_number(hash, catalog->shipped.count);
        for (int32_t j = 0; j < catalog->shipped.count; j++) {
            add_address(hash, catalog->shipped.items[j].entries.items);
        }
    }
}

uint64_t interface_hash(Compiler *compiler) {
    const Content *content = compiler->content;
    const NameTable *const tables[] = {
        &content->settings.allowed_warnings,
        &content->map_names,
        &content->template_names,
        &content->self_names,
        &content->buttons,
        &content->art.sprite_names,
        &content->art.animation_names,
        &content->art.font_names,
        &content->art.skin_names,
        &content->art.light_names,
        &content->art.particle_names,
        &content->sounds.names,
        &content->translations.languages,
    };
    uint64_t hash = HASH_START;
    add_number(&hash, compiler->options.lints << 2 | compiler->options.keeps_index << 1 |
                          (compiler->doubts != NULL));
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        add_names(&hash, tables[i]);
    }
    const Section *cast = &compiler->sections[SECTION_CAST];
    for (int32_t i = 0; i < cast->items.count; i++) {
        add_address(&hash, cast->items.items[i].node); // Its fields become part of each line.
    }
    add_units(&hash, compiler);
    add_symbols(&hash, compiler);
    add_fonts(&hash, &content->art);
    add_catalogs(&hash, compiler->catalogs);
    return hash;
}

uint64_t script_identity(const Compiler *compiler, const Script *script) {
    uint64_t hash = HASH_START;
    add_number(&hash, compiler->content->program.functions.items[script->function].span.offset);
    add_number(&hash, (int64_t)script->common * 256 + script->kind);
    add_address(&hash, script->made_from ? script->made_from : script->node);
    add_text(&hash, script->unit->name);
    add_type(&hash, script->row);
    add_number(&hash, script->lacks_template);
    if (script->event_self) {
        add_variables(&hash, script->event_self);
    }
    return hash;
}

// A list's items are earlier literals, so one pass hashes them all.
static void hash_literals_up_to(Compiler *compiler, int32_t last) {
    while (compiler->literal_hashes.count <= last) {
        int32_t number = compiler->literal_hashes.count;
        const Literal *literal = &compiler->content->literals.items[number];
        uint64_t hash = HASH_START;
        add_type(&hash, literal->type);
        add_number(&hash, type_is_object(literal->type) ? number : NOT_FOUND);
        add_number(&hash, literal->scalar.integer);
        add_number(&hash, literal->size);
        add_text(&hash, literal->text ? literal->text : "");
        for (int32_t i = 0; i < literal->item_count; i++) {
            add_number(&hash, (int64_t)compiler->literal_hashes.items[literal->items[i]]);
        }
        COMPILER_PUSH(compiler, &compiler->literal_hashes, hash);
    }
}

uint64_t literal_hash(Compiler *compiler, int32_t literal) {
    hash_literals_up_to(compiler, literal);
    return literal == NOT_FOUND ? 0 : compiler->literal_hashes.items[literal];
}
