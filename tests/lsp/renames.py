#!/usr/bin/env python3
"""Rename a game's symbols in turn: renames.py BIN_DIR GAME [EVERY]

Each new name is kept. The game must then pass `check` and its tests, and play on from an old save
as it did before. With EVERY, only one symbol in that many is renamed.
"""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from client import Client, Refusal

WOLFLING = Path(sys.argv[1]).resolve() / "wolfling"
EVERY = int(sys.argv[3]) if sys.argv[3:] else 1
ENDING = "_改"

# Any other refusal means that a use was missed.
FAIR_REFUSALS = "built-in library", "own name", "put together", "plain text"


def wolfling(*words):
    done = subprocess.run([WOLFLING, *words], capture_output=True, text=True)
    assert done.returncode == 0, f"{words}:\n{done.stdout[-2000:]}{done.stderr[-4000:]}"
    return done


def declarations(client, path):
    return [(position, word) for position, word, _, declares in client.tokens(path) if declares]


def rename_all(game):
    client = Client(WOLFLING, game)
    passed, renamed, refusals = 0, 0, []
    for path in sorted(x.relative_to(game).as_posix() for x in game.rglob("*.yaml")):
        for index in range(len(declarations(client, path))):
            passed += 1
            if passed % EVERY != 0:
                continue
            position, name = declarations(client, path)[index]
            if name.endswith(ENDING):  # With another that a loose use ties it to.
                continue
            try:
                edit = client.ask_at("rename", path, position, newName=name + ENDING)
            except Refusal as why:
                refusals.append(f"{path}:{position['line'] + 1} {name}: {why}")
                continue
            renamed += 1
            for changed, text in client.edited(edit).items():
                client.type(changed, text)
    for path, text in client.texts.items():
        (game / path).write_bytes(text.encode())
    assert client.close() == 0
    return renamed, refusals


def play(game, saves, *words):
    """Presses `ok` through the title and the first messages, and walks."""
    script = saves.parent / "input.txt"
    script.write_text("5 ok\n15 right\n" * 20)
    return wolfling("run", game, "--saves", saves, "--input", script, *words)


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(shutil.copytree(sys.argv[2], Path(folder).resolve() / "game"))
        saves = game.parent / "saves"
        play(game, saves, "--save", "9")
        before = play(game, saves, "--load", "9", "--print", "[player.x, player.y]")
        renamed, refusals = rename_all(game)
        print(f"{renamed} renamed, {len(refusals)} refused", *refusals, sep="\n")
        assert renamed > 0
        assert all(any(reason in x for reason in FAIR_REFUSALS) for x in refusals)
        assert not wolfling("check", game).stderr
        wolfling("test", game)
        after = play(game, saves, "--load", "9", "--print", "[player.x, player.y]")
        assert (after.stdout, after.stderr) == (before.stdout, before.stderr), after


main()
