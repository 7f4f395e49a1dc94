"""An X server of a test's own, and programs run on it with real keys and clicks.

Nothing here waits for a fixed time: each wait is for something that can be seen to have happened.
"""
import ctypes
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from PIL import Image

WIDTH, HEIGHT = 1280, 800
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.02
KNOWN_LEAKS = Path(__file__).resolve().parent / "leaks.txt"

T = TypeVar("T")


def wait_for(look: Callable[[], T | None], what: Callable[[], str]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what()}")
        time.sleep(POLL_SECONDS)
    return seen


def stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Program:
    """A running program whose output is kept in files."""

    def __init__(self, command: list[str | Path], folder: Path, env: dict[str, str]) -> None:
        logs = Path(tempfile.mkdtemp(dir=folder))
        self._out, self._err = logs / "out", logs / "err"
        self._lines_seen = 0
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(command, cwd=folder, env=env, stdout=out, stderr=err)

    def lines(self) -> list[str]:
        return self._out.read_text(encoding="utf-8", errors="replace").split("\n")[:-1]

    def errors(self) -> str:
        return self._err.read_text(encoding="utf-8", errors="replace")

    def take_line(self, start: str) -> str | None:
        """The next line that starts so, if it has been printed; those before it are passed over."""
        for number, line in enumerate(self.lines()):
            if number >= self._lines_seen and line.startswith(start):
                self._lines_seen = number + 1
                return line
        return None

    def expect(self, start: str) -> str:
        def look() -> str | None:
            has_ended = self.process.poll() is not None
            line = self.take_line(start)
            assert line or not has_ended, f"it ended before {start!r}\n{self.errors()}"
            return line
        return wait_for(look, lambda: f"{start!r} in {self.lines()}\n{self.errors()}")

    def status(self) -> int:
        return self.process.wait(PATIENCE_SECONDS)


class Desktop(ExitStack):
    """Closing it stops the server and every program, and removes `folder`."""

    def __init__(self) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24",
             "-nolisten", "tcp", "-noreset", "-fbdir", str(self.folder)],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert server.stdout
        self.enter_context(server.stdout)
        self.callback(stop, server)
        self.env = dict(
            os.environ,
            DISPLAY=f":{int(server.stdout.readline())}",
            XDG_DATA_HOME=str(self.folder / "data"),
            LSAN_OPTIONS=f"suppressions='{KNOWN_LEAKS}':print_suppressions=0",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            # Mesa is slow to start without a graphics card.
            SDL_RENDER_DRIVER="software",
            SDL_FRAMEBUFFER_ACCELERATION="0")

    def start(self, *command: str | Path) -> Program:
        program = Program(list(command), self.folder, self.env)
        self.callback(stop, program.process)
        return program

    def xdotool(self, *words: str | int) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True,
                              timeout=PATIENCE_SECONDS).stdout.strip()

    def focus(self, title: str) -> str:
        """Waits for a window whose title matches, gives it the keyboard and returns its id."""
        def try_to_focus() -> str | None:
            window = self.xdotool("search", "--onlyvisible", "--limit", 1, "--name", title)
            if window:
                self.xdotool("windowfocus", window)
            return window if self.xdotool("getwindowfocus", "-f") == window else None
        return wait_for(try_to_focus, lambda: f"a window called {title!r}")

    def click_close_button(self, window: str) -> None:
        """Sends what a window manager would, since there is none here."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        protocols, delete = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = struct.pack("iLiPLLil", 33, 0, 1, 0, int(window), protocols, 32, delete)
        event = ctypes.create_string_buffer(client_message, 24 * ctypes.sizeof(ctypes.c_long))
        x11.XSendEvent(display, ctypes.c_ulong(int(window)), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)

    def picture(self, window: str | None = None) -> Image.Image:
        """What the screen shows, in a window or as a whole."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()  # In the format of xwd.
        header = struct.unpack_from(">20I", dump)
        header_bytes, row_bytes, color_count = header[0], header[12], header[19]
        pixels = dump[header_bytes + 12 * color_count:]
        screen = Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX", row_bytes)
        if not window:
            return screen
        geometry = self.xdotool("getwindowgeometry", "--shell", window)
        place = dict(line.split("=") for line in geometry.splitlines())
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return screen.crop((x, y, x + width, y + height))

    def pixel(self, window: str | None, x: int, y: int) -> str:
        """The colour at a place in that, as "#rrggbb"."""
        return "#%02x%02x%02x" % self.picture(window).getpixel((x, y))
