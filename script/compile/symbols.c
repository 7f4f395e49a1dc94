#include "script/compile/symbols.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/compile/index/record.h"
#include "script/compile/module.h"
#include "script/source/cures.h"

#include <assert.h>
#include <string.h>

static const char *const reserved_words[] = {
    "and", "or", "not", "true", "false", "none", "self", "this", "other", "player", NULL,
};

bool is_reserved_word(const char *name) {
    return word_find(reserved_words, name) != NOT_FOUND;
}

bool is_spelt_as_name(const char *name) {
    const char *rest = name;
    uint32_t first = unicode_narrow(utf8_next(&rest));
    bool is_name = first != 0 && !(first >= '0' && first <= '9');
    for (rest = name; is_name && *rest;) {
        is_name = unicode_is_name_part(utf8_next(&rest));
    }
    return is_name;
}

bool check_name(Compiler *compiler, const char *name, Span span, const char *what) {
    if (is_reserved_word(name)) {
        diag_error(compiler->diag, "reserved-word", span,
                   "`%s` is a reserved word, so it cannot name %s", name, tr(what));
        diag_note(compiler->diag, "choose another name, such as `my_%s`", name);
        return false;
    }
    bool is_name = is_spelt_as_name(name);
    if (!is_name) {
        diag_error(compiler->diag, "bad-name", span, "`%s` cannot name %s", name, tr(what));
        diag_note(compiler->diag,
                  "a name is letters, digits and `_`, and does not start with a digit");
    }
    return is_name;
}

const char *full_name(Compiler *compiler, const Unit *unit, const char *name) {
    Arena *arena = &compiler->content->arena;
    return *unit->name ? arena_format(arena, "%s.%s", unit->name, name) : arena_text(arena, name);
}

void report_defined_twice(Compiler *compiler, const char *name, Span span, Span first) {
    diag_error(compiler->diag, "defined-twice", span, "`%s` is defined twice: at %s and at %s",
               name, place_text(compiler, first), place_text(compiler, span));
    diag_note(compiler->diag, "rename one of them");
}

static const char *last_word_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

static void note_old_word(Compiler *compiler, const char *name, const char *old_name) {
    int32_t number = name_table_add(&compiler->renamed_words, &compiler->arena, last_word_of(name));
    if (number == compiler->old_words.count) {
        COMPILER_PUSH(compiler, &compiler->old_words, (NameTable){0});
    }
    name_table_add(&compiler->old_words.items[number], &compiler->arena, last_word_of(old_name));
}

static OldNames old_names_read(Compiler *compiler, const char *name, const Node *was,
                               const char *scope) {
    static const Key key = WAS_KEY;
    Arena *arena = &compiler->content->arena;
    Entry entry = {&key, was, was};
    NodeList nodes = entry_names(&compiler->reader, &entry);
    const char **names = KEEP(compiler, const char *, nodes.count);
    for (int32_t i = 0; i < nodes.count; i++) {
        const char *text = nodes.items[i]->text;
        bool is_full = !*scope || strchr(text, '.');
        names[i] = is_full ? arena_text(arena, text) : arena_format(arena, "%s.%s", scope, text);
        if (!compiler->script) { // Saves do not know a local by its old name.
            note_old_word(compiler, name, names[i]);
        }
    }
    return (OldNames){names, nodes.count};
}

OldNames old_names_with_ending(Compiler *compiler, OldNames was, const char *format, ...) {
    if (was.count == 0) {
        return was;
    }
    Buffer ending = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&ending, format, arguments);
    va_end(arguments);
    const char **names = KEEP(compiler, const char *, was.count);
    for (int32_t i = 0; i < was.count; i++) {
        names[i] = arena_format(&compiler->content->arena, "%s%s", was.names[i], ending.bytes);
    }
    buffer_free(&ending);
    return (OldNames){names, was.count};
}

Definition definition_read(Compiler *compiler, const char *name, Span span, const Node *title,
                           const Node *was, const char *scope) {
    Definition definition = {.name = name, .span = span};
    if (title && expect_scalar(&compiler->reader, title, "title")) {
        warn_of_cut_text(compiler->diag, title);
        definition.title = arena_text(&compiler->content->arena, title->text);
    }
    if (was) {
        definition.was = old_names_read(compiler, name, was, scope);
    }
    return definition;
}

Unit *unit_find(const Compiler *compiler, const char *name) {
    int32_t number = name_table_find(&compiler->unit_names, name);
    return number == NOT_FOUND ? NULL : compiler->units.items[number];
}

static bool starts_with_library(Compiler *compiler, const char *name) {
    size_t length = strcspn(name, ".");
    buffer_truncate(&compiler->scratch, 0);
    buffer_add(&compiler->scratch, name, length);
    return length > 0 && name[length] == '.' && unit_find(compiler, compiler->scratch.bytes);
}

int32_t find_in_unit(Compiler *compiler, const Unit *unit, const NameTable *names,
                     const char *name) {
    if (!*unit->name) {
        return name_table_find(names, name);
    }
    Buffer *full = &compiler->scratch;
    buffer_truncate(full, 0);
    buffer_add_text(full, unit->name);
    buffer_add_byte(full, '.');
    buffer_add_text(full, name);
    int32_t own = name_table_find(names, full->bytes);
    return own == NOT_FOUND && starts_with_library(compiler, name) ? name_table_find(names, name)
                                                                   : own;
}

int32_t find_in_current_unit(const Reader *reader, const NameTable *names, const char *name) {
    Compiler *compiler = reader->context;
    return find_in_unit(compiler, compiler->unit, names, name);
}

void suggest_in_unit(const Compiler *compiler, const Unit *unit, const NameTable *names,
                     Suggestion *suggestion) {
    if (!diag_can_search(compiler->diag, names->names.count)) {
        return;
    }
    for (int32_t i = 0; i < names->names.count; i++) {
        const char *name = names->names.items[i];
        const char *last_dot = strrchr(name, '.');
        if (last_dot && strcmp(last_dot + 1, suggestion->wrong) == 0) {
            // Right, but for the library or common that must stand before it.
            *suggestion = (Suggestion){suggestion->wrong, name_within(unit->name, name), 0};
            return;
        }
        if (!*unit->name || last_dot) {
            suggest_offer(suggestion, name_within(unit->name, name));
        }
    }
}

bool is_hidden_from_library(const Unit *unit, const NameTable *names, const char *name) {
    return *unit->name && name_table_find(names, name) != NOT_FOUND;
}

int32_t section_find(Compiler *compiler, SectionId section, const Node *name) {
    // With an `s`, each is its section's key too.
    static const char *const nouns[SECTION_COUNT] = {
        [SECTION_COMMONS] = TR_LATER("common"),     [SECTION_SIGNALS] = TR_LATER("signal"),
        [SECTION_TEMPLATES] = TR_LATER("template"), [SECTION_MAPS] = TR_LATER("map"),
        [SECTION_TILESETS] = TR_LATER("tileset"),
    };
    const char *noun = nouns[section];
    assert(noun);
    if (!expect_scalar(&compiler->reader, name, noun)) {
        return NOT_FOUND;
    }
    const NameTable *names = &compiler->sections[section].names;
    int32_t index = find_in_unit(compiler, compiler->unit, names, name->text);
    if (index == NOT_FOUND) {
        Suggestion suggestion = {.wrong = name->text};
        diag_unknown(compiler->diag, name->text, name->span, "no %s is named `%s`", tr(noun),
                     name->text);
        suggest_in_unit(compiler, compiler->unit, names, &suggestion);
        if (is_hidden_from_library(compiler->unit, names, name->text)) {
            diag_note(compiler->diag, "a library cannot see the game's own names");
        } else if (!diag_suggest(compiler->diag, &suggestion) &&
                   !note_wide_signs(compiler->diag, name->span)) {
            diag_note(compiler->diag, "define it in the section `%ss`", noun);
        }
    } else {
        mention(compiler, (NameKind)section, NULL, names->names.items[index], name->span,
                section == SECTION_COMMONS ? MENTION_READ : MENTION_USE);
    }
    return index;
}

void symbol_add(Compiler *compiler, const char *name, Symbol symbol) {
    int32_t number = name_table_add(&compiler->symbol_names, &compiler->arena, name);
    if (number < compiler->symbols.count) {
        report_defined_twice(compiler, name, symbol.span, compiler->symbols.items[number].span);
    } else {
        COMPILER_PUSH(compiler, &compiler->symbols, symbol);
    }
}

const Symbol *symbol_find(Compiler *compiler, const Unit *unit, const char *name) {
    int32_t number = find_in_unit(compiler, unit, &compiler->symbol_names, name);
    return number == NOT_FOUND ? NULL : &compiler->symbols.items[number];
}

// Every unit has the built-in fonts and skin, and the game's buttons.
static bool is_common_to_units(const Domain *domain) {
    return domain == &font_domain || domain == &skin_domain || domain == &button_domain;
}

static bool is_in_sight(Compiler *compiler, const Unit *unit, const Domain *domain,
                        const char *name) {
    return !domain->in_libraries || is_common_to_units(domain) ||
           find_in_unit(compiler, unit, domain->table(compiler->content), name) != NOT_FOUND;
}

static bool note_palette(Compiler *compiler, const char *name) {
    const Art *art = &compiler->content->art;
    if (find_in_unit(compiler, compiler->unit, &art->palette_names, name) == NOT_FOUND) {
        return false;
    }
    diag_note(compiler->diag,
              "`%s` is a palette: a set of colours, for `palette: %s` beside `pixels`", name, name);
    diag_note(compiler->diag, "write one colour, as in \"#ff8040\", or name one under `constants`");
    return true;
}

bool note_not_color(const Reader *reader, const char *text) {
    Compiler *compiler = reader->context;
    if (strncmp(text, "${", 2) == 0 || symbol_find(compiler, compiler->unit, text)) {
        diag_note(compiler->diag, "outside a script, write the colour itself, or a constant's name "
                                  "with no quotes or `${}`");
        return true;
    }
    return note_palette(compiler, text);
}

// A command's field holds the colour itself, so authors forget to insert a variable.
static bool note_not_color_in_script(Compiler *compiler, const Unit *unit, const char *name) {
    const Symbol *symbol = symbol_find(compiler, unit, name);
    if (symbol && (symbol->kind == SYMBOL_CONSTANT || symbol->kind == SYMBOL_GLOBAL)) {
        diag_note(compiler->diag,
                  symbol->kind == SYMBOL_CONSTANT
                      ? TR_LATER("for the colour that the constant `%s` holds, write `${%s}`")
                      : TR_LATER("for the colour that the variable `%s` holds, write `${%s}`"),
                  name, name);
        diag_fix_word(compiler->diag, name, "${%s}", name);
        return true;
    }
    return note_palette(compiler, name);
}

// A library may ask for a tag that this game happens not to use.
static int64_t find_tag(Compiler *compiler, const Request *request) {
    Content *content = compiler->content;
    int32_t tag = name_table_find(&content->tags, request->texts[0]);
    bool is_for_library = request->numbers[0];
    if (tag == NOT_FOUND && is_for_library) {
        const char *name = arena_text(&content->arena, request->texts[0]);
        tag = name_table_add(&content->tags, &content->arena, name);
    }
    return tag;
}

bool find_in_domain(Compiler *compiler, const Unit *unit, const Domain *domain, const char *name,
                    Span span, int64_t *number) {
    Content *content = compiler->content;
    if (domain == &tag_domain) {
        *number = module_request(
            compiler, (Request){REQUEST_CHANGE, find_tag, {*unit->name != '\0'}, {name}});
        if (*number != NOT_FOUND) {
            mention_text(compiler, name, span, "");
            return true;
        }
    }
    if (domain_find(domain, content, unit->name, name, number) &&
        (*number == NOT_FOUND || is_in_sight(compiler, unit, domain, name))) {
        if (domain->table) {
            mention_numbered(compiler, domain->table(content), (int32_t)*number, span);
        } else {
            mention_text(compiler, name, span, "");
        }
        return true;
    }
    diag_unknown(compiler->diag, name, span, "no %s is named `%s`", tr(domain->noun), name);
    int32_t name_count = domain->table ? domain->table(content)->names.count : 0;
    if (compiler->diag->last_was_dropped || !diag_can_search(compiler->diag, name_count) ||
        (domain == &color_domain && note_not_color_in_script(compiler, unit, name))) {
        return false;
    }
    const char *near = domain_suggest(domain, content, unit->name, name);
    Buffer list = {0};
    Files *files = compiler->reader.files;
    if ((domain == &sprite_domain || domain == &sound_domain) && files &&
        files_exist(files, name)) {
        diag_note(compiler->diag,
                  "give the file a name, as in `%ss: {NAME: %s}`, and write that here",
                  domain->noun, name);
    } else if (domain->in_libraries && is_hidden_from_library(unit, domain->table(content), name)) {
        diag_note(compiler->diag, "a library cannot see the game's own names");
    } else if (near) {
        diag_suggest(compiler->diag, &(Suggestion){name, near});
    } else if (!(strstr(name, "、") && note_wide_signs(compiler->diag, span)) &&
               domain_list(domain, content, &list)) {
        diag_note(compiler->diag, "%s", list.bytes);
    }
    buffer_free(&list);
    return false;
}

const char *find_look(Compiler *compiler, const Unit *unit, const char *name, Span span) {
    const Content *content = compiler->content;
    int64_t number = 0;
    bool is_sprite = find_in_unit(compiler, unit, &content->art.sprite_names, name) != NOT_FOUND;
    if (!is_sprite && (name[0] == '#' || word_find(color_names, name) != NOT_FOUND)) {
        return find_in_domain(compiler, unit, &color_domain, name, span, &number) ? name : NULL;
    }
    if (!find_in_domain(compiler, unit, &sprite_domain, name, span, &number)) {
        return NULL;
    }
    return number == NOT_FOUND ? "" : content->art.sprite_names.names.items[number];
}
