"""Windows programs under Wine, on an X server and with a C: drive of their own."""
import os
import pty
import subprocess
from pathlib import Path

from desktop import Desktop

SLOW_SECONDS = 900


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine(Desktop):
    """`prefix` takes a while to make, so it is kept from one run to the next."""

    def __init__(self, prefix):
        super().__init__()
        self.prefix = Path(prefix)
        del self.env["SDL_VIDEODRIVER"]
        self.env.update(
            WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8",
            # Or it would offer to download these, and add to the user's menus.
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        self.prefix.mkdir(parents=True, exist_ok=True)
        self.call("wineserver", "--persistent")
        self.callback(self.call, "wineserver", "--kill")
        self.call("wine", "wineboot")

    def call(self, *command):
        """Wine's services outlive a program, and would hold its pipes open."""
        subprocess.run(command, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                       timeout=SLOW_SECONDS, check=False)

    def run(self, *command):
        program = self.start("wine", *command)
        program.process.wait(SLOW_SECONDS)
        return program

    def in_console(self, *command):
        """What a program shows in a Windows console, which Wine draws on a terminal."""
        ours, theirs = pty.openpty()
        process = subprocess.Popen(["wine", *command], cwd=self.folder, env=self.env, stdin=theirs,
                                   stdout=theirs, stderr=theirs, start_new_session=True)
        os.close(theirs)
        shown = b""
        try:
            while more := os.read(ours, 4096):
                shown += more
        except OSError:  # The terminal has closed.
            pass
        os.close(ours)
        process.wait(SLOW_SECONDS)
        return shown.decode()
