#include "script/compile/translate/catalogs.h"

#include "script/compile/read/parsed_files.h"
#include "script/compile/read/read.h"
#include "script/content/language_codes.h"
#include "script/library/library.h"

#include <string.h>

// The code in "FOLDER/CODE.po", or NULL if the path is not like that.
static const char *code_in_path(Compiler *compiler, const char *path, const char *folder) {
    size_t folder_bytes = strlen(folder);
    if (strncmp(path, folder, folder_bytes) != 0 || path[folder_bytes] != '/') {
        return NULL;
    }
    const char *name = path + folder_bytes + 1;
    const char *ending = strrchr(name, '.');
    if (!ending || strcmp(ending, ".po") != 0 || strchr(name, '/')) {
        return NULL;
    }
    return arena_slice(&compiler->content->arena, name, (size_t)(ending - name));
}

static Catalog *add_language(Compiler *compiler, const char *code, Span span) {
    Content *content = compiler->content;
    Catalogs *catalogs = compiler->catalogs;
    Buffer why = {0};
    if (!language_code_is_valid(code, &why)) {
        diag_error(compiler->diag, "unknown-language", span, "`%s` is not the code of a language",
                   code);
        diag_note(compiler->diag, "%s", why.bytes);
    }
    buffer_free(&why);
    int32_t language = name_table_add(&content->translations.languages, &content->arena, code);
    if (language == catalogs->by_language.count) {
        COMPILER_PUSH(compiler, &catalogs->by_language,
                      (Catalog){.plurals = language_plurals(code)});
    }
    return &catalogs->by_language.items[language];
}

static PoFile take_po(Compiler *compiler, const ParsedFile *parsed) {
    compiler->catalogs->any_entries |= parsed->po.entries.count > 0;
    return parsed->po;
}

// The first finished entry that has plural forms; or NULL.
static const PoEntry *first_plural_entry(const PoFile *po) {
    for (int32_t i = 0; i < po->entries.count; i++) {
        if (po->entries.items[i].plural && po_entry_is_done(&po->entries.items[i])) {
            return &po->entries.items[i];
        }
    }
    return NULL;
}

// Translators' tools leave a placeholder for the rule, which does no harm until it is needed.
static void settle_plurals(Compiler *compiler, Catalog *catalog) {
    const PoFile *po = &catalog->own;
    if (po->plurals.form_count > 0) {
        catalog->plurals = po->plurals;
        return;
    }
    const PoEntry *needy = first_plural_entry(po);
    int32_t number = po_find(po, NULL, "");
    const PoText *header = number == NOT_FOUND ? NULL : po->entries.items[number].forms;
    const char *line = header ? po_header_field(header->text, "Plural-Forms") : NULL;
    if (needy && line) {
        line += strspn(line, " ");
        diag_error(
            compiler->diag, "bad-plural-rule",
            po_span_within(header, (uint32_t)(line - header->text), (uint32_t)strcspn(line, "\n")),
            "this `Plural-Forms` is not a rule that gives every number one of its forms");
        diag_note(compiler->diag,
                  "write it like `nplurals=2; plural=(n != 1);`, or remove the line "
                  "and run `wolfling translate` again");
        catalog->plurals = (PluralRule){0};
    } else if (needy && catalog->plurals.form_count == 0) {
        diag_error(
            compiler->diag, "bad-plural-rule", needy->forms[0].span,
            "Wolfling does not know which plural form goes with which number in this language");
        diag_note(compiler->diag,
                  "add a line like `\"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"` "
                  "to the header at the top of the file");
    }
}

static void read_own_files(Compiler *compiler) {
    Files *files = compiler->reader.files;
    for (int32_t i = 0; i < files_count(files); i++) {
        const char *code = code_in_path(compiler, files_path(files, i), LANGUAGES_FOLDER);
        const ParsedFile *parsed = code ? parse_game_file(compiler, i) : NULL;
        if (parsed && parsed->source) {
            Catalog *catalog = add_language(compiler, code, (Span){parsed->source});
            catalog->own = take_po(compiler, parsed);
            settle_plurals(compiler, catalog);
        }
    }
}

// A library adds no language to a game: its files serve only those that the game has.
static void read_shipped_files(Compiler *compiler, const char *library) {
    const char *folder = arena_format(&compiler->arena, "<%s>", library);
    NameTable codes = {0};
    ARRAY(const ShippedFile *) files = {0};
    for (const ShippedFile *shipped = shipped_files; shipped->library; shipped++) {
        const char *code = code_in_path(compiler, shipped->path, folder);
        if (code) {
            name_table_add(&codes, &compiler->arena, code);
            COMPILER_PUSH(compiler, &files, shipped);
        }
    }
    const NameTable *languages = &compiler->content->translations.languages;
    for (int32_t i = 0; files.count > 0 && i < languages->names.count; i++) {
        int32_t nearest = language_nearest(&codes, languages->names.items[i]);
        if (nearest != NOT_FOUND) {
            PoFile po = take_po(compiler, parse_shipped_file(compiler, files.items[nearest]));
            COMPILER_PUSH(compiler, &compiler->catalogs->by_language.items[i].shipped, po);
        }
    }
}

static void add_title(Compiler *compiler, Unit *unit, const Node *title) {
    compiler->unit = unit;
    if (title && title->kind == NODE_SCALAR) {
        add_data_text(compiler, title->text, title->span);
    }
}

// The window shows the game's title, and a load menu those of the maps.
static void add_titles(Compiler *compiler) {
    const Section *maps = &compiler->sections[SECTION_MAPS];
    add_title(compiler, compiler->units.items[0], compiler->settings[SETTING_TITLE].value);
    for (int32_t i = 0; i < maps->items.count; i++) {
        const Written *map = &maps->items.items[i];
        add_title(compiler, map->unit, node_get(map->node, "title"));
    }
}

void read_catalogs(Compiler *compiler) {
    Entry setting = compiler->settings[SETTING_LANGUAGE];
    compiler->unit = compiler->units.items[0];
    compiler->catalogs = NEW(compiler, Catalogs);
    add_language(compiler,
                 arena_text(&compiler->content->arena, entry_text(&compiler->reader, setting)),
                 setting.value ? setting.value->span : (Span){0});
    read_own_files(compiler);

    NameTable libraries = {0};
    for (int32_t i = 0; i < compiler->uses.count; i++) {
        name_table_add(&libraries, &compiler->arena, compiler->uses.items[i]->text);
    }
    for (int32_t i = 0; i < libraries.names.count; i++) {
        read_shipped_files(compiler, libraries.names.items[i]);
    }
    add_titles(compiler);
}

// An entry whose `msgid_plural` is out of date counts as fuzzy.
static const PoEntry *find_done(const PoFile *po, const Original *original) {
    int32_t number = po_find(po, original->context, original->text);
    const PoEntry *entry = number == NOT_FOUND ? NULL : &po->entries.items[number];
    if (!entry || !po_entry_is_done(entry)) {
        return NULL;
    }
    return !entry->plural || !original->plural || strcmp(entry->plural, original->plural) == 0
               ? entry
               : NULL;
}

static const PoFile *file_with(const Catalog *catalog, const Original *original) {
    const PoFile *po = &catalog->own;
    for (int32_t i = 0; i < catalog->shipped.count && !find_done(po, original); i++) {
        po = &catalog->shipped.items[i];
    }
    return po;
}

const PoEntry *catalog_find(const Catalog *catalog, const Original *original) {
    return find_done(file_with(catalog, original), original);
}

PluralRule catalog_plurals(const Catalog *catalog, const Original *original) {
    const PoFile *po = file_with(catalog, original);
    return po->plurals.form_count > 0 ? po->plurals : catalog->plurals;
}
