// A stage that is saved and restored plays on as if it had not been.
#include "engine/math/random.h"
#include "engine/stage/picture_layout.h"
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

static const char *const art_yaml =
    "sprites:\n"
    "  a: {palette: {r: red}, pixels: r. .r rr, frames: 2, animations: {idle: 0-1, walk: 1-2}}\n"
    "skins:\n"
    "  slow: {speed: 20, lines: 1}\n";

static void name_of(void *context, LinkKind kind, int64_t number, Buffer *name) {
    const NameTable *table = art_names(context, kind);
    buffer_add_text(name, table && number >= 0 ? table->names.items[number] : "");
}

static int64_t number_of(void *context, LinkKind kind, const char *name) {
    const NameTable *table = art_names(context, kind);
    return table ? name_table_find(table, name) : NO_ACTOR;
}

static Buffer save(TestScreen *screen) {
    Buffer bytes = {0};
    Archive *archive = archive_new_writer((Links){&screen->art, name_of, number_of});
    stage_transfer(archive, &screen->stage, usual_reading);
    archive_finish(archive, &bytes);
    archive_free(archive);
    return bytes;
}

static bool load(TestScreen *screen, Buffer bytes) {
    stage_free(&screen->stage);
    stage_init(&screen->stage, &screen->art);
    Archive *archive =
        archive_new_reader((Links){&screen->art, name_of, number_of}, bytes.bytes, bytes.length);
    stage_transfer(archive, &screen->stage, usual_reading);
    bool whole = !archive_damage(archive);
    archive_free(archive);
    return whole;
}

static int32_t below(Random *random, int32_t count) {
    return (int32_t)random_between(random, 0, count - 1);
}

static PictureChange random_change(Random *random, Pace pace) {
    PictureChange change = {.pace = pace, .text = "<color=red>a</color> 漢 b", .bar_max = 40};
    change.given = (uint32_t)random_next(random) & ~(uint32_t)GIVES(GIVEN_IMAGE);
    change.given &= (uint32_t)random_next(random);
    for (Track track = 0; track < TRACK_COUNT; track++) {
        int32_t range = track == TRACK_SCALE_X || track == TRACK_SCALE_Y ? 8 : 150;
        change.tracks[track] =
            track >= TRACK_TINT ? (Color)random_next(random) : below(random, range) / 3.0;
    }
    change.animation = below(random, 2);
    change.cell = below(random, 4);
    change.window = below(random, 2);
    change.anchor = (Anchor)below(random, 9);
    change.blend = (Blend)below(random, 3);
    change.layer = below(random, 150) - 20;
    return change;
}

static void open_something(Stage *stage, Random *random) {
    static const ChoiceRow rows[] = {
        {"One", "1", "Help"}, {"Two", NULL, NULL, true}, {"Three", .answer = 3}};
    switch (below(random, 5)) {
    case 0:
        stage_choose(stage, &(Choice){rows, COUNT_OF(rows), 1, true, 7, 2});
        break;
    case 1:
        stage_ask_name(stage, &(NameEntry){"は", 3, LETTERS_KATAKANA});
        break;
    case 2:
        stage_ask_number(stage, &(NumberEntry){5, -20, 300});
        break;
    default:
        stage_say(stage,
                  &(Message){"First page<page>Second", "Ann", 0, POSE_WALK, POSITION_TOP, 1});
    }
}

static void play_a_frame(TestScreen *screen, Random *random) {
    Stage *stage = &screen->stage;
    test_screen_press(screen, (char[]){"ooocudlr...."[below(random, 12)], '\0'});
    if (!stage_is_open(stage) || below(random, 40) == 0) {
        open_something(stage, random);
    }
    char name[] = {(char)('a' + below(random, 4)), '\0'};
    Pace pace = {below(random, 12)};
    pace.ease = (Ease)below(random, EASE_BOUNCE + 1);
    PictureChange change = random_change(random, pace);
    Color color = (Color)random_next(random);
    switch (below(random, 12)) {
    case 0:
        stage_hide(stage, (PictureName){name}, false, pace);
        break;
    case 1:
        stage_fade(stage, color, pace, (FadeRule){NO_IMAGE});
        break;
    case 2:
        stage_tint(stage, color, pace);
        stage_flash(stage, color, pace.frames);
        break;
    default:
        stage_show(stage, (PictureName){name}, &change);
    }
}

static TestScreen *new_player(void) {
    TestScreen *screen = test_screen_new(128, 128);
    assert_string_equal(test_screen_define(screen, art_yaml), "");
    return screen;
}

TEST(saving_and_loading_in_every_frame_changes_nothing) {
    TestScreen *unbroken = new_player();
    TestScreen *restored = new_player();
    Random first = {4};
    Random second = first;
    for (int32_t frame = 0; frame < 600; frame++) {
        play_a_frame(unbroken, &first);
        play_a_frame(restored, &second);
        Buffer expected = save(unbroken);
        Buffer bytes = save(restored);
        assert_int_equal(bytes.length, expected.length);
        assert_memory_equal(bytes.bytes, expected.bytes, bytes.length);
        assert_true(load(restored, bytes));
        if (frame % 4 == 0) {
            test_screen_shoot(unbroken);
            test_screen_shoot(restored);
            assert_memory_equal(unbroken->pixels, restored->pixels, sizeof(Color) * 128 * 128);
        }
        buffer_free(&expected);
        buffer_free(&bytes);
    }
    test_screen_free(unbroken);
    test_screen_free(restored);
}

TEST(a_save_opens_when_its_sprites_and_skins_are_gone) {
    TestScreen *old = new_player();
    TestScreen *updated = test_screen_new(320, 240);
    stage_show(&old->stage, (PictureName){"a"},
               &(PictureChange){GIVES(GIVEN_SPRITE) | GIVES(GIVEN_WINDOW), .window = 1});
    stage_say(&old->stage, &(Message){"a\nb\nc", NULL, 0, NO_ANIMATION, POSITION_TOP, 1});
    test_screen_press(old, "oooo");
    Buffer bytes = save(old);
    assert_true(load(updated, bytes));
    test_screen_shoot(updated);
    assert_int_equal(stage_find_picture(&updated->stage, (PictureName){"a"})->sprite, NO_SPRITE);
    test_screen_press(updated, "oo");
    assert_false(stage_is_open(&updated->stage));
    buffer_free(&bytes);
    test_screen_free(old);
    test_screen_free(updated);
}

TEST(an_altered_save_is_refused_or_can_be_played) {
    TestScreen *source = new_player();
    TestScreen *target = new_player();
    Random random = {5};
    int32_t refused = 0;
    for (int32_t round = 0; round < 1500; round++) {
        play_a_frame(source, &random);
        Buffer bytes = save(source);
        int32_t place = below(&random, (int32_t)bytes.length);
        bytes.bytes[place] = (char)below(&random, 256);
        if (load(target, bytes)) {
            view_shot(&target->list, (Shot){&target->world, &target->stage});
            test_screen_press(target, "udlrco");
        } else {
            refused++;
        }
        buffer_free(&bytes);
    }
    assert_in_range(refused, 100, 1400);
    test_screen_free(source);
    test_screen_free(target);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_in_every_frame_changes_nothing),
        cmocka_unit_test(a_save_opens_when_its_sprites_and_skins_are_gone),
        cmocka_unit_test(an_altered_save_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
