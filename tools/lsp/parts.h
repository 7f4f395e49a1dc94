// What the parts of the language server share. A `cJSON *` that is returned is the caller's.
#pragma once

#include "script/compile/compiler.h"
#include "tools/lsp/server.h"
#include "tools/rewrite/document.h"

#include <cJSON.h>

// A text as the editor has it, which stands in front of the file on the disk.
typedef struct {
    char *path;
    char *uri;
    Buffer text;
} OpenFile;

typedef struct {
    char *folder;
    char *uri;          // As the editor spells it, with no `/` at the end.
    Compiler *compiler; // The last, or NULL.
    Diagnostics problems;
    bool is_stale;
    bool has_news;        // Its problems have not been sent.
    ARRAY(char *) marked; // The URIs for which problems were last sent.
} OpenGame;

struct Server {
    ServerState state;
    ARRAY(OpenFile) files;
    ARRAY(OpenGame *) games;
    Arena arena; // For one message.
};

// A request that is being answered.
typedef struct {
    Server *server;
    Arena *arena;
    const cJSON *params;
    OpenGame *game;           // Of its document.
    const char *path;         // Of that, in the game.
    const SourceFile *source; // That document.
    uint32_t offset;          // Of its `position`.
    const char *refusal;      // Set by a handler, to answer with an error.
} Question;

// NULL stands for `null`.
typedef cJSON *Answerer(Question *question);

// server.c

const cJSON *json_get(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key); // "" if it has none.

// Adds a new object to an array.
cJSON *json_push(cJSON *array);
void notify(Buffer *out, const char *method, cJSON *params);

// games.c

// The game that a file or folder is in, or NULL. `path` gets its path there.
OpenGame *game_at(Server *server, const char *uri, const char **path);
OpenFile *find_open_file(const Server *server, const char *disk_path);

// With NULL for `text` it closes the file.
void set_open_file(Server *server, const char *uri, const char *text);

// The game's files, with the open ones in front; or NULL.
Files *open_game_files(const Server *server, const OpenGame *game, Diagnostics *diag);

// Compiles it, if it has changed. Its `compiler` is NULL if its folder is gone.
void refresh_game(const Server *server, OpenGame *game);

// Fills in what a question says of its document. Returns false if that is in no game.
bool find_document(Question *question, bool needs_index);
void free_games(Server *server);

// places.c

// NULL unless it is a `file:` URI.
const char *path_of_uri(Arena *arena, const char *uri);

// The path that the compiler gives a built-in library's file; or NULL if the URI is of none.
const char *library_path_of_uri(Arena *arena, const char *uri);

// Of one of the game's files, or of a built-in library's.
const char *uri_of_file(const Server *server, Arena *arena, const OpenGame *game, const char *path);

// The protocol counts columns in UTF-16.
uint32_t count_utf16(const char *bytes, size_t length);
uint32_t offset_of_position(const SourceFile *file, const cJSON *position);
cJSON *json_range(Span span);
cJSON *json_location(const Question *question, Span span);

// edits.c

// Adds to a WorkspaceEdit what turns a file of the game into `text`.
void add_file_edits(const Question *question, cJSON *edit, const SourceFile *file,
                    const char *text);

// The file's text with a span replaced.
const char *with_splice(Arena *arena, Span span, const char *text);

// completion.c

// All that could stand in place of the word at the question's offset. Free its arena.
Offers offers_at(const Question *question);

// hover.c

// What kind of thing it is, and of which type.
const char *describe_definition(Arena *arena, const Compiler *compiler, const Mention *definition);

// signatures.c

// As in `buy(item, count)`; or NULL if it cannot be called.
cJSON *signature_of(const Question *question, const Mention *callee);

// problems.c

void publish_problems(Server *server, OpenGame *game, Buffer *out);

// colours.c

// How editors show a kind of name, in the protocol's numbers and in those of the legend.
typedef struct {
    int symbol_kind;
    int completion_kind;
    int colour;
} NameLook;

extern const NameLook name_looks[NAME_KIND_COUNT];

cJSON *colour_legend(void);

Answerer answer_colours, answer_completion, answer_hover, answer_signatures, answer_fixes;
Answerer answer_definition, answer_references, answer_highlights, answer_outline, answer_search;
Answerer answer_lenses, answer_library_text, answer_may_rename, answer_rename;
