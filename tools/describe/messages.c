// The descriptions that stand in rows, as a PO template: xgettext cannot tell those from names.
#include "script/commands/message.h"
#include "script/compile/warnings.h"
#include "script/source/po.h"
#include "tools/cli/commands.h"
#include "tools/describe/documents.h"
#include "tools/describe/rows.h"
#include "tools/host/console.h"
#include "tools/player/options.h"

typedef struct {
    PoFile po;
    Arena arena;
} Template;

static void add_in(Template *template, const char *context, const char *text) {
    if (text && *text) {
        PoEntry entry = po_entry_new(context, text);
        entry.references = "rows:1\n";
        po_add(&template->po, &template->arena, entry);
    }
}

static void add(Template *template, const char *text) {
    add_in(template, NULL, text);
}

static void add_shape(Template *template, const Shape *shape) {
    for (int32_t i = 0; i < shape->count; i++) {
        add(template, shape->keys[i].doc);
    }
    for (const FalseKey *key = shape->false_keys; key && key->wrong; key++) {
        add(template, key->cure);
    }
}

static void add_builtin(Template *template, const Builtin *row) {
    add(template, row->doc);
    for (int32_t i = 0; i < row->parameter_count; i++) {
        add(template, row->parameters[i].doc);
    }
}

static void add_command(Template *template, const Command *command) {
    add(template, command->summary);
    for (const Option *option = command->options; option && option->name; option++) {
        add(template, option->doc);
    }
}

void print_messages(void) {
    Template template = {0};
    Shapes shapes = all_shapes();
    for (int32_t i = 0; i < shapes.count; i++) {
        add_shape(&template, shapes.items[i]);
    }
    for (int32_t i = 0; family_at(i); i++) {
        add(&template, family_at(i)->title);
        for (int32_t j = 0; j < family_at(i)->count; j++) {
            add_builtin(&template, command_as_written(&family_at(i)->rows[j]));
        }
    }
    add_builtin(&template, &choice_option_row);
    Terms terms = reference_terms();
    for (int32_t i = 0; i < terms.count; i++) {
        add_in(&template, TERM_CONTEXT, terms.items[i]);
    }
    ARRAY_FREE(&terms);
    add_shape(&template, &option_shape);
    for (const Warning *warning = warnings; warning->name; warning++) {
        add(&template, warning->doc);
    }
    for (const Command *const *command = cli_commands; *command; command++) {
        add_command(&template, *command);
    }
    add_command(&template, &(Command){.summary = PLAYER_SUMMARY, .options = player_options});
    Buffer text = {0};
    buffer_add_text(&text, "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n");
    po_write(&template.po, &text);
    console_line(stdout, text.bytes);
    buffer_free(&text);
    ARRAY_FREE(&shapes);
    arena_free(&template.arena);
}
