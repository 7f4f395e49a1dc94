#include "tools/debug/core/subject.h"

#include "script/game/values.h"

#include <string.h>

Subject *subject_new(const char *key) {
    Subject *subject = memory_new(1, sizeof *subject);
    subject->key = arena_text(&subject->arena, key);
    subject->trail = trail_of(key, &subject->arena);
    Buffer name = {0};
    trail_format(&subject->trail, &name);
    subject->name = arena_text(&subject->arena, buffer_text(&name));
    buffer_free(&name);
    return subject;
}

void subject_free(Subject *subject) {
    if (subject) {
        edition_release(subject->edition);
        sighting_free(&subject->seen);
        arena_free(&subject->arena);
        free(subject);
    }
}

static bool refuse(Buffer *why, const char *reason) {
    if (why) {
        buffer_add_text(why, reason);
    }
    return false;
}

static bool read_expression(Subject *subject, const Sight *sight, ActorId event, Value *value,
                            Buffer *why) {
    Asker asker = asker_of_event(sight->game, event);
    const Blueprint *blueprint = game_event(sight->game, asker.event)->blueprint;
    if (subject->edition != sight->edition || subject->blueprint != blueprint) {
        if (sight->running) {
            return refuse(why, "its event has only just come");
        }
        edition_release(subject->edition);
        subject->edition = edition_hold(sight->edition);
        subject->blueprint = blueprint;
        subject->asked =
            ask_compile_reading(sight, asker, subject->trail.expression, TYPE(TYPE_VOID));
    }
    if (subject->asked.problem) {
        return refuse(why, subject->asked.problem);
    }
    subject->type = subject->asked.query.type;
    return ask_peek(sight, asker, subject->asked.query, value, why);
}

bool subject_read(Subject *subject, const Sight *sight, Value *value, Buffer *why) {
    if (sight->running && subject->address) {
        *value = *subject->address;
        value_retain(subject->type, *value);
        return true;
    }
    subject->address = NULL;
    TreeNode node;
    if (!trail_follow(&subject->trail, sight, false, &node)) {
        return refuse(why, "not there just now");
    }
    if (subject->trail.expression) {
        return read_expression(subject, sight, node.event, value, why);
    }
    if (!tree_has_value(&node)) {
        return refuse(why, "it has no value");
    }
    subject->type = node.type;
    subject->address = node.is_fixed ? node.address : NULL;
    return tree_read(sight, &node, value) || explain_fault(sight->game, why);
}

bool subject_look(Subject *subject, const Sight *sight) {
    Value value;
    if (subject_is_as_seen(subject, sight)) {
        return false;
    }
    if (!subject_read(subject, sight, &value, NULL)) {
        subject->seen.has_value = false;
        return false;
    }
    bool has_changed =
        sighting_update(&subject->seen, sight->game, subject->type, value, sight->running != NULL);
    value_release(sight->game, subject->type, value);
    return has_changed;
}

void subject_look_anew(Subject *subject, const Sight *sight) {
    subject->seen.has_value = false;
    subject_look(subject, sight);
}

ActorId event_of_key(const Sight *sight, const char *key) {
    Arena arena = {0};
    Trail trail = trail_of(key, &arena);
    TreeNode node;
    trail_follow(&trail, sight, false, &node);
    arena_free(&arena);
    return node.event;
}

static bool has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        bool is_start = at == text || strchr(" ([,+-*/%<>=", at[-1]);
        if (is_start && (at[length] == '\0' || strchr(" .)],=!", at[length]))) {
            return true;
        }
    }
    return false;
}

bool expression_key(const Sight *sight, const char *expression, const char *event, Type wanted,
                    Buffer *key, Buffer *why) {
    ActorId owner = event_of_key(sight, event);
    Asker asker = {sight->game->outsider, .name = "when"};
    Asked asked = ask_compile_reading(sight, asker, expression, wanted);
    if (owner != NO_ACTOR && (asked.problem || has_word(expression, "this"))) {
        asker.event = owner;
        asked = ask_compile_reading(sight, asker, expression, wanted);
        key_add_event(key, sight, owner);
    }
    key_add_expression(key, expression);
    return !asked.problem || refuse(why, asked.problem);
}
