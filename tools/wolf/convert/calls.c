// Calls of common events, now or reserved for later.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

typedef struct {
    const char *values[2 * INPUT_COUNT]; // By the CSelf that takes each; NULL if it is not passed.
    int32_t result;                      // An address; or 0.
} Inputs;

static Inputs read_inputs(Translator *t, const WolfCommand *command) {
    int32_t counts = argument(command, 1);
    int32_t numbers = wolf_bits(counts, 0, 4);
    int32_t texts = wolf_bits(counts, 4, 4);
    Inputs inputs = {.result = wolf_bit(counts, 24) ? argument(command, 2 + numbers + texts) : 0};
    for (int32_t i = 0; i < numbers && i < INPUT_COUNT; i++) {
        inputs.values[i] = number_of(t, argument(command, 2 + i));
    }
    for (int32_t i = 0; i < texts && i < INPUT_COUNT; i++) {
        inputs.values[INPUT_COUNT + i] = wolf_bit(counts, 12 + i)
                                             ? text_expression(t, wolf_text(command->texts, 1 + i))
                                             : text_of(t, argument(command, 2 + numbers + i));
    }
    return inputs;
}

static const char *direct_call(Translator *t, CommonPlan *callee, const Inputs *inputs) {
    Buffer list = {0};
    int32_t declared = callee->source->number_inputs;
    bool needs_names = declared > 0 && !inputs->values[declared - 1];
    for (int32_t self = 0; self < 2 * INPUT_COUNT; self++) {
        if (!inputs->values[self]) {
            continue;
        }
        plan_static(t->plan, callee, self);
        buffer_add_text(&list, list.length > 0 ? ", " : "");
        if (self_is_text(self) && needs_names) {
            buffer_format(&list, "%s = ", callee->parameters[self]);
        }
        buffer_add_text(&list, inputs->values[self]);
    }
    const char *call = FORMAT(t, "%s(%s)", callee->name, buffer_text(&list));
    buffer_free(&list);
    return call;
}

static void call_directly(Translator *t, CommonPlan *callee, const WolfCommand *command) {
    Inputs inputs = read_inputs(t, command);
    const char *call = direct_call(t, callee, &inputs);
    int32_t self = callee->source->result_self;
    if (inputs.result == 0 || self < 0) {
        if (inputs.result != 0 && callee->is_listing) {
            fall_short(t, "the source does not say what that common gives back");
        }
        emit_item(t, "call", "%s", call);
        return;
    }
    Place place = place_at(t, inputs.result);
    if (place.target && place.is_text == self_is_text(self)) {
        emit_item(t, "set", "%s = %s", place.target, call);
        return;
    }

    // A common that can wait may not stand inside an expression.
    emit_item(t, "call", "%s", call);
    const char *result = FORMAT(t, "%s.%s", callee->name, plan_static(t->plan, callee, self));
    (self_is_text(self) ? assign_text : assign_number)(t, place, result);
}

static const char *list_of(Translator *t, const char *const *values) {
    const char *list = values[0];
    for (int32_t i = 1; i < INPUT_COUNT && values[i]; i++) {
        list = FORMAT(t, "%s, %s", list, values[i]);
    }
    return list;
}

static void call_by_dispatcher(Translator *t, const char *target, Inputs inputs) {
    t->plan->needs.calls = true;
    if (inputs.values[0]) {
        target = FORMAT(t, "%s, in_numbers = [%s]", target, list_of(t, inputs.values));
    }
    if (inputs.values[INPUT_COUNT]) {
        target = FORMAT(t, "%s, in_texts = [%s]", target, list_of(t, inputs.values + INPUT_COUNT));
    }
    emit_item(t, "call", "call_common(%s)", target);
    if (inputs.result != 0) {
        emit_item(t, "if", "wolf.has_result");
        YamlMark body = yaml_open(t->out, "  then");
        assign_text(t, place_at(t, inputs.result), "wolf.result");
        yaml_close(t->out, body, "[]");
    }
}

static const char *computed_target(Translator *t, int32_t target) {
    const char *value = number_of(t, target);
    return t->common ? FORMAT(t, "wolf.target(%s, %d)", value, t->common->source->id) : value;
}

// NULL after saying why there is nothing to call.
static CommonPlan *find_callee(Translator *t, const WolfCommand *command) {
    CommonPlan *callee = NULL;
    if (command->id == WOLF_CALL_BY_NAME) {
        callee = lookup_get(&t->plan->commons_by_name, wolf_text(command->texts, 0));
    } else {
        int32_t id = called_id(t->common ? t->common->source : NULL, argument(command, 0));
        if (id == NOT_FOUND) {
            fall_short(t, "a map event's page cannot be called");
            return NULL;
        }
        callee = lookup_get_number(&t->plan->commons_by_id, id);
    }
    if (callee && !callee->is_blank) {
        return callee;
    }
    Buffer note = {0};
    buffer_format(&note, "%s\n  ",
                  tr("The project has no such common, or an empty one, so this does nothing:"));
    wolf_command_format(command, &note);
    yaml_comment(t->out, buffer_text(&note));
    buffer_free(&note);
    return NULL;
}

void translate_call(Translator *t, const WolfCommand *command) {
    const char *name = wolf_text(command->texts, 0);
    if (command->id == WOLF_CALL_BY_NAME && has_substitution(name)) {
        const char *target = FORMAT(t, "common_named(%s)", text_expression(t, name));
        call_by_dispatcher(t, target, read_inputs(t, command));
    } else if (command->id == WOLF_CALL_BY_ID && argument(command, 0) >= ADDRESS_FIRST) {
        call_by_dispatcher(t, computed_target(t, argument(command, 0)), (Inputs){0});
    } else {
        CommonPlan *callee = find_callee(t, command);
        if (callee) {
            call_directly(t, callee, command);
        }
    }
}

void translate_reserve(Translator *t, const WolfCommand *command) {
    bool is_computed = argument(command, 0) >= ADDRESS_FIRST;
    const CommonPlan *callee = is_computed ? NULL : find_callee(t, command);
    if (!is_computed && !callee) {
        return;
    }
    t->plan->needs.calls = true;
    t->plan->needs.reserving = true;
    if (callee) {
        yaml_comment(t->out, FORMAT(t, tr("Reserves %s."), callee->name));
    }
    emit_item(t, "call", "push(wolf.reserved, %s)",
              callee ? FORMAT(t, "%d", TARGET_COMMON + callee->source->id)
                     : computed_target(t, argument(command, 0)));
}
