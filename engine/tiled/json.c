// TMJ, TSJ and TJ files -> the tree. cJSON keeps no positions, and would take more than a gigabyte
// for the cells of a large map. So it reads the single values, and the brackets are walked here.
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "engine/tiled/parts.h"

#include <assert.h>
#include <cJSON.h>
#include <string.h>

typedef struct {
    TiledReader *reader;
    const SourceFile *file;
    const char *at;
    int32_t depth;
} JsonReader;

// Lists whose items stand straight in their owner in TMX, and what each item is called there.
static const char *const plural_names[] = {"layers",  "tilesets", "tiles",
                                           "objects", "chunks",   NULL};
static const char *const singular_names[] = {"layer", "tileset", "tile", "object", "chunk"};

static Span span_from(const JsonReader *in, const char *start) {
    return (Span){in->file, (uint32_t)(start - in->file->text), (uint32_t)(in->at - start)};
}

static bool report_syntax(const JsonReader *in, const char *why) {
    Diagnostics *diag = in->reader->host.diag;
    diag_error(diag, "damaged-tiled", span_from(in, in->at), "the JSON of this file is damaged: %s",
               why);
    diag_note(diag, "mend this line, or go back to a copy that Tiled can open");
    return false;
}

static char peek(JsonReader *in) {
    in->at += strspn(in->at, " \t\n");
    return *in->at;
}

static bool take(JsonReader *in, char mark) {
    bool is_there = peek(in) == mark;
    in->at += is_there;
    return is_there;
}

// The result is for cJSON_Delete(). NULL, with a report, if no single value is there.
static cJSON *take_single(JsonReader *in, const char *why) {
    const char *end = NULL;
    char first = peek(in);
    size_t left = (size_t)(in->file->text + in->file->length - in->at);
    bool is_single = first != '\0' && strchr("\"-0123456789tfn", first);
    cJSON *value = is_single ? cJSON_ParseWithLengthOpts(in->at, left, &end, false) : NULL;
    if (value && cJSON_IsString(value) &&
        !utf8_is_valid(value->valuestring, strlen(value->valuestring))) {
        cJSON_Delete(value);
        value = NULL;
    }
    if (!value) {
        report_syntax(in, why);
        return NULL;
    }
    in->at = end;
    return value;
}

// Adds what has been passed since `start`, as it is written.
static Element *add_source(JsonReader *in, Element *parent, const char *name, const char *start) {
    Buffer text = {0};
    buffer_add(&text, start, (size_t)(in->at - start));
    Element *element = tree_add(in->reader, parent, name, buffer_text(&text), span_from(in, start));
    buffer_free(&text);
    return element;
}

static bool read_single(JsonReader *in, Element *parent, const char *name) {
    const char *start = in->at;
    cJSON *value = take_single(in, tr("a value should be here"));
    bool is_read = value != NULL;
    if (cJSON_IsString(value)) {
        is_read = tree_add(in->reader, parent, name, value->valuestring, span_from(in, start));
    } else if (value && !cJSON_IsNull(value)) {
        is_read = add_source(in, parent, name, start);
    }
    cJSON_Delete(value);
    return is_read;
}

// Takes a list of nothing but digits as one text. False, having read nothing, for any other list.
static bool take_cells(JsonReader *in, Element *parent) {
    const char *list = in->at;
    in->at += 1 + strspn(list + 1, "0123456789, \t\n");
    bool is_taken = *in->at == ']' && add_source(in, parent, "data", list + 1);
    in->at = is_taken ? in->at + 1 : list;
    return is_taken;
}

static bool read_value(JsonReader *in, Element *parent, const char *name);

static bool read_items(JsonReader *in, Element *parent, const char *name) {
    if (take(in, ']')) {
        return true;
    }
    do {
        if (!read_value(in, parent, name)) {
            return false;
        }
    } while (take(in, ','));
    return take(in, ']') || report_syntax(in, tr("`,` or `]` should be here"));
}

static bool read_member(JsonReader *in, Element *parent) {
    const char *why = tr("a name in quotes should be here");
    if (peek(in) != '"') {
        return report_syntax(in, why);
    }
    cJSON *name = take_single(in, why);
    bool is_read = name && (take(in, ':') || report_syntax(in, tr("`:` should be here"))) &&
                   read_value(in, parent, name->valuestring);
    cJSON_Delete(name);
    return is_read;
}

static bool read_members(JsonReader *in, Element *element) {
    if (take(in, '}')) {
        return true;
    }
    do {
        if (!read_member(in, element)) {
            return false;
        }
    } while (take(in, ','));
    const char *type = tree_text(element, "type");
    if (tree_is(element, "layer") && *type && strcmp(type, "tilelayer") != 0) {
        element->name = type;
    }
    return take(in, '}') || report_syntax(in, tr("`,` or `}` should be here"));
}

static bool read_nested(JsonReader *in, Element *parent, const char *name) {
    const char *start = in->at++;
    int32_t plural = word_find(plural_names, name);
    if (*start == '[' && plural != NOT_FOUND) {
        return read_items(in, parent, singular_names[plural]);
    }
    Element *element = tree_add(in->reader, parent, name, NULL, span_from(in, start));
    return element && (*start == '[' ? read_items(in, element, "item") : read_members(in, element));
}

static bool read_value(JsonReader *in, Element *parent, const char *name) {
    char first = peek(in);
    if (first != '[' && first != '{') {
        return read_single(in, parent, name);
    }
    if (first == '[' && strcmp(name, "data") == 0 && take_cells(in, parent)) {
        return true;
    }
    bool is_read = tree_check_depth(in->reader, in->depth++, span_from(in, in->at)) &&
                   read_nested(in, parent, name);
    in->depth--;
    return is_read;
}

// Files from before Tiled 1.0, and from other programs, may have no `type`.
static const char *kind_of(const Element *root) {
    const char *type = tree_text(root, "type");
    if (*type) {
        return type;
    }
    if (tree_child(root, "orientation") || tree_child(root, "layer")) {
        return "map";
    }
    if (tree_child(root, "maps")) {
        return "world";
    }
    return tree_child(root, "tilewidth") ? "tileset" : "";
}

const Element *tree_read_json(TiledReader *reader, const SourceFile *file) {
    JsonReader in = {reader, file, file->text};
    Element top = {0};
    if (!read_value(&in, &top, "") ||
        (peek(&in) != '\0' && !report_syntax(&in, tr("the end of the file should be here")))) {
        return NULL;
    }
    assert(top.first_child);
    top.first_child->name = kind_of(top.first_child);
    return top.first_child;
}
