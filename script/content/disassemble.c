#include "script/content/disassemble.h"

#include <inttypes.h>
#include <string.h>

static void add_source_line(Span span, Buffer *out) {
    const char *line = span.file->text + span.file->line_starts[span_line_column(span).line - 1];
    line += strspn(line, " ");
    buffer_add_text(out, "  ");
    span_format(span, out);
    buffer_format(out, "  %.*s\n", (int)strcspn(line, "\n"), line);
}

static bool on_one_line(Span a, Span b) {
    return a.file == b.file && span_line_column(a).line == span_line_column(b).line;
}

static void add_constant(const Content *content, int32_t index, Buffer *out) {
    const Literal *literal = &content->literals.items[index];
    if (type_is(literal->type, TYPE_TEXT)) {
        buffer_format(out, "\"%.*s\"", (int)strcspn(literal->text, "\n"), literal->text);
    } else {
        buffer_format(out, "constant %" PRId32, index);
    }
}

static void add_operand(const Content *content, OperandRole role, int32_t value, int32_t position,
                        Buffer *out) {
    switch (role) {
    case ROLE_NUMBER:
        buffer_format(out, "%" PRId32, value);
        break;
    case ROLE_KEPT:
        buffer_format(out, "keep %" PRId32, value);
        break;
    case ROLE_TARGET:
        buffer_format(out, "-> %" PRId32, position + value);
        break;
    case ROLE_GLOBAL:
        buffer_add_text(out, content->globals.items[value].is.name);
        break;
    case ROLE_CONSTANT:
        add_constant(content, value, out);
        break;
    case ROLE_FUNCTION:
        buffer_add_text(out, content->program.functions.items[value].name);
        break;
    case ROLE_NATIVE:
        buffer_add_text(out, content->program.natives.items[value].name);
        break;
    default:
        buffer_format(out, "r%" PRId32, value);
        break;
    }
}

static void add_instruction(const Content *content, const Instruction *instruction,
                            int32_t position, Buffer *out) {
    const OpcodeInfo *info = &opcode_info[instruction->op];
    buffer_format(out, "  %6" PRId32 "  %s", position, info->name);
    int padding = 19 - (int)strlen(info->name);
    bool is_first = true;
    for (int i = 0; i < 3; i++) {
        if (info->roles[i] != ROLE_NONE) {
            buffer_format(out, "%*s", is_first ? padding : 0, is_first ? "" : ", ");
            add_operand(content, info->roles[i], instruction_operand(instruction, i), position,
                        out);
            is_first = false;
        }
    }
    buffer_add_byte(out, '\n');
}

void disassemble(const Content *content, const Function *function, Buffer *out) {
    buffer_format(out, "%s: %" PRId32 " registers%s\n", function->name, function->register_count,
                  function->can_wait ? ", can wait" : "");
    Span shown = {0};
    for (int32_t i = 1; i < function->code_count; i++) {
        Span span = content->program.sites.items[function->code[i].site].span;
        if (span.file && !on_one_line(span, shown)) {
            add_source_line(span, out);
            shown = span;
        }
        add_instruction(content, &function->code[i], i, out);
    }
}
