// A file for each common event.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

void write_title(Yaml *out, const char *title, const char *name) {
    if (*title && strcmp(title, name) != 0) {
        yaml_pair(out, "title", title);
    }
}

static void write_trigger(Writer *writer, Translator *t) {
    const WolfCommon *source = t->common->source;
    if (source->trigger == COMMON_CALLED) {
        return;
    }
    yaml_line(t->out, "trigger: %s", source->trigger == COMMON_AUTO ? "auto" : "parallel");
    if (source->trigger == COMMON_ALWAYS) {
        return;
    }
    const char *condition = translate_condition(t, source->condition);
    if (!condition) {
        yaml_comment(t->out, arena_format(t->arena,
                                          tr("NOT TRANSLATED: the test of address %d against %d."),
                                          source->condition.address, source->condition.value));
    }
    if (!condition && !writer->is_rehearsal) {
        wolf_warn(t->plan->project,
                  "%s: its condition cannot be a `when`, so it never starts by itself", t->path);
    }
    yaml_pair(t->out, "when", condition ? condition : "false");
}

static bool is_input(const WolfCommon *source, int32_t self) {
    return self < source->number_inputs ||
           (self_is_text(self) && self - INPUT_COUNT < source->text_inputs);
}

static void write_parameters(Plan *plan, Yaml *out, CommonPlan *common) {
    if (common->source->number_inputs + common->source->text_inputs == 0) {
        return;
    }
    YamlMark list = yaml_open(out, "params");
    for (int32_t self = 0; self < 2 * INPUT_COUNT; self++) {
        if (is_input(common->source, self)) {
            plan_static(plan, common, self);
            yaml_line(out, "%s: wolf.same%s", common->parameters[self],
                      self_is_text(self) ? "_text" : "");
        }
    }
    yaml_close(out, list, "{}");
}

static void write_statics(Yaml *out, const CommonPlan *common) {
    YamlMark list = {0};
    for (int32_t self = 0; self < CSELF_COUNT; self++) {
        if (common->statics[self]) {
            list = list.line > 0 ? list : yaml_open(out, "static");
            yaml_line(out, "%s: %s  # CSelf%d", common->statics[self],
                      self_is_text(self) ? "\"\"" : "0", self);
        }
    }
    if (list.line > 0) {
        yaml_close(out, list, "{}");
    }
}

// An input that is not passed keeps the value that it had.
static void write_inputs(Yaml *out, const CommonPlan *common) {
    for (int32_t self = 0; self < 2 * INPUT_COUNT; self++) {
        if (is_input(common->source, self)) {
            yaml_line(out, "- set: %s = wolf.input%s(%s, %s)", common->statics[self],
                      self_is_text(self) ? "_text" : "", common->parameters[self],
                      common->statics[self]);
        }
    }
}

static void write_common(Writer *writer, CommonPlan *common) {
    const WolfCommon *source = common->source;
    Yaml out = {0};
    Translator t = {writer->plan, writer->arena, &writer->game.report, &out, common->path, common};
    if (common->is_stand_in) {
        yaml_comment(
            &out, tr("The source calls this common, but does not hold it. Import it, and put its\n"
                     "file in place of this one."));
    } else if (*source->memo) {
        yaml_comment(&out, source->memo);
    }
    yaml_open(&out, "commons");
    yaml_open(&out, common->name);
    write_title(&out, source->name, common->name);
    write_trigger(writer, &t);
    write_parameters(writer->plan, &out, common);
    const char *result = common_result(&t);
    if (result) {
        yaml_line(&out, "returns: %s", self_is_text(source->result_self) ? "text" : "int");
    }
    write_statics(&out, common);

    YamlMark script = yaml_open(&out, "do");
    write_inputs(&out, common);
    translate_script(&t, source->script);
    if (result) {
        yaml_line(&out, "- return: %s", result);
    }
    yaml_close(&out, script, "[]");
    writer_add(writer, common->path, &out);
}

void write_commons(Writer *writer) {
    for (int32_t i = 0; i < writer->plan->commons.count; i++) {
        CommonPlan *common = writer->plan->commons.items[i];
        if (common->is_blank) {
            writer->game.report.command_count += common->source->script.count;
        } else {
            write_common(writer, common);
        }
    }
}
