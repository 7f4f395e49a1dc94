#include "tools/rewrite/patch.h"

void patch_text(Patches *patches, uint32_t start, uint32_t end, const char *text) {
    Patch patch = {start, end, arena_text(patches->arena, text)};
    int32_t place = patches->list.count;
    ARRAY_PUSH_IN(patches->arena, &patches->list, patch);
    for (; place > 0 && patches->list.items[place - 1].start > start; place--) {
        patches->list.items[place] = patches->list.items[place - 1];
    }
    patches->list.items[place] = patch;
}

void patch_lines(Patches *patches, uint32_t start, uint32_t end, const char *text) {
    bool ends_empty = emit_last_line_ends(text) > 0;
    patch_text(patches, start, ends_empty ? layout_skip_empty_lines(patches->text, end) : end,
               text);
}

bool patches_apply(const Patches *patches, uint32_t start, uint32_t end, Buffer *out) {
    for (int32_t i = 0; i < patches->list.count; i++) {
        Patch patch = patches->list.items[i];
        if (patch.start < start || patch.end < patch.start || patch.end > end) {
            return false;
        }
        buffer_add(out, patches->text + start, patch.start - start);
        buffer_add_text(out, patch.text);
        start = patch.end;
    }
    buffer_add(out, patches->text + start, start < end ? end - start : 0);
    return true;
}

const char *patches_take_emitted(Patches *patches) {
    const char *text = arena_text(patches->arena, buffer_text(&patches->emitter.text));
    buffer_truncate(&patches->emitter.text, 0);
    return text;
}

const char *patches_slice(Patches *patches, uint32_t start, uint32_t end) {
    return arena_slice(patches->arena, patches->text + start, end > start ? end - start : 0);
}
