#include "tools/explore/last_step.h"

#include "engine/text/tr.h"

#include <inttypes.h>

enum { STEP_ENDS_FRAMES = 40, MOST_CHANGES_NAMED = 3 };

typedef struct {
    const Lore *lore;
    FactList before;
    FactList now;
    uint64_t standing;
    Span span;
    const char *event;
    const Blueprint *blueprint;
    bool is_loss; // Something went back toward a new game there, as when a key is used.
} Blame;

static const Fact *find_fact(const FactList *facts, uint64_t slot) {
    for (int32_t i = 0; i < facts->count; i++) {
        if (facts->items[i].slot == slot) {
            return &facts->items[i];
        }
    }
    return NULL;
}

// What `was` has become.
static int64_t value_now(const FactList *facts, const Fact *was) {
    const Fact *now = find_fact(facts, was->slot);
    return now ? now->value : was->first;
}

static bool has_lost(const FactList *before, const FactList *now) {
    for (int32_t i = 0; i < before->count; i++) {
        if (before->items[i].kind == FACT_AMOUNT &&
            value_now(now, &before->items[i]) < before->items[i].value) {
            return true;
        }
    }
    return false;
}

static void blame_change(void *context, Tester *tester, TracePoint point, const Thread *thread) {
    Blame *blame = context;
    const Game *game = tester->game;
    if (point != TRACE_CHANGE || blame->is_loss || !game_fiber(game)) {
        return;
    }
    facts_gather(&blame->now, tester);
    uint64_t standing = facts_appraise(&blame->now, blame->lore).standing + game->requests.teleport;
    if (standing == blame->standing) {
        return;
    }
    blame->standing = standing;
    blame->is_loss = has_lost(&blame->before, &blame->now);
    const Event *event = game_event(game, game_fiber(game)->owner);
    CallFrame frame = thread_innermost_call(thread, game->vm.program);
    while (frame.site && author_of(frame.site->span) != AUTHOR_GAME) {
        frame = thread_outer_call(thread, game->vm.program, frame);
    }
    blame->span = frame.site         ? frame.site->span
                  : event->placement ? event->placement->span
                                     : event->blueprint->is.span;
    blame->event = event_name(event);
    blame->blueprint = event->blueprint;
}

static void add_change(Finding *finding, const Fact *fact, int64_t before, int64_t after) {
    const Variable *variable = fact->variable;
    Arena arena = {0};
    const char *holder = variable->owner ? "self" : fact->holder;
    const char *name =
        holder ? arena_format(&arena, "%s.%s", holder, variable->is.name) : variable->is.name;
    if (variable->type.kind == TYPE_BOOL) {
        buffer_format(&finding->notes, tr("`%s` became %s"), name, after ? "true" : "false");
    } else if (type_is(variable->type, TYPE_INT)) {
        buffer_format(&finding->notes, tr("`%s` went from %" PRId64 " to %" PRId64), name, before,
                      after);
    } else {
        buffer_format(&finding->notes, tr("`%s` changed"), name);
    }
    buffer_add_byte(&finding->notes, '\n');
    arena_free(&arena);
}

static void add_changes(Finding *finding, const FactList *before, const FactList *after) {
    int named = 0;
    for (int32_t i = 0; i < before->count + after->count && named < MOST_CHANGES_NAMED; i++) {
        const Fact *fact = i < before->count ? &before->items[i] : &after->items[i - before->count];
        int64_t was = value_now(before, fact);
        bool is_listed = i >= before->count && find_fact(before, fact->slot);
        if (fact->kind == FACT_AMOUNT && fact->variable && !is_listed &&
            was != value_now(after, fact)) {
            add_change(finding, fact, was, value_now(after, fact));
            named++;
        }
    }
}

static const Placement *find_pushed_block(const FactList *before, const FactList *after) {
    for (int32_t i = 0; i < after->count; i++) {
        const Fact *fact = &after->items[i];
        if (fact->kind == FACT_BLOCK && value_now(before, fact) != fact->value) {
            return fact->block;
        }
    }
    return NULL;
}

Finding describe_last_step(Tester *tester, const Lore *lore, const InputLog *way,
                           int64_t safe_frames, int64_t doomed_frames) {
    Blame blame = {lore};
    tester_replay(tester, way, 0, safe_frames);
    facts_gather(&blame.before, tester);
    blame.standing = facts_appraise(&blame.before, lore).standing;
    tester->observer = (Observer){&blame, .trace = blame_change};
    tester_replay(tester, way, safe_frames, doomed_frames);

    // The step may only have begun, onto a trapdoor or against a block.
    for (int frames = 0; !blame.event && frames < STEP_ENDS_FRAMES; frames++) {
        tester_hold(tester, 0, 1);
    }
    tester->observer = (Observer){0};
    facts_gather(&blame.now, tester);

    const Game *game = tester->game;
    const Placement *block = blame.is_loss ? NULL : find_pushed_block(&blame.before, &blame.now);
    Finding finding = {FINDING_DEAD_END, .span = blame.span};
    if (block) {
        finding.span = block->span;
        blame.blueprint = block->blueprint;
        buffer_format(&finding.message, tr("`%s` has been pushed like this"), block->name);
    } else if (blame.event || game->map == NOT_FOUND) {
        buffer_format(&finding.message, tr("`%s` has run this"), blame.event ? blame.event : "?");
    } else {
        const Definition *map = &game->content->maps.items[game->map].is;
        finding.span = map->span;
        buffer_format(&finding.message, tr("the player has come to [%d, %d] on `%s`"),
                      tester_cell(tester).x, tester_cell(tester).y, map->name);
    }
    add_changes(&finding, &blame.before, &blame.now);
    buffer_format(
        &finding.notes, "%s\n",
        tr("keep the player from this step until it is safe, or give a way on from there"));
    finding.key = KEY_OF(FINDING_DEAD_END, (uintptr_t)finding.span.file,
                         (uint64_t)span_line(finding.span), (uintptr_t)blame.blueprint);
    input_log_add_stretch(&finding.input, way, 0, doomed_frames);
    ARRAY_FREE(&blame.before);
    ARRAY_FREE(&blame.now);
    return finding;
}
