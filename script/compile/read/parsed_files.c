#include "script/compile/read/parsed_files.h"

#include "script/compile/read/read.h"
#include "script/source/outline.h"

#include <string.h>

GameFile *game_file_find(const Compiler *compiler, const char *path) {
    int32_t number = name_table_find(&compiler->file_paths, path);
    return number == NOT_FOUND ? NULL : compiler->files.items[number];
}

// The earlier compile's, if parsing the file again would give the same. One with errors is parsed
// again, since their notes and the limit on aliases depend on the other files.
static ParsedFile *find_unchanged(const Compiler *compiler, const char *path, uint64_t stamp) {
    const Compiler *earlier = compiler->options.earlier;
    const GameFile *file = earlier ? game_file_find(earlier, path) : NULL;
    if (!file) {
        return NULL;
    }
    ParsedFile *parsed = file->parsed;
    bool is_within_limits =
        compiler->repeats.nodes + parsed->repeats.nodes <= YAML_MAX_NODES &&
        compiler->repeats.text_bytes + parsed->repeats.text_bytes <= FILE_MAX_BYTES;
    return parsed->stamp == stamp && parsed->problems.error_count == 0 && is_within_limits ? parsed
                                                                                           : NULL;
}

static void parse_yaml(const Compiler *compiler, ParsedFile *parsed) {
    Arena nodes = {0};
    Repeats total = compiler->repeats;
    const Node *root = yaml_read_in_game(parsed->source, &total, &nodes, &parsed->problems);
    parsed->outline = root ? outline_of(root, &game_file_shape, &parsed->arena) : NULL;
    parsed->repeats = (Repeats){total.nodes - compiler->repeats.nodes,
                                total.text_bytes - compiler->repeats.text_bytes};
    arena_free(&nodes);
    if (root) {
        check_allow_comments(parsed->source, &parsed->problems);
    }
}

// With NULL for `shipped` the file is one of the game's.
static ParsedFile *parse_anew(Compiler *compiler, const char *path, const ShippedFile *shipped) {
    ParsedFile *parsed = memory_new(1, sizeof(ParsedFile));
    parsed->arena.starts_small = true;
    parsed->source = shipped ? source_file_new(&parsed->arena, path, shipped->text, shipped->length)
                             : files_read_source(compiler->reader.files, path, &parsed->arena,
                                                 &parsed->problems, (Span){0});
    if (parsed->source && strcmp(strrchr(path, '.'), ".po") == 0) {
        po_read(parsed->source, &parsed->arena, &parsed->problems, &parsed->po);
    } else if (parsed->source) {
        parse_yaml(compiler, parsed);
    }
    compiler->work.files_parsed++;
    return parsed;
}

static const ParsedFile *parse(Compiler *compiler, const char *path, uint64_t stamp,
                               const ShippedFile *shipped) {
    GameFile *file = game_file_find(compiler, path);
    if (file) {
        return file->parsed;
    }
    ParsedFile *parsed = find_unchanged(compiler, path, stamp);
    parsed = parsed ? parsed : parse_anew(compiler, path, shipped);
    parsed->stamp = stamp;
    parsed->holders++;
    compiler->repeats.nodes += parsed->repeats.nodes;
    compiler->repeats.text_bytes += parsed->repeats.text_bytes;
    diag_add_all(compiler->diag, &parsed->problems);

    file = NEW(compiler, GameFile);
    file->parsed = parsed;
    name_table_add(&compiler->file_paths, &compiler->arena, arena_text(&compiler->arena, path));
    COMPILER_PUSH(compiler, &compiler->files, file);
    return parsed;
}

const ParsedFile *parse_game_file(Compiler *compiler, int32_t index_in_files) {
    const Files *files = compiler->reader.files;
    return parse(compiler, files_path(files, index_in_files), files_stamp(files, index_in_files),
                 NULL);
}

const ParsedFile *parse_shipped_file(Compiler *compiler, const ShippedFile *shipped) {
    return parse(compiler, shipped->path, 0, shipped);
}

void parsed_file_release(ParsedFile *parsed) {
    if (parsed && --parsed->holders == 0) {
        diag_free(&parsed->problems);
        arena_free(&parsed->arena);
        free(parsed);
    }
}
