#include "tests/compile/describe.h"

#include "script/commands/runtime.h"
#include "script/content/names.h"

#include <inttypes.h>

typedef struct {
    const Content *content;
    Buffer *out;
} Writer;

// The file's length and first byte show that it is the current one.
static void add_span(Writer writer, Span span) {
    if (span.file) {
        buffer_format(writer.out, " %s/%u@%u+%u%c", span.file->path, span.file->length, span.offset,
                      span.length, span.length > 0 ? span.file->text[span.offset] : ' ');
    }
}

static void add_type(Writer writer, Type type) {
    buffer_format(writer.out, " <%d %d %d>", type.kind, type.list_depth, type.of);
}

static void add_names(Writer writer, const NameTable *table) {
    for (int32_t i = 0; i < table->names.count; i++) {
        buffer_format(writer.out, " %s", table->names.items[i]);
    }
    buffer_add_byte(writer.out, '\n');
}

static void add_literal(Writer writer, int32_t number) {
    const Literal *literal = &writer.content->literals.items[number];
    add_type(writer, literal->type);
    buffer_format(writer.out, "(%" PRId64 " %d %s", literal->scalar.integer, literal->size,
                  literal->text ? literal->text : "");
    for (int32_t i = 0; i < literal->item_count; i++) {
        add_literal(writer, literal->items[i]);
    }
    buffer_add_byte(writer.out, ')');
}

static void add_phrase(Writer writer, Phrase phrase) {
    for (int32_t i = 0; i < writer.content->translations.languages.names.count; i++) {
        PluralRule rule = phrase[i].rule;
        buffer_add_text(writer.out, rule.formula ? rule.formula : "");
        for (int32_t form = 0; form < int_max(rule.form_count, 1); form++) {
            for (const Piece *piece = phrase[i].forms[form]; piece;
                 piece = piece->value < 0 ? NULL : piece + 1) {
                buffer_format(writer.out, " %s %d", piece->text, piece->value);
            }
        }
    }
}

static void add_aliases(Writer writer, const Aliases *aliases) {
    for (int32_t i = 0; i < aliases->count; i++) {
        buffer_format(writer.out, " %" PRIx64 ">%" PRIx64, aliases->items[i].old_hash,
                      aliases->items[i].hash);
    }
}

static void add_function(Writer writer, const Function *function, bool with_first_values);

static void add_site(Writer writer, const Site *site, bool with_first_values) {
    add_span(writer, site->span);
    buffer_format(writer.out, " in %d.%d %d %d", site->function, site->command, site->inlined_at,
                  site->callee_model);
    for (const Local *local = site->locals; local; local = local->outer) {
        buffer_format(writer.out, " %s %d r%d %d", local->name, (int)local->kind, local->reg,
                      local->command);
        add_type(writer, local->type);
        if (local->first_value && with_first_values) {
            add_function(writer, local->first_value, false);
        }
    }
}

static bool takes_phrase(NativeHandler *handler) {
    return handler == runtime_fill_phrase.handler || handler == runtime_fill_plural.handler;
}

// The native that takes the number that a LOAD gives as that of a phrase or a match; or NULL.
static const Native *taker_of(const Program *program, const Function *function, int32_t load) {
    const Instruction *code = function->code;
    for (int32_t i = load + 1; code[load].op == OP_LOAD && i < function->code_count; i++) {
        const Native *native = code[i].op == OP_NATIVE ? &program->natives.items[code[i].c] : NULL;
        NativeHandler *handler = native ? native->handler : NULL;
        bool is_match =
            handler == runtime_match_int.handler || handler == runtime_match_text.handler;
        if ((takes_phrase(handler) && code[i].b == code[load].a) ||
            (is_match && code[i].b + 1 == code[load].a)) {
            return native;
        }
        if (opcode_info[code[i].op].roles[0] == ROLE_OUT && code[i].a == code[load].a) {
            break;
        }
    }
    return NULL;
}

static void add_instruction(Writer writer, const Function *function, int32_t position) {
    const Content *content = writer.content;
    const Instruction *instruction = &function->code[position];
    const Native *taker = taker_of(&content->program, function, position);
    buffer_format(writer.out, "\n  %s", opcode_info[instruction->op].name);
    for (int i = 0; i < 3; i++) {
        OperandRole role = opcode_info[instruction->op].roles[i];
        int32_t operand = instruction_operand(instruction, i);
        if (role == ROLE_CONSTANT) {
            add_literal(writer, operand);
        } else if (role == ROLE_NATIVE) {
            const Native *native = &content->program.natives.items[operand];
            buffer_format(writer.out, " %s/%d %" PRIxPTR, native->name, native->argument_count,
                          (uintptr_t)native->handler);
        } else if (i == 1 && taker && takes_phrase(taker->handler)) {
            add_phrase(writer, content->translations.phrases.items[operand]);
        } else if (i == 1 && taker) {
            add_names(writer, &content->matches.items[operand]);
        } else {
            buffer_format(writer.out, " %d", operand);
        }
    }
}

static void add_function(Writer writer, const Function *function, bool with_first_values) {
    buffer_format(writer.out, "\n%s %d %d %d", function->name, function->register_count,
                  function->parameter_count, function->can_wait);
    add_span(writer, function->span);
    add_type(writer, function->result);
    add_aliases(writer, &function->aliases);
    for (int32_t i = 0; i < function->command_count; i++) {
        buffer_format(writer.out, " %" PRIx64 ":%d", function->command_hashes[i],
                      function->command_starts[i]);
        if (function->command_starts[i] != NOT_FOUND) {
            buffer_format(writer.out, ":%d", function->command_can_repeat[i]);
        }
    }
    for (int32_t i = 0; i < function->branch_count; i++) {
        Branch branch = function->branches[i];
        buffer_format(writer.out, " %" PRIx64 " %d-%d", branch.guard, branch.first, branch.end);
    }
    for (int32_t i = 0; i < function->code_count; i++) {
        const Instruction *instruction = &function->code[i];
        add_instruction(writer, function, i);
        if (i == 0 || instruction->site != instruction[-1].site) {
            add_site(writer, &writer.content->program.sites.items[instruction->site],
                     with_first_values && instruction->op == OP_RESUME);
        }
    }
}

static void add_conditions(Writer writer, const Blueprint *blueprint) {
    Conditions reads = blueprint->conditions;
    buffer_format(writer.out, " %d%d%d%" PRIx64, reads.any, reads.reads_self, reads.reads_more,
                  reads.read_bits);
}

// What checking scripts adds to the definitions.
static void add_additions(Writer writer) {
    const Content *content = writer.content;
    buffer_format(writer.out, "\n%d registers", content->program.most_registers);
    add_names(writer, &content->tags);
    add_names(writer, &content->art.image_names);
    add_names(writer, &content->live_keys);
    add_names(writer, &content->translations.data_texts);
    add_aliases(writer, &content->live_aliases);
    for (int32_t i = 0; i < content->translations.data_phrases.count; i++) {
        add_phrase(writer, content->translations.data_phrases.items[i]);
    }
    for (int32_t i = 0; i < content->live_functions.count; i++) {
        buffer_format(writer.out, " live %d", content->live_functions.items[i]);
    }
    for (int32_t i = 0; i < content->domains.count; i++) {
        buffer_format(writer.out, " %s", content->domains.items[i]->noun);
    }
    for (int32_t i = 0; i < content->watched_globals.count; i++) {
        buffer_format(writer.out, " watched %d", content->watched_globals.items[i]);
    }
    for (int32_t i = 0; i < content->globals.count; i++) {
        buffer_format(writer.out, " %d", content->globals.items[i].may_shrink);
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        for (int32_t j = 0; j < content->maps.items[i].events.count; j++) {
            add_conditions(writer, content->maps.items[i].events.items[j].blueprint);
        }
    }
}

void describe_compile(const Compiler *compiler, const Diagnostics *diag, Buffer *out) {
    for (int32_t i = 0; i < diag->list.count; i++) {
        diag_format(&diag->list.items[i], "", false, out);
    }
    Writer writer = {compiled_content(compiler), out};
    if (writer.content) {
        const Program *program = &writer.content->program;
        for (int32_t i = 0; i < program->functions.count; i++) {
            add_function(writer, &program->functions.items[i], true);
        }
        add_additions(writer);
    }
}
