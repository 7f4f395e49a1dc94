#include "script/game/save/slots.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"
#include "engine/text/utf8.h"
#include "script/game/faults.h"
#include "script/game/save/file.h"
#include "script/game/save/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[sizeof "slot-65535.save"];
} SlotName;

static SlotName slot_name(int32_t slot) {
    SlotName name;
    snprintf(name.text, sizeof name.text, "slot-%" PRIu16 ".save", (uint16_t)slot);
    return name;
}

static void forget_known(Slots *slots) {
    arena_free(&slots->known_arena);
    slots->known = NULL;
}

static void set_error(Slots *slots, const char *error) {
    free(slots->error);
    slots->error = error ? memory_copy_text(error) : NULL;
}

static void drop_requests(Slots *slots) {
    for (int32_t i = 0; i < slots->requests.count; i++) {
        free(slots->requests.items[i].summary);
    }
    ARRAY_FREE(&slots->requests);
}

void slots_clear(Slots *slots) {
    drop_requests(slots);
    forget_known(slots);
    free(slots->error);
    *slots = (Slots){0};
}

void slots_copy(Slots *slots, const Slots *from) {
    *slots = (Slots){.was_loaded = from->was_loaded, .just_loaded = from->just_loaded};
    set_error(slots, from->error);
    ARRAY_COPY(&slots->requests, &from->requests);
    for (int32_t i = 0; i < slots->requests.count; i++) {
        slots->requests.items[i].summary = memory_copy_text(from->requests.items[i].summary);
    }
}

const SlotInfo *slot_info(Game *game, int32_t slot) {
    Slots *slots = &game->slots;
    Arena *arena = &slots->known_arena;
    if (!slots->known) {
        slots->known = ARENA_NEW(arena, const SlotInfo *, SLOT_COUNT);
    }
    if (!slots->known[slot]) {
        SaveFile file = save_file_open(game, slot_name(slot).text);
        SlotInfo info = {
            .is_whole = file.status == SAVE_WHOLE,
            .is_damaged = file.status == SAVE_REFUSED,
            .place = arena_text(arena, file.label.place),
            .summary = arena_text(arena, file.label.summary),
            .seconds = file.label.seconds,
        };
        slots->known[slot] = arena_copy(arena, &info, 1, sizeof info);
        save_file_close(&file);
    }
    return slots->known[slot];
}

static SaveLabel label_of(const Game *game, const char *summary) {
    SaveLabel label = {"", summary, game->frame / game->content->settings.frames_per_second};
    if (game->map != NOT_FOUND) {
        const Definition *map = &game->content->maps.items[game->map].is;
        label.place = map->title ? map->title : map->name;
    }
    return label;
}

// A save that could not be loaded must not take the place of one that can.
bool slot_save(Game *game, int32_t slot, const char *summary, Buffer *why) {
    Buffer body = {0};
    Buffer reason = {0};
    bool succeeded =
        game_portable_snapshot(game, &body, &reason) && snapshot_is_sound(game, &body, &reason) &&
        save_file_write(game, slot_name(slot).text, label_of(game, summary), &body, &reason);
    buffer_free(&body);
    forget_known(&game->slots);
    if (!succeeded) {
        reason_add_caused(why, buffer_text(&reason), "cannot save to slot %" PRId32, slot);
    }
    buffer_free(&reason);
    return succeeded;
}

bool slot_load(Game *game, int32_t slot, Buffer *why) {
    Buffer body = {0};
    SaveFile file = save_file_open(game, slot_name(slot).text);
    bool succeeded = file.status == SAVE_WHOLE && save_file_unpack(&file, &body) &&
                     game_restore(game, &body, RESTORE_SAVE, &file.why);
    if (!succeeded) {
        reason_add_caused(why, buffer_text(&file.why), "cannot load slot %" PRId32, slot);
    }
    save_file_close(&file);
    buffer_free(&body);
    return succeeded;
}

static bool slot_delete(Game *game, int32_t slot, Buffer *why) {
    const Storage *storage = game->options.storage;
    Buffer reason = {0};
    bool succeeded = !storage || storage->remove(storage->context, slot_name(slot).text, &reason);
    forget_known(&game->slots);
    if (!succeeded) {
        reason_add_caused(why, buffer_text(&reason), "cannot delete slot %" PRId32, slot);
    }
    buffer_free(&reason);
    return succeeded;
}

static bool replaces(const SlotRequest *request, const SlotRequest *earlier) {
    if (request->action == SLOT_LOAD || earlier->action == SLOT_LOAD) {
        return request->action == earlier->action;
    }
    return request->slot == earlier->slot;
}

void slots_request(Game *game, SlotAction action, int32_t slot, const char *summary) {
    Slots *slots = &game->slots;
    SlotRequest request = {action, slot, memory_copy_text(summary), game_fiber(game)->serial};
    for (int32_t i = 0; i < slots->requests.count; i++) {
        if (replaces(&request, &slots->requests.items[i])) {
            free(slots->requests.items[i].summary);
            slots->requests.items[i] = request;
            return;
        }
    }
    ARRAY_PUSH(&slots->requests, request);
}

static void report_failure(Game *game, const SlotRequest *request, const char *error) {
    Span span = {0};
    for (int32_t i = 0; i < game->scheduler.all.count; i++) {
        if (game->scheduler.all.items[i]->serial == request->asker) {
            span = fiber_span(game, game->scheduler.all.items[i]);
        }
    }
    diag_warning(&game->output.problems, "failed-save", span, "%s", error);
}

// The player's hands are where they are, whatever was held when the save was made.
static bool load_with_live_buttons(Game *game, int32_t slot, Buffer *why) {
    Buttons buttons = game->buttons;
    bool succeeded = slot_load(game, slot, why);
    game->buttons = buttons;
    return succeeded;
}

// A failure replaces what `error` holds.
static bool carry_out(Game *game, SlotRequest request, Buffer *error) {
    Buffer why = {0};
    bool succeeded = false;
    switch (request.action) {
    case SLOT_SAVE:
        succeeded = slot_save(game, request.slot, request.summary, &why);
        break;
    case SLOT_DELETE:
        succeeded = slot_delete(game, request.slot, &why);
        break;
    case SLOT_LOAD:
        succeeded = load_with_live_buttons(game, request.slot, &why);
        break;
    }
    if (!succeeded) {
        report_failure(game, &request, why.bytes);
        buffer_truncate(error, 0);
        const char *english = reason_in_english(why.bytes);
        utf8_add_visible(error, english, strlen(english)); // A path may be in any encoding.
    }
    buffer_free(&why);
    return succeeded;
}

bool slots_carry_out(Game *game, bool may_load) {
    Slots *slots = &game->slots;
    if (slots->requests.count == 0) {
        return false;
    }
    always_store(game);
    set_error(slots, NULL);

    Buffer error = {0};
    SlotRequest load = {0};
    for (int32_t i = 0; i < slots->requests.count; i++) {
        if (slots->requests.items[i].action == SLOT_LOAD) {
            load = slots->requests.items[i];
        } else {
            carry_out(game, slots->requests.items[i], &error);
        }
    }
    drop_requests(slots);
    bool has_loaded = may_load && load.action == SLOT_LOAD && carry_out(game, load, &error);
    if (!has_loaded) {
        set_error(slots, error.bytes);
    }
    buffer_free(&error);
    return has_loaded;
}
