#define _DEFAULT_SOURCE

#include "engine/containers/virtual_memory.h"

#include <stdlib.h>
#include <sys/mman.h>

void *virtual_memory_new(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        abort();
    }
#ifdef MADV_HUGEPAGE
    madvise(pages, bytes, MADV_HUGEPAGE);
#endif
    return pages;
}

void virtual_memory_free(void *pages, size_t bytes) {
    munmap(pages, bytes);
}
