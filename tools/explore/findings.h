// What is wrong with a game, with the buttons that show it.
#pragma once

#include "tools/explore/exhaust.h"
#include "tools/explore/knowledge.h"

typedef enum { FINDING_ERROR, FINDING_FROZEN, FINDING_DEAD_END } FindingKind;

// As the report has them.
extern const char *const finding_kind_names[];

typedef struct {
    FindingKind kind;
    Verdict verdict; // It is only a suspicion unless this is VERDICT_CLOSED.
    uint64_t key;    // Two with the same are one finding.
    Span span;
    InputLog input; // From a new game.
    int32_t site;   // Of a freeze.

    // In the tools' language. An error has them once it is polished.
    Buffer message;
    Buffer notes; // Each ends with a line end.
} Finding;

Finding finding_of_error(Span span);
uint64_t freeze_key(const Content *content, int32_t site);
Finding finding_of_freeze(const Content *content, int32_t site, Verdict verdict);
void finding_free(Finding *finding);

// What a proof is allowed, given how much has been played so far.
Claim claim_for(FindingKind kind, const Knowledge *knowledge, int64_t frames_so_far);

// Shortens the input within that many frames, and fills in an error's words.
void finding_polish(Finding *finding, Tester *tester, const Knowledge *knowledge,
                    int64_t most_frames);

// Likewise for a run that reaches the goal.
void goal_polish(InputLog *input, Tester *tester, int64_t most_frames);

// Why it is not proved, translated.
const char *verdict_text(Verdict verdict);
