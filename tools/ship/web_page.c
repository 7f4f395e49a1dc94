#include "tools/ship/web_page.h"

#include "tools/host/tool_language.h"
#include "tools/ship/embedded.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

// What stands for `{{name}}` in index.html.
typedef struct {
    const char *name;
    const char *text;
    bool is_html;
} Placeholder;

// What the page may say. page.js reads `not-served` as `words.notServed`.
static const struct {
    const char *name;
    const char *english;
} page_words[] = {
    {"again", TR_LATER("Play again")},
    {"broken", TR_LATER("The game has stopped.")},
    {"close", TR_LATER("Close")},
    {"error", TR_LATER("An error occurred in the game. Please download what follows, and send it "
                       "to the game's author.")},
    {"not-kept", TR_LATER("This browser is not keeping the game's saves. They will be lost when "
                          "the page is closed.")},
    {"not-loaded", TR_LATER("The game could not be loaded.")},
    {"not-served",
     TR_LATER("This game has to come from a web server. Upload its zip, or run `python3 -m "
              "http.server` in its folder and open the address that it prints.")},
};

static void add_escaped(Buffer *html, const char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("&<>\"'", *text)) {
            buffer_format(html, "&#%d;", *text);
        } else {
            buffer_add_byte(html, *text);
        }
    }
}

// An element for each language that Wolfling speaks, of which the page takes the browser's.
static void add_words(Buffer *html) {
    const NameTable *codes = tool_languages();
    for (int32_t i = 0; i < codes->names.count; i++) {
        buffer_format(html, "\n  <p lang=\"%s\"", codes->names.items[i]);
        for (size_t j = 0; j < COUNT_OF(page_words); j++) {
            buffer_format(html, "\n     data-%s=\"", page_words[j].name);
            add_escaped(html, tr_to(codes->names.items[i], page_words[j].english));
            buffer_add_byte(html, '"');
        }
        buffer_add_text(html, "></p>");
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
        if (placeholder->is_html) {
            buffer_add_text(html, placeholder->text);
        } else {
            add_escaped(html, placeholder->text);
        }
        form = mark + strlen(placeholder->name);
    }
    buffer_add_text(html, form);
}

static void add_index(ZipWriter *package, const Content *content, const char *form) {
    static const char *const downloads[] = {"player.wasm", "game.zip", "font.ttf", NULL};
    // The stamp goes into every address, so that no browser mixes two releases from its cache.
    uint64_t stamp = zip_writer_hash(package);
    uint64_t bytes_to_load = 0;
    for (int32_t i = 0; i < package->items.count; i++) {
        const FileRef *file = &package->items.items[i].file;
        if (word_find(downloads, file->path) != NOT_FOUND) {
            bytes_to_load += file->length;
        }
    }

    Arena *arena = &package->arena;
    char *language = arena_format(arena, "%s", content->translations.languages.names.items[0]);
    for (char *at = strchr(language, '_'); at; at = strchr(at, '_')) {
        *at = '-';
    }
    Buffer words = {0};
    Buffer no_script = {0};
    add_words(&words);
    tr_add_in_all(&no_script, "This game needs JavaScript.", " ");
    Placeholder placeholders[] = {
        {"{{title}}", content->settings.title},
        {"{{id}}", content->settings.id},
        {"{{language}}", language},
        {"{{stamp}}", arena_format(arena, "%016" PRIx64, stamp)},
        {"{{bytes}}", arena_format(arena, "%" PRIu64, bytes_to_load)},
        {"{{words}}", words.bytes, .is_html = true},
        {"{{no_script}}", no_script.bytes},
        {0},
    };
    Buffer html = {0};
    fill_placeholders(&html, form, placeholders);
    zip_writer_add(package, "index.html", (Bytes){html.bytes, html.length}, false);
    buffer_free(&html);
    buffer_free(&no_script);
    buffer_free(&words);
}

void web_page_add(ZipWriter *package, const Content *content) {
    for (const ShippedFile *file = page_files + 1; file->path; file++) {
        zip_writer_add(package, strchr(file->path, '/') + 1, (Bytes){file->text, file->length},
                       false);
    }
    add_index(package, content, page_files[0].text);
}
