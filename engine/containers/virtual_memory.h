// Large runs of memory, straight from the system.
#pragma once

#include <stddef.h>

// Returns zeroed memory, in huge pages where the system has them: filling 100 MB of small pages
// takes longer than all the work that the compiler then does in them. Never NULL.
void *virtual_memory_new(size_t bytes);

void virtual_memory_free(void *pages, size_t bytes);
