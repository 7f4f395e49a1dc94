// What the families of commands share.
#pragma once

#include "engine/containers/memory.h"
#include "tools/wolf/convert/translator.h"

#define FORMAT(t, ...) arena_format((t)->arena, __VA_ARGS__)

typedef void Translation(Translator *t, const WolfCommand *command);

static inline int32_t argument(const WolfCommand *command, int32_t index) {
    return wolf_int(command->arguments, index);
}

// script.c

// Writes `- key: value`, and under it `key: value`.
void emit_item(Translator *t, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
void emit_field(Translator *t, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
void emit_pair(Translator *t, const char *key, const char *x, const char *y);
void emit_word(Translator *t, const char *word);

// Says that the command's effect is not there, or not all of it. The first reason is kept.
// `reason` is in English, and is translated here.
void fall_short(Translator *t, const char *reason);

// Takes the next command in hand.
const WolfCommand *take_command(Translator *t);

// Counts the command in hand, and if it fell short, puts its raw form before what it wrote.
void count_command(Translator *t);

// Goes as far as an arm or the end of a block, as the value of `key`.
void translate_block(Translator *t, const char *key);

// The number of the next command; past the end, that of a branch's end.
int32_t next_id(const Translator *t);

// Whether the branch that the command in hand opens has such a command of its own, or at any depth.
bool block_has(const Translator *t, int32_t id, bool at_any_depth);

// places.c

// Where a value is kept. Every expression here is one term, which needs no brackets round it.
typedef struct {
    const char *value;
    const char *target; // What `set` takes; or else NULL,
    const char *setter; // and this is a call as far as its last argument; or else it is read-only.
    bool is_text;
    bool is_plain; // Reading it calls no common.
} Place;

Place place_at(Translator *t, int32_t address);

// The place whose address is the value of an expression.
Place place_through(Translator *t, const char *address, bool is_text);

// A number or the variable that it names, as an int; and the same as a text.
const char *number_of(Translator *t, int32_t value);
const char *text_of(Translator *t, int32_t value);

const char *place_as_number(Translator *t, Place place);
const char *place_as_text(Translator *t, Place place);

void assign_number(Translator *t, Place place, const char *value);
void assign_text(Translator *t, Place place, const char *value);

// An actor by WOLF's number for it, which may be a variable. `is_sure` is told whether it cannot be
// `none`.
const char *actor_of(Translator *t, int32_t character, bool *is_sure);

// numbers.c

typedef enum { ASSIGN_SET, ASSIGN_ADD, ASSIGN_ABS = 8 } Assignment;

// Does `=`, `+=` or another assignment with one term, as the commands other than 121 do.
void assign_with(Translator *t, Place place, int32_t assignment, const char *value, bool clamps);

const char *comparison(Translator *t, const char *left, int32_t kind, const char *right);

// databases.c

// A table, a row or a field: by a name that may hold escapes, or by an expression.
typedef struct {
    const char *name;   // Or NULL.
    const char *number; // NULL if it is `literal`.
    int32_t literal;
} CellPart;

Place cell_place(Translator *t, WolfDb db, const CellPart parts[3], bool prefers_text);

// The name of the row that the first two parts give.
const char *row_name_of(Translator *t, WolfDb db, const CellPart parts[2]);

// escapes.c

// A stretch of a text: letters, or else the value that an escape stands for.
typedef struct {
    const char *letters;
    const char *value;
    bool is_text;
} Piece;

typedef ARRAY(Piece) Pieces;

Pieces split_text(Translator *t, const char *text);

// With its variables filled in, as an expression, and as the value of a field such as `log`.
const char *text_expression(Translator *t, const char *text);
const char *text_field(Translator *t, const char *text);

// Adds plain letters to the value of such a field.
void add_to_field(Buffer *field, const char *letters, size_t length);

// An expression for text that is about to be shown.
const char *expanded(Translator *t, const char *expression);

// markup.c: the value of a `say` or an `option`.
const char *markup_field(Translator *t, const char *text);

// effects.c: a number or a variable, kept within what our `frames` take.
const char *frames_of(Translator *t, int32_t value);

// The families.
Translation translate_if, translate_loop, translate_repeat, translate_break, translate_continue,
    translate_end_event, translate_wait;
void find_labels(Translator *t);
Translation translate_label, translate_goto;
Translation translate_set_number, translate_query, translate_set_text, translate_database;
Translation translate_call, translate_reserve;
Translation translate_message, translate_choice, translate_debug_text;
Translation translate_picture, translate_effect, translate_tint, translate_shake;
Translation translate_sound, translate_key_input, translate_ban_input;
Translation translate_transfer, translate_set_transition, translate_erase_event, translate_party,
    translate_scroll, translate_overwrite_chips;
Translation translate_route, translate_wait_for_routes;
Translation translate_save_or_load, translate_read_save, translate_write_save, translate_leave;

// flow.c: the arms of the branch or choice in hand. `conditions` has one for each number from
// `first_number`, and `cancel` is for the cancel arm, or NULL.
void translate_arms(Translator *t, WolfTexts conditions, int32_t first_number, const char *cancel);

bool is_arm(int32_t id);

// Takes the end of the block, if it is next.
void take_block_end(Translator *t, int32_t id);
