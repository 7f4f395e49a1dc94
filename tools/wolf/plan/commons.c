// Each common's name, file and inputs; and stand-ins for those that the source only calls.
#include "tools/wolf/plan/plan.h"

#include <string.h>

int32_t called_id(const WolfCommon *caller, int32_t target) {
    enum { FIRST_RELATIVE = 600000 };
    int32_t id = target >= TARGET_COMMON ? target - TARGET_COMMON : NOT_FOUND;
    if (target >= FIRST_RELATIVE) {
        id = caller && target < ADDRESS_FIRST ? caller->id + target - TARGET_RELATIVE : NOT_FOUND;
    }
    return id >= 0 && id < FIRST_RELATIVE - TARGET_COMMON ? id : NOT_FOUND;
}

static bool is_blank(const WolfCommon *common) {
    for (int32_t i = 0; i < common->script.count; i++) {
        if (common->script.items[i].id != WOLF_BLANK) {
            return false;
        }
    }
    return !*common->name && !*common->memo && common->result_self < 0;
}

static CommonPlan *add_common(Plan *plan, WolfCommon *source, bool is_numbered) {
    Arena *arena = plan->arena;
    CommonPlan *common = ARENA_NEW(arena, CommonPlan, 1);
    *common = (CommonPlan){source, .is_blank = is_blank(source), .names.avoided = &plan->names};
    common->name = names_claim(&plan->names, arena, source->name,
                               arena_format(arena, "common_%d", source->id));
    common->path = is_numbered
                       ? arena_format(arena, "commons/%04d-%s.yaml", source->id, common->name)
                       : arena_format(arena, "commons/%s.yaml", common->name);
    ARRAY_PUSH_IN(arena, &plan->commons, common);
    lookup_put_number(&plan->commons_by_id, arena, source->id, common);
    if (*source->name) {
        lookup_put(&plan->commons_by_name, arena, source->name, common); // The last one wins.
    }
    return common;
}

// From the top down, so as not to be taken for one that a call by number means.
static int32_t free_id(const Plan *plan) {
    int32_t id = COMMON_MAX_COUNT - 1 - plan->commons.count;
    while (lookup_get_number(&plan->commons_by_id, id)) {
        id--;
    }
    return id;
}

static CommonPlan *add_stand_in(Plan *plan, const char *name, int32_t id) {
    WolfCommon *source = ARENA_NEW(plan->arena, WolfCommon, 1);
    *source = (WolfCommon){id == NOT_FOUND ? free_id(plan) : id, name, "", .result_self = -1};
    CommonPlan *common = add_common(plan, source, false);
    common->is_stand_in = true;
    common->is_blank = false;
    wolf_warn(plan->project, "`%s` is called, but the source lacks it; %s is an empty stand-in",
              common->name, common->path);
    return common;
}

static CommonPlan *find_callee(Plan *plan, const WolfCommon *caller, const WolfCommand *command) {
    const char *name = "";
    int32_t id = NOT_FOUND;
    CommonPlan *callee = NULL;
    if (command->id == WOLF_CALL_BY_NAME) {
        name = wolf_text(command->texts, 0);
        if (!*name || has_substitution(name)) {
            return NULL;
        }
        callee = lookup_get(&plan->commons_by_name, name);
    } else {
        id = called_id(caller, wolf_int(command->arguments, 0));
        if (id == NOT_FOUND) {
            return NULL;
        }
        callee = lookup_get_number(&plan->commons_by_id, id);
    }
    return callee || plan->project->has_all_commons ? callee : add_stand_in(plan, name, id);
}

// A caller may pass more inputs than the editor shows for the common.
static void note_call(Plan *plan, const WolfCommon *caller, const WolfCommand *command,
                      void *context) {
    (void)context;
    bool is_call = command->id == WOLF_CALL_BY_ID || command->id == WOLF_CALL_BY_NAME;
    CommonPlan *callee =
        is_call || command->id == WOLF_RESERVE ? find_callee(plan, caller, command) : NULL;
    if (!callee || !is_call) {
        return;
    }
    WolfCommon *source = callee->source;
    int32_t counts = wolf_int(command->arguments, 1);
    source->number_inputs =
        (int32_t)int_clamp(wolf_bits(counts, 0, 4), source->number_inputs, INPUT_COUNT);
    if (callee->is_stand_in && wolf_bit(counts, 24)) {
        int32_t place = 2 + wolf_bits(counts, 0, 4) + wolf_bits(counts, 4, 4);
        bool is_text = address_is_string(wolf_int(command->arguments, place));
        source->result_self = is_text ? 2 * INPUT_COUNT - 1 : 2 * INPUT_COUNT;
    }
    source->text_inputs =
        (int32_t)int_clamp(wolf_bits(counts, 4, 4), source->text_inputs, INPUT_COUNT);
}

// A listing does not say what its inputs are, so it takes all that it could have.
static void guess_inputs(WolfCommon *common) {
    for (int32_t i = 0; i < common->script.count; i++) {
        const WolfCommand *command = &common->script.items[i];
        for (int32_t j = 0; j < command->arguments.count; j++) {
            int64_t self = (int64_t)wolf_bits(command->arguments.items[j], 0, 24) - ADDRESS_CSELF;
            if (self >= 0 && self < INPUT_COUNT) {
                common->number_inputs = INPUT_COUNT;
            } else if (self >= INPUT_COUNT && self < 2 * INPUT_COUNT) {
                common->text_inputs = (int32_t)int_max(common->text_inputs, self - INPUT_COUNT + 1);
            }
        }
        for (int32_t j = 0; j < command->texts.count && command->id != WOLF_COMMENT; j++) {
            const char *at = command->texts.items[j];
            while ((at = strstr(at, "\\cself[")) != NULL) {
                at += strlen("\\cself[");
                int32_t self = at[0] >= '0' && at[0] <= '9' && at[1] == ']' ? at[0] - '0' : -1;
                common->number_inputs =
                    self >= 0 && self < INPUT_COUNT ? INPUT_COUNT : common->number_inputs;
                common->text_inputs = (int32_t)int_max(common->text_inputs, self - INPUT_COUNT + 1);
            }
        }
    }
}

void plan_commons(Plan *plan) {
    WolfProject *project = plan->project;
    for (int32_t i = 0; i < project->commons.count; i++) {
        WolfCommon *source = &project->commons.items[i];
        bool is_numbered = source->id >= 0 && !lookup_get_number(&plan->commons_by_id, source->id);
        bool is_listing = source->id < 0;
        if (is_listing) {
            guess_inputs(source);
        } else if (!is_numbered) {
            wolf_warn(project,
                      "two common events have the number %d; calls by number go to the first",
                      source->id);
        }
        source->id = is_numbered ? source->id : free_id(plan);
        add_common(plan, source, is_numbered)->is_listing = is_listing;
    }
    plan_visit_commands(plan, note_call, NULL);
}

const char *plan_static(Plan *plan, CommonPlan *common, int32_t self) {
    if (common->statics[self]) {
        return common->statics[self];
    }
    const WolfCommon *source = common->source;
    const char *title = source->self_names[self] ? source->self_names[self] : "";
    bool is_input = self < source->number_inputs ||
                    (self_is_text(self) && self - INPUT_COUNT < source->text_inputs);
    if (!*title && is_input) {
        title = wolf_text(source->input_names, self);
    }
    Arena *arena = plan->arena;
    const char *name =
        names_claim(&common->names, arena, title, arena_format(arena, "cself%d", self));
    names_reserve(&plan->locals, arena, name);
    common->statics[self] = name;
    if (is_input) {
        const char *parameter = arena_format(arena, "in_%s", name);
        common->parameters[self] = names_claim(&common->names, arena, parameter, parameter);
        names_reserve(&plan->locals, arena, common->parameters[self]);
    }
    return name;
}
