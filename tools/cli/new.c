// wolfling new
#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "tools/cli/commands.h"
#include "tools/describe/schema.h"
#include "tools/host/console.h"
#include "tools/host/new_folder.h"
#include "tools/host/tool_language.h"
#include "tools/ship/embedded.h"
#include "tools/ship/slug.h"
#include "tools/ship/starter_language.h"

#include <inttypes.h>
#include <string.h>

static const char *const template_names[] = {"minimal",    "rpg",    "adventure",
                                             "platformer", "horror", NULL};

static const Option options[] = {
    {"--template", OPTION_TEXT, "NAME", "The kind of game; by default, the first.",
     .words = template_names},
    {"--language", OPTION_TEXT, "CODE",
     "The language of its texts and comments; by default, the one that Wolfling speaks."},
    {0},
};

// Any editor with the YAML language server obeys the first. The settings cover new files too.
static const char schema_comment[] = "# yaml-language-server: $schema=.schema.json\n";
static const char editor_settings[] =
    "{\n  \"yaml.schemas\": {\".schema.json\": [\"*.yaml\"]}\n}\n";
static const char editor_extensions[] = "{\n  \"recommendations\": [\"wolfling.wolfling\"]\n}\n";

// Two authors' games named "my-game" must not share their saves on a player's computer.
static void add_id(Buffer *out, const char *title) {
    int64_t now = clock_nanoseconds();
    slug_add(out, title, SLUG_ASCII, "game");
    buffer_format(out, "-%08" PRIx32, (uint32_t)hash_bytes(HASH_START, &now, sizeof now));
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// A starter is a whole game as it stands; its `title` and `id` lines are written anew.
static void add_yaml(Buffer *out, const char *text, const char *title,
                     const StarterLanguage *language) {
    buffer_add_text(out, schema_comment);
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        if (starts_with(text, "title:")) {
            buffer_add_text(out, "title: ");
            starter_add_quoted(out, title);
        } else if (starts_with(text, "id:")) {
            buffer_add_text(out, "id: ");
            add_id(out, title);
            if (language->number > 0) {
                buffer_format(out, "\nlanguage: %s", language->codes.names.items[language->number]);
            }
        } else {
            buffer_add(out, text, length);
        }
        buffer_add_byte(out, '\n');
        text += length + (text[length] == '\n');
    }
}

static Status write_starter(const char *folder, const char *template, const char *title,
                            StarterLanguage *language) {
    Buffer translated = {0};
    Buffer text = {0};
    Status status = STATUS_OK;
    for (const ShippedFile *file = starter_files; file->text && status == STATUS_OK; file++) {
        if (strcmp(file->library, template) == 0) {
            buffer_truncate(&text, 0);
            buffer_truncate(&translated, 0);
            starter_translate(language, file->text, &translated);
            add_yaml(&text, buffer_text(&translated), title, language);
            status = new_folder_write(folder, strchr(file->path, '/') + 1, text.bytes, text.length);
        }
    }
    buffer_free(&translated);
    buffer_free(&text);
    return status;
}

static Status write_editor_help(const char *folder) {
    Buffer schema = {0};
    schema_write(&schema);
    const char *const files[][2] = {
        {".schema.json", schema.bytes},
        {".vscode/settings.json", editor_settings},
        {".vscode/extensions.json", editor_extensions},
    };
    Status status = STATUS_OK;
    for (size_t i = 0; i < COUNT_OF(files) && status == STATUS_OK; i++) {
        status = new_folder_write(folder, files[i][0], files[i][1], strlen(files[i][1]));
    }
    buffer_free(&schema);
    return status;
}

static Status write_game(const Call *call, StarterLanguage *language) {
    const char *folder = call->operands.items[0];
    const char *template = call_text(call, "--template");
    Status status = new_folder_make(call, folder);
    if (status != STATUS_OK) {
        return status;
    }
    Buffer real = {0};
    disk_real_path(folder, &real);
    const char *slash = strrchr(buffer_text(&real), '/');
    status = write_starter(folder, template ? template : template_names[0],
                           slash ? slash + 1 : folder, language);
    status = status == STATUS_OK ? write_editor_help(folder) : status;
    if (status == STATUS_OK) {
        const char *quote = strchr(folder, ' ') ? "\"" : "";
        console_say("Made the game. Start it, and change its game.yaml while it runs:\n\n"
                    "    wolfling play %s%s%s",
                    quote, folder, quote);
    }
    buffer_free(&real);
    return status;
}

static Status refuse_language(const Call *call, const char *code, const NameTable *codes) {
    Buffer list = {0};
    for (int32_t i = 0; i < codes->names.count; i++) {
        buffer_format(&list, "%s`%s`", i > 0 ? ", " : "", codes->names.items[i]);
    }
    Status status = refuse_call(call->title, NULL,
                                "the templates are not written in `%s`; choose one of these: %s",
                                code, list.bytes);
    buffer_free(&list);
    return status;
}

static Status make_game(const Call *call) {
    const char *code = call_text(call, "--language");
    StarterLanguage language = {0};
    bool is_found = starter_language_open(&language, code ? code : tool_language());
    Status status = code && !is_found ? refuse_language(call, code, &language.codes)
                                      : write_game(call, &language);
    arena_free(&language.arena);
    return status;
}

const Command new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = "Make a small game to start from.",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = make_game,
};
