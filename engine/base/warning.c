#include "engine/base/warning.h"

#include "engine/base/geometry.h"
#include "engine/base/memory.h"

#include <string.h>

const Warning warnings[] = {
    // As the files are read.
    {"skipped-file", "A file or folder is left out of the game."},
    {"shift-jis", "A file is not UTF-8, and is read as Shift-JIS."},
    {"comment-after-text", "A `#` cuts an unquoted text short."},
    {"joined-lines", "YAML joins two lines that look as if they were meant to be apart."},
    {"backslash", "A `\\` in double quotes makes an invisible character."},
    {"unused-anchor", "YAML takes a word that starts with `&` out of a text."},
    {"text-by-mistake", "A declaration looks like a number, bool, type or formula, but is a text."},
    {"else-among-cases", "The `else` of a `match` is indented as one of its cases."},
    {"lost-to-pages", "An event's `pages` leave a script or `when` of its template unused."},
    {"out-of-range", "A number is past what its command or property takes."},
    {"no-start", "The game has maps, but no `start`."},
    {"inside-wall", "The player would arrive inside a wall."},
    {"missing-tile", "A Tiled map uses a tile that none of its tilesets has."},
    {"tile-property", "A property of a Tiled tile or layer is ignored."},
    {"tiled-object", "A Tiled object shares its name, or has a class or property that cannot be used."},
    {"tiled-drawing", "A Tiled layer has a blend mode, which is not followed."},
    {"unusable-loop", "The loop that a sound file asks for cannot be followed."},
    {"unmatched-name", "No image, sprite or sound fits a name that is worked out."},
    {"unusable-image", "A file that fits an image's worked-out name cannot be shown."},
    {"value-left-out", "A translation lacks a `${...}` of the original."},
    {"unknown-warning", "An `allow` names a warning that does not exist."},

    // From a study of the whole game.
    {"endless-auto", "Nothing can end an `auto`, so the player never gets control."},
    {"endless-loop", "A loop has no wait and no way out."},
    {"hidden-page", "A later page is active whenever this one could be."},
    {"cut-short", "A background script turns itself off, and then waits."},
    {"unset-variable", "A variable is read, but nothing sets it."},
    {"unused-variable", "Nothing reads or sets a variable."},
    {"hidden-variable", "A local or a parameter has the name of a global."},
    {"unreachable", "Commands can never run."},
    {"unused-result", "A `call` changes nothing, and its result is thrown away."},
    {"lost-change", "A copy of a list is changed, and never read again."},
    {"lost-fraction", "One int is divided by another, and the result is used as a real."},
    {"missing-character", "The font lacks a character of a text."},
    {"unfilled-text", "A `${...}` in full width, or in an expression's text, stays as it is."},

    // As it is packed.
    {"stale-translation", "A translation lacks texts of the game, or has some that are gone."},

    // As the game runs.
    {"blocked-route", "An actor gave up its route, because something was in the way."},
    {"route-conflict", "Two scripts gave one actor a route."},
    {"failed-save", "A save could not be written or read."},
    {"old-save", "Part of a save does not fit this version of the game."},
    {"controls-not-kept", "The player's controls could not be stored."},
    {"volumes-not-kept", "The player's volumes could not be stored."},
    {"language-not-kept", "The player's language could not be stored."},
    {0},
};

_Static_assert(COUNT_OF(warnings) <= sizeof(WarningSet) * 8, "each warning needs a bit");

// Only the end of a line is searched, so that a huge line costs each of its warnings little.
enum { COMMENT_MAX_BYTES = 500 };

WarningSet warning_set_of(const char *name) {
    for (int i = 0; name && warnings[i].name; i++) {
        if (strcmp(warnings[i].name, name) == 0) {
            return (WarningSet)1 << i;
        }
    }
    return 0;
}

static Span name_at(const SourceFile *file, const char *at) {
    at += strspn(at, " \t[");
    size_t length = strcspn(at, " \t\n,]");
    return length > 0 ? (Span){file, (uint32_t)(at - file->text), (uint32_t)length} : (Span){0};
}

bool is_allow_comment(const char *text) {
    return *text == '#' &&
           strncmp(text + 1 + strspn(text + 1, " "), "allow:", strlen("allow:")) == 0;
}

Span allow_comment_first(Span line) {
    const char *start = line.file->text + line.offset;
    const char *end = start + line.length;
    for (const char *at = end - int_min(line.length, COMMENT_MAX_BYTES); at < end; at++) {
        if (!is_allow_comment(at) || (at > start && at[-1] != ' ' && at[-1] != '\t')) {
            continue;
        }
        bool is_in_quotes = (end[-1] == '"' || end[-1] == '\'') &&
                            memchr(at, end[-1], (size_t)(end - at)) == end - 1;
        if (!is_in_quotes) {
            return name_at(line.file, strchr(at, ':') + 1);
        }
    }
    return (Span){0};
}

Span allow_comment_next(Span name) {
    const char *after = name.file->text + name.offset + name.length;
    return *after == ',' ? name_at(name.file, after + 1) : (Span){0};
}

static bool line_allows(Span line, const char *name) {
    for (Span word = allow_comment_first(line); word.file; word = allow_comment_next(word)) {
        if (word.length == strlen(name) &&
            memcmp(word.file->text + word.offset, name, word.length) == 0) {
            return true;
        }
    }
    return false;
}

bool warning_is_allowed_at(const char *name, Span span) {
    if (!name || !span.file) {
        return false;
    }
    Span line = span_whole_line(span);
    if (line_allows(line, name)) {
        return true;
    }
    if (line.offset == 0) {
        return false;
    }
    Span above = span_whole_line((Span){span.file, line.offset - 1, 0});
    const char *text = span.file->text + above.offset;
    return text[strspn(text, " ")] == '#' && line_allows(above, name);
}
