#!/usr/bin/env python3
"""Pin a release: make.py BIN_DIR SOURCE_DIR

Both must be the release's own, unedited. This makes the folder tests/releases/VERSION, which is
then committed and never changed. It needs Xvfb and xdotool.
"""
import json
import lzma
import re
import shutil
import sys
import tempfile
import zipfile
from dataclasses import asdict, replace
from pathlib import Path

from plays import SLOT, Play, call, count_of, frames_of, run

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "window"))
from desktop import Desktop  # noqa: E402

# Only names that the manual shows are watched. Each frame looks at the next actor of the map.
ACTORS = "actors_in(0, 0, map.width * map.tile_width, map.height * map.tile_height)"
ANYWHERE = ["frame", "window.kind", "window.cursor", "has_control", "music.name"]
ON_A_MAP = [
    "map.name", "camera.x", "camera.y",
    *(f"player.{key}" for key in "x y vx vy facing speed sprite pose animation".split()),
    *(f"next_actor.{key}" for key in "name x y facing sprite".split())]
NEXT_ACTOR = f"{ACTORS}[frame % len({ACTORS})]"
WITH_LIBRARY = {
    "action": ["player.self.hp", "player.self.max_hp", "action.coins", "action.keys.small.count"],
    "rpg": ["rpg.gold", "rpg.party", "rpg.in_battle", "rpg.foes", "rpg.round_number",
            "rpg.items[frame % len(rpg.items)].owned",
            *(f"rpg.fighters[frame % len(rpg.fighters)].{key}"
              for key in "level hp mp xp gear statuses".split())],
}
IN_GAME = {
    "values": ["items.sword.notes", "items.stick.owned", "weapon.owned", "heal.uses"],
    "village": ["player.self.steps"],
    "keepsake": ["engraving()", "key_names('jump')", "key_names('attack')",
                 "key_names('attack', 'pad')", "music_volume", "sound_volume", "language",
                 "map.title", "fullscreen", "mouse.x", "mouse.y", "has_save(1)", "save_summary(1)",
                 "save_place(1)", "save_seconds(1)"],
}

# A play is saved in the middle one of the frames in which each of these holds.
MOMENTS = {
    "": {"message": "window.kind == 'message'", "choice": "window.kind == 'choice'",
         "script": "not has_control and window.kind == 'none'", "play": "has_control"},
    "map": {"knocked-back": "player.knocked_back",
            "jump": "player.kind == 'platformer' and player.vy < -1.0 and not player.on_ground"},
    "action": {"swing": "released('attack')"},
    "rpg": {"battle-choice": "rpg.in_battle and window.kind == 'choice'",
            "battle-turn": "rpg.in_battle and window.kind == 'none' and rpg.round_number > 1"},
}

# The starters have no runs of their own.
NEW_GAME = "40\n1 ok\n80\n"
STARTER_INPUTS = {
    "minimal": "40 right\n30 down\n1 ok\n30 left\n30 up\n",
    "rpg": NEW_GAME + "1 ok\n9\n" * 3 + "16 up\n32 left\n1 ok\n20\n1 menu\n20\n1 cancel\n9 down\n",
    "adventure": NEW_GAME + "30 right\n1 attack\n20\n30 up\n1 attack\n20\n40 left\n",
    "platformer": NEW_GAME + "30 right\n16 right jump\n30 right\n" * 3,
}

# Added to a copy of a sample, to find the buttons that save it from its menu.
MENU_TEST = """
tests:
  saves_from_the_menu:
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - {hold: down, frames: 16}
      - press: menu
      - call: ui.choose("Save")
      - press: down
      - press: ok
      - call: ui.read_on()
      - assert: has_save(2)
"""
CONTINUE = "40\n1 ok\n10\n1 ok\n30\n24 left\n16 up\n1 menu\n10\n"


def must(*command: str | Path | int) -> str:
    done = call(*command)
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def traits_of(game: Path) -> list[str]:
    """The keys of MOMENTS and WITH_LIBRARY that suit a game."""
    text = (game / "game.yaml").read_text("utf-8")
    used = re.search(r"^use: \[(.*?)\]", text, re.M)
    return ["", *(["map"] if "\nstart:" in text else []), *(used[1].split(", ") if used else [])]


def watched_in(game: Path) -> list[str]:
    traits = traits_of(game)
    watched = ANYWHERE + (ON_A_MAP if "map" in traits else []) + IN_GAME.get(game.name, [])
    for trait in traits:
        watched += WITH_LIBRARY.get(trait, [])
    for path in sorted(game.rglob("*.yaml")):
        for section in re.findall(r"^variables:\n((?:(?: .*)?\n)*)", path.read_text("utf-8"), re.M):
            watched += re.findall(r"^  (\w+):", section, re.M)
    return [expression.replace("next_actor", NEXT_ACTOR) for expression in watched]


class Release:
    def __init__(self, programs: Path, scratch: Path) -> None:
        self.wolfling, self.player = programs / "wolfling", programs / "wolfling-player"
        self.scratch = scratch
        self.folder = HERE / must(self.wolfling, "--version").split()[-1]
        if self.folder.exists():
            sys.exit(f"{self.folder} is there already, and a release is pinned only once")
        for part in "games", "inputs", "seen", "stored":
            (self.folder / part).mkdir(parents=True)
        self.plays: list[Play] = []

    def add_game(self, game: Path) -> Play:
        """Zips a game, and gives a play of it that has yet to be added."""
        play = Play(game.name, f"games/{game.name}.zip", f"inputs/{game.name}.txt",
                    watched_in(game))
        with zipfile.ZipFile(self.folder / play.game, "w") as archive:
            for path in sorted(path for path in game.rglob("*") if path.is_file()):
                if not any(part.startswith(".") for part in path.relative_to(game).parts):
                    entry = zipfile.ZipInfo(path.relative_to(game).as_posix())
                    archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
        return play

    def add_play(self, play: Play) -> list[str]:
        """Keeps what the release shows in a play, and gives its transcript and log."""
        done = run(self.wolfling, self.folder, play)
        output = done.stdout
        if not output:
            sys.exit(f"the play {play.name} does not start:\n{done.stderr}")
        (self.folder / f"seen/{play.name}.xz").write_bytes(lzma.compress(output.encode()))
        self.plays.append(replace(play, errors=count_of("error", done.stderr),
                                  warnings=count_of("warning", done.stderr)))
        return [line for frame in frames_of(output) for line in frame.lines]

    def add_saves(self, play: Play, traits: list[str]) -> None:
        moments = {name: test for trait in traits for name, test in MOMENTS.get(trait, {}).items()}
        asked = replace(play, watched=list(moments.values()))
        frames = frames_of(run(self.wolfling, self.folder, asked).stdout)[:-1]
        for column, name in enumerate(moments):
            suitable = [number for number, frame in enumerate(frames, 1)
                        if frame.values.split("\t")[column] == "true"]
            if suitable:
                number = suitable[len(suitable) // 2]
                store = self.folder / f"saves/{play.name}/{number}-{name}"
                call(self.wolfling, "run", self.folder / play.game, "--frames", number,
                     "--input", self.folder / play.input, "--saves", store, "--save", SLOT)

    def add_played_game(self, game: Path, buttons: str) -> Play:
        play = self.add_game(game)
        (self.folder / play.input).write_text(buttons, "utf-8")
        self.add_play(play)
        self.add_saves(play, traits_of(game))
        return play

    def add_return(self, play: Play, first_input: Path, buttons: str) -> None:
        """Plays a game twice with one folder of saves, the second time in the real player."""
        name = f"{play.name}-return"
        game, stored = self.folder / play.game, self.folder / "stored" / name
        must(self.wolfling, "run", game, "--input", first_input, "--saves", stored)
        second = replace(play, name=name, input=f"inputs/{name}.txt", stored=f"stored/{name}")
        (self.folder / second.input).write_text(buttons, "utf-8")
        self.add_play(second)

        recorded = replace(play, name=f"{name}-recorded", input=f"inputs/{name}-recorded.txt")
        frames = sum(int(line.split()[0]) for line in buttons.splitlines())
        with Desktop() as desktop:
            shutil.copytree(stored, desktop.folder / "saves")
            player = desktop.start(
                self.player, game, "--saves", "saves", "--input", self.folder / second.input,
                "--frames", str(frames), "--record", self.folder / recorded.input)
            assert player.status() == 0, player.errors()
        self.add_play(recorded)

    def add_menu_save(self, game: Path, play: Play) -> None:
        copy = shutil.copytree(game, self.scratch / f"{game.name}-menu")
        (copy / "menu_test.yaml").write_text(MENU_TEST, "utf-8")
        buttons = self.scratch / f"{game.name}-menu.txt"
        must(self.wolfling, "test", copy, "saves_from_the_menu", "--record", buttons)
        self.add_return(play, buttons, CONTINUE)

    def add_session(self, play: Play, saves: Path, steps: list[tuple[str, str]]) -> None:
        """Records the real player. Each step is what xdotool does, and the line that follows."""
        with Desktop() as desktop:
            player = desktop.start(self.player, self.folder / play.game, "--saves", saves,
                                   "--scale", "3", "--record", self.folder / play.input)
            player.expect("begun")
            window = desktop.focus("Keepsake")
            for action, line in steps:
                desktop.xdotool(*action.replace("WINDOW", window).split())
                player.expect(line)
            desktop.focus("Keepsake")
            desktop.xdotool("key", "F1")
            assert player.status() == 0, player.errors()
            assert self.add_play(play) == player.lines(), "the replay is not what was played"

    def add_keepsake(self) -> None:
        play = self.add_game(HERE / "keepsake")
        saves = self.scratch / "keepsake"
        self.add_session(replace(play, name="keepsake-first", input="inputs/keepsake-first.txt"),
                         saves, [
            ("keydown Right sleep 0.4 keyup Right key 1", "earned"),
            ("mousemove --window WINDOW 100 50 click 1", "clicked"),
            ("key 2", "press a key"), ("key q", "jump is Q"), ("key 3", "saved false"),
            ("key 1", "earned"), ("key F11", "fullscreen")])
        shutil.copytree(saves, self.folder / "stored/keepsake")
        self.add_session(replace(play, name="keepsake-second", input="inputs/keepsake-second.txt"),
                         saves, [("key q", "jumped"), ("key 4", "saved true"), ("key 1", "earned")])
        (self.folder / play.input).write_text("5\n1 read\n5\n1 earn\n16 down\n", "utf-8")
        self.add_play(replace(play, stored="stored/keepsake"))


def pin(release: Release, source: Path) -> None:
    samples = {}
    for run_file in sorted(source.glob("games/*/runs/demo.txt")):
        game = run_file.parents[1]
        samples[game.name] = release.add_played_game(game, run_file.read_text("utf-8"))
    for run_file in sorted(source.glob("tests/saves/games/*/runs/*.txt")):
        release.add_played_game(run_file.parents[1], run_file.read_text("utf-8"))
    for template, buttons in STARTER_INPUTS.items():
        game = release.scratch / f"starter-{template}"
        must(release.wolfling, "new", game, "--template", template)
        release.add_played_game(game, buttons)

    packed = replace(samples["hollow"], name="hollow-packed", game="games/hollow-packed.zip")
    must(release.wolfling, "pack", source / "games/hollow", "-o", release.folder / packed.game)
    release.add_play(packed)

    for name in "hollow", "lantern", "summit":
        release.add_menu_save(source / "games" / name, samples[name])
    berries = samples["berry-rush"]
    release.add_return(berries, release.folder / berries.input, "60\n")
    release.add_keepsake()

    plays = ",\n".join(json.dumps(asdict(play), ensure_ascii=False) for play in release.plays)
    (release.folder / "plays.json").write_text(f"[\n{plays}\n]\n", "utf-8")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        pin(Release(Path(sys.argv[1]).resolve(), Path(scratch)), Path(sys.argv[2]).resolve())


if __name__ == "__main__":
    main()
