#include "tools/explore/findings.h"

#include "engine/text/tr.h"
#include "tools/explore/dead_ends.h"
#include "tools/explore/shorten.h"

enum { FREEZE_SHOWS_FRAMES = 60 };

const char *const finding_kind_names[] = {"error", "frozen", "dead-end"};

static uint64_t line_key(FindingKind kind, Span span) {
    return KEY_OF(kind, (uintptr_t)span.file, (uint64_t)span_line(span));
}

Finding finding_of_error(Span span) {
    return (Finding){FINDING_ERROR, VERDICT_CLOSED, line_key(FINDING_ERROR, span), span};
}

static Span span_of_site(const Content *content, int32_t site) {
    return site == NO_SITE ? (Span){0} : content->program.sites.items[site].span;
}

uint64_t freeze_key(const Content *content, int32_t site) {
    return line_key(FINDING_FROZEN, span_of_site(content, site));
}

Finding finding_of_freeze(const Content *content, int32_t site, Verdict verdict) {
    Finding finding = {FINDING_FROZEN, verdict, freeze_key(content, site),
                       span_of_site(content, site), .site = site};
    buffer_add_text(
        &finding.message,
        verdict == VERDICT_CLOSED
            ? tr("the game freezes here: whatever is pressed, the player never gets control again")
            : tr("the game may freeze here: minutes of play did not get past it"));
    buffer_format(&finding.notes, "%s\n",
                  tr("make sure that what this scene waits for can come about, or that the `auto` "
                     "that runs it is ended"));
    return finding;
}

void finding_free(Finding *finding) {
    input_log_free(&finding->input);
    buffer_free(&finding->message);
    buffer_free(&finding->notes);
}

Claim claim_for(FindingKind kind, const Knowledge *knowledge, int64_t frames_so_far) {
    bool is_freeze = kind == FINDING_FROZEN;
    return (Claim){is_freeze, knowledge->hints.buttons,
                   int_clamp(frames_so_far / 8, is_freeze ? 30000 : 300000, 3000000)};
}

const char *verdict_text(Verdict verdict) {
    static const char *const texts[] = {
        [VERDICT_TOO_MANY] = TR_LATER("there are too many states to try them all"),
        [VERDICT_CHANCE] = TR_LATER("what follows depends on chance"),
        [VERDICT_CLOCK] = TR_LATER("a script reads the clock"),
        [VERDICT_MOUSE] = TR_LATER("a script reads the mouse"),
        [VERDICT_UNFOLLOWED] =
            TR_LATER("a script reads a picture, a sound, a save, a setting or the open window"),
        [VERDICT_WANDERER] = TR_LATER("an event that wanders may make a difference"),
    };
    return texts[verdict] ? tr(texts[verdict]) : "";
}

typedef struct {
    const Finding *finding;
    const Lore *lore;
    FactList facts;
    uint64_t key; // Of the state in which the input ended.
} Target;

static const Diagnostic *find_error(const Finding *finding, const Game *game) {
    const Diagnostics *problems = &game->output.problems;
    for (int32_t i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity == SEVERITY_ERROR &&
            line_key(FINDING_ERROR, problem->span) == finding->key) {
            return problem;
        }
    }
    return NULL;
}

// A freeze that is proved is proved again afterwards, so any way to its line will do.
static uint64_t target_key(Target *target, const Tester *tester) {
    if (target->finding->kind == FINDING_DEAD_END) {
        return standing_key(tester, target->lore, &target->facts);
    }
    if (target->finding->verdict == VERDICT_CLOSED) {
        return 0;
    }
    facts_gather(&target->facts, tester);
    return facts_appraise(&target->facts, target->lore).standing;
}

static bool shows_finding(void *context, Tester *tester) {
    Target *target = context;
    const Finding *finding = target->finding;
    if (finding->kind == FINDING_ERROR) {
        return find_error(finding, tester->game) != NULL;
    }
    bool may_show =
        finding->kind == FINDING_FROZEN
            ? tester->mode == MODE_WATCHING && tester->doings.foreground_site == finding->site
            : is_deciding(tester);
    return may_show && target_key(target, tester) == target->key;
}

static void take_words(Finding *finding, const Diagnostic *problem) {
    buffer_add_text(&finding->message, problem ? problem->message : "");
    for (int32_t i = 0; problem && i < problem->notes.count; i++) {
        buffer_format(&finding->notes, "%s\n", problem->notes.items[i]);
    }
}

void finding_polish(Finding *finding, Tester *tester, const Knowledge *knowledge,
                    int64_t most_frames) {
    Target target = {finding, &knowledge->lore};
    InputLog input = {0};
    input_log_add_stretch(&input, &finding->input, 0, finding->input.frames);
    tester_replay(tester, &input, 0, input.frames);
    target.key = finding->kind == FINDING_ERROR ? 0 : target_key(&target, tester);
    shorten(tester,
            (Shortening){&target, shows_finding, tester->subject->opening->frames, most_frames},
            &input);
    for (int i = 0; finding->kind == FINDING_FROZEN && i < FREEZE_SHOWS_FRAMES; i++) {
        input_log_add(&input, (Input){.mouse_px = input_log_at(&input, input.frames).mouse_px});
    }

    tester_replay(tester, &input, 0, input.frames);
    if (finding->kind == FINDING_ERROR) {
        take_words(finding, find_error(finding, tester->game));
    }
    bool needs_proof = finding->kind != FINDING_ERROR && finding->verdict == VERDICT_CLOSED;
    if (input.frames < finding->input.frames &&
        (!needs_proof ||
         exhaust(tester, claim_for(finding->kind, knowledge, 0)) == VERDICT_CLOSED)) {
        input_log_cut(&finding->input, 0);
        input_log_add_stretch(&finding->input, &input, 0, input.frames);
    }
    input_log_free(&input);
    ARRAY_FREE(&target.facts);
}

static bool shows_goal(void *context, Tester *tester) {
    const bool *may_err = context;
    return (*may_err || tester->game->error_count == 0) && tester_is_at_goal(tester);
}

void goal_polish(InputLog *input, Tester *tester, int64_t most_frames) {
    tester_replay(tester, input, 0, input->frames);
    bool may_err = tester->game->error_count > 0;
    shorten(tester,
            (Shortening){&may_err, shows_goal, tester->subject->opening->frames, most_frames},
            input);
}
