// Why scripts ended. Only the last ending of each is kept, so that a crowd hides no other.
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"
#include "tools/debug/why.h"

#include <inttypes.h>

static const char *why_stale(const Game *game, const Event *event) {
    if (event->placement && event->placement->map != game->map) {
        return TR_LATER("the player left the map of `%s`");
    }
    if (event->is_erased || event->is_gone) {
        return event->placement ? TR_LATER("`%s` was erased")
                                : TR_LATER("`%s` was erased, or left behind on its map");
    }
    if (event->page == NO_PAGE) {
        return TR_LATER("no `when` of `%s` was true any more");
    }
    return game->requests.teleport && game->requests.reenter && event->placement
               ? TR_LATER("the map of `%s` was entered anew")
               : TR_LATER("`%s` turned to another page");
}

void endings_note(Debugger *debugger, const Fiber *fiber, Ending ending) {
    const Playhead *shown = &debugger->shown;
    const Game *game = shown->debuggee.game;
    const Event *event = game_event(game, fiber->owner);
    if (fiber->function >= shown->debuggee.build->own_function_count) {
        return;
    }
    while (debugger->endings.count <= fiber->function) {
        ARRAY_PUSH(&debugger->endings, (ScriptEnding){0});
    }
    const char *reason = ending == ENDING_FAILED ? TR_LATER("`%s` met an error, which the log has")
                                                 : TR_LATER("`%s` had nothing more to run");
    int32_t last_site = shown->last_script == fiber->serial ? shown->last_site : NO_SITE;
    debugger->endings.items[fiber->function] = (ScriptEnding){
        .reason = ending == ENDING_STALE ? why_stale(game, event) : reason,
        .is_cut_short = ending != ENDING_FINISHED,
        .tick = shown->tick + shown->is_mid_frame,
        .frame = game->frame,
        .site = fiber->thread.at ? fiber->thread.at->site : last_site,
        .event = event_name(event),
        .spawn_number = event_spawn_number(game, fiber->owner),
    };
}

void endings_forget_later(Debugger *debugger) {
    for (int32_t i = 0; i < debugger->endings.count; i++) {
        if (debugger->endings.items[i].tick > debugger->shown.tick) {
            debugger->endings.items[i].reason = NULL;
        }
    }
}

static bool has_ended(const Debugger *debugger, int32_t function) {
    return function < debugger->endings.count && debugger->endings.items[function].reason &&
           debugger->endings.items[function].tick <=
               debugger->shown.tick + debugger->shown.is_mid_frame;
}

Reason debugger_last_ending(Debugger *debugger, int32_t function, Arena *arena) {
    if (!has_ended(debugger, function)) {
        return (Reason){0};
    }
    const Build *build = debuggee_of(debugger)->build;
    const Function *script = &build->content->program.functions.items[function];
    const ScriptEnding *ending = &debugger->endings.items[function];
    const char *event = arena_format(arena, ending->spawn_number > 0 ? "%s #%" PRId64 : "%s",
                                     ending->event, ending->spawn_number);
    return (Reason){
        .text = arena_format(arena, tr("`%s` ended in frame %" PRId64 ": %s."), script->name,
                             ending->frame, arena_format(arena, tr(ending->reason), event)),
        .verdict = ending->is_cut_short ? VERDICT_FALSE : VERDICT_TRUE,
        .source = ending->site == NO_SITE ? source_line_of(script->span, arena)
                                          : build_line(build, ending->site, arena),
        .script = NOT_FOUND,
    };
}

typedef struct {
    int64_t tick;
    int32_t function;
} Dated;

static int compare_dates(const void *first, const void *second) {
    const Dated *a = first;
    const Dated *b = second;
    return a->tick != b->tick ? (a->tick < b->tick) - (a->tick > b->tick)
                              : a->function - b->function;
}

Reasons debugger_why_ended(Debugger *debugger, Arena *arena) {
    Dated *dates = ARENA_NEW(arena, Dated, (size_t)debugger->endings.count + 1);
    size_t count = 0;
    for (int32_t i = 0; i < debugger->endings.count; i++) {
        if (has_ended(debugger, i)) {
            dates[count++] = (Dated){debugger->endings.items[i].tick, i};
        }
    }
    qsort(dates, count, sizeof *dates, compare_dates);
    Reasons reasons = {0};
    for (size_t i = 0; i < count && i < WHY_MAX_ENDINGS; i++) {
        ARRAY_PUSH_IN(arena, &reasons, debugger_last_ending(debugger, dates[i].function, arena));
    }
    return reasons;
}
