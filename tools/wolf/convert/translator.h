// Translates one script into a list of our commands.
#pragma once

#include "tools/wolf/plan/plan.h"
#include "tools/wolf/report.h"
#include "tools/wolf/yaml.h"

typedef struct {
    Plan *plan;
    Arena *arena;
    Report *report;
    Yaml *out;
    const char *path;
    CommonPlan *common; // The script is this common's,
    const MapPlan *map; // or else an event's on this map.
    const WolfEvent *event;

    WolfScript script;
    int32_t next; // The command to be translated next.
    int32_t loop_depth;
    Lookup labels;
    bool has_huge_numbers;

    // Of the command in hand.
    const WolfCommand *command; // NULL once it has been counted.
    YamlMark start;
    const char *shortfall; // The first reason, in the tools' language; or NULL.
} Translator;

// Adds the commands at the indent of `out`. The first eight fields must have been filled in.
void translate_script(Translator *t, WolfScript script);

// The test as an expression that calls no common, for a `when`; or NULL if it cannot be one.
const char *translate_condition(Translator *t, WolfTest test);

// The value that the common gives back; or NULL.
const char *common_result(Translator *t);

// The steps of a page's own movement: for `movement` if our routes have them all, or else NULL.
const char *own_route_steps(Translator *t, const WolfRoute *route);

// The same, as a call that walks them.
const char *own_route_call(Translator *t, const WolfRoute *route);

// Frames of rest after each step, for one of WOLF's frequencies.
int32_t rest_frames(int32_t frequency);

// A variable of WOLF's own, such as Sys116, that has a counterpart here.
typedef struct {
    int32_t address;
    const char *value;
    bool is_writable;
} SystemVariable;

// Ends with a row of zeroes.
extern const SystemVariable system_variables[];

// Makes buttons of as many of the commonest keys as there is room for.
void add_common_keys(Plan *plan);

// A text as a literal of our expressions.
const char *text_literal(Arena *arena, const char *text);

// What the value of a `sound` or `music` command is for a file or a row of the system database.
typedef struct {
    const Medium *medium; // NULL for silence.
    int32_t volume;
    int32_t pitch;
} Playing;

// WOLF takes a volume or a pitch of 0 for the usual.
Playing playing_of(const Medium *medium, int64_t volume, int64_t pitch);

Playing listed_sound_row(Plan *plan, int32_t table, int32_t row);
