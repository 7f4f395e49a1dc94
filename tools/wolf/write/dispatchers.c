// The commons through which a script reaches a variable or a common that it works out as it runs.
// They are the game's own, since a library cannot see the game's names.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

static void write_case(Yaml *out, int64_t address, const char *name, bool sets) {
    if (sets) {
        yaml_line(out, "%lld: [set: %s = value, return]", (long long)address, name);
    } else {
        yaml_line(out, "%lld: [return: %s]", (long long)address, name);
    }
}

static void write_address_cases(Writer *writer, Yaml *out, bool of_texts, bool sets) {
    const Plan *plan = writer->plan;
    for (int32_t i = 0; i < plan->globals.values.count; i++) {
        const Global *global = plan->globals.values.items[i];
        if ((global->address >= ADDRESS_STRING) == of_texts) {
            write_case(out, global->address, global->name, sets);
        }
    }
    for (const SystemVariable *row = system_variables; row->value; row++) {
        if ((row->address >= ADDRESS_SYSTEM_STRING) == of_texts && (row->is_writable || !sets)) {
            write_case(out, row->address, yaml_item(writer->arena, row->value), sets);
        }
    }
    for (int32_t i = 0; i < plan->commons.count; i++) {
        const CommonPlan *common = plan->commons.items[i];
        for (int32_t self = 0; self < CSELF_COUNT && common->source->id >= 0; self++) {
            if (common->statics[self] && self_is_text(self) == of_texts) {
                write_case(
                    out, ADDRESS_COMMON_SELF + common->source->id * CSELF_COUNT + self,
                    arena_format(writer->arena, "%s.%s", common->name, common->statics[self]),
                    sets);
            }
        }
    }
}

#define CELL "wolf.cell_table(address), wolf.cell_row(address), address % 100"

static const struct {
    const char *head;
    bool of_texts;
    bool sets;
    const char *tail;
} address_commons[] = {
    {"value_at:\n  params: {address: 0, caller: -1}\n  returns: int", false, false,
     "    - if: wolf.is_cell(address)\n"
     "      then:\n"
     "        - return: db_number(" CELL ")\n"
     "    - if: wolf.is_string(address)\n"
     "      then:\n"
     "        - return: wolf.number(text_at(address))\n"
     "    - return: wolf.read(address)"},
    {"set_value_at:\n  params: {address: 0, caller: -1, value: 0}", false, true,
     "    - if: wolf.is_cell(address)\n"
     "      then:\n"
     "        - call: db_set_number(" CELL ", value)\n"
     "    - elif: wolf.is_string(address)\n"
     "      then:\n"
     "        - call: set_text_at(address, caller, text(value))\n"
     "    - else:\n"
     "        - call: wolf.write(address, value)"},
    {"text_at:\n  params: {address: 0, caller: -1}\n  returns: text", true, false,
     "    - if: wolf.is_cell(address)\n"
     "      then:\n"
     "        - return: db_text(" CELL ")\n"
     "    - if: wolf.is_string(address)\n"
     "      then:\n"
     "        - return: wolf.loose_text(address)\n"
     "    - return: text(value_at(address))"},
    {"set_text_at:\n  params: {address: 0, caller: -1, value: \"\"}", true, true,
     "    - if: wolf.is_cell(address)\n"
     "      then:\n"
     "        - call: db_set_text(" CELL ", value)\n"
     "    - elif: wolf.is_string(address)\n"
     "      then:\n"
     "        - call: wolf.set_loose_text(address, value)\n"
     "    - else:\n"
     "        - call: set_value_at(address, caller, wolf.number(value))"},
};

static const char expand_body[] = "  params: {source: \"\"}\n"
                                  "  returns: text\n"
                                  "  do:\n"
                                  "    - repeat: 100\n"
                                  "      do:\n"
                                  "        - let: found = wolf.last_escape(source)\n"
                                  "        - if: len(found) == 0\n"
                                  "          then:\n"
                                  "            - break\n"
                                  "        - set: source = slice(source, 0, found[0]) + "
                                  "text_at(found[2]) + slice(source, found[1])\n"
                                  "    - return: source\n";

static void write_addresses(Writer *writer) {
    Yaml out = {0};
    yaml_comment(&out, tr("Made by the import: reaches variables by WOLF's addresses. `caller` is "
                          "the number of the\n"
                          "common whose CSelf are meant. Add a case for any variable that should "
                          "have an address."));
    yaml_open(&out, "commons");
    for (size_t i = 0; i < sizeof address_commons / sizeof *address_commons; i++) {
        yaml_gap(&out);
        yaml_lines(&out, address_commons[i].head);
        yaml_lines(
            &out,
            "  do:\n    - set: address = wolf.full_address(address, caller)\n    - match: address");
        YamlMark cases = yaml_open(&out, "      cases");
        write_address_cases(writer, &out, address_commons[i].of_texts, address_commons[i].sets);
        yaml_close(&out, cases, "{}");
        yaml_lines(&out, address_commons[i].tail);
    }
    if (writer->plan->needs.late_escapes) {
        yaml_gap(&out);
        yaml_line(&out, "expand:  # %s",
                  tr("Fills in the escapes of a text that came out of a table."));
        yaml_lines(&out, expand_body);
    }
    writer_add(writer, "dispatch/addresses.yaml", &out);
}

static const char call_head[] =
    "  params: {target: 0, in_numbers: {list: int, size: 0}, in_texts: {list: text, size: 0}}\n"
    "  do:\n"
    "    - for: slot\n"
    "      from: 0\n"
    "      to: len(in_numbers) - 1\n"
    "      do:\n"
    "        - call: set_value_at(1600000 + slot, target - 500000, in_numbers[slot])\n"
    "    - for: slot\n"
    "      from: 0\n"
    "      to: len(in_texts) - 1\n"
    "      do:\n"
    "        - call: set_text_at(1600005 + slot, target - 500000, in_texts[slot])\n"
    "    - match: target";

static const char run_reserved[] = "\n"
                                   "run_reserved:\n"
                                   "  trigger: auto\n"
                                   "  when: len(wolf.reserved) > 0\n"
                                   "  do:\n"
                                   "    - call: call_common(wolf.take_reserved())\n";

static void write_call_case(Yaml *out, const CommonPlan *common) {
    const WolfCommon *source = common->source;
    if (source->result_self < 0) {
        yaml_line(out, "%d: [call: %s()]", TARGET_COMMON + source->id, common->name);
    } else {
        yaml_line(out, "%d: [call: %s(), call: wolf.give(text(%s.%s)), return]",
                  TARGET_COMMON + source->id, common->name, common->name,
                  common->statics[source->result_self]);
    }
}

static void write_calls(Writer *writer) {
    enum { KEY_MAX_BYTES = 160 };
    const Plan *plan = writer->plan;
    Yaml out = {0};
    yaml_comment(&out, tr("Made by the import: reaches commons by WOLF's numbers and names. Add a "
                          "case for any that you add."));
    yaml_open(&out, "commons");
    yaml_line(&out, "call_common:  # %s", tr("`target` is 500000 plus the common's number."));
    yaml_lines(&out, call_head);
    YamlMark cases = yaml_open(&out, "      cases");
    for (int32_t i = 0; i < plan->commons.count; i++) {
        if (!plan->commons.items[i]->is_blank) {
            write_call_case(&out, plan->commons.items[i]);
        }
    }
    yaml_close(&out, cases, "{}");
    yaml_lines(&out,
               "    - call: wolf.give_nothing(target)\n\n"
               "common_named:\n  params: {name: \"\"}\n  returns: int\n  do:\n    - match: name");
    cases = yaml_open(&out, "      cases");
    for (int32_t i = 0; i < plan->commons_by_name.values.count; i++) {
        const WolfCommon *source =
            ((const CommonPlan *)plan->commons_by_name.values.items[i])->source;
        if (strlen(source->name) <= KEY_MAX_BYTES) {
            yaml_line(&out, "%s: [return: %d]", yaml_quoted(writer->arena, source->name),
                      TARGET_COMMON + source->id);
        }
    }
    yaml_close(&out, cases, "{}");
    yaml_line(&out, "    - return: -1");
    if (plan->needs.reserving) {
        yaml_lines(&out, run_reserved);
    }
    writer_add(writer, "dispatch/commons.yaml", &out);
}

static const char remember_cells[] = "    - for: table\n"
                                     "      from: wolf.changeable_db\n"
                                     "      to: wolf.changeable_db + 99\n"
                                     "      do:\n"
                                     "        - for: row\n"
                                     "          from: 0\n"
                                     "          to: min(db_rows(table), 100) - 1\n"
                                     "          do:\n"
                                     "            - for: field\n"
                                     "              from: 0\n"
                                     "              to: min(wolf.field_count(table), 100) - 1\n"
                                     "              do:\n"
                                     "                - call: wolf.note(wolf.cell_address(table, "
                                     "row, field), db_text(table, row, field))\n";

static void write_saves(Writer *writer) {
    const Plan *plan = writer->plan;
    Yaml out = {0};
    yaml_comment(
        &out, tr("Made by the import: notes, as a slot is saved, what scripts read from slots."));
    yaml_open(&out, "commons");
    yaml_lines(&out, "remember_save:\n  params: {slot: 0}\n  do:");
    for (int32_t i = 0; i < plan->saved_addresses.keys.names.count; i++) {
        const char *address = plan->saved_addresses.keys.names.items[i];
        yaml_line(&out, "    - call: wolf.note(%s, text_at(%s))", address, address);
    }
    yaml_lines(&out, plan->needs.saved_cells ? remember_cells : "");
    yaml_line(&out, "    - call: wolf.keep_notes(slot)");
    writer_add(writer, "dispatch/saves.yaml", &out);
}

void write_dispatchers(Writer *writer) {
    Needs *needs = &writer->plan->needs;
    needs->addresses |= needs->calls || needs->saving || needs->late_escapes;
    needs->databases |= needs->addresses;
    if (needs->addresses) {
        write_addresses(writer);
    }
    if (needs->calls) {
        write_calls(writer);
    }
    if (needs->saving) {
        write_saves(writer);
    }
}
