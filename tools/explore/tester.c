#include "tools/explore/tester.h"

#include "script/game/queries.h"
#include "script/game/save/snapshot.h"

#include <assert.h>
#include <string.h>

enum { POLL_LASTS_FRAMES = 30 };

void checkpoint_free(Checkpoint *checkpoint) {
    buffer_free(&checkpoint->snapshot);
    buffer_free(&checkpoint->files);
}

const Value *next_arguments(const Game *game, const Thread *thread, int32_t *count) {
    const Instruction *next = thread->at + 1;
    if (next->op == OP_NATIVE) {
        *count = game->vm.program->natives.items[next->c].argument_count;
        return &thread->registers[thread->base + next->b];
    }
    *count = 1;
    return next->op == OP_NATIVE_OF_THIS ? (const Value *)&game->vm.this_actor : NULL;
}

static bool is_in_foreground(const Game *game) {
    return game->scheduler.foreground && game_fiber(game) == game->scheduler.foreground;
}

static void note_native(Tester *tester, const Thread *thread, Author author) {
    const Instruction *native = thread->at + 1;
    Doings *doings = &tester->doings;
    unsigned uses = tester->subject->uses[native->c];
    doings->uses |= author == AUTHOR_GAME ? uses
                    : author == AUTHOR_UI ? 0
                                          : uses & ~(unsigned)USES_UNFOLLOWED;
    if (uses & USES_BUTTON) {
        ButtonSet button = BUTTON_BIT(thread->registers[thread->base + native->b].integer);
        *(author == AUTHOR_UI ? &doings->ui_polled : &doings->polled) |= button;
        if (is_in_foreground(tester->game)) {
            doings->polled_frame = tester->frames_played;
        }
    }
}

static bool trace(void *context, TracePoint point, const Thread *thread) {
    Tester *tester = context;
    if (!thread) {
        return false;
    }
    const uint8_t *authors = tester->subject->authors;
    Doings *doings = &tester->doings;
    int32_t site = thread->at->site;
    if (point == TRACE_OPERATION && thread->at[1].op == OP_NATIVE) {
        note_native(tester, thread, authors[site]);
    } else if (point == TRACE_COMMAND && is_in_foreground(tester->game)) {
        if (doings->foreground_site == NO_SITE ||
            authors[site] <= authors[doings->foreground_site]) {
            doings->foreground_site = site;
        }
    }
    if (tester->observer.trace) {
        tester->observer.trace(tester->observer.context, tester, point, thread);
    }
    return false;
}

static Mode find_mode(const Tester *tester) {
    const Game *game = tester->game;
    if (game->has_ended) {
        return MODE_ENDED;
    }
    if (game->stage.dialog.open > DIALOG_MESSAGE || game->preferences.controls.is_listening) {
        return MODE_ASKED;
    }
    if (game_has_control(game)) {
        return MODE_CONTROL;
    }
    bool is_polled = tester->frames_played - tester->doings.polled_frame <= POLL_LASTS_FRAMES;
    return is_polled && !stage_is_open(&game->stage) ? MODE_POLLED : MODE_WATCHING;
}

void tester_init(Tester *tester, const Subject *subject) {
    *tester = (Tester){subject, game_new_unbegun(subject->content, (GameOptions){0})};
    store_init(&tester->store, NULL);
}

static void drop_game(Tester *tester) {
    if (tester->game) {
        tester->game->options.storage = NULL; // Or it would write as it goes.
    }
    game_free(tester->game);
    tester->game = NULL;
}

void tester_free(Tester *tester) {
    drop_game(tester);
    game_free(tester->fresh);
    store_free(&tester->store);
    input_log_free(&tester->input);
}

void tester_take(Tester *tester, Game *game) {
    drop_game(tester);
    tester->game = game;
    game->options.storage = &tester->store.storage;
    tester->input.runs.count = 0;
    tester->input.frames = 0;
    tester->doings = (Doings){.foreground_site = NO_SITE, .polled_frame = INT32_MIN};
    tester->mode = find_mode(tester);
    tester->has_jumped = false;
    tester->has_stopped = game->has_ended;
}

// Each file is its name with a NUL, its length, and its bytes.
static void unpack_files(Store *store, const Buffer *files) {
    for (size_t at = 0; at < files->length;) {
        StoredFile file = {files->bytes + at};
        at += strlen(file.name) + 1;
        memcpy(&file.length, files->bytes + at, sizeof file.length);
        file.bytes = files->bytes + at + sizeof file.length;
        at += sizeof file.length + file.length;
        store_add_file(store, file);
    }
}

void tester_load(Tester *tester, const Checkpoint *checkpoint) {
    const Subject *subject = tester->subject;
    GameOptions options = {subject->opening->seed, .storage = &tester->store.storage};
    drop_game(tester);
    store_free(&tester->store);
    store_init(&tester->store, NULL);
    if (checkpoint->snapshot.length == 0) {
        store_add_recorded(&tester->store, subject->opening);
        tester_take(tester, game_new(subject->content, options));
        return;
    }
    unpack_files(&tester->store, &checkpoint->files);
    Buffer why = {0};
    Game *game = game_like_from_snapshot(tester->fresh, options, &checkpoint->snapshot, &why);
    assert(game);
    game_clear_output(game);
    tester_take(tester, game);
}

bool tester_save(Tester *tester, Checkpoint *checkpoint) {
    const Store *store = &tester->store;
    Buffer why = {0};
    *checkpoint = (Checkpoint){0};
    bool fits = game_snapshot(tester->game, &checkpoint->snapshot, &why);
    buffer_free(&why);
    for (int32_t i = 0; fits && i < store->items.count; i++) {
        const StoreItem *item = &store->items.items[i];
        const char *name = store->names.names.items[i];
        if (item->is_in_memory) {
            buffer_add(&checkpoint->files, name, strlen(name) + 1);
            buffer_add(&checkpoint->files, &item->bytes.length, sizeof item->bytes.length);
            buffer_add(&checkpoint->files, buffer_text(&item->bytes), item->bytes.length);
        }
    }
    if (!fits) {
        checkpoint_free(checkpoint);
    }
    return fits;
}

bool tester_step(Tester *tester, Input input) {
    if (tester->has_stopped) {
        return false;
    }
    Game *game = tester->game;
    int64_t frame = game->frame;
    game->vm.tracer = trace;
    game->vm.tracer_context = tester;
    tester->frames_played++;
    game_step(game, input);
    input_log_add(&tester->input, input);
    tester->has_jumped = game->frame != frame + 1 || game->slots.was_loaded;
    tester->mode = find_mode(tester);
    if (tester->mode == MODE_CONTROL) {
        tester->doings.foreground_site = NO_SITE;
    }
    const Observer *observer = &tester->observer;
    tester->has_stopped =
        (observer->after_frame && !observer->after_frame(observer->context, tester)) ||
        game->has_ended || tester->subject->must_stop;
    return !tester->has_stopped;
}

bool tester_play(Tester *tester, const InputRun *runs, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Input input = runs[i].input;
        for (int64_t frame = 0; frame < runs[i].frames; frame++) {
            if (!tester_step(tester, input)) {
                return false;
            }
            input = (Input){input.held, input.mouse_px};
        }
    }
    return true;
}

void tester_replay(Tester *tester, const InputLog *log, int64_t first, int64_t end) {
    if (first == 0) {
        tester_load(tester, &(Checkpoint){0});
    }
    for (int64_t frame = first; frame < end && tester_step(tester, input_log_at(log, frame));
         frame++) {
    }
}

static ButtonSet with_their_keys(const Subject *subject, ButtonSet buttons) {
    ButtonSet held = 0;
    for (; buttons != 0; buttons &= buttons - 1) {
        held |= subject->presses[__builtin_ctzll(buttons)];
    }
    return held;
}

bool tester_hold(Tester *tester, ButtonSet buttons, int64_t frames) {
    Input input = {with_their_keys(tester->subject, buttons), tester->game->buttons.mouse_px};
    Mode mode = tester->mode;
    for (int64_t i = 0; i < frames; i++) {
        if (!tester_step(tester, input) || tester->mode != mode) {
            return false;
        }
    }
    return true;
}

bool tester_tap(Tester *tester, ButtonSet buttons) {
    bool is_held = (tester->game->buttons.held & with_their_keys(tester->subject, buttons)) != 0;
    return (!is_held || tester_hold(tester, 0, 1)) && tester_hold(tester, buttons, 1);
}

bool tester_is_at_goal(Tester *tester) {
    Game *game = tester->game;
    Value holds;
    return tester->subject->goal != NO_FUNCTION &&
           game_peek(game, tester->subject->goal, game->events.outsider, NULL, &holds) &&
           holds.integer != 0;
}

uint64_t tester_question(const Tester *tester, bool *is_menu) {
    const Game *game = tester->game;
    const Fiber *fiber =
        game->scheduler.speaker ? game->scheduler.speaker : game->scheduler.foreground;
    uint64_t key = 0;
    *is_menu = fiber && fiber->thread.at;
    CallFrame frame =
        *is_menu ? thread_innermost_call(&fiber->thread, game->vm.program) : (CallFrame){0};
    for (; frame.site; frame = thread_outer_call(&fiber->thread, game->vm.program, frame)) {
        key = key_with(key, (uintptr_t)frame.site);
        *is_menu &= tester->subject->authors[frame.at->site] == AUTHOR_UI;
    }
    return key;
}
