// What was translated and what was not.
#pragma once

#include "tools/wolf/model.h"
#include "tools/wolf/names.h"

// All the commands of one kind that fell short for one reason.
typedef struct {
    const char *title;
    WolfTexts places; // Each is `file:line`.
} Shortfall;

// A zeroed Report is empty.
typedef struct {
    int32_t command_count;
    int32_t missed_count;
    Lookup shortfalls;
} Report;

// `reason` is in the tools' language.
void report_miss(Report *report, Arena *arena, int32_t command_id, const char *reason,
                 const char *path, int32_t line);

// Adds each kind with its count, the commonest first, and under it any places.
void report_format(const Report *report, bool with_places, Buffer *out);

// "N of M commands translated".
void report_format_total(const Report *report, Buffer *out);
