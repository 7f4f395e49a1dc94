#include "tools/describe/schema.h"

#include "engine/text/tr.h"
#include "script/commands/message.h"
#include "tools/describe/rows.h"

#include <cJSON.h>
#include <ctype.h>
#include <string.h>

// The pieces that are the same for every row. YAML types a scalar by its looks, and we do not: to a
// validator `say: 12` is a number, and `option:` before a comment is null.
static const char common_definitions[] =
    "{'scalar': {'type': ['string', 'number', 'boolean', 'null']},"
    " 'constant': {'type': 'string', 'pattern': '^[^\\\\s,:;(){}*/=+]+$'},"
    " 'script': {'type': ['array', 'null'], 'items': {'$ref': '#/definitions/command'}},"
    " 'declared': {'if': {'type': 'object'}, 'then': {'$ref': '#/definitions/a_declaration'}}}";

// JSON with ' for ", which is easier to read in C.
static cJSON *json(const char *text) {
    char *copy = memory_copy_text(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    cJSON *value = cJSON_Parse(copy);
    free(copy);
    return value;
}

// Adds or replaces a member, and returns the object.
static cJSON *with(cJSON *object, const char *name, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, name);
    cJSON_AddItemToObject(object, name, value);
    return object;
}

static cJSON *object_of(const char *name, cJSON *value) {
    return with(cJSON_CreateObject(), name, value);
}

static cJSON *either(cJSON *first, cJSON *second) {
    cJSON *both = cJSON_CreateArray();
    cJSON_AddItemToArray(both, first);
    cJSON_AddItemToArray(both, second);
    return object_of("anyOf", both);
}

static cJSON *word_array(const char *const *words) {
    cJSON *array = cJSON_CreateArray();
    for (; *words; words++) {
        cJSON_AddItemToArray(array, cJSON_CreateString(*words));
    }
    return array;
}

static cJSON *requiring(const char *name) {
    return object_of("required", word_array((const char *const[]){name, NULL}));
}

// "a map's music" is defined as "a_maps_music".
static void add_definition_name(Buffer *out, const char *title) {
    for (; *title; title++) {
        if (isalpha((unsigned char)*title)) {
            buffer_add_byte(out, *title);
        } else if (strchr(" ._", *title)) {
            buffer_add_byte(out, '_');
        }
    }
}

static cJSON *reference(const char *title) {
    Buffer path = {0};
    buffer_add_text(&path, "#/definitions/");
    add_definition_name(&path, title);
    cJSON *schema = object_of("$ref", cJSON_CreateString(path.bytes));
    buffer_free(&path);
    return schema;
}

static cJSON *list_of(cJSON *item) {
    return with(json("{'type': ['array', 'null']}"), "items", item);
}

static cJSON *pair_of(cJSON *item) {
    return with(json("{'type': 'array', 'minItems': 2, 'maxItems': 2}"), "items", item);
}

static cJSON *mapping_to(cJSON *value) {
    return with(json("{'type': ['object', 'null']}"), "additionalProperties", value);
}

static cJSON *one_or_many(cJSON *item) {
    return either(cJSON_Duplicate(item, true), list_of(item));
}

// Beside a `$ref` all else is ignored, so that is wrapped first.
static cJSON *described(cJSON *schema, const char *doc, const char *fallback) {
    if (cJSON_HasObjectItem(schema, "$ref")) {
        cJSON *all = cJSON_CreateArray();
        cJSON_AddItemToArray(all, schema);
        schema = object_of("allOf", all);
    }
    Buffer text = {0};
    if (fallback && *fallback) {
        // For translators: a key's description, and its default.
        buffer_format(&text, tr("%s Default: `%s`."), doc, fallback);
    } else {
        buffer_add_text(&text, doc);
    }
    with(schema, "description", cJSON_CreateString(buffer_text(&text)));
    with(schema, "markdownDescription", cJSON_CreateString(buffer_text(&text)));
    buffer_free(&text);
    return schema;
}

static cJSON *number_of(const Key *key) {
    cJSON *number = json(key->type == KEY_REAL ? "{'type': 'number'}" : "{'type': 'integer'}");
    if (key_has_range(key)) {
        with(number, "minimum", cJSON_CreateNumber(key->low));
        with(number, "maximum", cJSON_CreateNumber(key->high));
    }
    return either(number, reference("constant"));
}

static cJSON *word_of(const Key *key) {
    return key->words ? object_of("enum", word_array(key->words)) : reference("scalar");
}

// A single word may stand for the first key, as in `movement: grid`.
static cJSON *mapping_of(const Key *key) {
    if (!key->shape) {
        return json("{}");
    }
    cJSON *mapping = reference(key->shape->name);
    if (!key->or_scalar) {
        return mapping;
    }
    cJSON *schema = with(json("{'if': {'type': 'object'}}"), "then", mapping);
    return key->type == KEY_MAPPING ? with(schema, "else", word_of(&key->shape->keys[0])) : schema;
}

static cJSON *value_of(const Key *key) {
    switch (key->type) {
    case KEY_BOOL:
        return json("{'type': 'boolean'}");
    case KEY_INT:
    case KEY_REAL:
        return number_of(key);
    case KEY_TEXT:
    case KEY_WORD:
    case KEY_PATH:
    case KEY_EXPRESSION:
        return word_of(key);
    case KEY_COLOR:
        return with(json("{'type': 'string'}"), "examples", word_array(color_names));
    case KEY_PAIR:
        return either(pair_of(number_of(key)), reference(key->or_scalar ? "scalar" : "constant"));
    case KEY_NAMES:
        return one_or_many(word_of(key));
    case KEY_MAPPING:
        return mapping_of(key);
    case KEY_LIST:
        return key->or_scalar && key->shape ? one_or_many(mapping_of(key))
                                            : list_of(mapping_of(key));
    case KEY_NAMED:
        return mapping_to(mapping_of(key));
    case KEY_DECLARATION:
        return reference("declared");
    case KEY_DECLARATIONS:
        return mapping_to(reference("declared"));
    case KEY_SCRIPTS:
        return either(reference("script"), mapping_to(reference("script")));
    case KEY_SCRIPT:
        return reference("script");
    default:
        return json("{}");
    }
}

static cJSON *closed_mapping(void) {
    return json("{'type': ['object', 'null'], 'additionalProperties': false, 'properties': {},"
                " 'required': []}");
}

static void add_property(cJSON *mapping, const char *name, cJSON *value, bool is_required) {
    with(cJSON_GetObjectItem(mapping, "properties"), name, value);
    if (is_required) {
        cJSON_AddItemToArray(cJSON_GetObjectItem(mapping, "required"), cJSON_CreateString(name));
    }
}

static cJSON *shape_schema(const Shape *shape) {
    cJSON *mapping =
        with(closed_mapping(), "title", cJSON_CreateString(tr_in(TERM_CONTEXT, shape->name)));
    for (int32_t i = 0; i < shape->count; i++) {
        const Key *key = &shape->keys[i];
        add_property(mapping, key->name, described(value_of(key), tr(key->doc), key->fallback),
                     key->required);
    }
    return mapping;
}

// The domain's words are offered, not enforced: any name can be made with `${...}`.
static cJSON *name_of(const Parameter *parameter) {
    const char *const *words = parameter->domain ? parameter->domain->words : NULL;
    return words ? with(json("{'type': ['string', 'null']}"), "examples", word_array(words))
                 : reference("scalar");
}

static cJSON *field_of(const Parameter *parameter) {
    switch (parameter->form) {
    case IS_SCRIPT:
        return reference("script");
    case IS_CASES:
        return mapping_to(reference("script"));
    case IS_OPTIONS:
        return list_of(reference(option_shape.name));
    case IS_PAIR:
        return pair_of(reference("scalar"));
    case IS_NAME:
        return name_of(parameter);
    case IS_NAMES:
    case IS_ROUTE:
        return one_or_many(name_of(parameter));
    case IS_ANY:
    case IS_LIST:
    case IS_ACTORS:
    case IS_TEXTS:
    case IS_SPECIAL:
        return json("{}");
    default:
        return reference("scalar");
    }
}

static cJSON *with_fields(cJSON *mapping, const Builtin *row) {
    cJSON *properties = cJSON_GetObjectItem(mapping, "properties");
    with(mapping, "title", cJSON_CreateString(row->name));
    add_property(mapping, row->name, described(json("{'type': 'null'}"), tr(row->doc), NULL),
                 row == &choice_option_row);
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const Parameter *parameter = &row->parameters[i];
        if (!parameter_is_field(parameter)) {
            continue;
        }
        // Two parameters may share a name, and then either will do.
        const char *name = i == 0 ? row->name : parameter->name;
        cJSON *twin = i > 0 ? cJSON_DetachItemFromObjectCaseSensitive(properties, name) : NULL;
        cJSON *value = twin ? either(twin, field_of(parameter)) : field_of(parameter);
        Buffer doc = {0};
        buffer_format(&doc, "%s%s%s", i == 0 ? tr(row->doc) : "", i == 0 ? " " : "",
                      tr(parameter->doc));
        add_property(mapping, name, described(value, doc.bytes, parameter->fallback),
                     i > 0 && !twin && !parameter->fallback);
        buffer_free(&doc);
    }
    return mapping;
}

static bool has_field(const Builtin *command, const char *name) {
    for (int32_t i = 1; i < command->parameter_count; i++) {
        if (strcmp(command->parameters[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

// An item with `wait` is that command only if it has no key of a command that has such a field.
static cJSON *is_command(const Builtin *command, Builtins commands) {
    cJSON *owners = cJSON_CreateObject();
    for (int32_t i = 0; i < commands.count; i++) {
        if (commands.items[i] != command && has_field(commands.items[i], command->name)) {
            with(owners, commands.items[i]->name, cJSON_CreateFalse());
        }
    }
    return with(requiring(command->name), "properties", owners);
}

// With `if`, each item is held against one command. With a plain `anyOf`, the scripts inside it
// would be checked once for every command that has a `do`, at every depth. Nor may an `if` hold an
// `anyOf`: the YAML language server then completes the wrong keys.
static cJSON *command_schema(void) {
    Builtins commands = all_commands();
    cJSON *bare_words = cJSON_CreateArray();
    cJSON *no_name = cJSON_CreateObject();
    cJSON *by_name = cJSON_CreateArray();
    // A schema cannot know the cast, so any other key with a text may be a line of dialogue.
    cJSON *nameless = json("{'minProperties': 1, 'properties': {}, "
                           "'additionalProperties': {'not': {'type': 'object'}}}");
    for (int32_t i = 0; i < commands.count; i++) {
        const Builtin *command = commands.items[i];
        if (command_can_be_bare(command)) {
            cJSON_AddItemToArray(bare_words, cJSON_CreateString(command->name));
        }
        with(no_name, command->name, cJSON_CreateFalse());
        cJSON_AddItemToArray(by_name, with(object_of("if", is_command(command, commands)), "then",
                                           with_fields(closed_mapping(), command)));
        add_property(nameless, command->name, described(json("{}"), tr(command->doc), NULL), false);
    }
    ARRAY_FREE(&commands);

    cJSON *mapping = json("{'type': 'object'}");
    with(mapping, "if", object_of("properties", no_name));
    with(mapping, "then", nameless);
    with(mapping, "else", object_of("allOf", by_name));
    cJSON *schema = with(json("{'if': {'type': 'string'}}"), "then", object_of("enum", bare_words));
    return with(schema, "else", mapping);
}

static void define(cJSON *definitions, const char *title, cJSON *schema) {
    Buffer name = {0};
    add_definition_name(&name, title);
    with(definitions, name.bytes, schema);
    buffer_free(&name);
}

void schema_write(Buffer *out) {
    cJSON *definitions = json(common_definitions);
    Shapes shapes = all_shapes();
    for (int32_t i = 1; i < shapes.count; i++) {
        define(definitions, shapes.items[i]->name, shape_schema(shapes.items[i]));
    }
    ARRAY_FREE(&shapes);
    define(definitions, "command", command_schema());
    define(definitions, option_shape.name,
           with_fields(shape_schema(&option_shape), &choice_option_row));

    cJSON *root = shape_schema(&game_file_shape);
    with(root, "$schema", cJSON_CreateString("http://json-schema.org/draft-07/schema#"));
    with(root, "title", cJSON_CreateString(tr("A file of a Wolfling game")));
    with(root, "definitions", definitions);
    char *text = cJSON_Print(root);
    buffer_format(out, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}
