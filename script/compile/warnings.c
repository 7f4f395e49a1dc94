#include "script/compile/warnings.h"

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
    {"tiled-object",
     "A Tiled object shares its name, or has a class or property that cannot be used."},
    {"tiled-drawing", "A Tiled layer has a blend mode, which is not followed."},
    {"unusable-loop", "The loop that a sound file asks for cannot be followed."},
    {"unmatched-name", "No image, sprite or sound fits a name that is worked out."},
    {"unusable-image", "A file that fits an image's worked-out name cannot be shown."},
    {"value-left-out", "A translation lacks a `${...}` of the original."},
    {"unused-forms", "A translation has plural forms, but its original has no count."},
    {"not-a-tag", "A code of WOLF RPG Editor's, or a full-width tag, is shown as it is written."},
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
    {"unshaped-text", "A text has letters that cannot be joined or arranged as they must be."},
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
