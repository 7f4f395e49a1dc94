"""Headless Chromium, driven through its debugging pipe, and a web server on this machine for it."""
import base64
import functools
import http.server
import json
import os
import select
import shutil
import subprocess
import tempfile
import threading
from contextlib import ExitStack
from pathlib import Path

from desktop import stop, wait_for

ANSWER_SECONDS = 300

FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-quic", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--mute-audio",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--autoplay-policy=document-user-activation-required",
    # WebGL without a graphics card.
    "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
]

# Runs before each page's own scripts.
LISTENER = """
    window.printed = [];
    window.complaints = [];
    console.log = (line) => printed.push(line);
    console.error = (line) => complaints.push(String(line));
    addEventListener("error", (event) => complaints.push(event.error?.stack ?? event.message));
"""


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.split("?")[0].endswith("/game.zip"):
            self.server.game_may_load.wait(ANSWER_SECONDS)
        super().do_GET()

    def log_message(self, *words):
        pass


class Browser(ExitStack):
    """Serves the files of `site`. Clearing `game_may_load` holds back every game.zip."""

    def __init__(self, site):
        super().__init__()
        self.serve(site)
        self.start_chromium()
        self.calls = 0
        self.unread = b""
        self.session = None
        self.target = None

    def serve(self, site):
        handler = functools.partial(Handler, directory=site)
        server = self.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        self.game_may_load = server.game_may_load = threading.Event()
        self.game_may_load.set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}"

    def start_chromium(self):
        profile = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        command = [shutil.which("chromium"), *FLAGS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        # It reads calls from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.enter_context(self.process)
        self.callback(stop, self.process)

    def next_message(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], ANSWER_SECONDS)[0], "Chromium hangs"
            more = self.process.stdout.read(1 << 20)
            assert more, "Chromium has stopped"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **parameters):
        self.calls += 1
        message = {"id": self.calls, "method": method, "params": parameters}
        if not method.startswith("Target."):
            message["sessionId"] = self.session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        while (answer := self.next_message()).get("id") != self.calls:
            pass
        assert "error" not in answer, f"{method}: {answer['error']}"
        return answer["result"]

    def new_tab(self, *scripts):
        """Closes the last one. The scripts run in each page before its own."""
        former = self.target
        self.target = self.call("Target.createTarget", url="about:blank")["targetId"]
        if former:
            self.call("Target.closeTarget", targetId=former)
        attached = self.call("Target.attachToTarget", targetId=self.target, flatten=True)
        self.session = attached["sessionId"]
        self.call("Page.enable")
        for script in (LISTENER, *scripts):
            self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.resize(640, 480)

    def resize(self, width, height, density=1):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=False)

    def go(self, path):
        self.call("Page.navigate", url=path if "://" in path else f"{self.address}/{path}")

    def reload(self):
        self.value("window.isOld = true")
        self.call("Page.reload")
        self.wait("!window.isOld")

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        assert "exceptionDetails" not in answer, f"{expression}: {answer['exceptionDetails']}"
        return answer["result"].get("value")

    def wait(self, expression):
        def look():
            try:
                return self.value(expression)
            except AssertionError:  # A page that is still loading may lack what is asked for.
                return None
        story = "JSON.stringify([printed.slice(-9), complaints, document.body.innerText])"
        return wait_for(look, lambda: f"{expression}: {self.value(story)}")

    def expect(self, line):
        self.wait(f"printed.includes({json.dumps(line)})")

    def key(self, code, is_down):
        """A key by its place, such as "KeyZ". The page cannot tell it from a person's."""
        name = code.removeprefix("Key").lower() if code.startswith("Key") else code
        self.call("Input.dispatchKeyEvent", type="keyDown" if is_down else "keyUp", code=code,
                  key=name)

    def press(self, code):
        self.key(code, True)
        self.key(code, False)

    def box(self, selector):
        return self.wait(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")

    def tap(self, selector):
        box = self.box(selector)
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[middle])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
