"""The ports, as `wolfling pack` ships them: check.py BUILD WINDOWS_KIT [TEST...]

Leaves a screenshot of each in BUILD/ports.
"""
import array
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import wave
import zipfile
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "window"))
sys.path.append(str(HERE.parent))

from browser import Browser  # noqa: E402
from desktop import stop, wait_for  # noqa: E402
from formats import write_game  # noqa: E402
from sound_files import midi, varied_mp3_files  # noqa: E402
from wine import Wine, windows_path  # noqa: E402

BUILD, KIT = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
GAMES = HERE.parent.parent / "games"
SCREENSHOTS = BUILD / "ports"
TITLE = '港 <b>&amp; "{{id}}"</title>'

SYSTEM_DLLS = {
    "advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32",
    "user32", "version", "winmm",
}

# Chromium cannot be given a gamepad from outside, so this stands in for one.
FAKE_PAD = """
    window.pad = {
        id: "A pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
        axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
    };
    navigator.getGamepads = () => [pad];
    window.holdPad = (button, pressed) => {
        pad.buttons[button] = {pressed, value: Number(pressed)};
        pad.timestamp++;
    };
"""

NO_WEBGL = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...settings) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...settings);
    };
"""

# Notes the loudest sample that the player has given to the browser.
EAR = """
    window.loudest = 0;
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...settings) {
        const node = create.apply(this, settings);
        setTimeout(() => node.addEventListener("audioprocess", (event) => {
            loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
    };
"""


def setUpModule():
    global site, formats, wine, browser
    SCREENSHOTS.mkdir(exist_ok=True)
    site = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    formats = write_game(site / "formats")
    wine = unittest.enterModuleContext(Wine(BUILD / "wine"))
    browser = unittest.enterModuleContext(Browser(site))


def wolfling(*words):
    command = [BUILD / "tools" / "wolfling", *map(str, words)]
    return subprocess.check_output(command, text=True).splitlines()


def ship(game, target):
    """Packs a game and unpacks it, as a player or a site would. Returns the folder."""
    folder = site / f"{game.name}-{target}"
    if not folder.exists():
        wolfling("pack", game, "--target", target, "-o", f"{folder}.zip")
        with zipfile.ZipFile(f"{folder}.zip") as packed:
            packed.extractall(folder)
    return folder


def program_in(folder):
    return next(folder.glob("*.exe"))


def frames_of(game):
    traced = wolfling("run", game, "--input", game / "runs/demo.txt", "--trace", "'traced'")
    return sum(line.endswith("\ttraced") for line in traced)


class Check(unittest.TestCase):
    def on_windows(self, *command):
        program = wine.run(*command)
        self.assertEqual(program.status(), 0, program.errors())
        return program.lines()


class SameGame(Check):
    def assert_same_lines(self, lines, on_linux, where):
        for line, expected in zip(lines, on_linux):
            self.assertEqual(line, expected, f"the first line that differs {where}")
        self.assertEqual(len(lines), len(on_linux), where)

    def on_linux(self, game, options):
        player = wine.start(BUILD / "tools" / "wolfling-player", game, *options)
        self.assertEqual(player.process.wait(), 0, player.errors())
        return player.lines()

    def in_browser(self, game, frames):
        folder = ship(game, "web")
        shutil.copy(game / "runs/demo.txt", folder)
        browser.new_tab()
        browser.go(f"{folder.name}/?input=demo.txt&frames={frames}&skip={frames}&hashes")
        browser.wait("game.state")
        while browser.value("game.state") == "playing":
            seen = browser.value("printed.length")
            browser.wait(f"game.state != 'playing' || printed.length > {seen + 100}")
        self.assertEqual(browser.value("complaints"), [])
        return browser.value("printed")

    def replay(self, game):
        run, frames = game / "runs/demo.txt", frames_of(game)
        options = ["--input", run, f"--frames={frames}", f"--skip={frames}", "--hashes"]
        last_hash = wolfling("run", game, "--input", run, "--hash")[-1]
        lines = self.on_linux(game, options)
        hashes = [line for line in lines if re.fullmatch(r"\d+\t[0-9a-f]{16}", line)]
        self.assertEqual(len(hashes), frames)
        self.assertEqual(hashes[-1], f"{frames}\t{last_hash}")

        by_tool = self.on_windows(KIT / "wolfling.exe", "run", game, "--input", run, "--hash")
        self.assertEqual(by_tool[-1], last_hash)
        player = program_in(ship(game, "windows"))
        self.assert_same_lines(self.on_windows(player, *options), lines, "under Wine")
        self.assert_same_lines(self.in_browser(game, frames), lines, "in Chromium")
        print(f"\n  {game.name}: {frames} frames alike, ending in {last_hash}", end=" ", flush=True)

    def test_every_frame_of_every_recorded_run(self):
        names = {run.parent.parent.name for run in GAMES.glob("*/runs/demo.txt")}
        for name in sorted(names | {"berry-rush", "lantern"}):
            with self.subTest(name):
                self.replay(GAMES / name)

    def test_reals_and_every_kind_of_file(self):
        self.replay(formats)

    def test_a_linux_save_plays_on_under_wine(self):
        for game in GAMES / "berry-rush", GAMES / "lantern":
            with self.subTest(game.name):
                saves = site / f"セーブ {game.name}"
                wolfling("run", game, "--input", game / "runs/demo.txt",
                         "--frames", frames_of(game) // 2, "--saves", saves, "--save", 7)
                copy = shutil.copytree(saves, f"{saves} の写し")
                words = ["run", game, "--load", "7", "--frames", "300", "--hash", "--saves"]
                self.assertEqual(self.on_windows(KIT / "wolfling.exe", *words, windows_path(copy)),
                                 wolfling(*words, saves))


class Windows(Check):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="私の 表示", dir=wine.folder))
        self.game = shutil.copytree(HERE / "game", self.folder / "ゲーム")

    def test_the_programs_need_only_system_dlls(self):
        for program in KIT / "wolfling.exe", program_in(ship(HERE / "game", "windows")):
            dump = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
            needed = set(re.findall(r"dll name: (\S+)\.dll", dump.lower()))
            self.assertIn("kernel32", needed)
            self.assertLessEqual(needed, SYSTEM_DLLS)

    def test_japanese_paths_and_arguments(self):
        made = f"{self.folder.name}\\新しい\\ソフト"
        tool = KIT / "wolfling.exe"
        self.on_windows(tool, "new", made)
        self.assertIn("ソフト", (self.folder / "新しい/ソフト/game.yaml").read_text())
        self.assertEqual(self.on_windows(tool, "test", f".\\{made}\\")[-1], "1 passed, 0 failed")
        self.on_windows(tool, "pack", f"{made}\\game.yaml", "-o", f"{made}\\配布.zip")
        printed = self.on_windows(tool, "run", f"{made}\\配布.zip", "--print", '"髙\\𠮷"',
                                  "--screenshot", f"{made}\\絵.png")
        self.assertEqual(printed, ["髙\\𠮷"])
        Image.open(self.folder / "新しい/ソフト/絵.png").verify()

    def test_a_console_shows_japanese(self):
        shown = wine.in_console(KIT / "wolfling.exe", "run", self.game, "--print", "得点")
        self.assertIn("得点", shown)
        shown = wine.in_console(KIT / "wolfling.exe", "play", self.game, "--frames", "2",
                                "--saves", self.folder)
        self.assertIn("はじめ", shown)

    def test_windows_packs_what_linux_does(self):
        for target in "windows", "web":
            self.on_windows(KIT / "wolfling.exe", "pack", self.game, "--target", target, "-o",
                            self.folder / "packed.zip")
            self.assertEqual((self.folder / "packed.zip").read_bytes(),
                             Path(f"{ship(HERE / 'game', target)}.zip").read_bytes())

    def test_saves_go_to_the_users_folder(self):
        (user,) = (wine.prefix / "drive_c/users").glob("*/AppData/Roaming")
        shutil.rmtree(user / "wolfling", ignore_errors=True)
        folder = shutil.copytree(ship(HERE / "game", "windows"), self.folder / "もらった")
        for steps in {"Right": "steps 1", "k": "saved true"}, {"Return": "loaded 1"}:
            player = wine.start("wine", program_in(folder))
            player.expect("はじめ")
            wine.focus("港")
            for key, answer in steps.items():
                wine.xdotool("key", key)
                player.expect(answer)
            wine.xdotool("key", "q")
            self.assertEqual(player.status(), 0, player.errors())
        self.assertTrue((user / "wolfling/ports/slot-1.save").is_file())

    def test_the_watch_window_edits_and_reloads(self):
        playing, accent, status, first_value = "#222836", "#82c4ff", (12, 80), (250, 202)
        player = wine.start("wine", KIT / "wolfling.exe", "play", windows_path(self.game),
                            "--scale", "2", "--saves", self.folder)
        player.expect("はじめ")
        watch = wine.focus("^Watch")
        wait_for(lambda: wine.pixel(watch, *status) == playing, player.errors)
        wine.xdotool("mousemove", "--window", watch, 200, 152, "click", 1)
        wait_for(lambda: wine.pixel(watch, 16, 152) == accent, lambda: "the filter to be chosen")
        wine.xdotool("mousemove", "--window", watch, *first_value, "click", 1)
        wine.xdotool("type", "6 * 7")
        wine.xdotool("key", "Return")
        ImageGrab.grab(xdisplay=wine.env["DISPLAY"]).save(SCREENSHOTS / "windows-watch.png")

        game = wine.focus("港")
        wine.xdotool("mousemove", "--window", game, 8, 8, "click", 1)  # Wine follows only this.
        steps = wait_for(lambda: wine.xdotool("key", "Right") or player.take_line("steps"),
                         player.errors)
        self.assertEqual(steps, "steps 43")
        source = self.game / "game.yaml"
        source.write_text(source.read_text().replace("#284828", "#602020"))
        wait_for(lambda: wine.pixel(game, 8, 8) == "#602020", player.errors)
        wine.xdotool("key", "q")
        self.assertEqual(player.status(), 0, player.errors())


class Sounds(Check):
    """The ports have another MP3 decoder, and find their instruments in other places."""

    def game_with(self, name, contents):
        game = site / name.replace(".", "-")
        game.mkdir(exist_ok=True)
        (game / name).write_bytes(contents)
        (game / "game.yaml").write_text(
            f"id: tune\nsounds: {{tune: {name}}}\n"
            "commons: {go: {trigger: auto, do: [music: tune, log: playing, wait: 99999]}}\n")
        return game

    def games(self):
        yield self.game_with("tune.mid", midi("00c049 00904564 00992464 60804500"))
        for number, contents in enumerate(varied_mp3_files()):
            yield self.game_with(f"tune{number}.mp3", contents)

    def samples_of(self, path):
        with wave.open(str(path)) as sound:
            return array.array("h", sound.readframes(sound.getnframes()))

    def test_windows_plays_what_linux_does(self):
        for game in self.games():
            with self.subTest(game.name):
                words = ["tune", "--seconds", "2", "-o"]
                here, there = site / "linux.wav", site / "windows.wav"
                wolfling("sound", game, *words, here)
                self.on_windows(KIT / "wolfling.exe", "sound", windows_path(game), *words,
                                windows_path(there))
                pairs = list(zip(self.samples_of(here), self.samples_of(there), strict=True))
                self.assertGreater(max(first for first, _ in pairs), 500)
                self.assertLess(max(abs(first - second) for first, second in pairs), 8)

    def test_a_browser_plays_each(self):
        for game in self.games():
            with self.subTest(game.name):
                browser.new_tab(EAR)
                browser.go(ship(game, "web").name + "/index.html")
                browser.expect("playing")
                browser.press("ArrowLeft")
                browser.wait("loudest > 0.01")
                self.assertEqual(browser.value("complaints"), [])


class Web(unittest.TestCase):
    def open(self, *scripts):
        browser.new_tab(*scripts)
        browser.call("Storage.clearDataForOrigin", origin=browser.address, storageTypes="all")
        browser.go(ship(HERE / "game", "web").name + "/index.html")

    def play(self, *scripts):
        self.open(*scripts)
        browser.expect("はじめ false 0")

    def tearDown(self):
        self.assertEqual(browser.value("complaints"), [])

    def test_keys_save_reload_and_continue(self):
        self.play()
        for steps in 1, 2, 3:
            browser.press("ArrowRight")
            browser.expect(f"steps {steps}")
        browser.press("KeyK")
        browser.expect("saved true")
        browser.reload()
        browser.expect("はじめ true 3")
        browser.press("Enter")
        browser.expect("loaded 3")
        browser.press("ArrowRight")
        browser.expect("steps 4")
        browser.press("KeyC")
        browser.expect("deleted")
        browser.press("KeyQ")
        browser.wait("!again.hidden")
        browser.reload()
        browser.expect("はじめ false 4")

    def test_a_name_is_typed_with_an_input_method(self):
        # A browser with no screen has no mouse either.
        self.play("window.matchMedia = () => ({matches: true})")
        browser.press("KeyN")
        browser.wait("document.activeElement.id == 'typing'")
        browser.call("Input.dispatchKeyEvent", type="keyDown", code="KeyZ", key="z", text="z")
        browser.key("KeyZ", False)
        browser.value("new Promise((done) => setTimeout(done, 200))")
        browser.call("Input.imeSetComposition", text="たか", selectionStart=2, selectionEnd=2)
        browser.press("Enter")
        browser.call("Input.insertText", text="髙橋")
        browser.press("Enter")
        browser.expect("named z髙橋")

    def test_a_browser_that_keeps_nothing_is_shown_up(self):
        self.play("indexedDB.open = () => { throw new Error('refused'); };")
        self.assertIn("not keeping", browser.value("document.body.innerText"))

    def test_progress_and_the_title_show_while_it_loads(self):
        browser.game_may_load.clear()
        self.addCleanup(browser.game_may_load.set)
        self.open()
        browser.wait("progress.value > 0")
        self.assertTrue(browser.value("progress.value < progress.max && progress.offsetWidth > 0"))
        self.assertEqual(browser.value("[document.title, document.body.innerText.trim()]"),
                         [TITLE, TITLE])
        browser.game_may_load.set()
        browser.expect("はじめ false 0")
        self.assertTrue(browser.value("progress.value == progress.max && cover.hidden"))
        self.assertEqual(browser.value("document.title"), TITLE)

    def test_the_picture_follows_the_window(self):
        self.play()
        for width, height, shown in (800, 600, (800, 480)), (400, 600, (400, 240)):
            browser.resize(width, height)
            browser.wait(f"canvas.offsetWidth == {shown[0]} && canvas.offsetHeight == {shown[1]}")
        for kind in "mouseMoved", "mousePressed", "mouseReleased":
            browser.call("Input.dispatchMouseEvent", type=kind, x=101, y=301, button="left")
        browser.expect("clicked 40 48")

    def test_sound_starts_at_the_first_input(self):
        self.play(EAR)
        self.assertEqual(browser.value("loudest"), 0)
        browser.press("ArrowLeft")
        browser.wait("loudest > 0.01")

    def test_touch(self):
        self.play()
        browser.call("Emulation.setTouchEmulationEnabled", enabled=True)
        browser.resize(400, 800)
        browser.tap("#canvas")
        browser.wait("printed.some((line) => line.startsWith('clicked'))")
        browser.tap(".pad_right")
        browser.expect("steps 1")
        browser.tap("#extras .key")
        browser.expect("saved true")
        browser.tap(".pad_a")
        browser.expect("loaded 1")

    def test_a_run_time_error_is_shown_with_files_to_send(self):
        game = site / "faulty"
        game.mkdir()
        (game / "game.yaml").write_text(
            "id: faulty\ncommons: {go: {trigger: auto, do: [wait: 3, assert: frame < 0]}}\n")
        browser.new_tab()
        browser.go(ship(game, "web").name + "/index.html?seed=7")
        browser.wait("!element('error').hidden")
        log, replay = (
            browser.value(f"fetch(element('{link}').href).then((file) => file.text())")
            for link in ("error-log", "error-replay"))
        self.assertIn("assert: frame < 0", log)
        self.assertRegex(replay, r"^seed 7\n")
        self.assertIn("error:", browser.value("complaints.splice(0).join()"))

    def test_a_gamepad(self):
        self.play(FAKE_PAD)
        browser.value("holdPad(15, true)")
        browser.expect("steps 1")

    def test_a_page_opened_as_a_file_says_what_to_do(self):
        browser.new_tab()
        browser.go((ship(HERE / "game", "web") / "index.html").as_uri())
        browser.wait("failure.textContent.includes('web server')")


class Pictures(unittest.TestCase):
    """A graphics card blends a little differently, and so does another JPEG decoder."""

    def on_windows(self, game):
        player = wine.start("wine", program_in(ship(game, "windows")), "--scale", "1")
        self.addCleanup(stop, player.process)
        window = wine.focus("形式")

        def take(path):
            lines = wine.xdotool("getwindowgeometry", "--shell", window).split()
            x, y, width, height = (int(line.split("=")[1]) for line in lines[1:5])
            ImageGrab.grab((x, y, x + width, y + height), xdisplay=wine.env["DISPLAY"]).save(path)
        return take

    def in_browser(self, game, size, *scripts):
        browser.new_tab(*scripts)
        browser.resize(*size)
        browser.go(ship(game, "web").name + "/")
        browser.wait("printed.length > 0")
        return browser.screenshot

    def expect_picture(self, take, expected, name):
        def is_alike():
            take(SCREENSHOTS / name)
            seen = Image.open(SCREENSHOTS / name).convert("RGB")
            differences = ImageChops.difference(seen, expected).getextrema()
            return seen.size == expected.size and max(most for _, most in differences) <= 4
        wait_for(is_alike, lambda: f"{SCREENSHOTS / name} to be as on Linux")

    def test_each_port_draws_what_linux_does(self):
        wolfling("run", formats, "--frames", 2, "--screenshot", SCREENSHOTS / "linux.png")
        expected = Image.open(SCREENSHOTS / "linux.png").convert("RGB")
        self.expect_picture(self.on_windows(formats), expected, "windows.png")
        self.expect_picture(self.in_browser(formats, expected.size), expected, "web.png")
        plainly = self.in_browser(formats, expected.size, NO_WEBGL)
        self.expect_picture(plainly, expected, "web-without-webgl.png")


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]], verbosity=2)
