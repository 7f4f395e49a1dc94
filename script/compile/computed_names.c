#include "script/compile/computed_names.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/commands/runtime.h"
#include "script/compile/lint/walk.h"
#include "script/compile/path_pattern.h"
#include "script/content/names.h"

#include <string.h>

static const char *const image_endings[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp", NULL};
static const char *const sound_endings[] = {".ogg", ".wav", ".mp3", ".mid", ".midi", NULL};

typedef struct {
    const Domain *domain;
    PathPattern pattern;
    Span span;
} ComputedName;

struct ComputedNames {
    ARRAY(ComputedName) names;
    ARRAY(PathPattern) joined_paths;
};

// One script, as it is walked.
typedef struct {
    const Content *content;
    Arena *kept;
    Arena scratch;
    ComputedNames found;
} Finder;

typedef struct {
    Compiler *compiler;
    Arena arena;
    ARRAY(ComputedName) names;
    KnownTexts known;
    NameTable tried_paths;
} Search;

static bool has_ending(const char *path, const char *const *endings) {
    Buffer folded = {0};
    for (const char *at = strrchr(path, '.'); at && *at;) {
        utf8_add(&folded, unicode_fold(utf8_next(&at)));
    }
    bool has = word_find(endings, buffer_text(&folded)) != NOT_FOUND;
    buffer_free(&folded);
    return has;
}

static bool pattern_has_ending(const PathPattern *pattern, const char *const *endings) {
    const char *last = ARRAY_LAST(&pattern->parts).literal;
    return last && has_ending(last, endings);
}

// The kind of name that `expr` looks up as the game runs, or NULL if it is no such expression.
static const Domain *domain_searched_by(const Content *content, const Expr *expr) {
    if (expr->kind != EXPR_NATIVE || expr->builtin) {
        return NULL;
    }
    const Native *native = &content->program.natives.items[expr->index];
    if (native->handler == runtime_find_name.handler) {
        return content->domains.items[expr->operands[2]->value.integer];
    }
    return native->handler == runtime_find_look.handler ? &sprite_domain : NULL;
}

// Sounds and sprites are asked for by their names, and all of them are loaded already. So one is of
// interest only if it looks like a file.
static void find_name(Finder *finder, const Expr *expr) {
    ComputedName name = {domain_searched_by(finder->content, expr), .span = expr->span};
    if (name.domain != &image_domain && name.domain != &sprite_domain &&
        name.domain != &sound_domain) {
        return;
    }
    path_pattern_add(&name.pattern, finder->kept, expr->operands[0]);
    if (name.domain == &image_domain || pattern_has_ending(&name.pattern, image_endings) ||
        pattern_has_ending(&name.pattern, sound_endings)) {
        ARRAY_PUSH_IN(finder->kept, &finder->found.names, name);
    }
}

// Most joined texts are messages, and the `/` of a closing tag is no sign of a path.
static bool may_be_path(const PathPattern *pattern) {
    bool has_folder = false;
    for (int32_t i = 0; i < pattern->parts.count; i++) {
        const char *literal = pattern->parts.items[i].literal;
        if (literal && strpbrk(literal, "<\n")) {
            return false;
        }
        has_folder |= literal && strchr(literal, '/');
    }
    return has_folder || pattern_has_ending(pattern, image_endings);
}

static void find_joined_path(Finder *finder, const Expr *join) {
    PathPattern trial = {0};
    path_pattern_add(&trial, &finder->scratch, join);
    if (may_be_path(&trial)) {
        PathPattern pattern = {0};
        path_pattern_add(&pattern, finder->kept, join);
        ARRAY_PUSH_IN(finder->kept, &finder->found.joined_paths, pattern);
    }
}

static void visit(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    if (expr->kind == EXPR_JOIN) {
        find_joined_path(walker->context, expr);
    } else if (expr->kind == EXPR_NATIVE) {
        find_name(walker->context, expr);
    }
}

const ComputedNames *find_computed_names(const Compiler *compiler, const Script *script,
                                         Arena *arena) {
    Finder finder = {compiler->content, arena, .scratch = {.starts_small = true}};
    walk_list(&(Walker){.expr = visit, .context = &finder}, script->body);
    arena_free(&finder.scratch);
    bool has_any = finder.found.names.count > 0 || finder.found.joined_paths.count > 0;
    return has_any ? arena_copy(arena, &finder.found, 1, sizeof finder.found) : NULL;
}

static void add_known_names(Search *search, const NameTable *table) {
    for (int32_t i = 0; i < table->names.count; i++) {
        name_table_add(&search->known.literals, &search->arena, table->names.items[i]);
    }
}

static void gather_known_texts(Search *search) {
    const Content *content = search->compiler->content;
    for (int32_t i = 0; i < content->literals.count; i++) {
        const Literal *literal = &content->literals.items[i];
        if (type_is(literal->type, TYPE_TEXT)) {
            name_table_add(&search->known.literals, &search->arena, literal->text);
        }
    }
    for (int32_t i = 0; i < content->tables.count; i++) {
        add_known_names(search, &content->tables.items[i].row_names);
    }
    add_known_names(search, &content->map_names);
    add_known_names(search, &content->event_names);
    add_known_names(search, &content->translations.languages);
}

// The game may never ask for this file, so a fault in it is only a warning.
static void load_image(Search *search, const char *path, Span span) {
    Compiler *compiler = search->compiler;
    if (name_table_find(&search->tried_paths, path) != NOT_FOUND) {
        return;
    }
    name_table_add(&search->tried_paths, &search->arena, arena_text(&search->arena, path));
    Diagnostics faults = {0};
    if (art_load_image(&compiler->content->art, compiler->reader.files, path, COLOR_CLEAR, &faults,
                       span) == NO_IMAGE) {
        diag_warning(compiler->diag, "unusable-image", span,
                     "this name could be `%s`, which cannot be shown", path);
        for (int32_t i = 0; i < faults.list.count; i++) {
            diag_note(compiler->diag, "%s", faults.list.items[i].message);
        }
    }
    diag_free(&faults);
}

static void load_fitting_images(Search *search, const ComputedName *name) {
    const Files *files = search->compiler->reader.files;
    bool any_fits = false;
    Buffer dotted = {0};
    for (int32_t i = 0; i < files_count(files); i++) {
        const char *path = files_path(files, i);
        if (!has_ending(path, image_endings)) {
            continue;
        }
        // An image is looked up as it is spelt, and authors write both of these.
        buffer_truncate(&dotted, 0);
        buffer_format(&dotted, "./%s", path);
        const char *spellings[] = {path, dotted.bytes};
        for (size_t k = 0; k < COUNT_OF(spellings); k++) {
            if (path_pattern_fits(&name->pattern, &search->known, spellings[k])) {
                load_image(search, spellings[k], name->span);
                any_fits = true;
            }
        }
    }
    buffer_free(&dotted);
    if (!any_fits && name->pattern.has_words) {
        Diagnostics *diag = search->compiler->diag;
        diag_warning(diag, "unmatched-name", name->span,
                     "no PNG, JPEG, GIF or BMP file of the game fits this name");
        diag_note(diag, "write the path from the game's folder, with `/` and the file's own "
                        "capitals, as in `art/face${n}.png`");
    }
}

static void warn_of_file_for_name(const Search *search, const ComputedName *name) {
    const NameTable *defined = name->domain->table(search->compiler->content);
    for (int32_t i = 0; i < defined->names.count; i++) {
        if (path_pattern_fits(&name->pattern, &search->known, defined->names.items[i])) {
            return;
        }
    }
    Diagnostics *diag = search->compiler->diag;
    bool is_sound = name->domain == &sound_domain;
    diag_warning(diag, "unmatched-name", name->span,
                 is_sound
                     ? TR_LATER("this is the path of a file, but the name of a sound is needed")
                     : TR_LATER("this is the path of a file, but the name of a sprite is needed"));
    diag_note(diag,
              is_sound ? TR_LATER("give each file a name, as in `sounds: {step1: step1.wav}`, and "
                                  "write `step${n}` here")
                       : TR_LATER("give each file a name, as in `sprites: {face1: face1.png}`, and "
                                  "write `face${n}` here"));
}

void resolve_computed_names(Compiler *compiler) {
    Search search = {compiler};
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        const ComputedNames *found = compiler->scripts.items[i]->facts->names;
        for (int32_t j = 0; found && j < found->names.count; j++) {
            ARRAY_PUSH_IN(&search.arena, &search.names, found->names.items[j]);
        }
        for (int32_t j = 0; found && j < found->joined_paths.count; j++) {
            ARRAY_PUSH_IN(&search.arena, &search.known.patterns, found->joined_paths.items[j]);
        }
    }
    if (search.names.count > 0) {
        gather_known_texts(&search);
    }
    for (int32_t i = 0; i < search.names.count; i++) {
        const ComputedName *name = &search.names.items[i];
        if (name->domain == &image_domain) {
            load_fitting_images(&search, name);
        } else {
            warn_of_file_for_name(&search, name);
        }
    }
    arena_free(&search.arena);
}
