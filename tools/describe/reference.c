// The manual's reference of keys, commands, functions and properties.
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/commands/message.h"
#include "tools/describe/documents.h"
#include "tools/describe/rows.h"
#include "tools/host/tool_language.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const form_names[] = {
    [IS_NOTHING] = "nothing",
    [IS_INT] = "int",
    [IS_REAL] = "real",
    [IS_BOOL] = "bool",
    [IS_ACTOR] = "actor",
    [IS_TEXT] = "text",
    [IS_MARKUP] = "text with markup",
    [IS_LIVE] = "text with markup",
    [IS_LIVE_REAL] = "real",
    [IS_NAME] = "text",
    [IS_NAMES] = "text",
    [IS_LOOK] = "sprite or colour",
    [IS_EVENT] = "event's name",
    [IS_PAIR] = "`[x, y]`",
    [IS_ROUTE] = "steps",
    [IS_ACTORS] = "list of actors",
    [IS_TEXTS] = "list of texts",
    [IS_CELLS] = "list of cells",
    [IS_INT_PLACE] = "int variable",
    [IS_ANY] = "any value",
    [IS_LIST] = "list",
    [IS_LIST_PLACE] = "list",
    [IS_NUMBERS] = "list of numbers",
    [IS_DICT] = "dictionary",
    [IS_DICT_PLACE] = "dictionary",
    [IS_KEY] = "key",
    [IS_KEYS] = "list of keys",
    [IS_ITEM] = "item",
    [IS_ROW] = "row",
    [IS_SAME] = "the same type",
    [IS_SCRIPT] = "commands",
    [IS_CASES] = "cases",
    [IS_OPTIONS] = "[options](#option)",
    [IS_SPECIAL] = "",
};

static const char *const key_type_names[] = {
    [KEY_ANY] = "",
    [KEY_BOOL] = "bool",
    [KEY_INT] = "int",
    [KEY_REAL] = "real",
    [KEY_TEXT] = "text",
    [KEY_WORD] = "",
    [KEY_COLOR] = "colour",
    [KEY_PAIR] = "`[x, y]`",
    [KEY_PATH] = "file",
    [KEY_NAMES] = "one or a list",
    [KEY_MAPPING] = "",
    [KEY_LIST] = "list",
    [KEY_NAMED] = "by name",
    [KEY_DECLARATION] = "",
    [KEY_DECLARATIONS] = "by name",
    [KEY_EXPRESSION] = "condition",
    [KEY_SCRIPT] = "commands",
    [KEY_SCRIPTS] = "commands, or named scripts",
};

enum { MOST_WORDS_SHOWN = 10 };

// Holds the cells of tables until the reference has been printed.
static Arena cells;

static const char *term(const char *english) {
    return *english ? tr_in(TERM_CONTEXT, english) : "";
}

static const char *list_of_words(const char *const *words) {
    const char *list = "";
    for (int32_t i = 0; words[i]; i++) {
        list = arena_format(&cells, "%s%s`%s`", list, i > 0 ? ", " : "", words[i]);
    }
    return list;
}

// NULL where the domain's words are few enough to be shown in its place.
static const char *noun_of(Form form, const Domain *domain) {
    int32_t word_count = 0;
    while (domain && domain->words && domain->words[word_count]) {
        word_count++;
    }
    if (word_count > 0 && word_count <= MOST_WORDS_SHOWN && !domain->parse) {
        return NULL;
    }
    return domain ? domain->noun : form_names[form];
}

static const char *with_range(const char *type, double low, double high) {
    // For translators: a type, and the range of its values.
    return arena_format(&cells, tr("%s, %.16g to %.16g"), type, low, high);
}

static const char *type_of(Form form, const Domain *domain, const Range *range) {
    const char *noun = noun_of(form, domain);
    const char *type = noun ? term(noun) : list_of_words(domain->words);
    type = form == IS_NAMES ? arena_format(&cells, tr("%s, or a list"), type) : type;
    return range ? with_range(type, (double)range->low, (double)range->high) : type;
}

// The anchor is made from the heading as Markdown's viewers make it.
static const char *link_to(const Shape *shape) {
    Buffer anchor = {0};
    for (const char *at = term(shape->name); *at;) {
        uint32_t letter = utf8_next(&at);
        if (letter == ' ' || unicode_is_name_part(letter)) {
            utf8_add(&anchor, letter == ' ' ? '-' : unicode_fold(letter));
        }
    }
    const char *link = arena_format(&cells, "[%s](#%s)", term(shape->name), buffer_text(&anchor));
    buffer_free(&anchor);
    return link;
}

static void print_row(const char *name, const char *type, bool is_required, const char *fallback,
                      const char *doc) {
    const char *usual = is_required ? tr_in("default of a key", "required") : "";
    usual = fallback && *fallback ? arena_format(&cells, "`%s`", fallback) : usual;
    printf("| `%s` | %s | %s | %s |\n", name, type, usual, tr(doc));
}

static void print_key(const Key *key) {
    bool declares = key->type == KEY_DECLARATION || key->type == KEY_DECLARATIONS;
    const Shape *shape = declares ? &declaration_shape : key->shape;
    const char *type = term(key_type_names[key->type]);
    if (key->words || shape) {
        type = arena_format(&cells, "%s%s%s", type, *type ? ": " : "",
                            key->words ? list_of_words(key->words) : link_to(shape));
    } else if (key_has_range(key)) {
        type = with_range(type, key->low, key->high);
    }
    print_row(key->name, type, key->required, key->fallback, key->doc);
}

// An event has a template's keys and more, so they are listed once.
static const Shape *base_of(const Shape *shape, Shapes shapes) {
    const Shape *base = NULL;
    for (int32_t i = 0; i < shapes.count; i++) {
        const Shape *other = shapes.items[i];
        if (other->keys == shape->keys && other->count < shape->count &&
            (!base || other->count > base->count)) {
            base = other;
        }
    }
    return base;
}

static void print_shape(const Shape *shape, const Shape *base) {
    const char *name = term(shape->name);
    bool is_file = shape == &game_file_shape;
    printf("\n### %c%s\n\n", is_file ? name[0] : toupper((unsigned char)name[0]), name + 1);
    if (base) {
        printf("%s\n\n", arena_format(&cells, tr("The keys of %s, and:"), link_to(base)));
    }
    printf("%s\n|---|---|---|---|\n", tr("| Key | Takes | Default | |"));
    for (int32_t i = base ? base->count : 0; i < shape->count; i++) {
        print_key(&shape->keys[i]);
    }
}

static void print_command(const Builtin *row) {
    printf("\n#### `%s`\n\n%s\n", row->name, tr(row->doc));
    const char *head =
        arena_format(&cells, "\n%s\n|---|---|---|---|\n", tr("| Field | Takes | Default | |"));
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        if (parameter_is_field(parameter)) {
            printf("%s", head);
            print_row(i == 0 ? row->name : parameter->name,
                      type_of(parameter->form, parameter->domain, parameter->range),
                      !parameter->fallback, parameter->fallback, parameter->doc);
            head = "";
        }
    }
}

static void print_call(const Builtin *row) {
    printf("%s(", row->name);
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        printf("%s%s", i > 0 ? ", " : "", parameter->name);
        if (parameter->fallback) {
            printf("%s%s", *parameter->fallback ? " = " : "?", parameter->fallback);
        }
    }
    printf(")");
}

// The rows without a doc that follow a function's are its twins for other types.
static void print_expression(const Builtin *row, const Builtin *end) {
    printf("| `");
    if (row->kind == BUILTIN_FUNCTION) {
        print_call(row);
    } else {
        printf("%s%s", row->kind == BUILTIN_PROPERTY ? "actor." : "", row->name);
    }
    const char *type = type_of(row->result, row->result_domain, row->range);
    for (const Builtin *twin = row + 1; twin < end && !twin->doc; twin++) {
        if (twin->result != row->result) {
            type = arena_format(&cells, tr_in("two types", "%s or %s"), type,
                                term(form_names[twin->result]));
        }
    }
    // For translators: a property's description comes first.
    const char *doc =
        row->set ? arena_format(&cells, tr("%s Can be set."), tr(row->doc)) : tr(row->doc);
    printf("` | %s | %s |\n", type, doc);
}

static void print_family(const Family *family) {
    const Builtin *end = family->rows + family->count;
    const char *head = arena_format(&cells, "\n%s\n|---|---|---|\n", tr("| | Gives | |"));
    printf("\n### %s\n", tr(family->title));
    for (const Builtin *row = family->rows; row < end; row++) {
        if (row->kind != BUILTIN_COMMAND && row->doc) {
            printf("%s", head);
            print_expression(row, end);
            head = "";
        }
    }
    for (const Builtin *row = family->rows; row < end; row++) {
        if (row->kind == BUILTIN_COMMAND) {
            print_command(command_as_written(row));
        }
        if (command_as_written(row) == &choice_open_row) {
            print_command(&choice_option_row);
            for (int32_t i = 0; i < option_shape.count; i++) {
                print_key(&option_shape.keys[i]);
            }
        }
    }
}

void print_reference(void) {
    printf("<!-- Written by `tools/dev reference`, from the compiler's rows. Edit those. -->\n");
    printf("%s\n\n", tr("# Reference\n\n"
                        "Every [key](#keys) of a game's files, and every [command, function and "
                        "property](#scripts) of its scripts."));
    if (strcmp(tool_language(), "en") != 0) {
        printf("%s\n\n", tr("An AI model wrote this translation, and no native speaker has checked "
                            "it. Where they differ, [the English](../reference.md) is right."));
    }
    printf("%s\n", tr("## Keys"));
    Shapes shapes = all_shapes();
    for (int32_t i = 0; i < shapes.count; i++) {
        print_shape(shapes.items[i], base_of(shapes.items[i], shapes));
    }
    ARRAY_FREE(&shapes);

    printf("\n%s\n", tr("## Scripts\n\n"
                        "A field that takes an int, a real, a bool or an actor holds an "
                        "expression. An argument with `?` may be left out."));
    for (int32_t i = 0; family_at(i); i++) {
        print_family(family_at(i));
    }
    arena_free(&cells);
}

static void add_nouns(Terms *terms, const Builtin *row) {
    ARRAY_PUSH(terms, noun_of(row->result, row->result_domain));
    for (int32_t i = 0; row->kind == BUILTIN_COMMAND && i < row->parameter_count; i++) {
        ARRAY_PUSH(terms, noun_of(row->parameters[i].form, row->parameters[i].domain));
    }
}

Terms reference_terms(void) {
    Terms terms = {0};
    for (size_t i = 0; i < COUNT_OF(form_names); i++) {
        ARRAY_PUSH(&terms, form_names[i]);
    }
    for (size_t i = 0; i < COUNT_OF(key_type_names); i++) {
        ARRAY_PUSH(&terms, key_type_names[i]);
    }
    Shapes shapes = all_shapes();
    for (int32_t i = 0; i < shapes.count; i++) {
        ARRAY_PUSH(&terms, shapes.items[i]->name);
    }
    ARRAY_FREE(&shapes);
    for (int32_t i = 0; family_at(i); i++) {
        for (int32_t j = 0; j < family_at(i)->count; j++) {
            add_nouns(&terms, command_as_written(&family_at(i)->rows[j]));
        }
    }
    return terms;
}
