// Plural forms as an author writes them: `You have ${coins} ${coins|coin|coins}.` Such a text
// stands for one whole text for each form, and those are what translators are given.
#pragma once

#include "script/compile/compiler.h"
#include "script/source/plural_rule.h"

// A `${count|`, a later `|` or the closing `}`, in bytes of the scalar.
typedef struct {
    uint32_t start;
    uint32_t end;
} FormMark;

typedef struct {
    const char *texts[PLURAL_MOST_FORMS];
    int32_t text_count; // 0 if the text has no plural forms.
    PluralRule rule;
    const char *count;      // The expression, as it is first written.
    const char *all_values; // A text with each `${...}` of the scalar in order, and then the count.
    ARRAY(FormMark) marks;
} Forms;

// Fills zeroed `forms` from a text of the current unit. Returns false after a mistake.
bool forms_read(Compiler *compiler, const Node *scalar, Forms *forms);

// Whether the `${` at `offset` would begin plural forms, but for a space before its `|`.
bool forms_have_spaced_bar(const char *text, uint32_t offset);
