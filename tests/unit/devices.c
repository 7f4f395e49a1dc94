// SDL's events -> the Input of each frame, with gamepads that SDL makes up.
#include "engine/sdl/devices.h"

#include "tests/unit/unit.h"

#define LEFT BUTTON_BIT(BUTTON_LEFT)
#define RIGHT BUTTON_BIT(BUTTON_RIGHT)
#define OK_AND_JUMP (BUTTON_BIT(BUTTON_OK) | BUTTON_BIT(BUTTON_JUMP))

typedef struct {
    Devices devices;
    Bindings bindings;
    bool is_listening;
} TestDevices;

static void test_devices_open(TestDevices *fixture) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    *fixture = (TestDevices){0};
    bindings_init(&fixture->bindings);
    devices_open(&fixture->devices);
    assert_true(fixture->devices.takes_pads);
}

static void send_event(TestDevices *fixture, SDL_Event event) {
    devices_read(&fixture->devices, &event, (KeyUse){&fixture->bindings, fixture->is_listening});
}

static void send_key(TestDevices *fixture, SDL_EventType type, SDL_Scancode code) {
    send_event(fixture, (SDL_Event){.key = {.type = type, .keysym.scancode = code}});
}

static void tap(TestDevices *fixture, SDL_Scancode code) {
    send_key(fixture, SDL_KEYDOWN, code);
    send_key(fixture, SDL_KEYUP, code);
}

static Input next_frame(TestDevices *fixture) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        send_event(fixture, event);
    }
    return key_state_take_frame(&fixture->devices.keys, &fixture->bindings);
}

static SDL_Joystick *plug_in_pad(TestDevices *fixture) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    next_frame(fixture);
    return pad;
}

static void unplug_pad(SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    SDL_JoystickClose(pad);
}

static ButtonSet held_with_stick_at(TestDevices *fixture, SDL_Joystick *pad, double tilt) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)(tilt * SDL_JOYSTICK_AXIS_MAX));
    return next_frame(fixture).held;
}

TEST(a_tap_between_two_frames_is_not_lost) {
    TestDevices fixture;
    test_devices_open(&fixture);
    tap(&fixture, SDL_SCANCODE_Z);
    assert_int_equal(next_frame(&fixture).held, OK_AND_JUMP);
    assert_int_equal(next_frame(&fixture).held, 0);
    devices_close(&fixture.devices);
}

TEST(a_quick_second_press_is_seen_as_one) {
    TestDevices fixture;
    test_devices_open(&fixture);
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    assert_int_equal(next_frame(&fixture).held, RIGHT);
    send_key(&fixture, SDL_KEYUP, SDL_SCANCODE_RIGHT);
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    assert_int_equal(next_frame(&fixture).held, 0);
    assert_int_equal(next_frame(&fixture).held, RIGHT);
    assert_int_equal(next_frame(&fixture).held, RIGHT);
    devices_close(&fixture.devices);
}

TEST(hammering_during_a_stall_soon_wears_off) {
    TestDevices fixture;
    test_devices_open(&fixture);
    for (int i = 0; i < 300; i++) {
        tap(&fixture, SDL_SCANCODE_RIGHT);
    }
    int presses = 0;
    for (int i = 0; i < 100; i++) {
        presses += next_frame(&fixture).held == RIGHT;
    }
    assert_int_equal(presses, 3);
    devices_close(&fixture.devices);
}

TEST(a_button_is_held_while_any_of_its_keys_is) {
    TestDevices fixture;
    test_devices_open(&fixture);
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    assert_int_equal(next_frame(&fixture).held, RIGHT);
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_D);
    send_key(&fixture, SDL_KEYUP, SDL_SCANCODE_RIGHT);
    assert_int_equal(next_frame(&fixture).held, RIGHT);
    send_key(&fixture, SDL_KEYUP, SDL_SCANCODE_D);
    assert_int_equal(next_frame(&fixture).held, 0);
    devices_close(&fixture.devices);
}

TEST(losing_the_focus_releases_everything) {
    TestDevices fixture;
    test_devices_open(&fixture);
    SDL_Joystick *pad = plug_in_pad(&fixture);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    send_event(&fixture, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    assert_int_equal(next_frame(&fixture).held, RIGHT | OK_AND_JUMP | BUTTON_BIT(BUTTON_CLICK));
    send_event(&fixture,
               (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(next_frame(&fixture).held, 0);
    unplug_pad(pad);
    devices_close(&fixture.devices);
}

TEST(unplugging_a_pad_releases_only_what_it_held) {
    TestDevices fixture;
    test_devices_open(&fixture);
    SDL_Joystick *first = plug_in_pad(&fixture);
    SDL_Joystick *second = plug_in_pad(&fixture);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_int_equal(next_frame(&fixture).held, LEFT | OK_AND_JUMP);
    unplug_pad(first);
    assert_int_equal(next_frame(&fixture).held, OK_AND_JUMP);
    unplug_pad(second);
    assert_int_equal(next_frame(&fixture).held, 0);
    devices_close(&fixture.devices);
}

TEST(a_stick_has_a_dead_zone_and_does_not_chatter) {
    TestDevices fixture;
    test_devices_open(&fixture);
    SDL_Joystick *pad = plug_in_pad(&fixture);
    assert_int_equal(held_with_stick_at(&fixture, pad, 0.35), 0);
    assert_int_equal(held_with_stick_at(&fixture, pad, 0.45), RIGHT);
    assert_int_equal(held_with_stick_at(&fixture, pad, 0.35), RIGHT);
    assert_int_equal(held_with_stick_at(&fixture, pad, -1), LEFT);
    assert_int_equal(held_with_stick_at(&fixture, pad, -0.25), 0);
    unplug_pad(pad);
    devices_close(&fixture.devices);
}

TEST(a_key_that_is_being_bound_works_no_button) {
    TestDevices fixture;
    test_devices_open(&fixture);
    tap(&fixture, SDL_SCANCODE_Q);
    assert_int_equal(next_frame(&fixture).key, NO_KEY);

    fixture.is_listening = true;
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_Z);
    Input input = next_frame(&fixture);
    assert_string_equal(key_code_names[input.key], "z");
    assert_int_equal(input.held, 0);

    fixture.is_listening = false;
    send_event(&fixture,
               (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_Z}});
    input = next_frame(&fixture);
    assert_int_equal(input.key, NO_KEY);
    assert_int_equal(input.held, 0);
    devices_close(&fixture.devices);
}

static void send_text(TestDevices *fixture, SDL_EventType type, const char *text) {
    SDL_Event event = {.type = type};
    SDL_strlcpy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, text,
                sizeof event.text.text);
    send_event(fixture, event);
}

static void type_key(TestDevices *fixture, SDL_Scancode code, const char *text) {
    send_key(fixture, SDL_KEYDOWN, code);
    send_text(fixture, SDL_TEXTINPUT, text);
    send_key(fixture, SDL_KEYUP, code);
}

static void expect_frame(TestDevices *fixture, ButtonSet held, uint32_t typed) {
    Input input = next_frame(fixture);
    assert_int_equal(input.held, held);
    assert_int_equal(input.typed, typed);
}

TEST(a_key_is_typing_or_a_button_and_never_both) {
    TestDevices fixture;
    test_devices_open(&fixture);
    Typing *typing = &fixture.devices.typing;

    // A key that is still held from before types nothing as it repeats.
    send_key(&fixture, SDL_KEYDOWN, SDL_SCANCODE_Z);
    typing_set(typing, &fixture.devices.keys, 0, true);
    send_event(
        &fixture,
        (SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_Z}});
    send_text(&fixture, SDL_TEXTINPUT, "z");
    send_key(&fixture, SDL_KEYUP, SDL_SCANCODE_Z);
    expect_frame(&fixture, OK_AND_JUMP, 0);

    type_key(&fixture, SDL_SCANCODE_Z, "Z");
    tap(&fixture, SDL_SCANCODE_BACKSPACE);
    expect_frame(&fixture, 0, 'Z');
    expect_frame(&fixture, 0, TYPED_ERASE);

    send_text(&fixture, SDL_TEXTEDITING, "たか");
    tap(&fixture, SDL_SCANCODE_LEFT);
    tap(&fixture, SDL_SCANCODE_ESCAPE);
    assert_string_equal(typing->composing.bytes, "たか");
    type_key(&fixture, SDL_SCANCODE_RETURN, "髙橋");
    assert_int_equal(typing->composing.length, 0);
    expect_frame(&fixture, 0, U'髙');
    expect_frame(&fixture, 0, U'橋');
    expect_frame(&fixture, 0, 0);

    // After an arrow, Z picks from the grid until another letter is typed.
    tap(&fixture, SDL_SCANCODE_LEFT);
    type_key(&fixture, SDL_SCANCODE_Z, "z");
    expect_frame(&fixture, LEFT | OK_AND_JUMP, 0);
    type_key(&fixture, SDL_SCANCODE_A, "a");
    type_key(&fixture, SDL_SCANCODE_Z, "z");
    expect_frame(&fixture, 0, 'a');
    expect_frame(&fixture, 0, 'z');
    devices_close(&fixture.devices);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_frames_is_not_lost),
        cmocka_unit_test(a_key_is_typing_or_a_button_and_never_both),
        cmocka_unit_test(a_quick_second_press_is_seen_as_one),
        cmocka_unit_test(hammering_during_a_stall_soon_wears_off),
        cmocka_unit_test(a_button_is_held_while_any_of_its_keys_is),
        cmocka_unit_test(losing_the_focus_releases_everything),
        cmocka_unit_test(unplugging_a_pad_releases_only_what_it_held),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_does_not_chatter),
        cmocka_unit_test(a_key_that_is_being_bound_works_no_button),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
