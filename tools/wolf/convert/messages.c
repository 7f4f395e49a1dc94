// Messages, choices and debug text.
#include "tools/wolf/convert/parts.h"

#include <string.h>

enum { FIRST_ARM = 2, LARGE_SCREEN_PX = 360 };

// A first line `@3` chooses a face, for whatever common draws them.
static const char *take_face(Translator *t, const char *text) {
    size_t digits = text[0] == '@' ? strspn(text + 1, "0123456789") : 0;
    if (digits == 0 || digits > 6 || (text[1 + digits] != '\n' && text[1 + digits] != '\0')) {
        return text;
    }
    emit_item(t, "set", "wolf.face = %ld", strtol(text + 1, NULL, 10));
    return text + 1 + digits + (text[1 + digits] == '\n');
}

void translate_message(Translator *t, const WolfCommand *command) {
    const char *text = take_face(t, wolf_text(command->texts, 0));
    emit_item(t, "say", "%s", markup_field(t, text));

    // WOLF's messages have no window, so a project that places them draws its own.
    if (t->plan->needs.places_messages) {
        bool is_large = t->plan->project->settings.screen_px.y >= LARGE_SCREEN_PX;
        emit_pair(t, "at", "wolf.message_left()", "wolf.message_top()");
        emit_field(t, "skin", is_large ? "wolf.large_message" : "wolf.bare_message");
    }
}

void translate_debug_text(Translator *t, const WolfCommand *command) {
    emit_item(t, "log", "%s", text_field(t, wolf_text(command->texts, 0)));
}

static void emit_choice_fields(Translator *t) {
    if (t->plan->needs.places_choices) {
        emit_pair(t, "at", "wolf.choice_left()", "wolf.choice_top()");
        emit_field(t, "anchor", "${wolf.choice_anchor()}");
    }
    if (t->plan->needs.sets_choice_cursor) {
        emit_field(t, "cursor", "wolf.take_choice_cursor()");
    }
}

typedef struct {
    const char *label;
    const char *when; // WOLF leaves out an option whose text is empty. NULL if it never is.
    bool takes_cancel;
} Option;

typedef ARRAY(Option) Options;

static Options read_options(Translator *t, const WolfCommand *command) {
    Options options = {0};
    int32_t flags = argument(command, 0);
    for (int32_t i = 0; i < wolf_bits(flags, 0, 4); i++) {
        const char *text = wolf_text(command->texts, i);
        Option option = {markup_field(t, text),
                         .takes_cancel = wolf_bits(flags, 4, 4) == FIRST_ARM + i};
        Pieces pieces = split_text(t, text);
        bool may_be_empty = true;
        for (int32_t j = 0; j < pieces.count; j++) {
            may_be_empty &= pieces.items[j].is_text;
        }
        option.when = may_be_empty ? FORMAT(t, "%s != \"\"", text_expression(t, text)) : NULL;
        ARRAY_PUSH_IN(t->arena, &options, option);
    }
    return options;
}

static void emit_option(Translator *t, Option option) {
    emit_item(t, "option", "%s", option.label);
    if (option.when) {
        emit_field(t, "when", "%s", option.when);
    }
    if (option.takes_cancel) {
        emit_field(t, "cancel", "true");
    }
}

static void emit_cancel_option(Translator *t) {
    emit_option(t, (Option){"Cancel", .takes_cancel = true});
    emit_field(t, "hidden", "true");
}

// A `goto` cannot enter a choice, so one with labels only notes the answer, and a branch follows.
static void translate_noted_choice(Translator *t, Options options, bool has_cancel_arm) {
    WolfTexts conditions = {0};
    emit_item(t, "set", "wolf.chosen = 0");
    YamlMark list = yaml_open(t->out, "- choice");
    for (int32_t i = 0; i < options.count; i++) {
        emit_option(t, options.items[i]);
        yaml_line(t->out, "  do: [set: wolf.chosen = %d]", i + 1);
        ARRAY_PUSH_IN(t->arena, &conditions, FORMAT(t, "wolf.chosen == %d", i + 1));
    }
    if (has_cancel_arm) {
        emit_cancel_option(t);
    }
    yaml_close(t->out, list, "[]");
    emit_choice_fields(t);
    translate_arms(t, conditions, FIRST_ARM, "wolf.chosen == 0");
}

static void translate_option(Translator *t, Options options, int32_t *next_option) {
    const WolfCommand *arm = take_command(t);
    if (arm->id == WOLF_CANCEL_ARM) {
        emit_cancel_option(t);
    } else if (arm->id == WOLF_ARM && argument(arm, 0) == FIRST_ARM + *next_option &&
               *next_option < options.count) {
        emit_option(t, options.items[(*next_option)++]);
    } else {
        fall_short(t, "nothing leads to this arm");
        emit_option(t, (Option){"Never", "false"});
    }
    count_command(t);
    translate_block(t, "  do");
}

void translate_choice(Translator *t, const WolfCommand *command) {
    Options options = read_options(t, command);
    if (wolf_bits(argument(command, 0), 8, 3) != 0) {
        fall_short(t, "the left and right keys and aborting do not end a choice here");
    }
    if (command->is_garbled) {
        translate_arms(t, (WolfTexts){0}, FIRST_ARM, NULL);
        return;
    }
    if (block_has(t, WOLF_LABEL, true)) {
        translate_noted_choice(t, options, block_has(t, WOLF_CANCEL_ARM, false));
        return;
    }
    count_command(t);
    YamlMark list = yaml_open(t->out, "- choice");
    int32_t next_option = 0;
    while (is_arm(next_id(t))) {
        translate_option(t, options, &next_option);
    }
    while (next_option < options.count) {
        emit_option(t, options.items[next_option++]);
    }
    yaml_close(t->out, list, "[]");
    emit_choice_fields(t);
    take_block_end(t, WOLF_BRANCH_END);
}
