// Finding damage in an OGG file. Every page has a checksum, so nothing needs to be decoded.
#pragma once

#include "engine/files/file_reader.h"

// Reads every page from `start_offset` on. Returns what is wrong, or NULL.
const char *ogg_pages_find_fault(FileReader *file, uint64_t start_offset);

// Whether the last whole page is marked as the last. If so, the file has not been cut short.
bool ogg_pages_have_end(FileReader *file);
