// Command lines. Each command and option is one row, from which it is both parsed and described.
#pragma once

#include "engine/containers/array.h"
#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { STATUS_OK, STATUS_FAULT, STATUS_WRONG_CALL } Status;

typedef enum { OPTION_FLAG, OPTION_NUMBER, OPTION_TEXT, OPTION_FILE, OPTION_FOLDER } OptionKind;

typedef struct {
    const char *name; // With its dashes.
    OptionKind kind;
    const char *value_name; // As help shows it: "N".
    const char *doc;
    bool repeats;
    uint64_t low; // The range of a number.
    uint64_t high;
    const char *const *words; // If given, all that a text may be. Ends with NULL.
} Option;

typedef struct Call Call;

enum { ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;     // As it is typed, after any other program's name.
    const char *operands; // As help shows them: "GAME [NAME...]".
    const char *summary;
    int32_t least_operands;
    int32_t most_operands;
    const Option *options; // Ends with a row that has no name.
    Status (*run)(const Call *call);
} Command;

typedef struct {
    const Option *option;
    const char *text;
    uint64_t number;
} Argument;

// A command line that fits its command.
struct Call {
    const Command *command;
    const char *title; // Of the command, in full: "wolfling run".
    ARRAY(const char *) operands;
    ARRAY(Argument) arguments; // In the order in which they were given.
};

// Parses the words that follow the command's name and runs it, or answers `--help` or `--version`.
Status command_run(const Command *command, const char *title, char *const *words);

// NULL if the option was not given.
const Argument *call_find(const Call *call, const char *option);
const char *call_text(const Call *call, const char *option);

uint64_t call_number(const Call *call, const char *option, uint64_t fallback);

// Prints what is wrong with a call, any near match, and where help is. Returns STATUS_WRONG_CALL.
Status refuse_call(const char *title, const char *meant, const char *format, ...) PRINTF_LIKE(3, 4);

// Adds the option's doc in the tools' language, and then its words if it has any.
void option_describe(const Option *option, Buffer *out);

// These wrap a text, which is already translated, to the width of a terminal. A row has it in the
// second column of a table.
void print_help_paragraph(const char *text);
void print_help_row(const char *name, const char *operands, const char *doc);

extern const char program_version[];

void print_version(const char *program);
