// Which of a language's plural forms goes with a number, as gettext's `Plural-Forms` says it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PLURAL_MOST_FORMS = 10 };

typedef struct {
    int32_t form_count;  // 0 if there is no rule.
    const char *formula; // A C expression of `n`, which ends at a `;` or with its line.
} PluralRule;

#define ENGLISH_PLURALS ((PluralRule){2, "(n != 1)"})

// Reads a line such as "nplurals=2; plural=(n != 1);", which must outlive the rule. There is no
// rule if it is malformed, or if some number up to 1000 divides by zero or has no form.
PluralRule plural_rule_read(const char *line);

// A form from 0 up, which is 0 wherever the rule fails. The sign of `count` is ignored.
int32_t plural_rule_choose(PluralRule rule, int64_t count);

// Whether at most one number takes this form, so that a text need not show the number.
bool plural_form_is_exact(PluralRule rule, int32_t form);
