#include "tools/explore/knowledge.h"

#include "script/commands/runtime.h"
#include "script/game/queries.h"

#include <math.h>
#include <string.h>

enum { ANSWER_LASTS_FRAMES = 600 };

void knowledge_init(Knowledge *knowledge, const Subject *subject) {
    const Program *program = &subject->content->program;
    size_t sites = (size_t)program->sites.count;
    *knowledge = (Knowledge){subject, memory_new(sites, sizeof(uint16_t)),
                             memory_new(2 * sites, sizeof(uint64_t)),
                             memory_new((size_t)program->functions.count, sizeof(int32_t))};
    memset(knowledge->nearest, 0xff, 2 * sites * sizeof(uint64_t));
    for (int32_t i = 0; i < program->functions.count; i++) {
        const Function *function = &program->functions.items[i];
        for (int32_t j = 0; j < function->code_count; j++) {
            const Instruction *at = &function->code[j];
            knowledge->unreached_counts[i] += at->op == OP_TRACE && at->b == TRACE_COMMAND &&
                                              subject->authors[at->site] == AUTHOR_GAME;
        }
    }
}

void knowledge_free(Knowledge *knowledge) {
    free(knowledge->reached);
    free(knowledge->nearest);
    free(knowledge->unreached_counts);
    key_map_free(&knowledge->flags);
    key_map_free(&knowledge->values);
    key_map_free(&knowledge->hints.marks);
    ARRAY_FREE(&knowledge->hints.guesses);
    key_map_free(&knowledge->lore.passing);
    key_map_free(&knowledge->lore.value_counts);
}

static bool is_news(const Knowledge *knowledge, Clue clue) {
    switch (clue.kind) {
    case CLUE_REACHED:
        return (knowledge->reached[clue.key] >> clue.number & 1) == 0;
    case CLUE_NEARER:
        return clue.number < knowledge->nearest[clue.key];
    case CLUE_VALUE:
        return key_map_get(&knowledge->lore.value_counts, clue.number, 0) < FAMILY_MAX_VALUES &&
               !key_map_has(&knowledge->values, clue.key);
    case CLUE_FLAG:
        return !key_map_has(&knowledge->flags, clue.key);
    case CLUE_REVERSAL:
        return !key_map_has(&knowledge->lore.passing, clue.key);
    default:
        return !key_map_has(&knowledge->hints.marks, clue.key);
    }
}

bool knowledge_learn(Knowledge *knowledge, Clue clue) {
    KeyMap *counts = &knowledge->lore.value_counts;
    if (!is_news(knowledge, clue)) {
        return false;
    }
    switch (clue.kind) {
    case CLUE_REACHED:
        knowledge->reached[clue.key] |= (uint16_t)(1U << clue.number);
        knowledge->unreached_counts[knowledge->subject->content->program.sites.items[clue.key]
                                        .function] -= clue.number == TRACE_COMMAND;
        break;
    case CLUE_NEARER:
        knowledge->nearest[clue.key] = clue.number;
        break;
    case CLUE_VALUE:
        key_map_set(&knowledge->values, clue.key, 1);
        if (clue.number != 0) {
            int64_t count = key_map_get(counts, clue.number, 0) + 1;
            key_map_set(counts, clue.number, count);
            if (count == FAMILY_MAX_VALUES) {
                key_map_set(&knowledge->lore.passing, clue.number, 1);
            }
        }
        break;
    case CLUE_FLAG:
        key_map_set(&knowledge->flags, clue.key, 1);
        break;
    case CLUE_REVERSAL:
        key_map_set(&knowledge->lore.passing, clue.key, 1);
        break;
    default:
        key_map_set(&knowledge->hints.marks, clue.key, 1);
    }
    return true;
}

void knowledge_take_hints(Knowledge *knowledge, const Notes *notes, const Doings *doings) {
    Hints *hints = &knowledge->hints;
    hints->buttons |= doings->polled;
    hints->menu_buttons |= doings->ui_polled;
    hints->uses_mouse |= (doings->uses & USES_MOUSE) != 0;
    for (int32_t i = 0; i < notes->guesses.count; i++) {
        const Guess *guess = &notes->guesses.items[i];
        for (int32_t j = hints->guesses.count - 1; j >= 0; j--) {
            const Guess *known = &hints->guesses.items[j];
            if ((known->number == guess->number && strcmp(known->text, guess->text) == 0) ||
                (j == 0 && hints->guesses.count == GUESS_MAX_COUNT)) {
                ARRAY_REMOVE(&hints->guesses, j);
            }
        }
        ARRAY_PUSH(&hints->guesses, *guess);
    }
}

static bool is_loose_end(const Knowledge *knowledge, const Game *game, const Event *event) {
    const PageScripts *scripts = event_scripts(event);
    bool is_loose = has_untried_script(&knowledge->hints, event);
    for (int32_t i = 0; i < scripts->count; i++) {
        is_loose |= knowledge->unreached_counts[scripts->items[i].function] > 0;
    }
    const Variables *self = &event->blueprint->self;
    for (int32_t i = 0; i < self->count && !is_loose; i++) {
        const Variable *flag = &self->items[i];
        is_loose = type_is(flag->type, TYPE_BOOL) && flag->lasts != LASTS_VISIT &&
                   event->self[i].integer == game_constant(game, flag->first).integer &&
                   key_map_has(&knowledge->flags, self_family(flag)) &&
                   !key_map_has(&knowledge->lore.passing, self_family(flag));
    }
    return is_loose;
}

int32_t count_loose_ends(const Knowledge *knowledge, const Tester *tester) {
    const Game *game = tester->game;
    uint64_t region = region_key(game, tester_player(tester)->position);
    int32_t count = 0;
    for (int32_t i = 0; i < game->events.placed.count + game->events.spawned.count; i++) {
        ActorId id = event_here(game, i);
        const Actor *actor = world_actor(&game->world, id);
        count += actor && actor->on_map && region_key(game, actor->position) == region &&
                 is_loose_end(knowledge, game, game_event(game, id));
    }
    return count;
}

void notes_add(Notes *notes, Clue clue) {
    if (!is_news(notes->knowledge, clue)) {
        return;
    }
    bool is_nearer = clue.kind == CLUE_NEARER;
    uint64_t key = KEY_OF(clue.kind, clue.key, is_nearer ? 0 : clue.number);
    if (clue.number < (uint64_t)key_map_get(&notes->noted, key, -1)) {
        key_map_set(&notes->noted, key, (int64_t)clue.number);
        ARRAY_PUSH(&notes->clues, clue);
    }
}

static void add_guess(Notes *notes, int64_t number, const char *text) {
    Guess guess = {number};
    if (notes->guesses.count < GUESS_MAX_COUNT && strlen(text) < sizeof guess.text) {
        memcpy(guess.text, text, strlen(text));
        ARRAY_PUSH(&notes->guesses, guess);
    }
}

static bool follows_answer(const Notes *notes) {
    return notes->frames_since_answer > 0 && notes->frames_since_answer < ANSWER_LASTS_FRAMES;
}

// If `value` is what was entered, `other` is worth entering.
static void guess_from(Notes *notes, const Game *game, Type type, Value value, Value other) {
    if (type_is(type, TYPE_INT) && value.integer == game->entered_number) {
        add_guess(notes, other.integer, "");
    } else if (type_is(type, TYPE_TEXT) && other.text->length > 0 &&
               strlen(stage_answer_text(&game->stage)) == value.text->length) { // Even in capitals.
        add_guess(notes, 0, other.text->bytes);
    }
}

static void note_native(Notes *notes, const Game *game, const Thread *thread) {
    int32_t count;
    const Value *arguments = next_arguments(game, thread, &count);
    NativeHandler *handler = game->vm.program->natives.items[thread->at[1].c].handler;
    if (handler == runtime_compare.handler) {
        guess_from(notes, game, arguments[2].type, arguments[0], arguments[1]);
        guess_from(notes, game, arguments[2].type, arguments[1], arguments[0]);
    } else if (handler == runtime_is_in.handler) {
        Type type = arguments[2].type;
        for (int32_t i = 0; type_is_list(type) && i < arguments[1].list->count; i++) {
            guess_from(notes, game, type_item_of(type), arguments[0], arguments[1].list->items[i]);
        }
    } else {
        const MatchTable *cases = &game->content->matches.items[arguments[1].integer];
        bool is_text = handler == runtime_match_text.handler;
        bool is_answer = is_text
                             ? arguments[0].text->length == strlen(stage_answer_text(&game->stage))
                             : arguments[0].integer == game->entered_number;
        for (int32_t i = 0; is_answer && i < cases->names.count; i++) {
            add_guess(notes, is_text ? 0 : match_int_of(cases, i),
                      is_text ? cases->names.items[i] : "");
        }
    }
}

// Reals are compared in sixteenths.
static int64_t operand_of(const Instruction *test, Value value) {
    bool is_real = test->op >= OP_IF_EQ_REAL && test->op <= OP_IF_LE_REAL;
    return is_real ? (int64_t)(fmax(fmin(value.real, 1e15), -1e15) * 16) : value.integer;
}

static void note_comparison(Notes *notes, const Game *game, const Thread *thread) {
    enum { EQUAL, UNEQUAL, LESS, AT_MOST, AT_LEAST };
    static const uint8_t relations[] = {EQUAL, UNEQUAL,  LESS,  AT_MOST, EQUAL, UNEQUAL,
                                        LESS,  AT_LEAST, EQUAL, UNEQUAL, LESS,  AT_MOST};
    _Static_assert(COUNT_OF(relations) == OP_IF_LE_REAL - OP_IF_EQ + 1, "one for each opcode");
    const Instruction *test = thread->at + 1;
    const Value *registers = thread->registers + thread->base;
    int64_t left = operand_of(test, registers[test->a]);
    int64_t right =
        opcode_info[test->op].roles[1] == ROLE_IN ? operand_of(test, registers[test->b]) : test->b;
    int relation = relations[test->op - OP_IF_EQ];
    const bool outcomes[] = {left == right, left != right, left < right, left <= right,
                             left >= right};
    uint64_t gap =
        left > right ? (uint64_t)left - (uint64_t)right : (uint64_t)right - (uint64_t)left;
    uint64_t outcome = 2 * (uint64_t)thread->at->site + outcomes[relation];
    notes_add(notes, (Clue){CLUE_NEARER, outcome, 0});
    notes_add(notes, (Clue){CLUE_NEARER, outcome ^ 1, gap + (gap < UINT64_MAX)});

    if (follows_answer(notes) &&
        (left == game->entered_number) != (right == game->entered_number)) {
        int64_t other = left == game->entered_number ? right : left;
        add_guess(notes, other, "");
        if (relation >= LESS && other > INT64_MIN && other < INT64_MAX) {
            add_guess(notes, other + (other > game->entered_number ? 1 : -1), "");
        }
    }
}

void notes_trace(Notes *notes, const Tester *tester, TracePoint point, const Thread *thread) {
    const Game *game = tester->game;
    int32_t site = thread->at->site;
    if (point == TRACE_OPERATION) {
        const Instruction *next = thread->at + 1;
        if (tester->subject->authors[site] == AUTHOR_UI) {
            return;
        }
        if (next->op >= OP_IF_EQ && next->op <= OP_IF_LE_REAL) {
            const uint64_t *nearest = &notes->knowledge->nearest[2 * (size_t)site];
            if ((nearest[0] | nearest[1]) != 0 || follows_answer(notes)) {
                note_comparison(notes, game, thread);
            }
        } else if (next->op == OP_NATIVE && follows_answer(notes) &&
                   (tester->subject->uses[next->c] & USES_ANSWER)) {
            note_native(notes, game, thread);
        }
    } else if (point != TRACE_CHANGE && point != TRACE_FAULT &&
               !has_reached(notes->knowledge, thread->at)) {
        notes_add(notes, (Clue){CLUE_REACHED, (uint64_t)site, point});
    }
    const Fiber *fiber = point == TRACE_COMMAND && thread->depth == 0 ? game_fiber(game) : NULL;
    if (fiber && fiber->trigger <= TRIGGER_EVENT_TOUCH &&
        game->vm.program->sites.items[site].command == 0) {
        const Placement *placement = game_event(game, fiber->owner)->placement;
        notes_add(notes, (Clue){CLUE_MARK, mark_of_script(placement, fiber->function)});
    }
}

static void note_pages(Notes *notes, Game *game, ActorId id) {
    const Event *event = game_event(game, id);
    const Placement *placement = event->placement;
    const KeyMap *marks = &notes->knowledge->hints.marks;
    notes_add(notes, (Clue){CLUE_MARK, mark_of_page(placement, event->page)});
    for (int32_t page = event->page - 1; page >= 0; page--) {
        int32_t when = placement->blueprint->pages[page].when;
        Value holds;
        if (when != NO_FUNCTION && !key_map_has(marks, mark_of_page(placement, page)) &&
            !key_map_has(marks, mark_of_hidden_page(placement, page)) &&
            game_peek(game, when, id, NULL, &holds) && holds.integer) {
            notes_add(notes, (Clue){CLUE_MARK, mark_of_hidden_page(placement, page)});
        }
    }
}

void notes_add_state(Notes *notes, const Tester *tester, const FactList *facts) {
    Game *game = tester->game;
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        const Event *event = game_event(game, game->events.placed.items[i]);
        if (event->blueprint->conditions.any && event->page != NO_PAGE) {
            note_pages(notes, game, game->events.placed.items[i]);
        }
    }
    for (int32_t i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        uint64_t value = (uint64_t)fact->value;
        if (fact->kind == FACT_BLOCK) {
            notes_add(notes, (Clue){CLUE_VALUE, key_with(fact->slot, value)});
        } else if (fact->kind == FACT_FOE_HEALTH) {
            notes_add(notes, (Clue){CLUE_VALUE, KEY_OF(fact->family, (uintptr_t)fact->holder,
                                                       (uint64_t)(int64_t)(2 * fact_worth(fact)))});
        } else if (fact->kind == FACT_AMOUNT && fact_distance(fact) == 1) {
            notes_add(notes,
                      (Clue){CLUE_VALUE, key_with(fact->lasts ? fact->slot : fact->family, value)});
            notes_add(notes, (Clue){CLUE_FLAG, fact->lasts ? fact->family : 0});
        } else if (fact->kind == FACT_AMOUNT || fact->kind == FACT_LABEL) {
            notes_add(notes, (Clue){CLUE_VALUE, key_with(fact->family, value), fact->family});
        }
    }
}

void notes_free(Notes *notes) {
    ARRAY_FREE(&notes->clues);
    ARRAY_FREE(&notes->guesses);
    key_map_free(&notes->noted);
}
