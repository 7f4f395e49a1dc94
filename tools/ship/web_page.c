#include "tools/ship/web_page.h"

#include "tools/ship/embedded.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

// What stands for `{{name}}` in index.html.
typedef struct {
    const char *name;
    const char *text;
} Placeholder;

static void add_escaped(Buffer *html, const char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("&<>\"'", *text)) {
            buffer_format(html, "&#%d;", *text);
        } else {
            buffer_add_byte(html, *text);
        }
    }
}

static void fill_placeholders(Buffer *html, const char *form, const Placeholder *placeholders) {
    for (const char *mark = strstr(form, "{{"); mark; mark = strstr(form, "{{")) {
        const Placeholder *placeholder = placeholders;
        while (strncmp(mark, placeholder->name, strlen(placeholder->name)) != 0) {
            placeholder++;
            assert(placeholder->name);
        }
        buffer_add(html, form, (size_t)(mark - form));
        add_escaped(html, placeholder->text);
        form = mark + strlen(placeholder->name);
    }
    buffer_add_text(html, form);
}

static void add_index(ZipWriter *package, const Content *content, const char *form) {
    // The stamp goes into every address, so that no browser mixes two releases from its cache.
    uint64_t stamp = zip_writer_hash(package);
    uint64_t bytes_to_load = 0;
    for (int32_t i = 0; i < package->items.count; i++) {
        const FileRef *file = &package->items.items[i].file;
        if (strcmp(file->path, "game.zip") == 0 || strcmp(file->path, "player.wasm") == 0) {
            bytes_to_load += file->length;
        }
    }

    Arena *arena = &package->arena;
    char *language = arena_format(arena, "%s", content->translations.languages.names.items[0]);
    for (char *at = strchr(language, '_'); at; at = strchr(at, '_')) {
        *at = '-';
    }
    Placeholder placeholders[] = {
        {"{{title}}", content->settings.title},
        {"{{id}}", content->settings.id},
        {"{{language}}", language},
        {"{{stamp}}", arena_format(arena, "%016" PRIx64, stamp)},
        {"{{bytes}}", arena_format(arena, "%" PRIu64, bytes_to_load)},
        {0},
    };
    Buffer html = {0};
    fill_placeholders(&html, form, placeholders);
    zip_writer_add(package, "index.html", (Bytes){html.bytes, html.length}, false);
    buffer_free(&html);
}

void web_page_add(ZipWriter *package, const Content *content) {
    for (const ShippedFile *file = page_files + 1; file->path; file++) {
        zip_writer_add(package, strchr(file->path, '/') + 1, (Bytes){file->text, file->length},
                       false);
    }
    add_index(package, content, page_files[0].text);
}
