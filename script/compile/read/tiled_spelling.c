// A map's `file`: names in Tiled that would mean something to the game but for their capitals.
#include "script/compile/read/tiled.h"

#include "engine/text/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool differs_only_in_case(const char *written, const char *known) {
    const char *a = written;
    const char *b = known;
    while (*a != '\0' && *b != '\0') {
        if (unicode_fold(utf8_next(&a)) != unicode_fold(utf8_next(&b))) {
            return false;
        }
    }
    return *a == *b && strcmp(written, known) != 0;
}

void check_property_case(Compiler *compiler, const char *warning, TiledProperties properties,
                         const char *known) {
    for (int32_t i = 0; i < properties.count; i++) {
        const TiledProperty *property = &properties.items[i];
        if (differs_only_in_case(property->name, known) && !tiled_property(properties, known)) {
            diag_warning(compiler->diag, warning, property->span,
                         "the property `%s` is ignored, because it is not spelt as `%s` is",
                         property->name, known);
            diag_note(compiler->diag, "capitals count: in Tiled, rename it to `%s`", known);
        }
    }
}

// Names, filed under a hash of what is left of them without their case.
typedef struct {
    NameTable keys;
    ARRAY(const char *) names; // By key.
} LooseNames;

enum { KEY_BYTES = 17 };

static void loose_key(const char *name, char key[KEY_BYTES]) {
    uint64_t hash = HASH_START;
    while (*name != '\0') {
        uint32_t letter = unicode_fold(utf8_next(&name));
        hash = hash_bytes(hash, &letter, sizeof letter);
    }
    snprintf(key, KEY_BYTES, "%016" PRIx64, hash);
}

static void loose_add(Compiler *compiler, LooseNames *loose, const char *name) {
    char key[KEY_BYTES];
    loose_key(name, key);
    Arena *arena = &compiler->arena;
    if (name_table_add(&loose->keys, arena, arena_text(arena, key)) == loose->names.count) {
        COMPILER_PUSH(compiler, &loose->names, name);
    }
}

// The name that differs from `written` only in case, or NULL.
static const char *loose_find(const LooseNames *loose, const char *written) {
    if (loose->names.count == 0) {
        return NULL;
    }
    char key[KEY_BYTES];
    loose_key(written, key);
    int32_t number = name_table_find(&loose->keys, key);
    const char *name = number == NOT_FOUND ? NULL : loose->names.items[number];
    return name && differs_only_in_case(written, name) ? name : NULL;
}

void check_object_case(MapFile *file, PairList events) {
    Compiler *compiler = file->compiler;
    const NameTable *known = &compiler->sections[SECTION_TEMPLATES].names;
    LooseNames templates = {0};
    LooseNames unplaced = {0};
    for (int32_t i = 0; file->tiled.objects.count > 0 && i < known->names.count; i++) {
        loose_add(compiler, &templates, known->names.items[i]);
    }
    for (int32_t i = 0; i < events.count; i++) {
        // An event with no `at` gets an error of its own, which suggests the object.
        if (node_get(events.items[i].value, "at") &&
            name_table_find(&file->names, events.items[i].key->text) >= file->owners.count) {
            loose_add(compiler, &unplaced, events.items[i].key->text);
        }
    }
    for (int32_t i = 0; i < file->tiled.objects.count; i++) {
        const TiledObject *object = &file->tiled.objects.items[i];
        const char *template = loose_find(&templates, object->class_name);
        if (template && !template_of_class(compiler, object->class_name)) {
            diag_warning(
                compiler->diag, "tiled-object", object->span,
                "the class `%s` is ignored, because it is not spelt as the template `%s` is",
                object->class_name, template);
            diag_note(compiler->diag, "capitals count: in Tiled, change the class to `%s`",
                      template);
        }
        const char *event = loose_find(&unplaced, object->name);
        if (event) {
            diag_warning(compiler->diag, "tiled-object", object->span,
                         "the object `%s` does not place the event `%s`, which is spelt otherwise",
                         object->name, event);
            diag_note(compiler->diag, "capitals count: in Tiled, rename it to `%s`", event);
        }
    }
}
