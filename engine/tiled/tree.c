#include "engine/tiled/parts.h"

#include <cJSON.h>
#include <string.h>

// More than an Element takes, to cover what the parsers hold for it and what is made of it.
enum { ELEMENT_BYTES = 128, NUMBER_MAX_BYTES = 63 };

Element *tree_add(TiledReader *reader, Element *parent, const char *name, const char *text,
                  Span span) {
    if (!tiled_spend(reader, ELEMENT_BYTES + (int64_t)(strlen(name) + (text ? strlen(text) : 0)),
                     span)) {
        return NULL;
    }
    Element *element = ARENA_NEW(&reader->arena, Element, 1);
    element->name = arena_text(&reader->arena, name);
    element->text = text ? arena_text(&reader->arena, text) : NULL;
    element->span = span;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    }
    return element;
}

bool tree_check_depth(TiledReader *reader, int32_t depth, Span span) {
    return depth < TREE_MAX_DEPTH ||
           diag_error(reader->host.diag, "tiled-too-large", span,
                      "this passes the limit of nesting %d deep", TREE_MAX_DEPTH);
}

const Element *tree_first(const Element *parent) {
    return parent ? parent->first_child : NULL;
}

bool tree_is(const Element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const Element *tree_child(const Element *parent, const char *name) {
    const Element *child = tree_first(parent);
    while (child && !tree_is(child, name)) {
        child = child->next;
    }
    return child;
}

const char *tree_text(const Element *parent, const char *name) {
    const Element *child = tree_child(parent, name);
    return child && child->text ? child->text : "";
}

Span tree_span(const Element *parent, const char *name) {
    const Element *child = tree_child(parent, name);
    return child ? child->span : parent->span;
}

bool tree_bool(const Element *parent, const char *name, bool fallback) {
    const char *text = tree_text(parent, name);
    return *text ? strcmp(text, "0") != 0 && strcmp(text, "false") != 0 : fallback;
}

bool tree_scan_number(const char **text, double *value) {
    size_t length = strspn(*text, "0123456789+-.eE");
    cJSON *number = length > 0 && length <= NUMBER_MAX_BYTES
                        ? cJSON_ParseWithLengthOpts(*text, length, text, false)
                        : NULL;
    bool is_number = number && cJSON_IsNumber(number);
    *value = is_number ? number->valuedouble : 0;
    cJSON_Delete(number);
    return is_number;
}

double tree_real(TiledReader *reader, const Element *parent, const char *name, double fallback,
                 double low, double high) {
    const char *text = tree_text(parent, name);
    const char *rest = text;
    double value = 0;
    if (*text == '\0') {
        return fallback;
    }
    if (tree_scan_number(&rest, &value) && *rest == '\0' && value >= low && value <= high) {
        return value;
    }
    diag_error(reader->host.diag, "damaged-tiled", tree_span(parent, name),
               "`%s` must be a number within the limits of %.15g and %.15g, not `%.80s`", name, low,
               high, text);
    return fallback;
}

int32_t tree_int(TiledReader *reader, const Element *parent, const char *name, int32_t fallback,
                 int32_t low, int32_t high) {
    return (int32_t)tree_real(reader, parent, name, fallback, low, high);
}

double tree_px(TiledReader *reader, const Element *parent, const char *name) {
    return tree_real(reader, parent, name, 0, -POSITION_MAX_PX, POSITION_MAX_PX);
}

Color tree_color(const Element *parent, const char *name, Color fallback) {
    const char *text = tree_text(parent, name);
    bool is_bare = text[0] != '#';
    if (is_bare && strcmp(name, "trans") != 0) {
        return fallback;
    }
    const char *digits = is_bare ? text : text + 1;
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] != '\0' || (count != 6 && count != 8)) {
        return fallback;
    }
    uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
    return value << 8 | (count == 8 ? value >> 24 : 0xff);
}
