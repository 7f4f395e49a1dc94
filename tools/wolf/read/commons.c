// CommonEvent.dat, and the `.common` files that the editor exports.
#include "tools/wolf/read/formats.h"

enum {
    LEAST_COMMON_BYTES = 500,
    VERSION_PACKED = 0x93,
    VERSION_PACKED_PRO = 0xcc,
    EXPORT_IN_SHIFT_JIS = 0x6c,
};

WolfCommon lone_common(const char *name) {
    return (WolfCommon){.id = -1, .name = name, .memo = "", .result_self = -1};
}

static void read_result(Cursor *in, WolfCommon *common) {
    cursor_expect(in, 0x91);
    cursor_text(in);
    int32_t mark = cursor_byte(in);
    if (mark == 0x91) {
        return; // From before commons had results.
    }
    if (mark != 0x92) {
        cursor_fail(in, 1, "a marker is missing");
    }
    cursor_text(in);
    int32_t self = cursor_int(in);
    common->result_self = self >= 0 && self < CSELF_COUNT ? self : -1;
    cursor_expect(in, 0x92);
}

static WolfCommon read_common(Cursor *in) {
    cursor_expect(in, 0x8e);
    WolfCommon common = {.id = cursor_int(in), .result_self = -1};
    if (common.id < 0 || common.id >= COMMON_MAX_COUNT) {
        cursor_fail(in, 4, "a common event has an impossible number");
    }
    int32_t trigger = cursor_byte(in);
    common.trigger = (WolfCommonTrigger)wolf_bits(trigger, 0, 2);
    common.condition.comparison = wolf_bits(trigger, 4, 4);
    common.condition.address = cursor_int(in);
    common.condition.value = cursor_int(in);
    common.number_inputs = (int32_t)int_min(cursor_byte(in), INPUT_COUNT);
    common.text_inputs = (int32_t)int_min(cursor_byte(in), INPUT_COUNT);
    common.name = cursor_text(in);
    common.script = read_script(in);
    cursor_text(in);
    common.memo = cursor_text(in);

    cursor_expect(in, 0x8f);
    common.input_names = cursor_text_list(in);
    cursor_byte_list(in);
    cursor_skip_widgets(in);
    cursor_int_list(in); // What the editor first offers as each input.

    cursor_expect(in, 0x90);
    cursor_skip(in, 4); // Its colour in the editor.
    for (int32_t i = 0; i < CSELF_COUNT; i++) {
        common.self_names[i] = cursor_text(in);
    }
    read_result(in, &common);
    return common;
}

static void read_commons(Cursor *in) {
    for (int32_t left = cursor_count(in, LEAST_COMMON_BYTES); left > 0 && !in->fault; left--) {
        ARRAY_PUSH_IN(in->arena, &in->project->commons, read_common(in));
    }
}

const char *read_common_events(WolfProject *project, const char *path, Bytes bytes) {
    Cursor in = cursor_open(project, path, bytes);
    int32_t version = cursor_header(&in, 'C');
    if (version == VERSION_PACKED || version == VERSION_PACKED_PRO) {
        cursor_unpack(&in);
        in.has_trailers = true;
    }
    read_commons(&in);
    cursor_skip(&in, 1);
    project->has_all_commons = true;
    return cursor_close(&in);
}

static const char *try_export(WolfProject *project, const char *path, Bytes bytes,
                              bool has_trailers) {
    Cursor in = cursor_open(project, path, bytes);
    in.has_trailers = has_trailers;
    in.is_utf8 = cursor_byte(&in) != EXPORT_IN_SHIFT_JIS;
    cursor_skip(&in, 3);
    read_commons(&in);
    return cursor_close(&in);
}

const char *read_exported_commons(WolfProject *project, const char *path, Bytes bytes) {
    // Its header does not say which of the two forms its commands have.
    int32_t count_before = project->commons.count;
    const char *fault = try_export(project, path, bytes, false);
    if (fault) {
        project->commons.count = count_before;
        return try_export(project, path, bytes, true) ? fault : NULL;
    }
    return NULL;
}
