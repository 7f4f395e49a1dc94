#include "tools/debug/why.h"

#include "script/compile/terms.h"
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

static void add_script(Explanation *explanation, const Fiber *fiber, const char *role) {
    Arena *arena = explanation->arena;
    const char *text = arena_format(arena, "The `%s` script of `%s` %s%s.", trigger_word(fiber),
                                    name_of(explanation, fiber->owner), role,
                                    script_waits(explanation->debuggee->game, fiber, arena));
    Reason *reason = add(explanation, 1, VERDICT_NONE, text);
    reason->source = script_line(explanation->debuggee, fiber, arena);
    reason->script = fiber->serial;
}

static void add_auto(Explanation *explanation, ActorId id) {
    const Game *game = explanation->debuggee->game;
    const Event *event = game_event(game, id);
    int32_t function = event->blueprint->pages[event->page].scripts[TRIGGER_AUTO];
    const char *text = arena_format(
        explanation->arena, "`%s` has an `auto`, which runs again and again until %s.",
        name_of(explanation, id),
        event->kind == EVENT_STAND_IN ? "its `when` is false" : "its page changes or it is erased");
    add(explanation, 1, VERDICT_NONE, text)->source =
        source_line_of(game->content->program.functions.items[function].span, explanation->arena);
}

static void add_holders(Explanation *explanation) {
    enum { MOST_OF_A_KIND = 20 };
    const Game *game = explanation->debuggee->game;
    const Scheduler *scheduler = &game->scheduler;
    if (scheduler->foreground) {
        add_script(explanation, scheduler->foreground, "has the foreground, and ");
    }
    for (int32_t i = 0; i < scheduler->foreground_queue.count && i < MOST_OF_A_KIND; i++) {
        add_script(explanation, scheduler->foreground_queue.items[i], "");
    }
    for (int32_t i = 0; i < scheduler->autos.count && i < MOST_OF_A_KIND; i++) {
        add_auto(explanation, scheduler->autos.items[i]);
    }
    bool is_asking = stage_is_open(&game->stage) || game->preferences.controls.is_listening;
    if (is_asking && scheduler->speaker && scheduler->speaker != scheduler->foreground) {
        add_script(explanation, scheduler->speaker, "");
    } else if (is_asking && !scheduler->speaker) {
        add(explanation, 1, VERDICT_NONE, "A window is open.");
    }
}

Reasons debugger_why_no_control(Debugger *debugger, Arena *arena) {
    const Game *game = debugger_game(debugger);
    const Actor *player = world_actor(&game->world, PLAYER_ID);
    Explanation explanation = {debuggee_of(debugger), arena};
    if (game->has_ended) {
        add(&explanation, 0, VERDICT_FALSE, "No: the game has ended.");
    } else if (!game_has_control(game)) {
        add(&explanation, 0, VERDICT_FALSE, "No: the player does not have control.");
        add_holders(&explanation);
    } else if (!player->on_map) {
        add(&explanation, 0, VERDICT_FALSE, "No: the player is on no map.");
    } else if (route_is_running(player)) {
        add(&explanation, 0, VERDICT_FALSE, "No: the player is following a `move` or a `walk`.");
    } else {
        add(&explanation, 0, VERDICT_TRUE, "Yes: the player has control.");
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
    add(explanation, term.depth + 1, verdict,
        arena_format(explanation->arena, "%s`%s` %s %s", term.depth == 0 ? "when " : "", term.text,
                     verdict == VERDICT_ERROR ? "fails:" : "is", buffer_text(&shown)));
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
        add(explanation, 1, VERDICT_TRUE, "It has no `when`.");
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

    const char *state = holds ? "could be active" : "is not active";
    if (number == event->page) {
        state = holds ? "is active" : "is active until this frame ends";
    } else if (holds && number < event->page) {
        state = "is not active, since a later page wins";
    }
    explanation->reasons.items[heading].text =
        arena_format(explanation->arena, "Page %d %s", number + 1, state);
    explanation->reasons.items[heading].verdict =
        number == event->page ? VERDICT_TRUE : VERDICT_NONE;
}

static const char *standing_of(const Game *game, const Event *event, Arena *arena) {
    if (event->placement && event->placement->map != game->map) {
        return arena_format(arena, "is on another map, `%s`",
                            game->content->maps.items[event->placement->map].is.name);
    }
    if (event->is_erased || event->is_gone) {
        return event->placement ? "has been erased, until its map is entered again"
                                : "has been erased";
    }
    if (event->page == NO_PAGE) {
        return "is absent, since no page's `when` is true";
    }
    return arena_format(arena, "shows page %d of %d", event->page + 1,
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
    const char *text =
        arena_format(arena, "`%s` %s.", name_of(&explanation, id), standing_of(game, found, arena));
    add(&explanation, 0, found->page == NO_PAGE ? VERDICT_FALSE : VERDICT_NONE, text);
    for (int32_t page = 0; page < found->blueprint->page_count; page++) {
        add_page(&explanation, id, page);
    }
    return explanation.reasons;
}
