// What is shown of the word under the mouse.
#include "engine/art/paint.h"
#include "engine/sdl/screenshot.h"
#include "engine/text/tr.h"
#include "script/content/types.h"
#include "tools/lsp/parts.h"

#include <ctype.h>
#include <string.h>

#define BACKDROP UINT32_C(0x808890ff) // Both dark and light art show on it.

enum { PICTURE_PX = 64, SWATCH_PX = 24 };

const char *describe_definition(Arena *arena, const Compiler *compiler, const Mention *definition) {
    Buffer text = {0};
    buffer_add_text(&text, name_kind_noun(definition->kind));
    if (definition->type.kind != TYPE_VOID && definition->type.kind != TYPE_ERROR) {
        buffer_add_text(&text, definition->kind == NAME_COMMON ? " → " : ": ");
        type_format(compiler->content, definition->type, &text);
    }
    if (definition->title) {
        buffer_format(&text, " — %s", definition->title);
    }
    const char *kept = arena_text(arena, text.bytes);
    buffer_free(&text);
    return kept;
}

// An author's title must not turn into a link or a picture.
static void add_plain(Buffer *markdown, const char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < 0x80 && ispunct((unsigned char)*text) && *text != '`') {
            buffer_add_byte(markdown, '\\');
        }
        buffer_add_byte(markdown, *text);
    }
    buffer_add_text(markdown, "\n\n");
}

static void add_base64(Buffer *out, const Buffer *data) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < data->length; at += 3) {
        size_t count = (size_t)int_min(3, (int64_t)(data->length - at));
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)(unsigned char)data->bytes[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add_byte(out, i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=');
        }
    }
}

static void add_picture(Buffer *markdown, const Art *art, Cel cel, Point size_px) {
    AssetCache *assets = asset_cache_new();
    DrawList list = {0};
    Buffer png = {0};
    Buffer why = {0};
    draw_box(&list, (Rect){0, 0, size_px.x, size_px.y}, BACKDROP);
    draw_cel(&list, &cel, (Rect){0, 0, size_px.x, size_px.y});
    if (screenshot_encode(&list, art, assets, size_px, &png, &why)) {
        buffer_add_text(markdown, "![](data:image/png;base64,");
        add_base64(markdown, &png);
        buffer_add_text(markdown, ")\n\n");
    }
    buffer_free(&why);
    buffer_free(&png);
    ARRAY_FREE(&list);
    asset_cache_free(assets);
}

static void add_sprite(Buffer *markdown, const Art *art, const char *name) {
    int32_t sprite = name_table_find(&art->sprite_names, name);
    if (sprite == NOT_FOUND) {
        return;
    }
    Cel cel = sprite_pose_cel(&art->sprites.items[sprite], POSE_IDLE, DIRECTION_DOWN, 0);
    int64_t longer = int_max(int_max(cel.area_px.width, cel.area_px.height), 1);
    int64_t percent = longer <= PICTURE_PX ? PICTURE_PX / longer * 100
                                           : int_min(2 * PICTURE_PX * 100 / longer, 100);
    add_picture(markdown, art, cel,
                (Point){(int32_t)int_max(cel.area_px.width * percent / 100, 1),
                        (int32_t)int_max(cel.area_px.height * percent / 100, 1)});
}

static void add_roles(const Question *question, Buffer *markdown, const Mention *here) {
    Mentions found = {0};
    int32_t counts[MENTION_USE + 1] = {0};
    index_gather(question->game->compiler, here, &found);
    mentions_sort(&found);
    Buffer places = {0};
    for (int32_t i = 0; i < found.count; i++) {
        enum { MOST_PLACES = 8 };
        Span span = found.items[i].span;
        if (++counts[found.items[i].role] <= MOST_PLACES && found.items[i].role == MENTION_WRITE) {
            buffer_format(
                &places, "- [`%s:%d`](%s#L%d)\n", span.file->path, span_line(span),
                uri_of_file(question->server, question->arena, question->game, span.file->path),
                span_line(span));
        }
    }
    buffer_format(markdown, tr("Reads: %d. Writes: %d."), counts[MENTION_READ],
                  counts[MENTION_WRITE]);
    buffer_format(markdown, "\n\n%s", buffer_text(&places));
    buffer_free(&places);
    ARRAY_FREE(&found);
}

static void add_symbol(const Question *question, Buffer *markdown, const Mention *here) {
    Compiler *compiler = question->game->compiler;
    const Mention *is = index_definition(compiler, here);
    is = is ? is : here;
    cJSON *signature = signature_of(question, here);
    bool is_short = here->is_loose || is->kind == NAME_LOCAL;
    buffer_format(markdown, "```\n%s\n```\n",
                  signature  ? json_text(signature, "label")
                  : is_short ? mention_word(is)
                             : is->name);
    cJSON_Delete(signature);
    add_plain(markdown, describe_definition(question->arena, compiler, is));
    if (is->kind == NAME_SPRITE) {
        add_sprite(markdown, &compiler->content->art, is->name);
    } else if (is->kind == NAME_VARIABLE || is->kind == NAME_SELF) {
        add_roles(question, markdown, here);
    }
}

static Type builtin_type_at(Compiler *compiler, Span word) {
    const Mentions *all = index_all(compiler);
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *is = &all->items[i];
        if (is->kind == NAME_BUILTIN && is->span.file == word.file &&
            is->span.offset == word.offset && is->span.length == word.length) {
            return is->type;
        }
    }
    return TYPE(TYPE_VOID);
}

// A key, a command or a function is among what could stand there, with its words.
static void add_reference(const Question *question, Buffer *markdown, Span span) {
    Compiler *compiler = question->game->compiler;
    const char *word = span_text(question->arena, span);
    Type type = builtin_type_at(compiler, span);
    Buffer heading = {0};
    if (type.kind != TYPE_VOID && type.kind != TYPE_ERROR) {
        buffer_add_text(&heading, ": ");
        type_format(compiler->content, type, &heading);
    }
    Offers offers = offers_at(question);
    int32_t found = name_table_find(&offers.names, word);
    const char *doc = found == NOT_FOUND ? NULL : offers.docs.items[found];
    if (doc || heading.length > 0) {
        buffer_format(markdown, "```\n%s%s\n```\n%s", word, buffer_text(&heading),
                      doc ? tr(doc) : "");
    }
    buffer_free(&heading);
    arena_free(&offers.arena);
}

cJSON *answer_hover(Question *question) {
    const SourceFile *source = question->source;
    const Mention *here = index_at(question->game->compiler, source, question->offset);
    Span span = here ? here->span : span_of_word_at(source, question->offset);
    if (!here && span.offset > 0 && source->text[span.offset - 1] == '#') {
        span = (Span){source, span.offset - 1, span.length + 1};
    }
    const char *word = span_text(question->arena, span);
    Buffer markdown = {0};
    Cel swatch = {NO_IMAGE};
    if (here) {
        add_symbol(question, &markdown, here);
    } else if (color_parse(word, &swatch.color)) {
        add_picture(&markdown, NULL, swatch, (Point){2 * SWATCH_PX, SWATCH_PX});
    } else if (*word) {
        add_reference(question, &markdown, span);
    }
    cJSON *hover = markdown.length > 0 ? cJSON_CreateObject() : NULL;
    if (hover) {
        cJSON *contents = cJSON_AddObjectToObject(hover, "contents");
        cJSON_AddStringToObject(contents, "kind", "markdown");
        cJSON_AddStringToObject(contents, "value", markdown.bytes);
        cJSON_AddItemToObject(hover, "range", json_range(span));
    }
    buffer_free(&markdown);
    return hover;
}
