#include "tools/explore/unreached.h"

#include "engine/text/tr.h"
#include "script/compile/compiler.h"
#include "script/compile/index/index.h"

#include <string.h>

enum { QUOTE_MAX_BYTES = 200 };

const char *const gap_kind_names[] = {"map", "event", "page", "option", "lines"};

// Commands that never ran, with the gap that says why.
typedef struct {
    Span first;
    Span last;
    int32_t gap;
} Stretch;

typedef struct {
    Coverage *coverage;
    const Content *content;
    const Knowledge *knowledge;
    bool *is_explained; // By function: a gap has said why it never ran.
    KeyMap reached;
    Span *conditions; // By function: where its text is.
    ARRAY(Stretch) stretches;
} Survey;

static Span span_of(const Content *content, const Instruction *instruction) {
    return content->program.sites.items[instruction->site].span;
}

static bool is_trace(const Instruction *instruction, TracePoint point) {
    return instruction->op == OP_TRACE && instruction->b == (int32_t)point;
}

static uint64_t trace_key(const Content *content, const Instruction *trace) {
    Span span = span_of(content, trace);
    return KEY_OF((uintptr_t)span.file, span.offset, (uint64_t)trace->b);
}

// By their places, since YAML's anchors make several scripts of one.
static KeyMap list_reached(const Content *content, const Knowledge *knowledge) {
    KeyMap reached = {0};
    for (int32_t i = 0; i < content->program.functions.count; i++) {
        const Function *function = &content->program.functions.items[i];
        for (int32_t j = 0; knowledge->subject->is_played[i] && j < function->code_count; j++) {
            if (function->code[j].op == OP_TRACE && has_reached(knowledge, &function->code[j])) {
                key_map_set(&reached, trace_key(content, &function->code[j]), 0);
            }
        }
    }
    return reached;
}

static Tally tally_traces(const Content *content, const Knowledge *knowledge, TracePoint point) {
    KeyMap reached = list_reached(content, knowledge);
    KeyMap counted = {0};
    Tally tally = {0};
    for (int32_t i = 0; i < content->program.functions.count; i++) {
        const Function *function = &content->program.functions.items[i];
        for (int32_t j = 0; knowledge->subject->is_played[i] && j < function->code_count; j++) {
            const Instruction *at = &function->code[j];
            if (is_trace(at, point) && key_map_set(&counted, trace_key(content, at), 0)) {
                tally.count++;
                tally.reached += key_map_has(&reached, trace_key(content, at));
            }
        }
    }
    key_map_free(&reached);
    key_map_free(&counted);
    return tally;
}

Tally tally_lines(const Content *content, const Knowledge *knowledge) {
    return tally_traces(content, knowledge, TRACE_COMMAND);
}

Tally tally_maps(const Content *content, const Knowledge *knowledge) {
    Tally tally = {.count = content->maps.count};
    for (int32_t i = 0; i < content->maps.count; i++) {
        tally.reached += key_map_has(&knowledge->hints.marks, mark_of_map(i));
    }
    return tally;
}

// On one line, and without YAML's quotes.
static const char *quote(Survey *survey, Span span) {
    Buffer words = {0};
    const char *text = span.file ? span.file->text + span.offset : "";
    size_t quotes = span.length > 1 && strchr("\"'", *text) && text[span.length - 1] == *text &&
                    !memchr(text + 1, *text, span.length - 2);
    for (size_t i = quotes; i + quotes < span.length; i++) {
        bool is_blank = text[i] == ' ' || text[i] == '\n';
        if (words.length >= QUOTE_MAX_BYTES && (text[i] & 0xc0) != 0x80) {
            buffer_add_text(&words, "...");
            break;
        }
        if (!is_blank || (words.length > 0 && words.bytes[words.length - 1] != ' ')) {
            buffer_add_byte(&words, is_blank ? (char)' ' : text[i]);
        }
    }
    const char *kept = arena_text(&survey->coverage->arena, buffer_text(&words));
    buffer_free(&words);
    return kept;
}

static void add_gap(Survey *survey, GapKind kind, Span span, const char *condition,
                    const char *format, ...) PRINTF_LIKE(5, 6);

static void add_gap(Survey *survey, GapKind kind, Span span, const char *condition,
                    const char *format, ...) {
    Arena *arena = &survey->coverage->arena;
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&message, format, arguments);
    va_end(arguments);
    ARRAY_PUSH_IN(arena, &survey->coverage->gaps,
                  (Gap){kind, span, arena_text(arena, message.bytes), condition});
    buffer_free(&message);
}

// ---- Lines and options ----

// `probe` begins commands that never ran, though what decides that did.
static void add_branch_gap(Survey *survey, const Instruction *probe) {
    Span span = span_of(survey->content, probe);
    const char *words = quote(survey, span);
    switch ((TracePoint)probe->b) {
    case TRACE_IF_TRUE:
        add_gap(survey, GAP_LINES, span, words, tr("`%s` was never true"), words);
        break;
    case TRACE_IF_FALSE:
        add_gap(survey, GAP_LINES, span, arena_format(&survey->coverage->arena, "not (%s)", words),
                tr("`%s` was never false"), words);
        break;
    case TRACE_CASE:
        add_gap(survey, GAP_LINES, span, words, tr("the case `%s` never came up"), words);
        break;
    case TRACE_NO_CASE:
        add_gap(survey, GAP_LINES, span, NULL, "%s", tr("its `else` or `on_cancel` never ran"));
        break;
    case TRACE_OPTION:
        if (is_trace(probe + 1, TRACE_OPTION_NEEDS)) {
            const char *needs = quote(survey, span_of(survey->content, probe + 1));
            add_gap(survey, GAP_OPTION, span, needs,
                    tr("the option `%s` was never chosen; it needs `%s`"), words, needs);
        } else {
            add_gap(survey, GAP_OPTION, span, NULL, tr("the option `%s` was never chosen"), words);
        }
        break;
    default:
        add_gap(survey, GAP_LINES, span, NULL, "%s", tr("this loop never took a turn"));
    }
}

static void survey_script(Survey *survey, int32_t number) {
    const Content *content = survey->content;
    const Function *function = &content->program.functions.items[number];
    bool *has_run = memory_new((size_t)function->command_count + 1, sizeof(bool));
    const Instruction *last_run = NULL;
    bool is_in_gap = false;
    for (const Instruction *at = function->code; at < function->code + function->code_count; at++) {
        if (at->op != OP_TRACE || at->b == TRACE_CHANGE || at->b == TRACE_OPERATION ||
            at->b == TRACE_OPTION_NEEDS) {
            continue;
        }
        Span span = span_of(content, at);
        int32_t command = content->program.sites.items[at->site].command;
        bool is_command = at->b == TRACE_COMMAND;
        if (key_map_has(&survey->reached, trace_key(content, at))) {
            has_run[command] |= is_command;
            last_run = is_command ? at : last_run;
            is_in_gap = false;
            continue;
        }
        if (!is_command && has_run[command]) {
            add_branch_gap(survey, at);
        } else if (!is_in_gap && last_run) {
            add_gap(survey, GAP_LINES, span_of(content, last_run), NULL,
                    tr("the script never got past `%s`"),
                    quote(survey, span_whole_line(span_of(content, last_run))));
        } else if (!is_in_gap && !survey->is_explained[number]) {
            add_gap(survey, GAP_LINES, span, NULL, tr("`%s` never ran"), function->name);
        } else if (!is_in_gap) {
            break;
        } else {
            ARRAY_LAST(&survey->coverage->gaps).command_count += is_command;
            ARRAY_LAST(&survey->stretches).last = span;
            continue;
        }
        is_in_gap = true;
        ARRAY_LAST(&survey->coverage->gaps).command_count = is_command;
        ARRAY_PUSH(&survey->stretches, (Stretch){span, span, survey->coverage->gaps.count - 1});
    }
    free(has_run);
}

// ---- Maps, events and pages ----

static void explain_page(Survey *survey, const Page *page, Span span) {
    for (int32_t i = 0; i < page->scripts.count; i++) {
        int32_t function = page->scripts.items[i].function;
        survey->is_explained[function] = true;
        Span whole = survey->content->program.functions.items[function].span;
        if (span.file && whole.file) {
            Span end = {whole.file, whole.offset + whole.length};
            ARRAY_PUSH(&survey->stretches, (Stretch){whole, end, survey->coverage->gaps.count - 1});
        }
    }
}

static void add_page_gap(Survey *survey, const Placement *placement, int32_t page) {
    const Blueprint *blueprint = placement->blueprint;
    int32_t when = blueprint->pages[page].when;
    bool is_own = when != NO_FUNCTION && !blueprint->template && !blueprint->is_template &&
                  survey->conditions[when].file;
    Span span = is_own ? survey->conditions[when] : placement->span;
    if (when == NO_FUNCTION ||
        key_map_has(&survey->knowledge->hints.marks, mark_of_hidden_page(placement, page))) {
        add_gap(survey, GAP_PAGE, span, NULL,
                tr("page %d of `%s` was always hidden by a later one"), page + 1, placement->name);
    } else {
        const char *words = quote(survey, survey->conditions[when]);
        add_gap(survey, GAP_PAGE, span, words,
                tr("page %d of `%s` was never active; it needs `%s`"), page + 1, placement->name,
                words);
    }
}

static void survey_event(Survey *survey, const Placement *placement, bool is_on_reached_map) {
    const Blueprint *blueprint = placement->blueprint;
    const KeyMap *marks = &survey->knowledge->hints.marks;
    Tally *tallies = survey->coverage->tallies;
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        const Page *page = &blueprint->pages[i];
        bool was_active = is_on_reached_map && (!blueprint->conditions.any ||
                                                key_map_has(marks, mark_of_page(placement, i)));
        if (page->scripts.count == 0 && page->actor.look.sprite == NO_SPRITE &&
            !page->actor.solid) {
            continue; // It only names a place.
        }
        tallies[GAP_PAGE].count += blueprint->conditions.any;
        tallies[GAP_PAGE].reached += blueprint->conditions.any && was_active;
        if (is_on_reached_map && !was_active) {
            add_page_gap(survey, placement, i);
        }
        if (!was_active) {
            explain_page(survey, page, is_on_reached_map ? placement->span : (Span){0});
        }
        for (int32_t j = 0;
             j < page->scripts.count && page->scripts.items[j].trigger <= TRIGGER_EVENT_TOUCH;
             j++) {
            const PageScript *script = &page->scripts.items[j];
            if (survey->content->program.functions.items[script->function].command_count == 0) {
                continue;
            }
            bool has_run = key_map_has(marks, mark_of_script(placement, script->function));
            tallies[GAP_EVENT].count++;
            tallies[GAP_EVENT].reached += has_run;
            if (was_active && !has_run) {
                add_gap(survey, GAP_EVENT, placement->span, NULL, tr("the `%s` of `%s` never ran"),
                        trigger_names[script->trigger], placement->name);
                explain_page(survey, &(Page){.scripts = {(PageScript *)script, 1}},
                             placement->span);
            }
        }
    }
}

// The gap behind which lies a command that names the map; or NULL.
static const Gap *find_way_in(const Survey *survey, const Mention *use) {
    for (int32_t i = 0; i < survey->stretches.count; i++) {
        const Stretch *stretch = &survey->stretches.items[i];
        Span last_line = span_whole_line(stretch->last);
        if (stretch->first.file == use->span.file && stretch->first.offset <= use->span.offset &&
            use->span.offset <= last_line.offset + last_line.length) {
            return &survey->coverage->gaps.items[stretch->gap];
        }
    }
    return NULL;
}

static void add_map_gap(Survey *survey, const Mentions *mentions, const GameMap *map) {
    const Mention *named = NULL;
    const Gap *way_in = NULL;
    for (int32_t i = 0; i < mentions->count && !way_in; i++) {
        const Mention *use = &mentions->items[i];
        if (use->kind == NAME_MAP && use->role != MENTION_DEFINITION && use->span.file &&
            strcmp(use->name, map->is.name) == 0) {
            way_in = find_way_in(survey, use);
            named = way_in || !named ? use : named;
        }
    }
    Buffer place = {0};
    if (way_in) {
        span_format(way_in->span, &place);
        add_gap(survey, GAP_MAP, map->is.span, way_in->condition,
                tr("`%s` was never entered; at %s, %s"), map->is.name, place.bytes,
                way_in->message);
    } else if (named) {
        span_format(named->span, &place);
        add_gap(survey, GAP_MAP, map->is.span, NULL,
                tr("`%s` was never entered; it is named at %s"), map->is.name, place.bytes);
    } else {
        add_gap(survey, GAP_MAP, map->is.span, NULL,
                tr("`%s` was never entered, and nothing names it"), map->is.name);
    }
    buffer_free(&place);
}

static int compare_gaps(const void *first, const void *second) {
    const Gap *a = first;
    const Gap *b = second;
    int by_place = a->span.file && b->span.file ? span_compare(a->span, b->span)
                                                : !b->span.file - !a->span.file;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
           : by_place != 0    ? by_place
                              : strcmp(a->message, b->message);
}

// Drops what is said twice: an option's `when`, and a script that YAML's anchors repeat.
static void sort_gaps(Coverage *coverage) {
    Gap *gaps = coverage->gaps.items;
    int32_t kept = 0;
    if (gaps) {
        qsort(gaps, (size_t)coverage->gaps.count, sizeof(Gap), compare_gaps);
    }
    for (int32_t i = 0; gaps && i < coverage->gaps.count; i++) {
        if ((gaps[i].kind != GAP_LINES || gaps[i].command_count > 0) &&
            (kept == 0 || compare_gaps(&gaps[kept - 1], &gaps[i]) != 0)) {
            gaps[kept++] = gaps[i];
        }
    }
    coverage->gaps.count = kept;
}

void coverage_survey(Coverage *coverage, Compiler *compiler, const Knowledge *knowledge) {
    const Content *content = compiled_content(compiler);
    *coverage =
        (Coverage){.tallies = {[GAP_MAP] = tally_maps(content, knowledge),
                               [GAP_OPTION] = tally_traces(content, knowledge, TRACE_OPTION),
                               [GAP_LINES] = tally_lines(content, knowledge)}};
    Survey survey = {coverage, content, knowledge,
                     memory_new((size_t)content->program.functions.count + 1, sizeof(bool)),
                     list_reached(content, knowledge)};
    survey.conditions =
        ARENA_NEW(&coverage->arena, Span, (size_t)content->program.functions.count + 1);
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        const Script *script = compiler->scripts.items[i];
        survey.conditions[script->function] = script->node ? script->node->span : (Span){0};
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        const GameMap *map = &content->maps.items[i];
        for (int32_t j = 0; j < map->events.count; j++) {
            survey_event(&survey, &map->events.items[j],
                         key_map_has(&knowledge->hints.marks, mark_of_map(i)));
        }
    }
    for (int32_t i = 0; i < content->program.functions.count; i++) {
        if (knowledge->subject->is_played[i]) {
            survey_script(&survey, i);
        }
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        if (!key_map_has(&knowledge->hints.marks, mark_of_map(i))) {
            add_map_gap(&survey, index_all(compiler), &content->maps.items[i]);
        }
    }

    sort_gaps(coverage);
    free(survey.is_explained);
    key_map_free(&survey.reached);
    ARRAY_FREE(&survey.stretches);
}
