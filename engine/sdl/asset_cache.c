#include "engine/sdl/asset_cache.h"

#include "engine/containers/memory.h"
#include "engine/sdl/formats.h"

// Each entry is counted as this much larger than its contents, which bounds their number.
enum { ENTRY_OVERHEAD_BYTES = 4096, BUCKET_COUNT = 4096 };

typedef enum { ENTRY_TEXTURE, ENTRY_SOUND, ENTRY_FAILURE } EntryKind;

typedef struct {
    EntryKind kind;
    uint64_t id;                  // Of an image, or of a sound's file.
    const SDL_Renderer *renderer; // Of a texture, as `form` is.
    TextureForm form;
} EntryKey;

typedef struct CacheEntry CacheEntry;
struct CacheEntry {
    EntryKey key;
    Texture texture;
    Buffer sound_file;
    uint64_t cost_bytes;
    int64_t used_in_frame;
    CacheEntry *next_in_bucket;
    CacheEntry *older; // By last use.
    CacheEntry *newer;
};

struct AssetCache {
    OpenZip image_zip; // Each thread has its own.
    OpenZip sound_zip;

    SDL_mutex *lock; // Guards all that is below. It is never held while a file is read or decoded.
    CacheEntry *buckets[BUCKET_COUNT];
    CacheEntry by_use; // Closes the ring of entries: its `newer` is the oldest.
    int64_t frame;
    uint64_t held_bytes;
    uint64_t used_bytes; // By the entries that this frame has used.
    Diagnostics problems;
};

// ---- Entries. The caller holds the lock. ----

static CacheEntry **link_to(AssetCache *cache, EntryKey key) {
    CacheEntry **link = &cache->buckets[key.id % BUCKET_COUNT];
    for (; *link; link = &(*link)->next_in_bucket) {
        EntryKey own = (*link)->key;
        if (own.id == key.id && own.kind == key.kind && own.renderer == key.renderer &&
            own.form == key.form) {
            break;
        }
    }
    return link;
}

static void leave_ring(CacheEntry *entry) {
    entry->older->newer = entry->newer;
    entry->newer->older = entry->older;
}

static void mark_used(AssetCache *cache, CacheEntry *entry) {
    entry->older = cache->by_use.older;
    entry->newer = &cache->by_use;
    entry->older->newer = entry;
    cache->by_use.older = entry;
    entry->used_in_frame = cache->frame;
    cache->used_bytes += entry->cost_bytes;
}

// Returns NULL if there is no such entry.
static CacheEntry *use_entry(AssetCache *cache, EntryKey key) {
    CacheEntry *entry = *link_to(cache, key);
    if (entry && entry->used_in_frame != cache->frame) {
        leave_ring(entry);
        mark_used(cache, entry);
    }
    return entry;
}

static CacheEntry *add_entry(AssetCache *cache, CacheEntry contents) {
    CacheEntry *entry = memory_new(1, sizeof *entry);
    *entry = contents;
    entry->cost_bytes =
        ENTRY_OVERHEAD_BYTES + texture_bytes(&entry->texture) + entry->sound_file.capacity;
    cache->held_bytes += entry->cost_bytes;
    *link_to(cache, entry->key) = entry;
    mark_used(cache, entry);
    return entry;
}

static void drop_entry(AssetCache *cache, CacheEntry *entry) {
    *link_to(cache, entry->key) = entry->next_in_bucket;
    leave_ring(entry);
    cache->held_bytes -= entry->cost_bytes;
    cache->used_bytes -= entry->used_in_frame == cache->frame ? entry->cost_bytes : 0;
    texture_free(&entry->texture);
    buffer_free(&entry->sound_file);
    free(entry);
}

static void drop_all(AssetCache *cache, EntryKind kind, const SDL_Renderer *renderer) {
    for (CacheEntry *entry = cache->by_use.newer, *next; entry != &cache->by_use; entry = next) {
        next = entry->newer;
        if (entry->key.kind == kind && entry->key.renderer == renderer) {
            drop_entry(cache, entry);
        }
    }
}

// Returns false if it had failed before.
static bool note_failure(AssetCache *cache, uint64_t id) {
    EntryKey key = {ENTRY_FAILURE, id};
    return !use_entry(cache, key) && add_entry(cache, (CacheEntry){key});
}

// ---- The cache ----

AssetCache *asset_cache_new(void) {
    AssetCache *cache = memory_new(1, sizeof *cache);
    cache->by_use.older = cache->by_use.newer = &cache->by_use;
    cache->lock = SDL_CreateMutex();
    if (!cache->lock) {
        abort();
    }
    return cache;
}

void asset_cache_free(AssetCache *cache) {
    if (cache) {
        asset_cache_forget_failures(cache);
        drop_all(cache, ENTRY_SOUND, NULL);
        open_zip_close(&cache->image_zip);
        open_zip_close(&cache->sound_zip);
        SDL_DestroyMutex(cache->lock);
        free(cache);
    }
}

void asset_cache_end_frame(AssetCache *cache) {
    SDL_LockMutex(cache->lock);
    for (CacheEntry *oldest = cache->by_use.newer, *next;
         cache->held_bytes - cache->used_bytes >= ASSET_CACHE_BUDGET_BYTES + oldest->cost_bytes;
         oldest = next) {
        next = oldest->newer;
        drop_entry(cache, oldest);
    }
    cache->frame++;
    cache->used_bytes = 0;
    SDL_UnlockMutex(cache->lock);
}

void asset_cache_forget_renderer(AssetCache *cache, const SDL_Renderer *renderer) {
    SDL_LockMutex(cache->lock);
    drop_all(cache, ENTRY_TEXTURE, renderer);
    SDL_UnlockMutex(cache->lock);
}

Diagnostics asset_cache_take_problems(AssetCache *cache) {
    SDL_LockMutex(cache->lock);
    Diagnostics problems = cache->problems;
    cache->problems = (Diagnostics){0};
    SDL_UnlockMutex(cache->lock);
    return problems;
}

void asset_cache_forget_failures(AssetCache *cache) {
    SDL_LockMutex(cache->lock);
    drop_all(cache, ENTRY_FAILURE, NULL);
    diag_free(&cache->problems);
    SDL_UnlockMutex(cache->lock);
}

// ---- Images ----

static void change_form(SDL_Surface *surface, TextureForm form) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            Color color = row[x] << 8 | row[x] >> 24;
            if (form == FORM_STENCIL) {
                color = color_brightness(premultiplied(color));
            }
            color = form == FORM_PREMULTIPLIED ? premultiplied(color) : color | 0xffffff00;
            row[x] = color >> 8 | color << 24;
        }
    }
}

// Reports a failure, and returns NULL.
static SDL_Surface *load_image(AssetCache *cache, const Image *image) {
    const FileRef *ref = &image->file;
    Buffer file = {0};
    const char *failure = image->pixels ? NULL : file_load(ref, &cache->image_zip, &file);
    SDL_Surface *surface =
        failure ? NULL : image_to_surface(image, (Bytes){buffer_text(&file), file.length});
    buffer_free(&file);

    SDL_LockMutex(cache->lock);
    if (!surface && note_failure(cache, image->id) && !image->pixels) {
        if (failure) {
            diag_error(&cache->problems, "unreadable-file", ref->named_at, "cannot read `%s`: %s",
                       ref->path, failure);
        } else {
            image_report_damage(image, SDL_GetError(), &cache->problems);
        }
    }
    SDL_UnlockMutex(cache->lock);
    return surface;
}

const Texture *asset_cache_texture(AssetCache *cache, SDL_Renderer *renderer, const Image *image,
                                   TextureForm form) {
    static const Texture nothing = {0};
    EntryKey key = {ENTRY_TEXTURE, image->id, renderer, form};
    SDL_LockMutex(cache->lock);
    CacheEntry *entry = use_entry(cache, key);
    entry = entry ? entry : use_entry(cache, (EntryKey){ENTRY_FAILURE, image->id});
    SDL_UnlockMutex(cache->lock);
    if (entry) {
        return &entry->texture;
    }

    SDL_Surface *surface = load_image(cache, image);
    if (!surface) {
        return &nothing;
    }
    if (form != FORM_PLAIN) {
        change_form(surface, form);
    }
    Texture texture = texture_new(renderer, surface, form == FORM_STENCIL);
    if (image->style.smooth) {
        texture_make_smooth(&texture);
    }
    SDL_LockMutex(cache->lock);
    entry = add_entry(cache, (CacheEntry){key, texture});
    SDL_UnlockMutex(cache->lock);
    return &entry->texture;
}

// ---- Sounds ----

// A stream gets a copy of a kept file, so that the entry can be dropped while the sound plays.
static FileReader *open_sound(void *context, const FileRef *ref) {
    AssetCache *cache = context;
    EntryKey key = {ENTRY_SOUND, file_ref_id(ref)};
    SDL_LockMutex(cache->lock);
    const CacheEntry *entry = use_entry(cache, key);
    FileReader *file =
        entry ? file_open_copy((Bytes){entry->sound_file.bytes, entry->sound_file.length}) : NULL;
    SDL_UnlockMutex(cache->lock);
    if (file) {
        return file;
    }

    file = file_open(ref, &cache->sound_zip);
    Buffer bytes = {0};
    if (ref->length > ASSET_CACHE_SOUND_MAX_BYTES ||
        !file_read_into(file, 0, ref->length, &bytes)) {
        buffer_free(&bytes);
        return file;
    }
    file_close(file);
    file = file_open_copy((Bytes){bytes.bytes, bytes.length});
    SDL_LockMutex(cache->lock);
    add_entry(cache, (CacheEntry){key, .sound_file = bytes});
    SDL_UnlockMutex(cache->lock);
    return file;
}

static void report_sound(void *context, const FileRef *ref, const char *why) {
    AssetCache *cache = context;
    SDL_LockMutex(cache->lock);
    if (note_failure(cache, file_ref_id(ref))) {
        diag_error(&cache->problems, "unplayable-sound", ref->named_at, "`%s` cannot be played: %s",
                   ref->path, why);
    }
    SDL_UnlockMutex(cache->lock);
}

SoundLoader asset_cache_sound_loader(AssetCache *cache) {
    return (SoundLoader){open_sound, report_sound, cache};
}
