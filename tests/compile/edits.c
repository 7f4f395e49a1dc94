// A compile that is given an earlier one: its result is that of a fresh compile after any series of
// edits, and a small edit takes little work.
#include "engine/containers/memory.h"
#include "engine/math/random.h"
#include "engine/sdl/decoders.h"
#include "script/compile/index/index.h"
#include "tests/compile/describe.h"
#include "tests/unit/unit.h"

#include <ctype.h>
#include <string.h>

#define SMALL_GAME "tests/compile/game"

typedef struct {
    const char *path;
    Buffer text;
    Buffer sound_text; // As it last was in a game with no errors.
    Buffer first_text;
} EditedFile;

typedef struct {
    const char *folder;
    CompileOptions options;
    Arena arena;
    ARRAY(EditedFile) files;
    Compiler *compiler;
    Random random;
} Editor;

static void set_text(Buffer *buffer, const char *text) {
    buffer_truncate(buffer, 0);
    buffer_add_text(buffer, text);
}

static bool is_source(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcmp(ending, ".yaml") == 0 || strcmp(ending, ".po") == 0);
}

static Compiler *compile(const Editor *editor, const Compiler *earlier, Buffer *description) {
    Diagnostics diag = {0};
    Files *files = files_open(editor->folder, &diag);
    for (int32_t i = 0; i < editor->files.count; i++) {
        const EditedFile *file = &editor->files.items[i];
        files_add(files, file->path, buffer_text(&file->text), file->text.length);
    }
    CompileOptions options = editor->options;
    options.earlier = earlier;
    Compiler *compiler = compile_game(files, options, &diag);
    files_close(files);

    // Whatever it still needs of the earlier one is then found missing, by the sanitizers at least.
    compiler_free((Compiler *)earlier);
    describe_compile(compiler, &diag, description);
    diag_free(&diag);
    const Mentions *all = index_all(compiler);
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *mention = &all->items[i];
        buffer_format(description, "%s %d %d %s:%u\n", mention->name, mention->kind, mention->role,
                      mention->span.file->path, mention->span.offset);
    }
    return compiler;
}

static void fail_at_difference(const Editor *editor, const char *fresh, const char *updated) {
    size_t at = 0;
    while (fresh[at] == updated[at]) {
        at++;
    }
    at = at > 200 ? at - 200 : 0;
    fail_msg("in %s, a fresh compile has\n%.400s\n\nbut the updated one has\n%.400s",
             editor->folder, fresh + at, updated + at);
}

// Returns whether the game has no errors.
static bool recompile(Editor *editor) {
    Buffer fresh = {0};
    Buffer updated = {0};
    compiler_free(compile(editor, NULL, &fresh));
    editor->compiler = compile(editor, editor->compiler, &updated);
    if (strcmp(buffer_text(&fresh), buffer_text(&updated)) != 0) {
        fail_at_difference(editor, buffer_text(&fresh), buffer_text(&updated));
    }
    buffer_free(&fresh);
    buffer_free(&updated);
    return compiled_content(editor->compiler) != NULL;
}

static Editor editor_open(const char *folder, CompileOptions options) {
    Editor editor = {folder, options};
    editor.options.decoders = &sdl_decoders;
    Diagnostics diag = {0};
    Files *files = files_open(folder, &diag);
    assert_non_null(files);
    for (int32_t i = 0; i < files_count(files); i++) {
        EditedFile file = {arena_text(&editor.arena, files_path(files, i))};
        Bytes bytes;
        if (is_source(file.path) &&
            files_read(files, file.path, &editor.arena, &bytes, &diag, (Span){0})) {
            set_text(&file.text, bytes.bytes);
            set_text(&file.sound_text, bytes.bytes);
            set_text(&file.first_text, bytes.bytes);
            ARRAY_PUSH_IN(&editor.arena, &editor.files, file);
        }
    }
    files_close(files);
    assert_true(recompile(&editor));
    return editor;
}

static void editor_close(Editor *editor) {
    for (int32_t i = 0; i < editor->files.count; i++) {
        buffer_free(&editor->files.items[i].text);
        buffer_free(&editor->files.items[i].sound_text);
        buffer_free(&editor->files.items[i].first_text);
    }
    compiler_free(editor->compiler);
    arena_free(&editor->arena);
}

// Some bytes of a text.
typedef struct {
    const char *start;
    size_t length;
} Slice;

// `with` may be a part of `text`, as `old` is.
static void splice(Buffer *text, Slice old, Slice with) {
    Buffer spliced = {0};
    buffer_add(&spliced, buffer_text(text), (size_t)(old.start - buffer_text(text)));
    buffer_add(&spliced, with.start, with.length);
    buffer_add_text(&spliced, old.start + old.length);
    buffer_free(text);
    *text = spliced;
}

static size_t roll(Editor *editor, size_t count) {
    return count == 0 ? 0 : (size_t)random_between(&editor->random, 0, (int64_t)count - 1);
}

static EditedFile *any_file(Editor *editor) {
    return &editor->files.items[roll(editor, (size_t)editor->files.count)];
}

typedef int Predicate(int byte);

static int is_in_word(int byte) {
    return isalnum(byte) || byte == '_';
}

static int is_in_line(int byte) {
    return byte != '\n';
}

static int is_tile(int byte) {
    return byte == '.' || byte == '#';
}

// A run of such bytes, from anywhere in the text. It may be empty.
static Slice any_run(Editor *editor, const Buffer *buffer, Predicate *fits) {
    const char *text = buffer_text(buffer);
    const char *start = text + roll(editor, buffer->length);
    while (*start && !fits((unsigned char)*start)) {
        start++;
    }
    const char *end = start;
    while (start > text && fits((unsigned char)start[-1])) {
        start--;
    }
    while (*end && fits((unsigned char)*end)) {
        end++;
    }
    return (Slice){start, (size_t)(end - start)};
}

// A word that comes after the same few bytes elsewhere is likely to make sense in its place.
static Slice word_like(Editor *editor, const Buffer *text, Slice word) {
    enum { CONTEXT_BYTES = 4, MOST_TRIES = 300 };
    Slice other = word;
    for (int i = 0; i < MOST_TRIES && word.start >= buffer_text(text) + CONTEXT_BYTES; i++) {
        const Buffer *source = &any_file(editor)->text;
        other = any_run(editor, source, is_in_word);
        if (other.start >= buffer_text(source) + CONTEXT_BYTES && other.start != word.start &&
            memcmp(other.start - CONTEXT_BYTES, word.start - CONTEXT_BYTES, CONTEXT_BYTES) == 0) {
            break;
        }
    }
    return other;
}

static void edit_at_random(Editor *editor) {
    EditedFile *file = any_file(editor);
    Buffer *text = &file->text;
    Slice line = any_run(editor, text, is_in_line);
    line.length += line.start[line.length] == '\n';
    size_t dice = roll(editor, 20);
    if (dice < 6) {
        Slice word = any_run(editor, text, is_in_word);
        splice(text, word, word_like(editor, text, word));
    } else if (dice < 11) {
        splice(text, any_run(editor, text, isdigit), (Slice){&"00123"[roll(editor, 5)], 1});
    } else if (dice < 13) {
        Slice tiles = any_run(editor, text, is_tile);
        splice(text, (Slice){tiles.start + roll(editor, tiles.length), tiles.length > 0},
               (Slice){&".#o"[roll(editor, 3)], 1});
    } else if (dice < 16) {
        splice(text, line, (Slice){"", 0});
    } else if (dice < 17) {
        splice(text, (Slice){line.start}, line);
    } else if (dice < 18) {
        splice(text, (Slice){line.start}, (Slice){"\n", 1});
    } else {
        set_text(text, roll(editor, 8) == 0 ? "" : buffer_text(&file->first_text));
    }
}

// Mistakes are soon undone, and all edits now and then, so that the game stays worth compiling.
static void try_edits(const char *folder, CompileOptions options, uint64_t seed, int count) {
    Editor editor = editor_open(folder, options);
    editor.random = (Random){seed};
    int sound_count = 0;
    int sharing_count = 0;
    int32_t file_count = compiler_work(editor.compiler).files_compiled;
    for (int i = 0; i < count; i++) {
        edit_at_random(&editor);
        bool is_sound = recompile(&editor);
        sound_count += is_sound;
        sharing_count += is_sound && compiler_work(editor.compiler).files_compiled < file_count - 1;
        bool undoes = !is_sound && roll(&editor, 4) > 0;
        bool starts_over = roll(&editor, 40) == 0;
        for (int32_t j = 0; j < editor.files.count; j++) {
            EditedFile *file = &editor.files.items[j];
            if (starts_over || is_sound) {
                set_text(&file->sound_text,
                         buffer_text(starts_over ? &file->first_text : &file->text));
            }
            if (starts_over || undoes) {
                set_text(&file->text, buffer_text(&file->sound_text));
            }
        }
    }
    editor_close(&editor);
    assert_true(sound_count > count / 5);
    assert_true(sharing_count > sound_count / 4);
}

static const CompileOptions debugging = {.for_debugging = true, .lints = true};

TEST(any_edits_of_a_small_game_give_what_a_fresh_compile_gives) {
    try_edits(SMALL_GAME, debugging, 1, 3000);
    try_edits(SMALL_GAME, (CompileOptions){.for_debugging = true, .keeps_index = true}, 2, 500);
}

TEST(any_edits_of_the_samples_give_what_a_fresh_compile_gives) {
    try_edits("games/lantern", debugging, 3, 20);
    try_edits("games/hollow", debugging, 4, 20);
}

static void replace(Editor *editor, const char *path, const char *old, const char *with) {
    for (int32_t i = 0; i < editor->files.count; i++) {
        Buffer *text = &editor->files.items[i].text;
        if (strcmp(editor->files.items[i].path, path) == 0) {
            const char *found = strstr(buffer_text(text), old);
            assert_non_null(found);
            splice(text, (Slice){found, strlen(old)}, (Slice){with, strlen(with)});
        }
    }
}

TEST(an_edit_compiles_only_the_files_that_it_can_change) {
    static const struct {
        const char *path;
        const char *old;
        const char *with;
        int32_t files_compiled;
    } edits[] = {
        {"field.yaml", "Good day", "Fine day", 1},
        {"cave.yaml", "keys == 1", "keys >= 1", 1},
        {"commons.yaml", "gold * 2", "gold * 3", 1},
        {"commons.yaml", "amount: 2", "amount: 3", 2},   // A call in field.yaml leaves it out.
        {"commons.yaml", "- wait: 1", "- log: done", 2}, // things.yaml calls that common.
        {"things.yaml", "cost: 2", "cost: 4", 1},
        {"cave.yaml", "..#.", ".##.", 1},
        {"cave.yaml",
         "      well:", "      rock: {at: [3, 0], on_action: [log: hard]}\n      well:", 1},
        {"game.yaml", "gold: 5", "gold: 6", 3}, // Three files name places in it.
        {"field.yaml", "bat: {", "HOME: {", 2}, // That is where cave.yaml now teleports to.
        {"game.yaml", "GREETING: Hello", "GREETING: Hi", 3},
        {"game.yaml", "  keys: 0", "  keys: 0\n  new: 0", 6},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Editor editor = editor_open(SMALL_GAME, debugging);
        replace(&editor, edits[i].path, edits[i].old, edits[i].with);
        assert_true(recompile(&editor));
        CompileWork work = compiler_work(editor.compiler);
        if (work.files_parsed != 1 || work.files_compiled != edits[i].files_compiled) {
            fail_msg("`%s` parsed %d files and compiled %d", edits[i].with, work.files_parsed,
                     work.files_compiled);
        }
        editor_close(&editor);
    }
}

TEST(the_gaps_that_edits_leave_do_not_pile_up) {
    Editor editor = editor_open(SMALL_GAME, debugging);
    int32_t first_count = compiled_content(editor.compiler)->program.sites.count;
    for (int i = 0; i < 200; i++) {
        replace(&editor, i % 2 ? "cave.yaml" : "field.yaml", "maps:", "\nmaps:");
        assert_true(recompile(&editor));
        assert_true(compiled_content(editor.compiler)->program.sites.count <
                    3 * first_count + 1024);
    }
    editor_close(&editor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_compiles_only_the_files_that_it_can_change),
        cmocka_unit_test(the_gaps_that_edits_leave_do_not_pile_up),
        cmocka_unit_test(any_edits_of_a_small_game_give_what_a_fresh_compile_gives),
        cmocka_unit_test(any_edits_of_the_samples_give_what_a_fresh_compile_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
