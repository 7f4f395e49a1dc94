// Custom properties, classes and names.
#include "engine/containers/memory.h"
#include "engine/tiled/parts.h"

#include <inttypes.h>
#include <string.h>

static const char *const number_types[] = {"int", "float", "object", NULL};

static size_t count_children(const Element *parent) {
    size_t count = 0;
    for (const Element *child = tree_first(parent); child; child = child->next) {
        count++;
    }
    return count;
}

static TiledProperty read_property(TiledReader *reader, const Element *element);

static void read_items(TiledReader *reader, const Element *holder, TiledProperty *list) {
    TiledProperty *items = ARENA_NEW(&reader->arena, TiledProperty, count_children(holder));
    for (const Element *item = tree_first(holder); item; item = item->next) {
        if (tree_is(item, "item")) {
            items[list->item_count++] = read_property(reader, item);
        }
    }
    list->items = items;
}

// Tiled writes two million as `2e+06`. Moving the point keeps every digit as it is.
static const char *without_exponent(Arena *arena, const char *text) {
    enum { MAX_EXPONENT = 400 };
    const char *mark = strpbrk(text, "eE");
    const char *end = text;
    double value = 0;
    if (!mark || !tree_scan_number(&end, &value) || *end != '\0') {
        return text;
    }
    long exponent = strtol(mark + 1, NULL, 10);
    if (exponent < -MAX_EXPONENT || exponent > MAX_EXPONENT) {
        return text;
    }
    const char *digits = text + (*text == '-');
    long whole_count = (long)strcspn(digits, ".eE");
    long count = mark - digits - (digits[whole_count] == '.');
    long point = whole_count + exponent;
    Buffer plain = {0};
    buffer_add(&plain, text, (size_t)(digits - text));
    for (long i = point > 0 ? 0 : point - 1; i < count || i < point; i++) {
        buffer_add_text(&plain, i == point ? "." : "");
        buffer_add(&plain, i >= 0 && i < count ? &digits[i + (i >= whole_count)] : "0", 1);
    }
    const char *kept = arena_text(arena, buffer_text(&plain));
    buffer_free(&plain);
    return kept;
}

// Tiled writes a path from the folder of the map, tileset or template that holds it.
static void read_path(TiledReader *reader, const char *written, TiledProperty *property) {
    Buffer path = {0};
    property->leaves_game = !path_from_game(property->span.file, written, &path);
    property->text =
        property->leaves_game ? written : arena_text(&reader->arena, buffer_text(&path));
    buffer_free(&path);
}

static TiledProperty read_property(TiledReader *reader, const Element *element) {
    if (element->text) { // JSON from before Tiled 1.2 has `"name": value`.
        return (TiledProperty){element->name, "", element->text, .span = element->span};
    }
    const Element *value = tree_child(element, "value");
    TiledProperty property = {tree_text(element, "name"), tree_text(element, "type"),
                              .span = tree_span(element, "value")};
    if (strcmp(property.type, "list") == 0) {
        read_items(reader, value && !value->text ? value : element, &property);
    } else if (strcmp(property.type, "color") == 0 && *tree_text(element, "value")) {
        property.text =
            arena_format(&reader->arena, "#%08" PRIx32, tree_color(element, "value", COLOR_CLEAR));
    } else if (strcmp(property.type, "file") == 0 && *tree_text(element, "value")) {
        read_path(reader, tree_text(element, "value"), &property);
    } else if (word_find(number_types, property.type) != NOT_FOUND) {
        property.text = without_exponent(&reader->arena, tree_text(element, "value"));
    } else if (strcmp(property.type, "class") != 0) {
        property.text = tree_text(element, "value");
    }
    return property;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const TiledProperty *)a)->name, ((const TiledProperty *)b)->name);
}

// The order must be total, so that every platform picks the same of two with one name.
static int compare_properties(const void *a, const void *b) {
    uint32_t first = ((const TiledProperty *)a)->span.offset;
    uint32_t second = ((const TiledProperty *)b)->span.offset;
    int by_name = compare_names(a, b);
    return by_name != 0 ? by_name : (first < second) - (first > second);
}

// Each comma may start an item of a list.
static int64_t size_bytes(const TiledProperty *property) {
    enum { VALUE_BYTES = 128 };
    int64_t bytes = VALUE_BYTES;
    for (const char *at = property->text; at && *at != '\0'; at++) {
        bytes += *at == ',' ? VALUE_BYTES : 1;
    }
    for (int32_t i = 0; i < property->item_count; i++) {
        bytes += size_bytes(&property->items[i]);
    }
    return bytes;
}

TiledProperties read_properties(TiledReader *reader, const Element *list) {
    TiledProperty *items = ARENA_NEW(&reader->arena, TiledProperty, count_children(list));
    int32_t count = 0;
    for (const Element *child = tree_first(list); child; child = child->next) {
        items[count++] = read_property(reader, child);
    }
    qsort(items, (size_t)count, sizeof *items, compare_properties);

    TiledProperties kept = {items};
    for (int32_t i = 0; i < count; i++) {
        if (kept.count == 0 || compare_names(&items[kept.count - 1], &items[i]) != 0) {
            kept.size_bytes += size_bytes(&items[i]);
            items[kept.count++] = items[i];
        }
    }
    return kept;
}

const TiledProperty *tiled_property(TiledProperties properties, const char *name) {
    if (properties.count == 0) {
        return NULL;
    }
    return bsearch(&(TiledProperty){name}, properties.items, (size_t)properties.count,
                   sizeof *properties.items, compare_names);
}

const TiledProperty *tiled_object_property(const TiledObject *object, const char *name) {
    const TiledProperty *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(object->properties); i++) {
        found = tiled_property(object->properties[i], name);
    }
    return found;
}

const char *read_class(const Element *owner) {
    const char *name = tree_text(owner, "class");
    return *name ? name : tree_text(owner, "type");
}

const char *tiled_unique_name(Arena *arena, const NameTable *taken, const char *name,
                              int32_t number) {
    const char *unique = name;
    if (name_table_find(taken, unique) != NOT_FOUND) {
        unique = arena_format(arena, "%s_%d", name, number);
    }
    for (int32_t count = taken->names.count; name_table_find(taken, unique) != NOT_FOUND; count++) {
        unique = arena_format(arena, "%s_%d_%d", name, number, count);
    }
    return unique;
}
