"""A small client of `wolfling lsp`, which keeps a game's texts as an editor would."""
import json
import os
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

Json = Any


class Refusal(Exception):
    """The server has answered a request with an error."""


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def position_of(text: str, index: int) -> Json:
    lines = text[:index].split("\n")
    return {"line": len(lines) - 1, "character": utf16_length(lines[-1])}


def index_of(text: str, position: Json) -> int:
    lines = text.split("\n")
    line = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]]
    return sum(len(x) + 1 for x in lines[:position["line"]]) + len(line.decode("utf-16-le"))


def with_edits(text: str, edits: list[Json]) -> str:
    spans = [(index_of(text, edit["range"]["start"]), index_of(text, edit["range"]["end"]),
              edit["newText"]) for edit in edits]
    for start, end, new in reversed(spans):
        text = text[:start] + new + text[end:]
    return text


class Client:
    def __init__(self, wolfling: Path, game: Path, locale: str = "en") -> None:
        self.game = game
        self.texts: dict[str, str] = {}
        self.problems: dict[str, list[Json]] = {}
        self.process = subprocess.Popen([wolfling, "lsp"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.capabilities = self.ask(
            "initialize", {"rootUri": game.as_uri(), "locale": locale})["capabilities"]

    def close(self) -> int:
        self.ask("shutdown", None)
        self.send({"method": "exit"})
        self.process.communicate()
        return self.process.returncode

    def send(self, message: Json) -> None:
        self.send_bytes(json.dumps(message).encode())

    def send_bytes(self, body: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Json:
        assert self.process.stdout
        length = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(length))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.problems[self.path_of(message["params"]["uri"])] = message["params"]["diagnostics"]
        return message

    def ask(self, method: str, params: Json) -> Json:
        self.send({"id": 1, "method": method, "params": params})
        while "id" not in (message := self.receive()):
            pass
        if "error" in message:
            raise Refusal(message["error"]["message"])
        return message["result"]

    def path_of(self, uri: str) -> str:
        is_file = uri.startswith("file:")
        return os.path.relpath(unquote(urlparse(uri).path), self.game) if is_file else uri

    def document(self, path: str) -> Json:
        return {"uri": path if ":" in path else (self.game / path).as_uri()}

    def text(self, path: str) -> str:
        return self.texts.get(path) or (self.game / path).read_bytes().decode()

    def type(self, path: str, text: str) -> None:
        """Makes that the file's unsaved text."""
        if path in self.texts:
            method, params = "didChange", {"textDocument": self.document(path),
                                           "contentChanges": [{"text": text}]}
        else:
            method, params = "didOpen", {"textDocument": {**self.document(path), "text": text}}
        self.texts[path] = text
        self.send({"method": f"textDocument/{method}", "params": params})

    def next_problems(self, path: str) -> list[Json]:
        self.problems.pop(path, None)
        while path not in self.problems:
            self.receive()
        return self.problems[path]

    def ask_at(self, method: str, path: str, position: Json = None, **more: Json) -> Json:
        return self.ask(f"textDocument/{method}",
                        {"textDocument": self.document(path), "position": position, **more})

    def tokens(self, path: str) -> list[tuple[Json, str, str, bool]]:
        """Of each coloured word: its position, its text, its colour, and whether it declares."""
        colours = self.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
        data = self.ask_at("semanticTokens/full", path)["data"]
        lines = [x.encode("utf-16-le") for x in self.text(path).split("\n")]
        line, column, found = 0, 0, []
        for down, right, length, colour, modifiers in zip(*[iter(data)] * 5):
            line, column = line + down, right + (0 if down else column)
            word = lines[line][2 * column:2 * (column + length)].decode("utf-16-le")
            position = {"line": line, "character": column}
            found.append((position, word, colours[colour], modifiers == 1))
        return found

    def edited(self, edit: Json) -> dict[str, str]:
        """The new text of each file that a WorkspaceEdit changes."""
        return {self.path_of(uri): with_edits(self.text(self.path_of(uri)), edits)
                for uri, edits in edit.get("changes", {}).items()}
