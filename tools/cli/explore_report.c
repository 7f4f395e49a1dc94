#include "tools/cli/explore_report.h"

#include "engine/text/tr.h"
#include "tools/cli/chart.h"
#include "tools/explore/unreached.h"
#include "tools/host/console.h"
#include "tools/host/output.h"

#include <cJSON.h>
#include <inttypes.h>
#include <string.h>

enum { GAPS_SHOWN_OF_A_KIND = 20 };

typedef struct {
    const Report *report;
    const Content *content;
    const Exploration *exploration;
    Coverage coverage;
    Arena arena;
    const char *goal_path;      // NULL if it was not reached.
    const char **finding_paths; // By finding.
    Status status;
} Writer;

static bool is_proved(const Finding *finding) {
    return finding->verdict == VERDICT_CLOSED;
}

static bool is_reached(const Writer *writer, int32_t map) {
    return key_map_has(&writer->exploration->knowledge.hints.marks, mark_of_map(map));
}

static const char *path_of(Writer *writer, const char *name) {
    const char *folder = writer->report->folder;
    size_t length = strlen(folder);
    return arena_format(&writer->arena, length > 0 && folder[length - 1] == '/' ? "%s%s" : "%s/%s",
                        folder, name);
}

// ---- Files ----

static void write_file(Writer *writer, const char *path, OutputKind kind, const Buffer *bytes) {
    const Report *report = writer->report;
    Diagnostics problems = {0};
    if (!output_is_safe((OutputFile){path, kind, report->project}, &problems) ||
        (is_same_file(path, report->input_path) && !output_make_way(path, &problems)) ||
        console_write_file(path, buffer_text(bytes), bytes->length) != STATUS_OK) {
        writer->status = STATUS_FAULT;
    }
    project_print_problems(&(Project){0}, &problems);
    diag_free(&problems);
}

static const char *write_input(Writer *writer, const char *name, InputLog input) {
    const InputLog *opening = writer->report->subject->opening;
    const char *path = path_of(writer, name);
    Buffer text = {0};
    input.seed = opening->seed;
    input.stored = opening->stored;
    input_log_format(&input, &writer->content->buttons, &text);
    write_file(writer, path, OUTPUT_RECORDING, &text);
    buffer_free(&text);
    return path;
}

static void write_inputs(Writer *writer) {
    const Exploration *exploration = writer->exploration;
    int counts[FINDING_DEAD_END + 2] = {0};
    writer->goal_path =
        exploration->has_won ? write_input(writer, "goal.txt", exploration->goal_input) : NULL;
    writer->finding_paths =
        ARENA_NEW(&writer->arena, const char *, (size_t)exploration->findings.count + 1);
    for (int32_t i = 0; i < exploration->findings.count; i++) {
        const Finding *finding = &exploration->findings.items[i];
        int number = ++counts[is_proved(finding) ? finding->kind : FINDING_DEAD_END + 1];
        const char *name = arena_format(
            &writer->arena, "%s-%d.txt",
            is_proved(finding) ? finding_kind_names[finding->kind] : "unproven", number);
        writer->finding_paths[i] = write_input(writer, name, finding->input);
    }
}

typedef struct {
    const KeyMap *marks;
    int32_t map;
} Footprints;

static bool was_stood_on(const void *context, Point cell) {
    const Footprints *footprints = context;
    return key_map_has(footprints->marks, mark_of_cell(footprints->map, cell));
}

// A map that is too large to draw is said to be so, and is no fault of the game's.
static void draw_maps(Writer *writer) {
    AssetCache *assets = asset_cache_new();
    for (int32_t i = 0; i < writer->content->maps.count; i++) {
        const char *path = path_of(writer, arena_format(&writer->arena, "map-%s.png",
                                                        writer->content->maps.items[i].is.name));
        Footprints footprints = {&writer->exploration->knowledge.hints.marks, i};
        if (is_reached(writer, i) &&
            output_check((OutputFile){path, OUTPUT_MARKED, writer->report->project}) == STATUS_OK) {
            chart_save(writer->content, assets, i, (ChartStyle){false, was_stood_on, &footprints},
                       path);
        }
    }
    project_print_asset_problems(writer->report->project, assets);
    asset_cache_free(assets);
}

// ---- In words ----

static const char *place_of(Writer *writer, Span span) {
    const char *root = project_root_of(writer->report->project, span);
    size_t length = strlen(root);
    return span.file ? arena_format(&writer->arena, "%s%s%s:%d: ", root,
                                    length > 0 && root[length - 1] != '/' ? "/" : "",
                                    span.file->path, span_line(span))
                     : "";
}

static const char *how_to_watch(Writer *writer, const char *path) {
    return arena_format(&writer->arena, tr("to watch it: wolfling play %s --input %s"),
                        writer->report->game, path);
}

static void say_finding(Writer *writer, int32_t number) {
    const Finding *finding = &writer->exploration->findings.items[number];
    Diagnostic shown = {SEVERITY_ERROR, .span = finding->span,
                        .message = buffer_text(&finding->message)};
    for (const char *note = buffer_text(&finding->notes); *note != '\0';
         note = strchr(note, '\n') + 1) {
        ARRAY_PUSH_IN(&writer->arena, &shown.notes,
                      arena_slice(&writer->arena, note, strcspn(note, "\n")));
    }
    ARRAY_PUSH_IN(&writer->arena, &shown.notes,
                  how_to_watch(writer, writer->finding_paths[number]));
    Buffer text = {0};
    diag_format(&shown, project_root_of(writer->report->project, shown.span),
                console_has_color(stdout), &text);
    buffer_add_byte(&text, '\n');
    stream_write(stdout, text.bytes);
    buffer_free(&text);
}

static void say_unproven(Writer *writer) {
    bool has_heading = false;
    for (int32_t i = 0; i < writer->exploration->findings.count; i++) {
        const Finding *finding = &writer->exploration->findings.items[i];
        if (is_proved(finding)) {
            continue;
        }
        if (!has_heading) {
            console_say("Suspected, but not proved:");
        }
        has_heading = true;
        console_line(stdout, arena_format(&writer->arena, "  %s%s", place_of(writer, finding->span),
                                          buffer_text(&finding->message)));
        console_say("    not proved, because %s", verdict_text(finding->verdict));
        console_line(stdout, arena_format(&writer->arena, "    %s",
                                          how_to_watch(writer, writer->finding_paths[i])));
    }
    fputs(has_heading ? "\n" : "", stdout);
}

static const char *gap_text(Writer *writer, const Gap *gap) {
    const char *count = arena_format(
        &writer->arena, tr_count(" (%d command)", " (%d commands)", gap->command_count),
        gap->command_count);
    return arena_format(&writer->arena, "%s%s%s", place_of(writer, gap->span), gap->message,
                        gap->command_count > 0 ? count : "");
}

static void say_gaps(Writer *writer) {
    const Coverage *coverage = &writer->coverage;
    int32_t counts[GAP_KIND_COUNT] = {0};
    int32_t left_out = 0;
    if (coverage->gaps.count > 0) {
        console_say("Never reached:");
    }
    for (int32_t i = 0; i < coverage->gaps.count; i++) {
        const Gap *gap = &coverage->gaps.items[i];
        if (++counts[gap->kind] <= GAPS_SHOWN_OF_A_KIND) {
            console_line(stdout, arena_format(&writer->arena, "  %s", gap_text(writer, gap)));
        }
        left_out += counts[gap->kind] > GAPS_SHOWN_OF_A_KIND;
    }
    if (left_out > 0) {
        console_say("  and %d more, which `--json` lists", left_out);
    }
    fputs(coverage->gaps.count > 0 ? "\n" : "", stdout);
}

static void say_report(Writer *writer) {
    const Report *report = writer->report;
    const Exploration *exploration = writer->exploration;
    const Tally *tallies = writer->coverage.tallies;
    int32_t counts[FINDING_DEAD_END + 1] = {0};
    say_gaps(writer);
    say_unproven(writer);
    for (int32_t i = 0; i < exploration->findings.count; i++) {
        if (is_proved(&exploration->findings.items[i])) {
            counts[exploration->findings.items[i].kind]++;
            say_finding(writer, i);
        }
    }
    if (report->was_interrupted) {
        console_say("Interrupted. This is what it had found by then.");
    }
    console_say("Played %" PRId64 " frames in %.0f seconds of processor time.", exploration->frames,
                report->seconds);
    console_say("Reached: maps %d of %d, events %d of %d, pages %d of %d, options %d of %d, "
                "commands %d of %d.",
                tallies[GAP_MAP].reached, tallies[GAP_MAP].count, tallies[GAP_EVENT].reached,
                tallies[GAP_EVENT].count, tallies[GAP_PAGE].reached, tallies[GAP_PAGE].count,
                tallies[GAP_OPTION].reached, tallies[GAP_OPTION].count, tallies[GAP_LINES].reached,
                tallies[GAP_LINES].count);
    if (tallies[GAP_MAP].reached > 0) {
        console_say("The pictures in `%s` show where it walked.", report->folder);
    }
    if (writer->goal_path) {
        console_say("The goal was reached, and `%s` plays the way there.", writer->goal_path);
        console_say("Found in what was played: errors %d, freezes %d, dead ends %d.",
                    counts[FINDING_ERROR], counts[FINDING_FROZEN], counts[FINDING_DEAD_END]);
        return;
    }
    if (report->subject->goal == NO_FUNCTION) {
        console_say("No `--goal` was given, so dead ends were not looked for.");
    } else {
        console_say("The goal was not reached, so dead ends were not looked for.");
    }
    console_say("Found in what was played: errors %d, freezes %d.", counts[FINDING_ERROR],
                counts[FINDING_FROZEN]);
}

// ---- As JSON ----

static void add_text(cJSON *object, const char *name, const char *text) {
    cJSON_AddItemToObject(object, name, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static cJSON *add_placed(cJSON *list, const char *kind, Span span, const char *message) {
    cJSON *object = cJSON_CreateObject();
    add_text(object, "kind", kind);
    add_text(object, "file", span.file ? span.file->path : NULL);
    cJSON_AddNumberToObject(object, "line", span_line(span));
    add_text(object, "message", message);
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_findings(Writer *writer, cJSON *root) {
    cJSON *proved = cJSON_AddArrayToObject(root, "findings");
    cJSON *unproven = cJSON_AddArrayToObject(root, "unproven");
    for (int32_t i = 0; i < writer->exploration->findings.count; i++) {
        const Finding *finding = &writer->exploration->findings.items[i];
        cJSON *object =
            add_placed(is_proved(finding) ? proved : unproven, finding_kind_names[finding->kind],
                       finding->span, buffer_text(&finding->message));
        add_text(object, "input", writer->finding_paths[i]);
        cJSON *notes = cJSON_AddArrayToObject(object, "notes");
        for (const char *note = buffer_text(&finding->notes); *note != '\0';
             note = strchr(note, '\n') + 1) {
            cJSON_AddItemToArray(
                notes, cJSON_CreateString(arena_slice(&writer->arena, note, strcspn(note, "\n"))));
        }
        if (!is_proved(finding)) {
            add_text(object, "reason", verdict_text(finding->verdict));
        }
    }
}

static void add_coverage(Writer *writer, cJSON *root) {
    cJSON *maps = cJSON_AddObjectToObject(root, "maps");
    cJSON *reached = cJSON_AddArrayToObject(maps, "reached");
    cJSON *unreached = cJSON_AddArrayToObject(maps, "unreached");
    for (int32_t i = 0; i < writer->content->maps.count; i++) {
        cJSON_AddItemToArray(is_reached(writer, i) ? reached : unreached,
                             cJSON_CreateString(writer->content->maps.items[i].is.name));
    }
    cJSON *covered = cJSON_AddObjectToObject(root, "covered");
    for (int kind = 0; kind < GAP_KIND_COUNT; kind++) {
        cJSON *tally = cJSON_AddObjectToObject(covered, gap_kind_names[kind]);
        cJSON_AddNumberToObject(tally, "reached", writer->coverage.tallies[kind].reached);
        cJSON_AddNumberToObject(tally, "of", writer->coverage.tallies[kind].count);
    }
    cJSON *gaps = cJSON_AddArrayToObject(root, "unreached");
    for (int32_t i = 0; i < writer->coverage.gaps.count; i++) {
        const Gap *gap = &writer->coverage.gaps.items[i];
        add_text(add_placed(gaps, gap_kind_names[gap->kind], gap->span, gap->message), "condition",
                 gap->condition);
    }
}

static void print_json(Writer *writer) {
    const Report *report = writer->report;
    cJSON *root = cJSON_CreateObject();
    if (report->subject->goal == NO_FUNCTION) {
        cJSON_AddNullToObject(root, "goal");
    } else {
        cJSON *goal = cJSON_AddObjectToObject(root, "goal");
        cJSON_AddBoolToObject(goal, "reached", writer->goal_path != NULL);
        add_text(goal, "input", writer->goal_path);
        cJSON_AddItemToObject(goal, "seconds",
                              writer->goal_path ? cJSON_CreateNumber(report->goal_seconds)
                                                : cJSON_CreateNull());
    }
    add_findings(writer, root);
    add_coverage(writer, root);
    cJSON_AddNumberToObject(root, "frames", (double)writer->exploration->frames);
    cJSON_AddNumberToObject(root, "seconds", report->seconds);
    cJSON_AddBoolToObject(root, "interrupted", report->was_interrupted);
    char *text = cJSON_PrintUnformatted(root);
    console_line(stdout, text);
    cJSON_free(text);
    cJSON_Delete(root);
}

Status report_give(const Report *report) {
    const Exploration *exploration = report->exploration;
    Writer writer = {report, report->project->content, exploration};
    coverage_survey(&writer.coverage, report->project->compiler, &exploration->knowledge);
    write_inputs(&writer);
    draw_maps(&writer);
    (report->is_json ? print_json : say_report)(&writer);
    bool has_fault = report->subject->goal != NO_FUNCTION && !exploration->has_won;
    for (int32_t i = 0; i < exploration->findings.count; i++) {
        has_fault |= is_proved(&exploration->findings.items[i]);
    }
    arena_free(&writer.coverage.arena);
    arena_free(&writer.arena);
    return has_fault ? STATUS_FAULT : writer.status;
}
