// Holds a game's data to the `rules` of its tables and templates.
#pragma once

#include "script/content/content.h"

// Reports each row and each placed event that breaks a rule, where it is written. Returns whether
// there were none.
bool rules_hold(const Content *content, Diagnostics *diag);
