#include "tools/host/options.h"

#include "engine/containers/name_table.h"
#include "engine/input/input_log.h"
#include "engine/stage/line_break.h"
#include "engine/system/disk.h"
#include "engine/text/suggest.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "tools/host/console.h"

#include <inttypes.h>
#include <string.h>

enum { HELP_DOC_COLUMN = 26, HELP_COLUMNS = 80 };

Status refuse_call(const char *title, const char *meant, const char *format, ...) {
    Buffer fault = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&fault, tr(format), arguments);
    va_end(arguments);
    Buffer text = {0};
    buffer_format(&text, "%s: ", title);
    if (meant) {
        buffer_format(&text, tr("%s; did you mean `%s`?"), fault.bytes, meant);
    } else {
        buffer_add_text(&text, fault.bytes);
    }
    buffer_add_byte(&text, '\n');
    buffer_format(&text, tr("See `%s --help`."), title);
    console_line(stderr, text.bytes);
    buffer_free(&text);
    buffer_free(&fault);
    return STATUS_WRONG_CALL;
}

const char program_version[] = WOLFLING_VERSION;

void print_version(const char *program) {
    printf("%.*s %s\n", (int)strcspn(program, " "), program, program_version);
}

// Where the next line starts. An option's name is not broken after its dashes.
static const char *next_line(const char *line, int columns) {
    const char *last_break = NULL;
    uint32_t before = 0;
    const char *at = line;
    while (*at != '\0') {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        if (start > line && before != '-' && line_break_allowed(before, letter)) {
            last_break = start;
        }
        columns -= unicode_width(letter);
        if (columns < 0 && letter != ' ' && last_break) {
            return last_break;
        }
        before = letter;
    }
    return at;
}

// `column` is where the cursor stands, at or before `indent`.
static void print_wrapped(const char *text, int column, int indent) {
    for (; *text != '\0'; column = 0) {
        const char *next = next_line(text, HELP_COLUMNS - indent);
        printf("%*s%.*s\n", indent - column, "", (int)(next - text) - (next[-1] == ' '), text);
        text = next;
    }
}

void print_help_paragraph(const char *text) {
    print_wrapped(text, 0, 0);
}

void print_help_row(const char *name, const char *operands, const char *doc) {
    int column = printf("  %s %s", name, operands ? operands : ""); // These are ASCII.
    if (column >= HELP_DOC_COLUMN) {
        printf("\n");
        column = 0;
    }
    print_wrapped(doc, column, HELP_DOC_COLUMN);
}

// There are at least two words.
static void add_words(Buffer *out, const char *const *words) {
    Buffer others = {0};
    for (; words[1]; words++) {
        buffer_format(&others, "%s`%s`", others.length > 0 ? ", " : "", *words);
    }
    // For translators: a list of words, and then the last of them.
    buffer_format(out, tr("%s or `%s`"), buffer_text(&others), *words);
    buffer_free(&others);
}

void option_describe(const Option *option, Buffer *out) {
    if (!option->words) {
        buffer_add_text(out, tr(option->doc));
        return;
    }
    Buffer words = {0};
    add_words(&words, option->words);
    // For translators: an option's description, and the words that it takes.
    buffer_format(out, tr("%s It takes %s."), tr(option->doc), words.bytes);
    buffer_free(&words);
}

static void print_help(const Call *call) {
    const Command *command = call->command;
    console_say("usage: %s %s [options]", call->title, command->operands);
    printf("\n");
    print_help_paragraph(tr(command->summary));
    printf("\n");
    for (const Option *option = command->options; option && option->name; option++) {
        Buffer doc = {0};
        option_describe(option, &doc);
        print_help_row(option->name, option->value_name, doc.bytes);
        buffer_free(&doc);
    }
    print_help_row("--help", NULL, tr("Show this."));
    print_help_row("--version", NULL, tr("Show the version."));
}

static const Option *find_option(const Call *call, const char *word) {
    Buffer name = {0};
    buffer_add(&name, word, strcspn(word, "="));
    Suggestion suggestion = {.wrong = name.bytes};
    suggest_offer(&suggestion, "--help");
    suggest_offer(&suggestion, "--version");
    const Option *option = call->command->options;
    for (; option && option->name && strcmp(option->name, name.bytes) != 0; option++) {
        suggest_offer(&suggestion, option->name);
    }
    if (!option || !option->name) {
        refuse_call(call->title, suggestion.best, "there is no option `%s`", name.bytes);
        option = NULL;
    }
    buffer_free(&name);
    return option;
}

static Status refuse_word(const Call *call, const Argument *argument) {
    Buffer words = {0};
    add_words(&words, argument->option->words);
    refuse_call(call->title, NULL, "`%s` takes %s, not `%s`", argument->option->name, words.bytes,
                argument->text);
    buffer_free(&words);
    return STATUS_WRONG_CALL;
}

static Status check_value(const Call *call, Argument *argument) {
    const Option *option = argument->option;
    if (option->kind == OPTION_FLAG) {
        return argument->text ? refuse_call(call->title, NULL, "`%s` takes no value", option->name)
                              : STATUS_OK;
    }
    if (!argument->text || argument->text[0] == '\0') {
        return refuse_call(call->title, NULL, "`%s` needs a value: `%s %s`", option->name,
                           option->name, option->value_name);
    }
    if (option->kind == OPTION_NUMBER &&
        (!parse_count(argument->text, &argument->number) || argument->number < option->low ||
         argument->number > option->high)) {
        return refuse_call(call->title, NULL,
                           "`%s` takes a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`",
                           option->name, option->low, option->high, argument->text);
    }
    if (option->words && word_find(option->words, argument->text) == NOT_FOUND) {
        return refuse_word(call, argument);
    }
    if (!option->repeats && call_find(call, option->name)) {
        return refuse_call(call->title, NULL, "`%s` is given twice", option->name);
    }
    return STATUS_OK;
}

// Moves `*words` on to the option's value, if that is a word of its own.
static Status parse_option(Call *call, char *const **words) {
    Argument argument = {.option = find_option(call, **words)};
    if (!argument.option) {
        return STATUS_WRONG_CALL;
    }
    OptionKind kind = argument.option->kind;
    char *equals = strchr(**words, '=');
    const char *next = (*words)[1];
    char *value = NULL;
    if (equals) {
        value = equals + 1;
    } else if (kind != OPTION_FLAG && next && strncmp(next, "--", 2) != 0) {
        value = *++*words;
    }
    if (value && (kind == OPTION_FILE || kind == OPTION_FOLDER)) {
        disk_tidy_path(value);
    }
    argument.text = value;
    Status status = check_value(call, &argument);
    ARRAY_PUSH(&call->arguments, argument);
    return status;
}

static Status add_operand(Call *call, char *word) {
    if (call->operands.count == call->command->most_operands) {
        return refuse_call(call->title, NULL, "`%s` is one word too many for `%s %s`", word,
                           call->title, call->command->operands);
    }
    if (call->operands.count == 0) {
        disk_tidy_path(word); // Every command's first is a path.
    }
    ARRAY_PUSH(&call->operands, word);
    return STATUS_OK;
}

static Status parse(Call *call, char *const *words) {
    const Command *command = call->command;
    bool options_have_ended = false;
    for (; *words; words++) {
        Status status = STATUS_OK;
        if (options_have_ended || (*words)[0] != '-') {
            status = add_operand(call, *words);
        } else if (strcmp(*words, "--") == 0) {
            options_have_ended = true;
        } else {
            status = parse_option(call, &words);
        }
        if (status != STATUS_OK) {
            return status;
        }
    }
    if (call->operands.count < command->least_operands) {
        return refuse_call(call->title, NULL, "something is missing from `%s %s`", call->title,
                           command->operands);
    }
    return STATUS_OK;
}

static bool asks_for(char *const *words, const char *option) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, option) == 0) {
            return true;
        }
    }
    return false;
}

Status command_run(const Command *command, const char *title, char *const *words) {
    Call call = {.command = command, .title = title};
    if (asks_for(words, "--help") || asks_for(words, "-h")) {
        print_help(&call);
        return STATUS_OK;
    }
    if (asks_for(words, "--version")) {
        print_version(title);
        return STATUS_OK;
    }
    Status status = parse(&call, words);
    if (status == STATUS_OK) {
        status = command->run(&call);
    }
    ARRAY_FREE(&call.operands);
    ARRAY_FREE(&call.arguments);
    return status;
}

const Argument *call_find(const Call *call, const char *option) {
    for (int32_t i = 0; i < call->arguments.count; i++) {
        if (strcmp(call->arguments.items[i].option->name, option) == 0) {
            return &call->arguments.items[i];
        }
    }
    return NULL;
}

const char *call_text(const Call *call, const char *option) {
    const Argument *argument = call_find(call, option);
    return argument ? argument->text : NULL;
}

uint64_t call_number(const Call *call, const char *option, uint64_t fallback) {
    const Argument *argument = call_find(call, option);
    return argument ? argument->number : fallback;
}
