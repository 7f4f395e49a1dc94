#include "tools/debug/core/ledger.h"

#include "engine/containers/memory.h"

#include <string.h>

static Findings *findings_of(Ledger *ledger, const char *name) {
    int32_t number = name_table_find(&ledger->names, name);
    if (number == NOT_FOUND) {
        number = name_table_add(&ledger->names, &ledger->arena, arena_text(&ledger->arena, name));
        ARRAY_PUSH(&ledger->files, (Findings){0});
    }
    return &ledger->files.items[number];
}

static size_t finding_bytes(const Finding *finding) {
    return sizeof *finding + finding->bytes.capacity;
}

static void add_finding(Ledger *ledger, const char *name, Finding finding) {
    Findings *findings = findings_of(ledger, name);
    ARRAY_PUSH(findings, finding);
    ledger->bytes += finding_bytes(&finding);
}

static const Finding *finding_at(const Findings *findings, int64_t tick, bool is_of_write) {
    for (int32_t i = findings->count - 1; i >= 0; i--) {
        const Finding *finding = &findings->items[i];
        if ((finding->kind == FINDING_UNWRITABLE) == is_of_write &&
            (is_of_write ? finding->tick == tick : finding->tick <= tick)) {
            return finding;
        }
    }
    return NULL;
}

static Finding read_real(const Storage *real, const char *name) {
    Finding finding = {FINDING_WHOLE};
    Buffer why = {0};
    if (!real->read(real->context, name, &finding.bytes, &why)) {
        finding.kind = real->has(real->context, name) ? FINDING_UNREADABLE : FINDING_MISSING;
        buffer_truncate(&finding.bytes, 0);
        buffer_add_text(&finding.bytes, buffer_text(&why));
    }
    buffer_free(&why);
    return finding;
}

static bool findings_match(const Finding *a, const Finding *b) {
    return a->kind == b->kind && a->bytes.length == b->bytes.length &&
           memcmp(buffer_text(&a->bytes), buffer_text(&b->bytes), a->bytes.length) == 0;
}

static Rewritten *find_written(const LedgerView *view, const char *name) {
    for (int32_t i = view->written.count - 1; i >= 0; i--) {
        if (strcmp(view->written.items[i].name, name) == 0) {
            return &view->written.items[i];
        }
    }
    return NULL;
}

// A file that has been written in this tick was another at the start of it.
static const Finding *look(LedgerView *view, const char *name) {
    Ledger *ledger = view->ledger;
    const Rewritten *written = find_written(view, name);
    if (written && !view->is_live) {
        return &written->finding;
    }
    int64_t tick = view->tick + (written != NULL);
    const Finding *known = finding_at(findings_of(ledger, name), tick, false);
    if (known && !view->is_live) {
        return known;
    }
    Finding found = read_real(ledger->real, name);
    if (known && findings_match(known, &found)) {
        buffer_free(&found.bytes);
        return known;
    }
    found.tick = tick;
    if (view->is_live) {
        add_finding(ledger, name, found);
        return &ARRAY_LAST(findings_of(ledger, name));
    }

    // Only the debugger's own questions, or a new game's, can ask what the play never did.
    ARRAY_PUSH(&view->written, (Rewritten){memory_copy_text(name), found});
    return &ARRAY_LAST(&view->written).finding;
}

static bool view_has(void *context, const char *name) {
    return look(context, name)->kind != FINDING_MISSING;
}

static bool view_read(void *context, const char *name, Buffer *bytes, Buffer *why) {
    const Finding *finding = look(context, name);
    bool is_whole = finding->kind == FINDING_WHOLE;
    buffer_add(is_whole ? bytes : why, buffer_text(&finding->bytes), finding->bytes.length);
    return is_whole;
}

// With NULL for `bytes` it removes the file.
static bool view_write(void *context, const char *name, const Buffer *bytes, Buffer *why) {
    LedgerView *view = context;
    const Storage *real = view->ledger->real;
    const Finding *refusal = NULL;
    if (view->is_live) {
        Finding failure = {FINDING_UNWRITABLE, view->tick};
        if (!(bytes ? real->write(real->context, name, bytes, &failure.bytes)
                    : real->remove(real->context, name, &failure.bytes))) {
            add_finding(view->ledger, name, failure);
            refusal = &ARRAY_LAST(findings_of(view->ledger, name));
        }
    } else {
        refusal = finding_at(findings_of(view->ledger, name), view->tick, true);
    }
    if (refusal) {
        buffer_add_text(why, buffer_text(&refusal->bytes));
        return false;
    }
    Rewritten written = {memory_copy_text(name), {bytes ? FINDING_WHOLE : FINDING_MISSING}};
    if (bytes && !view->is_live) {
        buffer_add(&written.finding.bytes, buffer_text(bytes), bytes->length);
    }
    ARRAY_PUSH(&view->written, written);
    return true;
}

static bool view_remove(void *context, const char *name, Buffer *why) {
    return view_write(context, name, NULL, why);
}

static void view_hold(void *context, bool holds) {
    const LedgerView *view = context;
    if (view->is_live) {
        storage_hold(view->ledger->real, holds);
    }
}

const Storage *ledger_view_open(LedgerView *view, Ledger *ledger) {
    *view = (LedgerView){{view, view_has, view_read, view_write, view_remove, view_hold}, ledger};
    view->storage.game_id = ledger->real ? ledger->real->game_id : NULL;
    return ledger->real ? &view->storage : NULL;
}

void ledger_view_set_tick(LedgerView *view, int64_t tick) {
    for (int32_t i = 0; i < view->written.count; i++) {
        free(view->written.items[i].name);
        buffer_free(&view->written.items[i].finding.bytes);
    }
    view->written.count = 0;
    view->tick = tick;
}

void ledger_view_close(LedgerView *view) {
    ledger_view_set_tick(view, 0);
    ARRAY_FREE(&view->written);
}

void ledger_keep(Ledger *ledger, int64_t first_tick, int64_t last_tick) {
    for (int32_t file = 0; file < ledger->files.count; file++) {
        Findings *findings = &ledger->files.items[file];
        const Finding *oldest = finding_at(findings, first_tick, false);
        int64_t oldest_tick = oldest ? oldest->tick : first_tick;
        int32_t kept = 0;
        for (int32_t i = 0; i < findings->count; i++) {
            Finding *finding = &findings->items[i];
            bool is_later = finding->tick >= last_tick + (finding->kind != FINDING_UNWRITABLE);
            if (finding->tick < oldest_tick || is_later) {
                ledger->bytes -= finding_bytes(finding);
                buffer_free(&finding->bytes);
            } else {
                findings->items[kept++] = *finding;
            }
        }
        findings->count = kept;
    }
}

void ledger_free(Ledger *ledger) {
    ledger_keep(ledger, 0, -1);
    for (int32_t i = 0; i < ledger->files.count; i++) {
        ARRAY_FREE(&ledger->files.items[i]);
    }
    ARRAY_FREE(&ledger->files);
    arena_free(&ledger->arena);
}
