// The natives that compiled code calls for the language's own sake. Authors cannot name them.
#pragma once

#include "script/vm/program.h"

// Texts and comparison.
extern const Native runtime_append;         // (address of a text, value, type)
extern const Native runtime_append_escaped; // The same, into markup.
extern const Native runtime_compare;        // (a, b, type) -> 0 if equal; texts have an order too.
extern const Native runtime_pair;           // (x, y) -> pair

// (number, name, low, high) -> the same number, unless it is out of that range
extern const Native runtime_require_int;
extern const Native runtime_require_real;

// Containers.
extern const Native runtime_is_in;      // (value, a list or a text, its type) -> bool
extern const Native runtime_join_lists; // (list, list) -> list
extern const Native runtime_sort;       // (list, a key for each item, their type) -> list
extern const Native runtime_new_dict;   // (the list of keys, that of items, type) -> dictionary
extern const Native runtime_new_record; // (type, and then each field) -> record

// Texts in the player's language.
extern const Native runtime_fill_phrase; // (phrase, the list of inserted texts) -> text
extern const Native runtime_fill_plural; // (phrase, the list of inserted texts, count) -> text
extern const Native runtime_translate;   // (a text that is kept as a value) -> text

// Names that are known only when the script runs.
extern const Native runtime_find_name;  // (text, library, domain) -> int
extern const Native runtime_find_look;  // (text, library) -> text
extern const Native runtime_find_row;   // (text, table) -> index
extern const Native runtime_match_int;  // (int, match) -> case
extern const Native runtime_match_text; // (text, match) -> case

extern const Native runtime_match_row;      // (row) -> its index, or NOT_FOUND for `none`
extern const Native runtime_row_id;         // (row) -> text
extern const Native runtime_row_index;      // (row) -> int
extern const Native runtime_require_common; // (common) -> the same, unless it is `none`
extern const Native runtime_common_self;    // (common) -> address
extern const Native runtime_actor_self;     // (actor, name, type) -> address

extern const Native runtime_listeners;        // (signal) -> actors
extern const Native runtime_listening_script; // (actor, signal) -> its function plus one, or 0

extern const Native runtime_enter_foreground;
extern const Native runtime_pause_others;
extern const Native runtime_leave_foreground;
extern const Native runtime_become_speaker;

// `assert`.
extern const Native runtime_forget_values;
extern const Native runtime_note_value;  // (label, value, type)
extern const Native runtime_fail_assert; // (the condition's text)
