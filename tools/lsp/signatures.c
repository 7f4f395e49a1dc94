// The parameters of the call that the cursor is in.
#include "engine/text/tr.h"
#include "script/compile/check/checker.h"
#include "tools/lsp/parts.h"

#include <string.h>

typedef struct {
    cJSON *json;
    Buffer label;
} Signature;

static Signature signature_begin(const char *name, const char *doc) {
    Signature signature = {cJSON_CreateObject()};
    buffer_format(&signature.label, "%s(", name);
    cJSON_AddStringToObject(signature.json, "documentation", doc ? doc : "");
    cJSON_AddArrayToObject(signature.json, "parameters");
    return signature;
}

static void add_parameter(Signature *signature, const char *name, const char *doc) {
    cJSON *parameters = cJSON_GetObjectItem(signature->json, "parameters");
    buffer_add_text(&signature->label, parameters->child ? ", " : "");
    int start = (int)count_utf16(signature->label.bytes, signature->label.length);
    buffer_add_text(&signature->label, name);
    int ends[] = {start, start + (int)count_utf16(name, strlen(name))};
    cJSON *parameter = json_push(parameters);
    cJSON_AddItemToObject(parameter, "label", cJSON_CreateIntArray(ends, COUNT_OF(ends)));
    cJSON_AddStringToObject(parameter, "documentation", doc ? doc : "");
}

static cJSON *signature_end(Signature *signature) {
    buffer_add_byte(&signature->label, ')');
    cJSON_AddStringToObject(signature->json, "label", signature->label.bytes);
    buffer_free(&signature->label);
    return signature->json;
}

cJSON *signature_of(const Question *question, const Mention *callee) {
    Compiler *compiler = question->game->compiler;
    const Mention *is = index_definition(compiler, callee);
    if (!is || (is->kind != NAME_COMMON && is->kind != NAME_SIGNAL && is->kind != NAME_RECORD)) {
        return NULL;
    }
    Signature signature = signature_begin(is->name, is->title);
    const Mentions *all = index_all(compiler);
    size_t length = strlen(is->name);
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *part = &all->items[i];
        if (part->role == MENTION_DEFINITION &&
            part->kind == (is->kind == NAME_RECORD ? NAME_FIELD : NAME_PARAMETER) &&
            mention_word(part) - part->name == (ptrdiff_t)length + 1 &&
            strncmp(part->name, is->name, length) == 0) {
            add_parameter(&signature, mention_word(part),
                          describe_definition(question->arena, compiler, part));
        }
    }
    return signature_end(&signature);
}

static cJSON *signature_of_row(const Builtin *row) {
    Signature signature = signature_begin(row->name, row->doc ? tr(row->doc) : NULL);
    for (int32_t i = 0; i < row->parameter_count; i++) {
        const char *doc = row->parameters[i].doc;
        add_parameter(&signature, row->parameters[i].name, doc ? tr(doc) : NULL);
    }
    return signature_end(&signature);
}

typedef struct {
    uint32_t bracket; // Its offset; 0 if no call is open.
    int32_t commas;
} OpenCall;

static OpenCall find_open_call(const Question *question) {
    const char *text = question->source->text;
    uint32_t start = span_whole_line((Span){question->source, question->offset}).offset;
    OpenCall call = {0};
    int32_t depth = 0;
    for (uint32_t at = question->offset; at-- > start;) {
        depth += (text[at] == ')' || text[at] == ']') - (text[at] == '(' || text[at] == '[');
        call.commas += text[at] == ',' && depth == 0;
        if (depth < 0 && text[at] == '(' && span_of_word_at(question->source, at).length > 0) {
            call.bracket = at;
            break;
        }
        if (depth < 0) { // Those commas were a list's.
            depth = call.commas = 0;
        }
    }
    return call;
}

cJSON *answer_signatures(Question *question) {
    Compiler *compiler = question->game->compiler;
    OpenCall call = find_open_call(question);
    if (call.bracket == 0) {
        return NULL;
    }
    cJSON *help = cJSON_CreateObject();
    cJSON *signatures = cJSON_AddArrayToObject(help, "signatures");
    cJSON_AddNumberToObject(help, "activeParameter", call.commas);
    const Mention *callee = index_at(compiler, question->source, call.bracket);
    cJSON *own = callee ? signature_of(question, callee) : NULL;
    cJSON_AddItemToArray(signatures, own);
    const char *name = span_text(question->arena, span_of_word_at(question->source, call.bracket));
    for (const Builtin *row = own ? NULL : builtin_find(compiler, BUILTIN_FUNCTION, name); row;
         row = builtin_next(row)) {
        cJSON_AddItemToArray(signatures, signature_of_row(row));
    }
    return help;
}
