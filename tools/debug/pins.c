// Pinned rows and expressions, and the graphs of those that are numbers.
#include "tools/debug/parts.h"

#include "script/game/values.h"

#include <math.h>
#include <string.h>

static int32_t find_pin(const Debugger *debugger, const char *key) {
    for (int32_t i = 0; i < debugger->pins.count; i++) {
        if (strcmp(debugger->pins.items[i].watched->key, key) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool pins_have_key(const Debugger *debugger, const char *key) {
    return find_pin(debugger, key) != NOT_FOUND;
}

static bool read_number(WatchedValue *watched, const Debuggee *debuggee, double *number) {
    Value value;
    if (!watched_read(watched, debuggee, &value, NULL)) {
        return false;
    }
    *number = type_is(watched->type, TYPE_REAL) ? value.real : (double)value.integer;
    value_release(debuggee->game, watched->type, value);
    return type_is_number(watched->type) || type_is(watched->type, TYPE_BOOL);
}

// Stores the pin's value for this tick. After a rewind, this drops the samples of later ticks.
static void sample(Pin *pin, const Playhead *shown) {
    int64_t tick = shown->tick;
    if (tick < pin->first_tick || tick > pin->end_tick) {
        pin->first_tick = tick;
    }
    pin->end_tick = tick + 1;
    pin->first_tick = int_max(pin->first_tick, pin->end_tick - PIN_KEPT_SAMPLES);
    if (!read_number(pin->watched, &shown->debuggee, &pin->samples[tick % PIN_KEPT_SAMPLES])) {
        pin->first_tick = pin->end_tick;
    }
}

void pins_sample(Debugger *debugger) {
    for (int32_t i = 0; i < debugger->pins.count; i++) {
        sample(&debugger->pins.items[i], &debugger->shown);
    }
}

void debugger_pin(Debugger *debugger, const char *key) {
    if (!pins_have_key(debugger, key)) {
        Pin pin = {watched_new(key), memory_new(PIN_KEPT_SAMPLES, sizeof(double)), LAST_TICK};
        sample(&pin, &debugger->shown);
        ARRAY_PUSH(&debugger->pins, pin);
    }
}

bool debugger_pin_expression(Debugger *debugger, const char *expression, const char *event,
                             Buffer *why) {
    Buffer key = {0};
    bool is_sound =
        expression_key(debuggee_of(debugger), expression, event, TYPE(TYPE_VOID), &key, why);
    if (is_sound) {
        debugger_pin(debugger, key.bytes);
    }
    buffer_free(&key);
    return is_sound;
}

void debugger_unpin(Debugger *debugger, const char *key) {
    int32_t found = find_pin(debugger, key);
    if (found != NOT_FOUND) {
        watched_free(debugger->pins.items[found].watched);
        free(debugger->pins.items[found].samples);
        ARRAY_REMOVE(&debugger->pins, found);
    }
}

void pins_free(Debugger *debugger) {
    while (debugger->pins.count > 0) {
        debugger_unpin(debugger, debugger->pins.items[0].watched->key);
    }
    ARRAY_FREE(&debugger->pins);
}

static VariableRow pin_row(Debugger *debugger, WatchedValue *watched, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    TreeNode node;
    bool is_variable = !watched->key_path.expression &&
                       key_path_follow(&watched->key_path, debuggee, false, &node);
    VariableRow row = {
        .key = arena_text(arena, watched->key),
        .name = arena_text(arena, watched->name),
        .title = is_variable && node.title ? arena_text(arena, node.title) : "",
        .type = "",
        .frames_since_change = NOT_FOUND,
        .can_edit = is_variable && node.can_edit,
    };
    Buffer why = {0};
    Value value;
    bool has_value = watched_read(watched, debuggee, &value, &why);
    row_set_value(debugger, &row, watched->type, has_value ? &value : NULL, buffer_text(&why),
                  arena);
    if (has_value) {
        value_release(debuggee->game, watched->type, value);
    }
    buffer_free(&why);
    return row;
}

VariableRows debugger_pins(Debugger *debugger, Arena *arena) {
    VariableRows rows = {0};
    for (int32_t i = 0; i < debugger->pins.count; i++) {
        ARRAY_PUSH_IN(arena, &rows, pin_row(debugger, debugger->pins.items[i].watched, arena));
    }
    return rows;
}

Samples debugger_samples(Debugger *debugger, const char *key, Arena *arena) {
    int32_t found = find_pin(debugger, key);
    if (found == NOT_FOUND) {
        return (Samples){0};
    }
    const Pin *pin = &debugger->pins.items[found];
    int64_t end = int_min(pin->end_tick, debugger->shown.tick + 1);
    int32_t count = (int32_t)int_clamp(end - pin->first_tick, 0, PIN_SAMPLE_COUNT);
    double *values = ARENA_NEW(arena, double, (size_t)count);
    Samples samples = {values, count};
    for (int32_t i = 0; i < count; i++) {
        values[i] = pin->samples[(end - count + i) % PIN_KEPT_SAMPLES];
        samples.low = i == 0 ? values[i] : fmin(samples.low, values[i]);
        samples.high = i == 0 ? values[i] : fmax(samples.high, values[i]);
    }
    return samples;
}
