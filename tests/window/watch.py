#!/usr/bin/env python3
"""Work the watch window with real clicks and keys: watch.py BIN_DIR [TEST...]

What each does is checked by what the game itself logs.
"""
import os
import shutil
import sys
import unittest
from pathlib import Path

from desktop import Desktop, wait_for

BIN = Path(sys.argv.pop(1)).resolve()
WORKSHOP = Path(__file__).resolve().parent / "workshop"

ACCENT, PLAYING, PAUSED, WRONG = "#82c4ff", "#222836", "#4a412e", "#4d2a35"
NOTICE = "#f4c977"
BACKGROUND, GRASS, WALL = "#181c26", "#284828", "#808080"

# Places in the watch window.
PAUSE_BUTTON = 40, 22
TIMELINE_START, TIMELINE_END = (20, 52), (420, 52)
STATUS = 12, 80
FILTER_EDGE, FILTER = (16, 152), (200, 152)
FIRST_VALUE = 250, 202
OFFERS_EDGE, USE_BUTTON = (700, 102), (735, 140)
RESTART_BUTTON, FIRST_LINK = (590, 52), (660, 174)
TREE_GAP, DRAGGED_TREE_GAP = (362, 500), (602, 500)


class Watch(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.xdotool = self.desktop.xdotool
        self.folder = shutil.copytree(WORKSHOP, self.desktop.folder / "workshop")

    def start(self, *command):
        self.player = self.desktop.start(*command, "--scale", "2")
        self.player.expect("open")

    def debug(self):
        self.start(BIN / "wolfling", "play", self.folder)
        self.find_watch()

    def find_window(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title)

    def find_watch(self):
        self.watch = wait_for(lambda: self.find_window("^Watch"), self.player.errors)
        self.expect_pixel(STATUS, PLAYING)

    def expect_pixel(self, place, color, window=None):
        def shown():
            return self.desktop.pixel(window or self.watch, *place)
        wait_for(lambda: shown() == color,
                 lambda: f"{color} at {place}, not {shown()}\n{self.player.errors()}")

    def click(self, place):
        self.xdotool("mousemove", "--window", self.watch, *place, "click", 1)

    def enter(self, text):
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def to_watch(self):
        """Text that is typed before the window knows that it has the keyboard would be lost."""
        wait_for(lambda: self.desktop.pixel(self.watch, *FILTER_EDGE) != ACCENT,
                 lambda: "the window to show that it has lost the keyboard")
        self.desktop.focus("^Watch")
        self.xdotool("key", "ctrl+1")
        self.click(FILTER)
        self.expect_pixel(FILTER_EDGE, ACCENT)

    def in_game(self, key, answer):
        self.desktop.focus("^Workshop")
        self.xdotool("key", key)
        return self.player.expect(answer)

    def report(self):
        return self.in_game("r", "report")

    def leave(self):
        self.desktop.focus("^Workshop")
        self.xdotool("key", "q")
        self.assertEqual(self.player.status(), 0, self.player.errors())

    def rewrite(self, name, old, new):
        path = self.folder / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def test_a_variable_is_edited_and_a_wrong_value_changes_nothing(self):
        self.debug()
        self.xdotool("key", "r")  # The game has kept the keyboard.
        self.assertEqual(self.player.expect("report"), "report hello 10")

        self.to_watch()
        self.click(FIRST_VALUE)
        self.enter("lots")
        self.expect_pixel((FIRST_VALUE[0], FIRST_VALUE[1] + 14), WRONG)
        self.assertEqual(self.report(), "report hello 10")

        self.to_watch()
        self.click(FIRST_VALUE)
        self.enter("6 * 7")
        self.xdotool("key", "ctrl+f")
        self.enter('greet')
        self.xdotool("key", "End", "Return")
        self.enter('"qr"')  # These are the game's keys too, and it must not see them.
        self.assertEqual(self.report(), "report qr 42")
        self.leave()

    def test_a_breakpoint_stops_before_its_line(self):
        self.debug()
        self.to_watch()
        self.xdotool("key", "ctrl+2", "ctrl+o", "End", "Return")
        self.xdotool("key", "--repeat", 11, "Down")
        self.xdotool("key", "Return")
        self.desktop.focus("^Workshop")
        self.xdotool("key", "e")
        self.expect_pixel(STATUS, PAUSED)
        self.assertIsNone(self.player.take_line("earned"))

        # The line has not run yet, so it adds to what is set now.
        self.to_watch()
        self.click(FIRST_VALUE)
        self.enter("100")
        self.click(PAUSE_BUTTON)
        self.assertEqual(self.player.expect("earned"), "earned 105")
        self.leave()

    def test_an_error_is_undone_by_mending_its_line(self):
        self.rewrite("work.yaml", "wage = 5", "wage = 5 / (所持金 - 10)")
        self.debug()
        self.xdotool("key", "e")
        self.expect_pixel(STATUS, WRONG)
        self.rewrite("work.yaml", "5 / (所持金 - 10)", "7")
        self.assertEqual(self.player.expect("earned"), "earned 17")
        self.expect_pixel(STATUS, PAUSED)
        self.xdotool("key", "F5")
        self.leave()

    def test_the_game_plays_on_from_where_it_is_rewound_to(self):
        self.debug()
        self.assertEqual(self.in_game("e", "earned"), "earned 15")
        self.assertEqual(self.in_game("e", "earned"), "earned 20")
        self.xdotool("mousemove", "--window", self.watch, *TIMELINE_END, "mousedown", 1,
                     "mousemove", "--window", self.watch, *TIMELINE_START, "mouseup", 1)
        self.expect_pixel(STATUS, PAUSED)
        self.click(PAUSE_BUTTON)
        self.player.expect("open")
        self.assertEqual(self.report(), "report hello 10")
        self.leave()

    def test_an_input_file_is_rewound_with_the_game(self):
        presses = self.desktop.folder / "presses.txt"
        presses.write_text("5\n1 earn\n", encoding="utf-8")
        self.start(BIN / "wolfling", "play", self.folder, "--input", presses)
        self.find_watch()
        self.player.expect("earned 15")
        self.to_watch()
        self.xdotool("key", "ctrl+r", "Home", "F5")
        self.player.expect("open")
        self.player.expect("earned 15")
        self.leave()

    def test_a_recording_forgets_what_a_rewind_forgets(self):
        record = self.desktop.folder / "play.txt"
        self.start(BIN / "wolfling", "play", self.folder, "--record", record)
        self.find_watch()
        self.in_game("e", "earned")
        self.assertEqual(self.in_game("e", "earned"), "earned 20")
        self.to_watch()
        self.xdotool("key", "ctrl+r", "Home", "F5")
        self.player.expect("open")
        self.assertEqual(self.in_game("e", "earned"), "earned 15")
        self.leave()
        run = self.desktop.start(BIN / "wolfling", "run", self.folder, "--input", record)
        self.assertEqual(run.status(), 0, run.errors())
        self.assertEqual([line for line in run.lines() if "earned" in line], ["earned 15"])

    def test_a_saved_file_is_taken_up_and_a_broken_one_is_not(self):
        self.debug()
        self.in_game("e", "earned")
        self.rewrite("work.yaml", "report ${greeting}", "report ${greting}")
        self.expect_pixel(STATUS, WRONG)
        self.assertEqual(self.report(), "report hello 15")
        self.rewrite("work.yaml", "${greting}", "mended")
        self.expect_pixel(STATUS, PLAYING)
        self.assertEqual(self.report(), "report mended 15")

        self.rewrite("game.yaml", GRASS, "#203060")
        self.expect_pixel((100, 140), "#203060", self.find_window("^Workshop"))
        self.leave()

    def test_an_edited_value_is_taken_or_else_offered(self):
        self.debug()
        self.in_game("e", "earned")
        self.rewrite("game.yaml", "10\n  greeting: hello", "50\n  greeting: welcome")
        self.expect_pixel(OFFERS_EDGE, NOTICE)
        self.assertEqual(self.report(), "report welcome 15")
        self.click(USE_BUTTON)
        self.expect_pixel(OFFERS_EDGE, BACKGROUND)
        self.assertEqual(self.report(), "report welcome 50")
        self.leave()

    def test_values_that_were_edited_while_it_was_closed_are_taken_when_it_opens(self):
        self.start(BIN / "wolfling-player", self.folder)
        self.in_game("e", "earned")
        self.rewrite("game.yaml", "10\n  greeting: hello", "50\n  greeting: welcome")
        self.xdotool("key", "F9")
        self.find_watch()
        self.expect_pixel(OFFERS_EDGE, NOTICE)
        self.assertEqual(self.report(), "report welcome 15")
        self.leave()

    def test_the_status_line_warns_of_a_script_that_a_reload_has_ended(self):
        self.debug()
        self.rewrite("game.yaml", "- wait_until: self.coins != 3\n          ", "")
        self.expect_pixel(STATUS, PAUSED)
        self.assertEqual(self.report(), "report hello 10")  # It has that colour, but plays on.
        self.rewrite("game.yaml", "hello", "welcome")
        self.expect_pixel(STATUS, PLAYING)
        self.leave()

    def test_the_window_follows_a_changed_screen(self):
        self.debug()
        game = self.find_window("^Workshop")
        self.rewrite("game.yaml", "screen: [160, 96]", "screen: [200, 80]")
        wait_for(lambda: "400x160" in self.xdotool("getwindowgeometry", game), self.player.errors)
        self.leave()

    def test_a_click_on_an_event_makes_it_the_self_of_the_console(self):
        self.debug()
        game = self.desktop.focus("^Workshop")
        self.xdotool("key", "F2")
        wait_for(lambda: self.desktop.pixel(game, 10, 10) != WALL, lambda: "the overlay")
        self.xdotool("mousemove", "--window", game, 176, 80, "click", 1)
        self.to_watch()
        self.xdotool("key", "ctrl+5")
        self.enter("set: self.coins += 4")
        self.assertEqual(self.player.expect("the chest"), "the chest holds 7")
        self.leave()

    def test_f9_opens_and_closes_it_and_the_game_goes_on(self):
        self.start(BIN / "wolfling-player", self.folder)
        self.assertEqual(self.in_game("e", "earned"), "earned 15")
        self.xdotool("key", "F9")
        self.find_watch()
        self.assertEqual(self.in_game("e", "earned"), "earned 20")
        self.to_watch()
        self.xdotool("key", "F5")
        self.expect_pixel(STATUS, PAUSED)
        self.xdotool("key", "F9")
        wait_for(lambda: not self.find_window("^Watch"), lambda: "the window to close")
        self.assertEqual(self.in_game("e", "earned"), "earned 25")
        self.leave()

    def test_a_breakpoint_is_still_there_when_it_is_opened_again(self):
        self.debug()
        self.to_watch()
        self.xdotool("key", "Down", "Down", "ctrl+b", "F9")
        wait_for(lambda: not self.find_window("^Watch"), lambda: "the window to close")
        self.assertEqual(self.in_game("e", "earned"), "earned 15")
        self.xdotool("key", "F9")
        self.find_watch()
        self.desktop.focus("^Workshop")
        self.xdotool("key", "e")
        self.expect_pixel(STATUS, PAUSED)

    def test_a_changed_id_leaves_the_saves_of_the_old_one_whole(self):
        (self.folder / "best.yaml").write_text(
            "variables: {best: {value: 0, lasts: always}}\n"
            "commons:\n"
            "  keep:\n"
            "    trigger: parallel\n"
            "    when: 所持金 > best\n"
            "    do: [{log: 'beaten ${best}'}, {set: best = 所持金}]\n", encoding="utf-8")
        self.debug()
        self.rewrite("game.yaml", "workshop\ntitle: Workshop", "other\ntitle: Workshop 2")
        wait_for(lambda: self.find_window("^Watch: Workshop 2"), self.player.errors)
        self.in_game("e", "earned")
        self.player.expect("beaten 10")
        self.leave()
        self.rewrite("game.yaml", "id: other", "id: workshop")
        self.debug()
        self.in_game("e", "earned")
        self.in_game("e", "earned")
        self.assertEqual(self.player.expect("beaten"), "beaten 15")
        self.leave()

    def test_closing_it_while_a_file_is_broken_keeps_the_game(self):
        self.debug()
        self.in_game("e", "earned")
        self.rewrite("work.yaml", "wage = 5", "wage = five")
        self.expect_pixel(STATUS, WRONG)
        self.desktop.click_close_button(self.watch)
        wait_for(lambda: not self.find_window("^Watch"), lambda: "the window to close")
        self.assertEqual(self.in_game("e", "earned"), "earned 20")
        self.leave()

    def test_a_recorded_test_has_the_play_from_before_the_window_opened(self):
        self.start(BIN / "wolfling-player", self.folder)
        self.in_game("e", "earned")
        self.xdotool("key", "F9")
        self.find_watch()
        self.in_game("e", "earned")
        self.to_watch()
        self.xdotool("key", "Down", "Down", "ctrl+p", "F10")
        test = self.folder / "tests/play_1.yaml"
        wait_for(test.exists, self.player.errors)
        self.leave()
        self.assertIn("所持金 == 20", test.read_text(encoding="utf-8"))
        run = self.desktop.start(BIN / "wolfling", "test", self.folder)
        self.assertEqual(run.status(), 0, run.errors())
        self.assertEqual(run.lines()[-1], "1 passed, 0 failed")

    def test_a_double_click_on_a_line_opens_the_text_editor(self):
        editor, words = self.desktop.folder / "code", self.desktop.folder / "words"
        editor.write_text(f'#!/bin/sh\necho "$@" >{words}\n', encoding="utf-8")
        editor.chmod(0o700)
        self.desktop.env["PATH"] = f"{self.desktop.folder}:{os.environ['PATH']}"
        self.debug()
        self.to_watch()
        self.xdotool("key", "ctrl+2", "mousemove", "--window", self.watch, *FIRST_LINK,
                     "click", "--repeat", 2, "--delay", 30, 1)
        opened = wait_for(lambda: words.exists() and words.read_text(), self.player.errors)
        self.assertEqual(opened, f"--goto {self.folder.resolve()}/work.yaml:5\n")

    def test_the_player_is_put_somewhere_and_the_game_restarted(self):
        self.rewrite("work.yaml", "${greeting}", "${player.tile_x},${player.tile_y}")
        self.debug()
        self.in_game("e", "earned")
        self.to_watch()
        self.xdotool("key", "ctrl+t")
        self.xdotool("mousemove", "--window", self.find_window("^Workshop"), 240, 140, "click", 1)
        self.assertEqual(self.report(), "report 7,4 15")
        self.to_watch()
        self.xdotool("key", "ctrl+g", "Return")
        self.assertEqual(self.report(), "report 1,2 15")
        self.click(RESTART_BUTTON)
        self.player.expect("open")
        self.assertEqual(self.report(), "report 1,2 10")

    def test_tab_completes_a_name_at_the_console(self):
        self.debug()
        self.to_watch()
        self.xdotool("key", "ctrl+5", *"c h e Tab period s e Tab period Tab".split())
        self.enter(" = 8")
        self.assertEqual(self.player.expect("the chest"), "the chest holds 8")

    def test_its_size_panes_and_breakpoints_are_there_in_the_next_run(self):
        self.debug()
        self.to_watch()
        self.xdotool("key", "ctrl+2", "ctrl+o", "End", "Return")
        self.xdotool("key", "--repeat", 11, "Down")
        self.xdotool("key", "Return", "ctrl+4", "Tab", "Down", "Tab")
        self.enter("wage == 6")
        self.xdotool("key", "ctrl+1")
        self.xdotool("mousemove", "--window", self.watch, *TREE_GAP, "mousedown", 1,
                     "mousemove", "--window", self.watch, *DRAGGED_TREE_GAP)
        self.expect_pixel(DRAGGED_TREE_GAP, ACCENT)
        self.xdotool("mouseup", 1, "mousemove", 0, 0, "windowsize", self.watch, 820, 700)
        self.expect_pixel((200, 650), PLAYING)
        self.leave()
        self.assertEqual(sorted(os.listdir(self.folder)), sorted(os.listdir(WORKSHOP)))

        self.debug()
        self.assertIn("820x700", self.xdotool("getwindowgeometry", self.watch))
        self.expect_pixel(DRAGGED_TREE_GAP, BACKGROUND)
        self.assertEqual(self.in_game("e", "earned"), "earned 15")
        self.rewrite("work.yaml", "wage = 5", "wage = 6")
        self.rewrite("game.yaml", "title: Workshop", "title: Workshop 2")
        wait_for(lambda: self.find_window("^Watch: Workshop 2"), self.player.errors)
        self.xdotool("key", "e")
        self.expect_pixel(STATUS, PAUSED)

    def test_it_can_be_resized(self):
        self.debug()
        self.xdotool("windowsize", self.watch, 500, 400)
        self.desktop.focus("^Watch")
        self.xdotool("key", "F5")
        self.expect_pixel((488, 72), PAUSED)
        self.expect_pixel((498, 72), BACKGROUND)

    def test_a_packed_game_has_it_only_with_debug(self):
        packed = shutil.make_archive(str(self.folder), "zip", self.folder)
        self.start(BIN / "wolfling-player", packed)
        self.desktop.focus("^Workshop")
        self.xdotool("key", "F9")
        self.report()
        self.assertEqual(self.find_window("^Watch"), "")
        self.leave()
        self.start(BIN / "wolfling-player", packed, "--debug")
        self.find_watch()


if __name__ == "__main__":
    unittest.main()
