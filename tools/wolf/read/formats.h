// One reader for each of WOLF's formats. Each adds what it reads to the project, and returns NULL,
// or else a message that gives the file and the place of its fault.
#pragma once

#include "tools/wolf/read/cursor.h"

const char *read_common_events(WolfProject *project, const char *path, Bytes bytes);
const char *read_exported_commons(WolfProject *project, const char *path, Bytes bytes);
const char *read_map(WolfProject *project, const char *path, Bytes bytes, int32_t id,
                     const char *name);
const char *read_tilesets(WolfProject *project, const char *path, Bytes bytes);
const char *read_settings_file(WolfProject *project, const char *path, Bytes bytes);

// The values are in a `.dat` file, and the names in a `.project` file, which may be absent.
const char *read_database(WolfProject *project, WolfDb db, const char *values_path, Bytes values,
                          const char *names_path, Bytes names);

// Each of these two takes decoded text, and makes commons called `name`.
const char *read_clipboard(WolfProject *project, const char *path, const char *text,
                           const char *name);
void read_listing(WolfProject *project, const char *text, const char *name);

bool is_clipboard(const char *text);
bool is_listing(const char *text);

// What commons and maps share.
WolfRoute read_route(Cursor *in);
WolfScript read_script(Cursor *in);

// A common that is only called, and has no commands yet.
WolfCommon lone_common(const char *name);
