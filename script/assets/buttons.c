#include "script/assets/buttons.h"

#include "engine/text/utf8.h"

static bool is_name(const char *text) {
    if (*text == '\0' || (*text >= '0' && *text <= '9')) {
        return false;
    }
    while (*text != '\0') {
        if (!unicode_is_name_part(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

static int32_t add_button(const Reader *reader, const char *library, const Node *name,
                          NameTable *names) {
    const char *full_name =
        arena_format(reader->arena, "%s%s%s", library, *library ? "." : "", name->text);
    int32_t button = name_table_find(names, full_name);
    if (button != NOT_FOUND) {
        return button;
    }
    if (!is_name(name->text)) {
        diag_error(reader->diag, "bad-name", name->span, "`%s` cannot be the name of a button",
                   name->text);
        diag_note(reader->diag, "use letters, digits and `_`, and do not start with a digit");
        return NOT_FOUND;
    }
    if (names->names.count == BUTTON_MAX_COUNT) {
        diag_error(reader->diag, "too-many-buttons", name->span,
                   "a game can have at most %d buttons of its own and of its libraries",
                   BUTTON_MAX_COUNT - BUTTON_STANDARD_COUNT);
        return NOT_FOUND;
    }
    return name_table_add(names, reader->arena, full_name);
}

static void add_key(const Reader *reader, const Node *name, Binding *keys) {
    KeyCode key = key_code_find(name->text);
    if (key == NO_KEY) {
        diag_error(reader->diag, "unknown-keyboard-key", name->span, "no key is named `%s`",
                   name->text);
        if (!diag_suggest(reader->diag, &(Suggestion){name->text, key_code_suggest(name->text)})) {
            diag_note(reader->diag, "keys have names such as `z`, `left_shift`, `mouse_left` and "
                                    "`pad_a`; the manual's page on input lists them");
        }
    } else if (!binding_add(keys, key)) {
        diag_error(reader->diag, "too-many-keys", name->span, "a button can have at most %d keys",
                   BINDING_MAX_KEYS);
    }
}

static Binding read_keys(const Reader *reader, Pair pair) {
    Key key = {.name = pair.key->text, .type = KEY_NAMES};
    Entry entry = {&key, pair.key, pair.value};
    NodeList names = entry_names(reader, &entry);
    Binding keys = {0};
    for (int32_t i = 0; i < names.count; i++) {
        add_key(reader, names.items[i], &keys);
    }
    return keys;
}

void assets_begin_buttons(const Reader *reader, NameTable *names, Bindings *bindings) {
    for (int32_t i = 0; i < BUTTON_STANDARD_COUNT; i++) {
        name_table_add(names, reader->arena, standard_button_names[i]);
    }
    bindings_init(bindings);
}

void assets_read_buttons(const Reader *reader, const char *library, const Node *buttons,
                         NameTable *names, Bindings *bindings) {
    if (!node_is_empty(buttons) && buttons->kind != NODE_MAPPING) {
        diag_error(reader->diag, "wrong-form", buttons->span, "`buttons` takes a mapping, not %s",
                   node_describe(buttons));
        diag_note(reader->diag, "give each button its keys, as in `dash: [left_shift, pad_y]`");
        return;
    }
    for (int32_t i = 0; !node_is_empty(buttons) && i < buttons->count; i++) {
        int32_t button = add_button(reader, library, buttons->pairs[i].key, names);
        Binding keys = read_keys(reader, buttons->pairs[i]);
        if (button != NOT_FOUND) {
            binding_replace(&bindings->of[button], &keys);
        }
    }
}
