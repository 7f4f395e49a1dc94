// Labels and jumps. The name of either may hold escapes, and is then worked out at the jump.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

#include <string.h>

// YAML allows a key no more than 1,024 characters, and an escape takes six.
enum { LABEL_MAX_BYTES = 160 };

typedef struct {
    const WolfCommand *command; // The first of that name: jumps never find a second.
    const char *text;
    const char *name;
} Label;

void find_labels(Translator *t) {
    Names names = {0};
    t->labels = (Lookup){0};
    for (int32_t i = 0; i < t->script.count; i++) {
        const WolfCommand *command = &t->script.items[i];
        const char *text = wolf_text(command->texts, 0);
        if (command->id != WOLF_LABEL || lookup_get(&t->labels, text)) {
            continue;
        }
        if (t->labels.values.count == 0) {
            names_reserve_keywords(&names, t->arena);
        }
        Label *label = ARENA_NEW(t->arena, Label, 1);
        *label = (Label){command, text, names_claim(&names, t->arena, text, "label")};
        lookup_put(&t->labels, t->arena, text, label);
    }
}

void translate_label(Translator *t, const WolfCommand *command) {
    const Label *label = lookup_get(&t->labels, wolf_text(command->texts, 0));
    if (label->command == command) {
        emit_item(t, "label", "%s", label->name);
    } else {
        yaml_comment(t->out,
                     FORMAT(t, tr("A second label `%s`, which no jump finds."), label->text));
    }
}

// Whether the label's name starts and ends as the computed one must.
static bool could_match(Pieces pieces, const char *text) {
    const char *head = pieces.items[0].letters ? pieces.items[0].letters : "";
    const char *tail = ARRAY_LAST(&pieces).letters ? ARRAY_LAST(&pieces).letters : "";
    size_t length = strlen(text);
    return strncmp(text, head, strlen(head)) == 0 && length >= strlen(tail) &&
           strcmp(text + length - strlen(tail), tail) == 0;
}

static void jump_by_match(Translator *t, const char *wanted) {
    Pieces pieces = split_text(t, wanted);
    bool has_begun = false;
    for (int32_t i = 0; i < t->labels.values.count; i++) {
        const Label *label = t->labels.values.items[i];
        if (has_substitution(label->text) || !could_match(pieces, label->text) ||
            strlen(label->text) > LABEL_MAX_BYTES) {
            continue;
        }
        if (!has_begun) {
            emit_item(t, "match", "%s", text_expression(t, wanted));
            yaml_line(t->out, "  cases:");
            has_begun = true;
        }
        yaml_line(t->out, "    %s: [goto: %s]", yaml_item(t->arena, label->text), label->name);
    }
}

void translate_goto(Translator *t, const WolfCommand *command) {
    const char *wanted = wolf_text(command->texts, 0);
    const Label *same = has_substitution(wanted) ? NULL : lookup_get(&t->labels, wanted);
    if (has_substitution(wanted)) {
        jump_by_match(t, wanted);
    }
    for (int32_t i = 0; i < t->labels.values.count && t->labels.values.items[i] != same; i++) {
        const Label *label = t->labels.values.items[i];
        if (has_substitution(label->text)) {
            emit_item(t, "if", "%s == %s", text_expression(t, wanted),
                      text_expression(t, label->text));
            yaml_line(t->out, "  then: [goto: %s]", label->name);
        }
    }
    if (same) {
        emit_item(t, "goto", "%s", same->name);
    } else if (t->out->content_count == t->start.content_count) {
        yaml_comment(t->out,
                     FORMAT(t, tr("A jump to `%s`, which no label has, does nothing."), wanted));
    }
}
