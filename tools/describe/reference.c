// The manual's reference of keys, commands, functions and properties.
#include "script/commands/message.h"
#include "tools/describe/documents.h"
#include "tools/describe/rows.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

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
    [IS_ANY] = "any value",
    [IS_LIST] = "list",
    [IS_LIST_PLACE] = "list",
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
    [KEY_DECLARATION] = "[a declaration](#a-declaration)",
    [KEY_DECLARATIONS] = "by name: [a declaration](#a-declaration)",
    [KEY_EXPRESSION] = "condition",
    [KEY_SCRIPT] = "commands",
};

enum { MOST_WORDS_SHOWN = 10 };

static void print_words(const char *const *words) {
    for (int32_t i = 0; words[i]; i++) {
        printf("%s`%s`", i > 0 ? ", " : "", words[i]);
    }
}

static void print_form(Form form, const Domain *domain) {
    int32_t word_count = 0;
    while (domain && domain->words && domain->words[word_count]) {
        word_count++;
    }
    if (word_count > 0 && word_count <= MOST_WORDS_SHOWN && !domain->parse) {
        print_words(domain->words);
    } else {
        printf("%s", domain ? domain->noun : form_names[form]);
    }
    printf("%s", form == IS_NAMES ? ", or a list" : "");
}

static void print_range(const Range *range) {
    if (range) {
        printf(", %" PRId64 " to %" PRId64, range->low, range->high);
    }
}

static void print_link(const Shape *shape) {
    printf("[%s](#", shape->name);
    for (const char *at = shape->name; *at; at++) {
        if (isalpha((unsigned char)*at) || *at == '_' || *at == ' ') {
            printf("%c", *at == ' ' ? '-' : *at);
        }
    }
    printf(")");
}

static void print_row_end(bool is_required, const char *fallback, const char *doc) {
    if (fallback && *fallback) {
        printf(" | `%s` | %s |\n", fallback, doc);
    } else {
        printf(" | %s | %s |\n", is_required ? "required" : "", doc);
    }
}

static void print_key(const Key *key) {
    const char *type = key_type_names[key->type];
    printf("| `%s` | %s%s", key->name, type, *type && (key->words || key->shape) ? ": " : "");
    if (key->words) {
        print_words(key->words);
    } else if (key->shape) {
        print_link(key->shape);
    } else if (key_has_range(key)) {
        printf(", %.15g to %.15g", key->low, key->high);
    }
    print_row_end(key->required, key->fallback, key->doc);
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
    bool is_file = shape == &game_file_shape;
    printf("\n### %c%s\n\n", is_file ? shape->name[0] : toupper((unsigned char)shape->name[0]),
           shape->name + 1);
    if (base) {
        printf("The keys of ");
        print_link(base);
        printf(", and:\n\n");
    }
    printf("| Key | Takes | Default | |\n|---|---|---|---|\n");
    for (int32_t i = base ? base->count : 0; i < shape->count; i++) {
        print_key(&shape->keys[i]);
    }
}

static void print_command(const Builtin *row) {
    printf("\n#### `%s`\n\n%s\n", row->name, row->doc);
    const char *head = "\n| Field | Takes | Default | |\n|---|---|---|---|\n";
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        if (parameter_is_field(parameter)) {
            printf("%s| `%s` | ", head, i == 0 ? row->name : parameter->name);
            print_form(parameter->form, parameter->domain);
            print_range(parameter->range);
            print_row_end(!parameter->fallback, parameter->fallback, parameter->doc);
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
    printf("` | ");
    print_form(row->result, row->result_domain);
    print_range(row->range);
    for (const Builtin *twin = row + 1; twin < end && !twin->doc; twin++) {
        if (twin->result != row->result) {
            printf(" or %s", form_names[twin->result]);
        }
    }
    printf(" | %s%s |\n", row->doc, row->set ? " Can be set." : "");
}

static void print_family(const Family *family) {
    const Builtin *end = family->rows + family->count;
    const char *head = "\n| | Gives | |\n|---|---|---|\n";
    printf("\n### %s\n", family->title);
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
    printf("<!-- Written by `tools/dev reference`, from the compiler's rows. Edit those. -->\n"
           "# Reference\n\n"
           "Every [key](#keys) of a game's files, and every [command, function and "
           "property](#scripts) of its scripts.\n\n"
           "## Keys\n");
    Shapes shapes = all_shapes();
    for (int32_t i = 0; i < shapes.count; i++) {
        print_shape(shapes.items[i], base_of(shapes.items[i], shapes));
    }
    ARRAY_FREE(&shapes);

    printf("\n## Scripts\n\n"
           "A field that takes an int, a real, a bool or an actor holds an expression. An argument "
           "with `?` may be left out.\n");
    for (int32_t i = 0; family_at(i); i++) {
        print_family(family_at(i));
    }
}
