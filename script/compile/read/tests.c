// A game's own tests.
#include "script/compile/read/read.h"

#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

enum { TEST_DO, TEST_START, TEST_TIMEOUT, TEST_SEED, TEST_TITLE, TEST_KEY_COUNT };

static const Key test_keys[TEST_KEY_COUNT] = {
    [TEST_DO] = {"do", KEY_SCRIPT, NULL,
                 "Its commands. It passes if they end and no script has had an error.",
                 .required = true},
    [TEST_START] = {"start", KEY_MAPPING, NULL, "Where it begins, in place of the game's `start`.",
                    .shape = &start_shape},
    [TEST_TIMEOUT] = {"timeout", KEY_INT, "36000", "It fails after this many frames.", .low = 1,
                      .high = INT32_MAX},
    [TEST_SEED] = {"seed", KEY_INT, "0", "The seed of its random numbers."},
    [TEST_TITLE] = TITLE_KEY,
};

const Shape test_shape = SHAPE("a test", test_keys);

void read_tests(Compiler *compiler) {
    const Reader *reader = &compiler->reader;
    Content *content = compiler->content;
    const Section *section = &compiler->sections[SECTION_TESTS];
    for (int32_t i = 0; i < section->items.count; i++) {
        const Written *written = &section->items.items[i];
        Entry entries[TEST_KEY_COUNT];
        compiler->unit = written->unit;
        shape_read(reader, written->node, &test_shape, entries);
        const char *name = arena_format(&content->arena, "tests.%s", written->name);
        Test test = {
            .is = definition_read(compiler, written->name, written->key->span,
                                  entries[TEST_TITLE].value, NULL, ""),
            .function = compiler_add_script(compiler, SCRIPT_COMMANDS, name, written->key->span,
                                            entries[TEST_DO].value)
                            ->function,
            .start = entries[TEST_START].value ? read_start(compiler, entries[TEST_START].value)
                                               : content->settings.start,
            .timeout_frames = entry_int(reader, entries[TEST_TIMEOUT]),
            .seed = (uint64_t)entry_int(reader, entries[TEST_SEED]),
        };
        CONTENT_PUSH(compiler, &content->tests, test);
    }
}
