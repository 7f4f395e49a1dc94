#include "tools/wolf/import.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

void writer_add(Writer *writer, const char *path, Yaml *yaml) {
    Arena *arena = writer->arena;
    Bytes bytes = {arena_text(arena, buffer_text(&yaml->text)), yaml->text.length};
    if (bytes.length > FILE_MAX_BYTES) {
        wolf_warn(writer->plan->project, "%s is larger than a game's file may be", path);
    }
    ARRAY_PUSH_IN(arena, &writer->game.files, (GameFile){path, bytes});
    buffer_free(&yaml->text);
    *yaml = (Yaml){0};
}

static void write_report(Writer *writer) {
    const WolfTexts *warnings = &writer->plan->project->warnings;
    Yaml file = {0};
    Buffer *out = &file.text;
    report_format_total(&writer->game.report, out);
    if (writer->game.report.missed_count > 0) {
        buffer_format(
            out, "\n\n%s\n\n",
            tr("These were not, or not fully. Each is still in its place, as a comment."));
        report_format(&writer->game.report, true, out);
    }
    buffer_add_byte(out, '\n');
    if (warnings->count > 0) {
        buffer_format(out, "%s\n\n", tr("Warnings"));
    }
    for (int32_t i = 0; i < warnings->count; i++) {
        utf8_add_visible(out, warnings->items[i], strlen(warnings->items[i]));
        buffer_add_byte(out, '\n');
    }
    writer_add(writer, IMPORT_REPORT_PATH, &file);
}

ImportedGame wolf_import(WolfProject *project, const Decoders *decoders) {
    Plan plan;
    plan_make(&plan, project, decoders);

    // A common's variables stand above its commands, but are found by translating all scripts. So
    // that is done once for nothing.
    Writer rehearsal = {&plan, plan.arena, .is_rehearsal = true};
    write_commons(&rehearsal);
    write_maps(&rehearsal);

    Writer writer = {&plan, plan.arena};
    write_commons(&writer);
    write_maps(&writer);
    write_tables(&writer);
    write_dispatchers(&writer);
    write_database_dispatchers(&writer);
    write_variables(&writer);
    write_settings(&writer);
    write_media(&writer);
    write_report(&writer);
    return writer.game;
}
