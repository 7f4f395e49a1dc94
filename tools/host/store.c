#include "tools/host/store.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"

static StoreItem *item_named(Store *store, const char *name) {
    int32_t index = name_table_find(&store->names, name);
    if (index == NOT_FOUND) {
        index = name_table_add(&store->names, &store->arena, arena_text(&store->arena, name));
        ARRAY_PUSH(&store->items, (StoreItem){0});
    }
    return &store->items.items[index];
}

static void keep_in_memory(StoreItem *item, const char *bytes, size_t length) {
    buffer_truncate(&item->bytes, 0);
    buffer_add(&item->bytes, bytes, length);
    item->is_in_memory = true;
}

static bool read_from_folder(const Store *store, const char *name, Buffer *bytes, Buffer *why) {
    if (!store->folder) {
        reason_add(why, "`%s` has not been written in this run", name);
        return false;
    }
    Buffer path = {0};
    buffer_format(&path, "%s/%s", store->folder, name);
    DiskError error = disk_read(path.bytes, STATE_MAX_BYTES, bytes);
    if (error == DISK_TOO_LARGE) {
        reason_add(why, "`%s` is larger than the limit of 512 MiB", path.bytes);
    } else if (error != DISK_OK) {
        reason_add_caused(why, disk_error_reason(error), "cannot read `%s`", path.bytes);
    }
    buffer_free(&path);
    return error == DISK_OK;
}

static void tell_of_change(const Store *store, const char *name) {
    if (store->on_change) {
        store->on_change(name);
    }
}

static void store_hold(void *context, bool holds) {
    Store *store = context;
    if (store->folder && holds && store->hold_depth++ == 0) {
        disk_make_folders(store->folder);
        store->hold = disk_hold_folder(store->folder);
    } else if (store->folder && !holds && --store->hold_depth == 0) {
        disk_release_folder(store->hold);
    }
}

static bool write_to_folder(Store *store, const char *name, const Buffer *bytes, Buffer *why) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", store->folder, name);
    DiskError error = disk_make_folders(store->folder);
    if (error == DISK_OK) {
        store_hold(store, true);
        error = disk_write(path.bytes, buffer_text(bytes), bytes->length);
        store_hold(store, false);
    }
    if (error == DISK_OK) {
        tell_of_change(store, name);
    } else {
        reason_add_caused(why, disk_error_reason(error), "cannot write `%s`", path.bytes);
    }
    buffer_free(&path);
    return error == DISK_OK;
}

static bool store_read(void *context, const char *name, Buffer *bytes, Buffer *why) {
    Store *store = context;
    StoreItem *item = item_named(store, name);
    size_t start = bytes->length;
    if (item->is_in_memory) {
        buffer_add(bytes, buffer_text(&item->bytes), item->bytes.length);
    } else if (!read_from_folder(store, name, bytes, why)) {
        return false;
    }
    if (store->input_log && !item->is_recorded) {
        StoredFile file = {name, buffer_text(bytes) + start, bytes->length - start};
        input_log_add_stored(store->input_log, file);
        item->is_recorded = true;
    }
    return true;
}

static bool is_in_folder(const Store *store, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", store->folder, name);
    bool is_there = disk_info(path.bytes).kind != DISK_NOTHING;
    buffer_free(&path);
    return is_there;
}

// A replay must find the file too, even if the game only asks whether it is there.
static void record_unread(Store *store, const char *name) {
    Buffer bytes = {0};
    Buffer why = {0};
    store_read(store, name, &bytes, &why);
    buffer_free(&bytes);
    buffer_free(&why);
}

static bool store_has(void *context, const char *name) {
    Store *store = context;
    const StoreItem *item = item_named(store, name);
    bool is_there = item->is_in_memory || (store->folder && is_in_folder(store, name));
    if (is_there && store->input_log && !item->is_recorded) {
        record_unread(store, name);
    }
    return is_there;
}

static bool store_write(void *context, const char *name, const Buffer *bytes, Buffer *why) {
    Store *store = context;
    StoreItem *item = item_named(store, name);
    if (!store->folder) {
        keep_in_memory(item, buffer_text(bytes), bytes->length);
    } else if (write_to_folder(store, name, bytes, why)) {
        item->is_in_memory = false;
    } else {
        return false;
    }
    item->is_recorded = true;
    return true;
}

static bool remove_from_folder(const Store *store, const char *name, Buffer *why) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", store->folder, name);
    DiskError error = disk_remove(path.bytes);
    if (error == DISK_OK) {
        tell_of_change(store, name);
    } else {
        reason_add_caused(why, disk_error_reason(error), "cannot remove `%s`", path.bytes);
    }
    buffer_free(&path);
    return error == DISK_OK;
}

static bool store_remove(void *context, const char *name, Buffer *why) {
    Store *store = context;
    if (store->folder && !remove_from_folder(store, name, why)) {
        return false;
    }
    item_named(store, name)->is_in_memory = false;
    return true;
}

void store_init(Store *store, const char *folder) {
    *store = (Store){
        .storage = {store, store_has, store_read, store_write, store_remove, store_hold},
        .folder = folder ? memory_copy_text(folder) : NULL,
    };
    if (folder && disk_info(folder).kind == DISK_FOLDER) {
        store_hold(store, true);
        disk_remove_temporaries(folder);
        store_hold(store, false);
    }
}

void store_add_file(Store *store, StoredFile file) {
    keep_in_memory(item_named(store, file.name), file.bytes, file.length);
}

void store_add_recorded(Store *store, const InputLog *recording) {
    for (int32_t i = 0; i < recording->stored.count; i++) {
        store_add_file(store, recording->stored.items[i]);
    }
}

void store_free(Store *store) {
    for (int32_t i = 0; i < store->items.count; i++) {
        buffer_free(&store->items.items[i].bytes);
    }
    ARRAY_FREE(&store->items);
    arena_free(&store->arena);
    free(store->folder);
    *store = (Store){0};
}
