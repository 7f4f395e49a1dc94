// wolfling map
#include "script/content/names.h"
#include "tools/cli/chart.h"
#include "tools/cli/commands.h"
#include "tools/host/output.h"

static const Option options[] = {
    {"-o", OPTION_FILE, "FILE.png", "Where to write it."},
    {"--plain", OPTION_FLAG, NULL, "Leave out the marks and the numbers of the cells."},
    {0},
};

static Status write_map(const Call *call, const Content *content, AssetCache *assets) {
    const char *name = call->operands.items[1];
    int32_t map = name_table_find(&content->map_names, name);
    if (map == NOT_FOUND) {
        return refuse_call(call->title, domain_suggest(&map_domain, content, "", name),
                           "no map is named `%s`", name);
    }
    ChartStyle style = {.is_plain = call_find(call, "--plain") != NULL};
    return chart_save(content, assets, map, style, call_text(call, "-o"));
}

static Status picture_map(const Call *call) {
    if (!call_find(call, "-o")) {
        return refuse_call(call->title, NULL, "say where to write it, with `-o FILE.png`");
    }
    Project project;
    Status status = project_open_aloud(&project, call->operands.items[0], false);
    if (status == STATUS_OK) {
        status = output_check((OutputFile){call_text(call, "-o"), OUTPUT_MARKED, &project});
    }
    if (status == STATUS_OK) {
        AssetCache *assets = asset_cache_new();
        status = write_map(call, project.content, assets);
        if (project_print_asset_problems(&project, assets) != STATUS_OK) {
            status = STATUS_FAULT;
        }
        asset_cache_free(assets);
    }
    project_close(&project);
    return status;
}

const Command map_command = {
    .name = "map",
    .operands = "GAME MAP -o FILE.png",
    .summary = "Draw a whole map, with its events marked.",
    .least_operands = 2,
    .most_operands = 2,
    .options = options,
    .run = picture_map,
};
