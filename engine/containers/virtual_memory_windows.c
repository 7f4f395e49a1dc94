#include "engine/containers/virtual_memory.h"

#include <stdlib.h>
#include <windows.h>

// Windows gives huge pages only to programs with a special right.
void *virtual_memory_new(size_t bytes) {
    void *pages = VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!pages) {
        abort();
    }
    return pages;
}

void virtual_memory_free(void *pages, size_t bytes) {
    (void)bytes;
    VirtualFree(pages, 0, MEM_RELEASE);
}
