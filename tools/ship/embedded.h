// Files that are built into `wolfling` alone. Each table ends with a row of NULLs.
#pragma once

#include "script/library/library.h"

// The games of tools/starters. `library` is the template's name.
extern const ShippedFile starter_files[];

// Their translations, each with "<starters>/ja.po" or the like for its path.
extern const ShippedFile starter_catalogs[];

// Wolfling's own licence, then those of the built-in fonts and instruments.
extern const ShippedFile licence_files[];

// The files of tools/web/page, with index.html first.
extern const ShippedFile page_files[];
