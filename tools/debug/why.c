#include "tools/debug/why.h"

#include "engine/text/tr.h"
#include "script/compile/terms.h"
#include "script/game/travellers.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"

typedef struct {
    const Debuggee *debuggee;
    Arena *arena;
    Reasons reasons;
} Explanation;

static Reason *add(Explanation *explanation, int32_t depth, Verdict verdict, const char *text) {
    ARRAY_PUSH_IN(explanation->arena, &explanation->reasons,
                  (Reason){text, depth, verdict, {""}, NOT_FOUND});
    return &ARRAY_LAST(&explanation->reasons);
}

static const char *name_of(const Explanation *explanation, ActorId event) {
    Buffer name = {0};
    event_show(explanation->debuggee->game, event, &name);
    return arena_take(explanation->arena, &name);
}

static void add_script(Explanation *explanation, const Fiber *fiber, bool is_foreground) {
    Arena *arena = explanation->arena;
    const Game *game = explanation->debuggee->game;
    const char *text =
        arena_format(arena,
                     is_foreground ? tr("The `%s` script of `%s` has the foreground (%s).")
                                   : tr("The `%s` script of `%s` keeps the player waiting (%s)."),
                     trigger_word(game, fiber, arena), name_of(explanation, fiber->owner),
                     script_waits(game, fiber, arena));
    Reason *reason = add(explanation, 1, VERDICT_NONE, text);
    reason->source = script_line(explanation->debuggee, fiber, arena);
    reason->script = fiber->serial;
}

static void add_auto(Explanation *explanation, ActorId id) {
    const Game *game = explanation->debuggee->game;
    const Event *event = game_event(game, id);
    int32_t function =
        page_scripts_first(&event->blueprint->pages[event->page].scripts, TRIGGER_AUTO);
    const char *text = arena_format(
        explanation->arena,
        event->kind == EVENT_STAND_IN
            ? tr("`%s` has an `auto`, which runs again and again until its `when` is false.")
            : tr("`%s` has an `auto`, which runs again and again until its page changes or it is "
                 "erased."),
        name_of(explanation, id));
    add(explanation, 1, VERDICT_NONE, text)->source =
        source_line_of(game->content->program.functions.items[function].span, explanation->arena);
}

static void add_holders(Explanation *explanation) {
    enum { MOST_OF_A_KIND = 20 };
    const Game *game = explanation->debuggee->game;
    const Scheduler *scheduler = &game->scheduler;
    if (scheduler->foreground) {
        add_script(explanation, scheduler->foreground, true);
    }
    for (int32_t i = 0; i < scheduler->foreground_queue.count && i < MOST_OF_A_KIND; i++) {
        add_script(explanation, scheduler->foreground_queue.items[i], false);
    }
    for (int32_t i = 0; i < scheduler->autos.count && i < MOST_OF_A_KIND; i++) {
        add_auto(explanation, scheduler->autos.items[i]);
    }
    bool is_asking = stage_is_open(&game->stage) || game->preferences.controls.is_listening;
    if (is_asking && scheduler->speaker && scheduler->speaker != scheduler->foreground) {
        add_script(explanation, scheduler->speaker, false);
    } else if (is_asking && !scheduler->speaker) {
        add(explanation, 1, VERDICT_NONE, tr("A window is open."));
    }
}

Reasons debugger_why_no_control(Debugger *debugger, Arena *arena) {
    const Game *game = debugger_game(debugger);
    const Actor *player = world_actor(&game->world, PLAYER_ID);
    Explanation explanation = {debuggee_of(debugger), arena};
    if (game->has_ended) {
        add(&explanation, 0, VERDICT_FALSE, tr("No: the game has ended."));
    } else if (!game_has_control(game)) {
        add(&explanation, 0, VERDICT_FALSE, tr("No: the player does not have control."));
        add_holders(&explanation);
    } else if (!player->on_map) {
        add(&explanation, 0, VERDICT_FALSE, tr("No: the player is on no map."));
    } else if (route_is_running(player)) {
        add(&explanation, 0, VERDICT_FALSE,
            tr("No: the player is following a `move` or a `walk`."));
    } else {
        add(&explanation, 0, VERDICT_TRUE, tr("Yes: the player has control."));
    }
    return explanation.reasons;
}

// A part that is no value by itself, such as a library's name, is left out.
static Verdict add_term(Explanation *explanation, EvalContext context, Term term) {
    const Debuggee *debuggee = explanation->debuggee;
    CompiledQuery compiled = eval_compile_reading(debuggee, context, term.text, TYPE(TYPE_VOID));
    if (compiled.problem) {
        return VERDICT_NONE;
    }
    Type type = compiled.query.type;
    Verdict verdict = VERDICT_ERROR;
    Buffer shown = {0};
    Value value;
    if (eval_peek(debuggee, context, compiled.query, &value, &shown)) {
        verdict = value.integer ? VERDICT_TRUE : VERDICT_FALSE;
        verdict = type_is(type, TYPE_BOOL) ? verdict : VERDICT_NONE;
        value_show(debuggee->game, type, value, VALUE_SHOWN_BYTES, &shown);
        value_release(debuggee->game, type, value);
    }
    const char *format = term.depth == 0 ? tr("when `%s` is %s") : tr("`%s` is %s");
    if (verdict == VERDICT_ERROR) {
        format = term.depth == 0 ? tr("when `%s` fails: %s") : tr("`%s` fails: %s");
    }
    add(explanation, term.depth + 1, verdict,
        arena_format(explanation->arena, format, term.text, buffer_text(&shown)));
    buffer_free(&shown);
    return verdict;
}

static void add_page(Explanation *explanation, ActorId id, int32_t number) {
    const Debuggee *debuggee = explanation->debuggee;
    const Event *event = game_event(debuggee->game, id);
    int32_t when = event->blueprint->pages[number].when;
    int32_t heading = explanation->reasons.count;
    add(explanation, 0, VERDICT_NONE, "");

    bool holds = true;
    if (when == NO_FUNCTION) {
        add(explanation, 1, VERDICT_TRUE, tr("It has no `when`."));
    } else {
        Site site = {.function = when};
        Terms terms = condition_terms(debuggee->build->compiler, when, explanation->arena);
        for (int32_t i = 0; i < terms.count; i++) {
            Verdict verdict = add_term(explanation, (EvalContext){id, {&site}}, terms.items[i]);
            holds = i == 0 ? verdict == VERDICT_TRUE : holds;
        }
        explanation->reasons.items[heading].source = source_line_of(
            debuggee->game->content->program.functions.items[when].span, explanation->arena);
    }

    const char *format = holds ? tr("Page %d could be active") : tr("Page %d is not active");
    if (number == event->page) {
        format = holds ? tr("Page %d is active") : tr("Page %d is active until this frame ends");
    } else if (holds && number < event->page) {
        format = tr("Page %d is not active, since a later page wins");
    }
    explanation->reasons.items[heading].text = arena_format(explanation->arena, format, number + 1);
    explanation->reasons.items[heading].verdict =
        number == event->page ? VERDICT_TRUE : VERDICT_NONE;
}

static const char *standing_of(const Game *game, ActorId id, const char *name, Arena *arena) {
    const Event *event = game_event(game, id);
    if (event_is_on_its_way(game, id)) {
        return arena_format(arena, tr("`%s` is on its way after the player."), name);
    }
    if (!event_is_here(game, id)) {
        return arena_format(arena, tr("`%s` is on another map, `%s`."), name,
                            game->content->maps.items[event->placement->map].is.name);
    }
    if (event->is_erased || event->is_gone) {
        return arena_format(arena,
                            event->placement
                                ? tr("`%s` has been erased, until its map is entered again.")
                                : tr("`%s` has been erased."),
                            name);
    }
    if (event->page == NO_PAGE) {
        return arena_format(arena, tr("`%s` is absent, since no page's `when` is true."), name);
    }
    return arena_format(arena, tr("`%s` shows page %d of %d."), name, event->page + 1,
                        event->blueprint->page_count);
}

Reasons debugger_why_page(Debugger *debugger, const char *event, Arena *arena) {
    Explanation explanation = {debuggee_of(debugger), arena};
    const Game *game = debugger_game(debugger);
    ActorId id = event_of_key(explanation.debuggee, event);
    if (id == NO_ACTOR) {
        return explanation.reasons;
    }
    const Event *found = game_event(game, id);
    const char *text = standing_of(game, id, name_of(&explanation, id), arena);
    add(&explanation, 0, found->page == NO_PAGE ? VERDICT_FALSE : VERDICT_NONE, text);
    for (int32_t page = 0; page < found->blueprint->page_count; page++) {
        add_page(&explanation, id, page);
    }
    return explanation.reasons;
}
