// Building one change out of edits. Once an edit has failed, the later ones do nothing, so only
// change_finish() need be asked.
#pragma once

#include "engine/text/tr.h"
#include "script/compile/compiler.h"
#include "tools/editor/editor.h"

#define change_format(editor, ...) arena_format(&(editor)->arena, __VA_ARGS__)

const Compiler *editor_compiler(const Editor *editor);
const GameMap *find_game_map(const Editor *editor, const char *name);
Place definition_place(const Editor *editor, SectionId section, const char *name);
Place tileset_place(const Editor *editor);

// The file as this change has left it. NULL after a failure.
Document *change_document(Editor *editor, const char *file);
const Node *change_get(Editor *editor, Place place);

// The text of a scalar that is there, or else "".
const char *change_get_text(Editor *editor, Place place);

void change_set(Editor *editor, Place place, const char *yaml);
void change_set_text(Editor *editor, Place place, const char *text);
void change_insert(Editor *editor, Place item, const char *yaml);
void change_remove(Editor *editor, Place place);
void change_rename(Editor *editor, Place place, const char *key);
void change_duplicate(Editor *editor, Place place, const char *key);

// Fails the change. The format is translated. Returns false.
bool change_refuse(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

// Each refuses unless it holds.
bool require_new_name(Editor *editor, const char *name, const NameTable *taken);
bool require_written_map(Editor *editor); // Its tiles are in YAML.

// Writes the files, unless an edit has failed. `label` says what undo would undo.
bool change_finish(Editor *editor, const char *label);

// A text as it can stand in YAML, and a pair. They last until the change ends.
const char *yaml_of_text(Editor *editor, const char *text);
const char *yaml_of_pair(Editor *editor, Point pair);

Place place_at(Editor *editor, Place list, int32_t index);

// Renames a symbol wherever the game names it. `old` is its full name.
void change_rename_symbol(Editor *editor, NameKind kind, const char *old, const char *name);
