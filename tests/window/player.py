#!/usr/bin/env python3
"""Play the real window with real keys: player.py BIN_DIR [TEST...]"""
import subprocess
import sys
import unittest
from pathlib import Path

from PIL import Image, ImageChops

from desktop import HEIGHT, WIDTH, Desktop, wait_for

BIN = Path(sys.argv.pop(1)).resolve()
GAME = Path(__file__).resolve().parent / "playground"
HERO, GRASS, WALL, SIGN, BLACK = "#f0e0c0", "#284828", "#808080", "#e04040", "#000000"
NOTICE = "#801818"
FAULTY_GAME = """
id: faulty
title: Faulty
fps: 20
background: "#284828"
variables: {chests: [1, 2]}
commons:
  open:
    trigger: auto
    do:
      - wait_until: pressed("ok")
      - log: ${chests[random(5, 1000)]}
"""
NAMING_GAME = """
id: naming
title: Naming
commons:
  ask:
    trigger: auto
    do:
      - log: asking
      - ask_name
      - log: named ${answer.text}
      - wait_until: pressed("ok")
      - quit
"""
PASSES_GAME = """
id: passes
title: Passes
background: "#8090a0"
start: {map: yard, at: [5, 5], facing: right}
player: {sprite: red, light: torch}
lights: {torch: {radius: 50, cone: 80, color: "#ffe0c0"}}
tilesets: {plain: {tiles: {".": {}}}}
maps: {yard: {tileset: plain, size: [20, 15], darkness: "#404060", camera: {zoom: 2}}}
commons:
  main:
    trigger: auto
    do:
      - {show: less, box: "#203040", blend: subtract, opacity: 70,
         at: [150, 90], width: 60, height: 60}
      - {show: cut, box: yellow, mask: ramp.png, opacity: 80, at: [0, 0], width: 40, height: 256}
      - {show: glow, box: "#804020", mask: ramp.png, blend: add,
         at: [50, 0], width: 40, height: 256}
      - {show: words, text: Words, outline: blue, opacity: 50, at: [200, 20]}
      - {show: ring, circle: 20, thickness: 5, color: green, gradient: clear, at: [260, 180]}
      - log: ready
      - wait: 1000000
"""


class Player(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.xdotool = self.desktop.xdotool

    def play(self, *options):
        player = self.desktop.start(BIN / "wolfling-player", GAME, "--scale", "3", *options)
        self.greeting = player.expect("jump is")
        self.window = self.desktop.focus("Playground")
        return player

    def leave(self, player):
        self.xdotool("key", "F1")
        self.assertEqual(player.status(), 0, player.errors())

    def replay(self, *options):
        run = self.desktop.start(BIN / "wolfling", "run", GAME, "--input", "play.txt", *options)
        self.assertEqual(run.status(), 0, run.errors())
        return run.lines()

    def expect_pixels(self, wanted):
        def shown():
            return {place: self.desktop.pixel(self.window, *place) for place in wanted}
        wait_for(lambda: shown() == wanted, lambda: f"{wanted}, not {shown()}")

    def test_a_play_is_shown_recorded_and_replayed(self):
        player = self.play("--record", "play.txt")
        self.expect_pixels({(47, 120): WALL, (48, 120): HERO, (95, 120): HERO, (96, 120): GRASS})
        self.xdotool("keydown", "Right")
        player.expect("at the sign")
        self.xdotool("keyup", "Right")
        player.expect("let go")
        self.expect_pixels({(48, 120): GRASS, (239, 120): HERO, (240, 120): SIGN})

        self.xdotool("key", "Return")
        player.expect("reading")
        self.xdotool("key", "s")
        player.expect("down")
        self.xdotool("key", "Return")
        player.expect("rolled")
        self.xdotool("mousemove", "--window", self.window, 100, 50, "click", 1)
        self.assertEqual(player.expect("clicked"), "clicked 33 16")

        self.xdotool("key", "F12")
        wait_for(lambda: "screenshot-001.png" in player.errors(), player.errors)
        self.leave(player)
        self.assertEqual(self.replay("--screenshot", "replayed.png"), player.lines())
        self.assertEqual((self.desktop.folder / "replayed.png").read_bytes(),
                         (self.desktop.folder / "screenshot-001.png").read_bytes())

    def test_a_graphics_card_draws_passes_as_a_screenshot_does(self):
        game = self.desktop.folder / "passes"
        game.mkdir()
        (game / "game.yaml").write_text(PASSES_GAME, encoding="utf-8")
        Image.linear_gradient("L").save(game / "ramp.png")
        shot = self.desktop.start(BIN / "wolfling", "run", game, "--screenshot", "passes.png")
        self.assertEqual(shot.status(), 0, shot.errors())
        wanted = Image.open(self.desktop.folder / "passes.png").convert("RGB")
        self.desktop.env["SDL_RENDER_DRIVER"] = "opengl"
        player = self.desktop.start(BIN / "wolfling-player", game, "--scale", "1")
        player.expect("ready")
        window = self.desktop.focus("Passes")

        def difference():
            return ImageChops.difference(self.desktop.picture(window), wanted).getextrema()
        wait_for(lambda: max(most for _, most in difference()) <= 8, lambda: str(difference()))

    def test_a_resized_window_is_scaled_by_a_whole_number(self):
        player = self.play()
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, 700, 400)
        self.expect_pixels({(29, 8): BLACK, (30, 7): BLACK, (30, 8): WALL, (94, 136): HERO})
        self.xdotool("mousemove", "--window", self.window, 699, 48, "click", 1)
        self.assertEqual(player.expect("clicked"), "clicked 159 10")
        self.leave(player)

    def test_losing_the_focus_lets_go_of_the_keys(self):
        (self.desktop.folder / "game.yaml").write_text("title: Other\n")
        self.desktop.start(BIN / "wolfling-player", ".", "--scale", "1")
        self.desktop.focus("Other")
        player = self.play()
        self.xdotool("keydown", "Right")
        player.expect("at the sign")
        self.desktop.focus("Other")
        player.expect("let go")

    def test_a_new_key_is_kept_and_a_recording_carries_it(self):
        player = self.play("--record", "play.txt")
        self.xdotool("key", "o")
        player.expect("press a key")
        self.xdotool("key", "q")
        self.assertEqual(player.expect("jump is"), "jump is Q")
        self.xdotool("key", "space")
        self.leave(player)
        self.assertNotIn("jumped", player.lines())
        self.assertEqual(self.replay(), player.lines())
        self.assertTrue((self.desktop.folder / "data/wolfling/playground/controls.txt").exists())

        player = self.play("--record", "play.txt")
        self.assertEqual(self.greeting, "jump is Q")
        self.xdotool("key", "q")
        player.expect("jumped")
        self.leave(player)
        self.assertEqual(self.replay(), player.lines())

    def test_the_game_hears_of_fullscreen_and_a_stopped_play_is_recorded(self):
        player = self.play("--record", "play.txt")
        self.xdotool("key", "F11")
        player.expect("fullscreen true")
        self.desktop.focus("Playground")
        self.xdotool("key", "alt+Return")
        player.expect("fullscreen false")
        player.process.terminate()
        self.assertEqual(player.status(), 0, player.errors())
        self.assertEqual(self.replay(), player.lines())

    def ask_x11(self, *command):
        return subprocess.check_output(command, env=self.desktop.env, text=True)

    def test_keys_are_named_as_the_keyboard_labels_them_and_a_replay_keeps_the_names(self):
        for layout, label in (("ru", "Z"), ("fr", "W"), ("de", "Y")):
            self.ask_x11("setxkbmap", layout)
            player = self.play("--record", "play.txt", "--hashes")
            self.assertEqual(self.greeting, f"jump is {label}, Space")
            player.process.terminate()
            self.assertEqual(player.status(), 0, player.errors())
            self.assertCountEqual(self.replay("--hashes"), player.lines())
        self.ask_x11("setxkbmap", "fr")
        self.play("--input", "play.txt")
        self.assertEqual(self.greeting, "jump is Y, Space")
        debugged = self.desktop.start(BIN / "wolfling-player", GAME, "--debug")
        self.assertEqual(debugged.expect("jump is"), "jump is W, Space")

    def test_the_desktop_is_not_asked_to_stop_compositing(self):
        self.play()
        properties = self.ask_x11("xprop", "-id", self.window)
        self.assertIn("Playground", properties)
        self.assertNotIn("BYPASS_COMPOSITOR", properties)

    def test_a_run_time_error_is_shown_and_can_be_replayed(self):
        folder = self.desktop.folder
        (folder / "faulty").mkdir()
        (folder / "faulty/game.yaml").write_text(FAULTY_GAME)
        self.assertEqual(
            self.desktop.start(BIN / "wolfling", "pack", "faulty", "-o", "game.zip").status(), 0)
        player = self.desktop.start(BIN / "wolfling-player", "game.zip", "--scale", "2", "--hashes")
        self.window = self.desktop.focus("Faulty")
        self.expect_pixels({(1, 1): GRASS})
        self.xdotool("key", "Return")
        self.expect_pixels({(1, 1): NOTICE, (1, 470): GRASS})

        def press_until_gone():
            self.xdotool("key", "Left")
            return self.desktop.pixel(self.window, 1, 1) == GRASS
        wait_for(press_until_gone, lambda: "the notice to go")
        player.process.terminate()
        self.assertEqual(player.status(), 1)

        saves = folder / "data/wolfling/faulty"
        replay = self.desktop.start(
            BIN / "wolfling", "run", "game.zip", "--hashes", "--input", saves / "error-replay.txt")
        self.assertEqual(replay.status(), 1)
        self.assertEqual(replay.errors(), player.errors())
        self.assertEqual(replay.lines(), player.lines()[:len(replay.lines())])
        self.assertGreater(len(player.lines()), len(replay.lines()) + 100, "it went too soon")
        self.assertIn(replay.errors().removeprefix("game.zip/"),
                      (saves / "error-log.txt").read_text(encoding="utf-8"))

    def first_line_of_notice(self, language, system_language):
        self.desktop.env.update(LC_ALL=system_language, LANGUAGE="")
        title = f"{language}-on-{system_language}"
        (self.desktop.folder / "game.yaml").write_text(
            f"{{id: t, title: {title}, language: {language}, "
            "commons: {go: {trigger: auto, do: [assert: frame < 0]}}}")
        self.desktop.start(BIN / "wolfling-player", ".", "--scale", "1")
        self.window = self.desktop.focus(title)
        self.xdotool("windowmove", self.window, 0, 0)
        self.expect_pixels({(1, 1): NOTICE})
        line = [self.desktop.pixel(None, x, 9) for x in range(60)]
        self.desktop.click_close_button(self.window)
        wait_for(lambda: self.desktop.pixel(None, 1, 1) == BLACK, lambda: "the window to close")
        return line

    def test_the_notice_is_in_japanese_if_the_game_or_the_system_is(self):
        japanese = self.first_line_of_notice("ja", "en_US")
        english = self.first_line_of_notice("en", "en_US")
        self.assertNotEqual(japanese, english)
        self.assertEqual(self.first_line_of_notice("en", "ja_JP"), japanese)
        self.assertEqual(self.first_line_of_notice("fr", "fr_FR"), english)

    def test_a_name_is_typed_and_recorded(self):
        (self.desktop.folder / "game.yaml").write_text(NAMING_GAME)
        player = self.desktop.start(BIN / "wolfling-player", ".", "--record", "play.txt")
        player.expect("asking")
        self.desktop.focus("Naming")
        self.xdotool("type", "--delay", 50, "Zax wq")
        self.xdotool("key", "BackSpace", "Return")
        self.assertEqual(player.expect("named"), "named Zax w")
        self.xdotool("key", "z")
        self.assertEqual(player.status(), 0, player.errors())
        replay = self.desktop.start(BIN / "wolfling", "run", ".", "--input", "play.txt")
        self.assertEqual(replay.expect("named"), "named Zax w")

    def test_a_game_that_cannot_start_gets_a_message_box(self):
        (self.desktop.folder / "game.yaml").write_text("titel: Oops\n")
        player = self.desktop.start(BIN / "wolfling-player", ".")

        # xdotool cannot find SDL's box by its title. Keys go to what is under the mouse.
        place = WIDTH // 2, HEIGHT // 3
        wait_for(lambda: self.desktop.pixel(None, *place) != BLACK, lambda: "a message box")
        self.xdotool("mousemove", *place)
        self.assertIn("did you mean `title`?", player.errors())
        self.xdotool("key", "Return")
        self.assertEqual(player.status(), 1)


if __name__ == "__main__":
    unittest.main()
