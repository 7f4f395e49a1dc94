// Events' self variables and tags: the things that scripts reach by name, through any actor.
#include "script/compile/read/read.h"

#include "engine/text/tr.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"

void note_self_names(Compiler *compiler, const Variables *self) {
    Unit *unit = compiler->unit;
    for (int32_t i = 0; i < self->count; i++) {
        const Variable *variable = &self->items[i];
        int32_t number = name_table_add(&unit->self_names, &compiler->arena, variable->is.name);
        if (number == unit->selves.count) {
            COMPILER_PUSH(compiler, &unit->selves,
                          (SelfName){variable, .is_translated = variable->is_translated});
            continue;
        }
        SelfName *known = &unit->selves.items[number];
        known->is_translated |= variable->is_translated;
        bool are_sound =
            known->variable->type.kind != TYPE_ERROR && variable->type.kind != TYPE_ERROR;
        if (are_sound && !known->rival &&
            !types_equal(compiler->content, known->variable->type, variable->type)) {
            known->rival = variable;
        }
    }
}

static void report_new_beside_template(Compiler *compiler, const Blueprint *template,
                                       const Node *key) {
    Suggestion suggestion = {.wrong = key->text};
    bool can_search = diag_can_search(compiler->diag, template->self.count);
    for (int32_t i = 0; can_search && i < template->self.count; i++) {
        suggest_offer(&suggestion, template->self.items[i].is.name);
    }
    diag_error(compiler->diag, "unknown-self-variable", key->span,
               "the template `%s` has no self variable `%s`", template->is.name, key->text);
    diag_suggest(compiler->diag, &suggestion);
    diag_note(compiler->diag,
              "to add a new one, use the long form, as in `%s: {type: int, value: 0}`", key->text);
}

void name_owner(Compiler *compiler, Variables *self, const char *path) {
    const char *owner = NULL;
    for (int32_t i = 0; i < self->count; i++) {
        if (!self->items[i].owner) {
            owner = owner ? owner : arena_format(&compiler->content->arena, "%s.self", path);
            self->items[i].owner = owner;
        }
    }
}

Variables read_self_variables(Compiler *compiler, const Blueprint *template, Entry entry,
                              const char *path) {
    static const VariableRules rules = {TR_LATER("a self variable"), .may_last_a_visit = true};
    Content *content = compiler->content;
    Variables self = {0};
    if (!template) {
        self = read_variables(compiler, entry, rules);
    }
    PairList pairs = template ? entry_pairs(&compiler->reader, entry) : (PairList){0};
    if (template && pairs.count == 0) {
        note_self_names(compiler, &template->self);
        return template->self;
    }
    if (template) {
        self.items = arena_copy(&content->arena, template->self.items,
                                (size_t) template->self.count, sizeof(Variable));
        self.count = self.capacity = template->self.count;
    }
    for (int32_t i = 0; i < pairs.count; i++) {
        Pair pair = pairs.items[i];
        int32_t known = variables_find(&self, pair.key->text);
        if (known != NOT_FOUND) {
            read_new_value(compiler, &self.items[known], pair.value, rules);
            mention(compiler, NAME_SELF, self.items[known].owner, pair.key->text, pair.key->span,
                    MENTION_WRITE);
            continue;
        }
        if (self.count >= VARIABLES_MAX_COUNT) {
            diag_error(compiler->diag, "too-many-names", pair.key->span,
                       "`self` passes the limit of %d names", VARIABLES_MAX_COUNT);
            break;
        }
        if (pair.value->kind != NODE_MAPPING) {
            report_new_beside_template(compiler, template, pair.key);
        }
        check_name(compiler, pair.key->text, pair.key->span, rules.what);
        Variable variable =
            read_variable(compiler, arena_text(&content->arena, pair.key->text), pair, rules);
        CONTENT_PUSH(compiler, &self, variable);
    }
    name_owner(compiler, &self, path);
    for (int32_t i = 0; i < self.count; i++) {
        self.items[i].name_id =
            name_table_add(&content->self_names, &content->arena, self.items[i].is.name);
    }
    note_self_names(compiler, &self);
    return self;
}

void note_tags_as_given(Compiler *compiler, TagList tags) {
    for (int32_t i = 0; i < tags.count; i++) {
        name_table_add(&compiler->given_tags, &compiler->arena,
                       compiler->content->tags.names.items[tags.items[i]]);
    }
}

// A library may ask for a tag that this game happens not to use.
void check_hit_tags(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->hit_tags.count; i++) {
        const Written *hit = &compiler->hit_tags.items[i];
        if (*hit->unit->name || name_table_find(&compiler->given_tags, hit->name) != NOT_FOUND) {
            continue;
        }
        Suggestion suggestion = {.wrong = hit->name};
        diag_unknown(compiler->diag, hit->name, hit->key->span, "no event has the tag `%s`",
                     hit->name);
        suggest_in_unit(compiler, hit->unit, &compiler->given_tags, &suggestion);
        if (!diag_suggest(compiler->diag, &suggestion)) {
            diag_note(compiler->diag, "give it to an event or template with `tags: [%s]`",
                      hit->name);
        }
    }
}
