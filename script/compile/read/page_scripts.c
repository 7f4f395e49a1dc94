#include "script/compile/read/page_scripts.h"

#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

#include <string.h>

enum { SIGNAL_PARAMS, SIGNAL_TITLE, SIGNAL_KEY_COUNT };

static const Key signal_keys[SIGNAL_KEY_COUNT] = {
    [SIGNAL_PARAMS] = {"params", KEY_DECLARATIONS, NULL,
                       "What it tells those who hear it, each with its default."},
    [SIGNAL_TITLE] = TITLE_KEY,
};

const Shape signal_shape = SHAPE("a signal", signal_keys);

void read_signals(Compiler *compiler) {
    const Section *section = &compiler->sections[SECTION_SIGNALS];
    for (int32_t i = 0; i < section->items.count; i++) {
        const Written *written = &section->items.items[i];
        Entry entries[SIGNAL_KEY_COUNT];
        compiler->unit = written->unit;
        shape_read(&compiler->reader, written->node, &signal_shape, entries);
        Signal signal = {
            definition_read(compiler, written->name, written->key->span,
                            entries[SIGNAL_TITLE].value, NULL, ""),
            read_variables(compiler, entries[SIGNAL_PARAMS],
                           (VariableRules){TR_LATER("a parameter"), .may_be_required = true}),
        };
        CONTENT_PUSH(compiler, &compiler->content->signals, signal);
    }
}

static bool is_list(const Node *node) {
    return node->kind == NODE_LIST || node->kind == NODE_PACKED;
}

// `source` has the key that stands above the commands.
static void add_script(Compiler *compiler, const ScriptOwner *owner, PageScript script, Pair source,
                       PageScripts *scripts) {
    Content *content = compiler->content;
    bool removes =
        script.trigger > TRIGGER_AUTO && is_list(source.value) && source.value->count == 0;
    script.function = NO_FUNCTION;
    if (!removes) {
        const char *name =
            arena_format(&content->arena, "%s.%s%s%s", owner->path, trigger_names[script.trigger],
                         *script.name ? "." : "", script.name);
        Script *added =
            compiler_add_script(compiler, SCRIPT_COMMANDS, name, source.key->span, source.value);
        added->event_self = owner->event_self;
        added->lacks_template = owner->lacks_template;
        script.function = added->function;
        if (script.trigger == TRIGGER_SIGNAL) {
            added->heard = &content->signals.items[script.signal];
            content->program.functions.items[added->function].parameter_count =
                added->heard->parameters.count;
        }
    }
    CONTENT_PUSH(compiler, scripts, script);
}

static void add_named_script(Compiler *compiler, const ScriptOwner *owner, Trigger trigger,
                             Pair pair, PageScripts *scripts) {
    PageScript script = {trigger, .signal = NOT_FOUND};
    if (!is_list(pair.value)) {
        diag_error(compiler->diag, "not-a-command", pair.key->span,
                   "`%s` stands here as the name of a script, but has no list of commands",
                   pair.key->text);
        diag_note(compiler->diag, "start each command on a line of its own, with `- `");
    } else if (trigger != TRIGGER_SIGNAL) {
        check_name(compiler, pair.key->text, pair.key->span, TR_LATER("a script"));
        script.name = arena_text(&compiler->content->arena, pair.key->text);
    } else {
        script.signal = section_find(compiler, SECTION_SIGNALS, pair.key);
        script.name = script.signal == NOT_FOUND
                          ? NULL
                          : compiler->content->signals.items[script.signal].is.name;
    }
    if (script.name) {
        add_script(compiler, owner, script, pair, scripts);
    }
}

void read_page_scripts(Compiler *compiler, const ScriptOwner *owner, Trigger trigger, Entry entry,
                       PageScripts *scripts) {
    const Node *node = entry.value;
    if (node->kind == NODE_MAPPING && trigger > TRIGGER_AUTO) {
        for (int32_t i = 0; i < node->count; i++) {
            add_named_script(compiler, owner, trigger, node->pairs[i], scripts);
        }
    } else if (trigger != TRIGGER_SIGNAL) {
        add_script(compiler, owner, (PageScript){trigger, "", .signal = NOT_FOUND},
                   (Pair){entry.name, node}, scripts);
    } else if (!node_is_empty(node)) {
        diag_error(compiler->diag, "missing-signal", entry.name->span,
                   "`on_signal` does not say which signal");
        diag_note(compiler->diag, "put the signal's name above its commands, as in `alarm:`");
    }
}

PageScripts page_scripts_merge(Compiler *compiler, PageScripts under, PageScripts over) {
    if (over.count == 0) {
        return under;
    }
    PageScripts merged = {KEEP(compiler, PageScript, under.count + over.count)};
    for (int32_t i = 0; i < under.count; i++) {
        const PageScript *own =
            page_scripts_find(&over, under.items[i].trigger, under.items[i].name);
        merged.items[merged.count] = own ? *own : under.items[i];
        merged.count += merged.items[merged.count].function != NO_FUNCTION;
    }
    for (int32_t i = 0; i < over.count; i++) {
        const PageScript *own = &over.items[i];
        if (own->function == NO_FUNCTION || page_scripts_find(&under, own->trigger, own->name)) {
            continue;
        }
        if (merged.count == PAGE_MAX_SCRIPTS) {
            diag_error(compiler->diag, "too-many-scripts",
                       compiler->content->program.functions.items[own->function].span,
                       "with this, the page passes the limit of %d scripts", PAGE_MAX_SCRIPTS);
            break;
        }
        merged.items[merged.count++] = *own;
    }
    return merged;
}
