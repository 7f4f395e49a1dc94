// Branches, loops and waits.
#include "tools/wolf/convert/parts.h"

static const char *number_test(Translator *t, const WolfCommand *command, int32_t index) {
    int32_t right = argument(command, 2 + 3 * index);
    int32_t kind = argument(command, 3 + 3 * index);
    const char *left = number_of(t, argument(command, 1 + 3 * index));
    return comparison(t, left, wolf_bits(kind, 0, 4),
                      wolf_bit(kind, 4) ? FORMAT(t, "%d", right) : number_of(t, right));
}

static const char *text_test(Translator *t, const WolfCommand *command, int32_t index) {
    int32_t count = wolf_bits(argument(command, 0), 0, 4);
    int32_t word = argument(command, 1 + index);
    const char *left = text_of(t, wolf_bits(word, 0, 24));
    const char *right = wolf_bit(word, 24) ? text_of(t, argument(command, 1 + count + index))
                                           : text_expression(t, wolf_text(command->texts, index));
    switch (wolf_bits(word, 28, 4)) {
    case 0:
        return FORMAT(t, "%s == %s", left, right);
    case 1:
        return FORMAT(t, "%s != %s", left, right);
    case 2:
        return FORMAT(t, "wolf.contains(%s, %s)", left, right);
    case 3:
        return FORMAT(t, "wolf.starts_with(%s, %s)", left, right);
    case 4:
        return FORMAT(t, "wolf.ends_with(%s, %s)", left, right);
    default:
        fall_short(t, "this kind of comparison is unknown");
        return "false";
    }
}

static const char *arm_condition(const WolfCommand *arm, WolfTexts conditions, int32_t first_number,
                                 const char *cancel) {
    int64_t index = (int64_t)argument(arm, 0) - first_number;
    if (arm->id == WOLF_ARM && index >= 0 && index < conditions.count) {
        return conditions.items[index];
    }
    return arm->id == WOLF_CANCEL_ARM ? cancel : NULL;
}

void translate_arms(Translator *t, WolfTexts conditions, int32_t first_number, const char *cancel) {
    bool is_understood = !t->command->is_garbled;
    count_command(t);
    int32_t open_count = 0; // Of the arms of an `if` that may still go on.
    while (is_arm(next_id(t))) {
        const WolfCommand *arm = take_command(t);
        if (arm->id == WOLF_ELSE_ARM && open_count > 0 && is_understood) {
            count_command(t);
            translate_block(t, open_count == 1 ? "  else" : "- else");
            open_count = 0;
            continue;
        }
        const char *condition = arm_condition(arm, conditions, first_number, cancel);
        if (!condition) {
            fall_short(t, "nothing leads to this arm");
        }
        count_command(t);
        emit_item(t, open_count++ == 0 ? "if" : "elif", "%s", condition ? condition : "false");
        translate_block(t, "  then");
    }
    take_block_end(t, WOLF_BRANCH_END);
}

void translate_if(Translator *t, const WolfCommand *command) {
    WolfTexts conditions = {0};
    for (int32_t i = 0; i < wolf_bits(argument(command, 0), 0, 4); i++) {
        const char *condition =
            command->id == WOLF_IF_NUMBER ? number_test(t, command, i) : text_test(t, command, i);
        ARRAY_PUSH_IN(t->arena, &conditions, condition);
    }
    translate_arms(t, conditions, 1, NULL);
}

static void translate_loop_body(Translator *t, const char *key) {
    count_command(t);
    t->loop_depth++;
    translate_block(t, key);
    t->loop_depth--;
    take_block_end(t, WOLF_LOOP_END);
}

void translate_loop(Translator *t, const WolfCommand *command) {
    (void)command;
    translate_loop_body(t, "- loop");
}

void translate_repeat(Translator *t, const WolfCommand *command) {
    emit_item(t, "repeat", "%s", number_of(t, argument(command, 0)));
    translate_loop_body(t, "  do");
}

const char *common_result(Translator *t) {
    int32_t self = t->common ? t->common->source->result_self : -1;
    return self < 0 ? NULL : plan_static(t->plan, t->common, self);
}

void translate_end_event(Translator *t, const WolfCommand *command) {
    (void)command;
    const char *result = common_result(t);
    if (result) {
        emit_item(t, "return", "%s", result);
    } else {
        emit_word(t, "return");
    }
}

// With no loop to leave, WOLF looks for a loop's end as far as the end of the event.
void translate_break(Translator *t, const WolfCommand *command) {
    if (t->loop_depth > 0) {
        emit_word(t, "break");
    } else {
        translate_end_event(t, command);
    }
}

void translate_continue(Translator *t, const WolfCommand *command) {
    (void)command;
    if (t->loop_depth > 0) {
        emit_word(t, "continue");
    } else {
        fall_short(t, "it is in no loop");
    }
}

void translate_wait(Translator *t, const WolfCommand *command) {
    emit_item(t, "wait", "%s", number_of(t, argument(command, 0)));
}
