// Going on after a file that cannot be parsed. What it defines is unknown, so each of its words is
// taken as a name that may be defined, and the other files are checked for all other mistakes.
#include "script/compile/read/read.h"

#include <string.h>

void note_broken_file(Compiler *compiler, const SourceFile *source) {
    if (!compiler->doubts) {
        compiler->doubts = NEW(compiler, Doubts);
        compiler->diag->doubts = compiler->doubts;
    }
    if (source) {
        doubts_add_words(compiler->doubts, &compiler->arena, source->text);
    } else {
        compiler->doubts->covers_all = true;
    }
}

const char *words_that_define_event(Compiler *compiler, const char *name) {
    const char *row = strrchr(name, '_');
    bool may_be_tiles = row && parse_int(row + 1, &(int64_t){0});
    return arena_format(&compiler->trees, "%s file %s", name,
                        may_be_tiles ? "maps tilesets templates" : "");
}

// Whether a line starts one of the settings by which other files are read.
static bool starts_needed_setting(const char *line) {
    static const SettingId needed[] = {SETTING_FORMAT,   SETTING_SCREEN, SETTING_TILE,
                                       SETTING_LANGUAGE, SETTING_USE,    SETTING_ALLOW};
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz_");
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        const char *key = game_file_shape.keys[needed[i]].name;
        if (strlen(key) == length && strncmp(line, key, length) == 0) {
            return true;
        }
    }
    return false;
}

const Node *salvage_settings(Compiler *compiler, const SourceFile *source) {
    char *text = arena_slice(&compiler->arena, source->text, source->length);
    bool is_needed = false;
    for (int32_t i = 0; i < source->line_count; i++) {
        Span line = span_whole_line((Span){source, source->line_starts[i], 0});
        char *start = text + line.offset;
        bool is_top_level = line.length > 0 && !strchr(" #-", *start);
        is_needed = is_top_level ? starts_needed_setting(start) : is_needed;
        if (!is_needed) {
            memset(start, ' ', line.length);
        }
    }
    Diagnostics unheard = {0};
    const Node *root =
        yaml_read(source_file_new(&compiler->arena, source->path, text, source->length),
                  &compiler->arena, &unheard);
    bool is_sound = unheard.error_count == 0;
    diag_free(&unheard);
    return is_sound ? root : NULL;
}
