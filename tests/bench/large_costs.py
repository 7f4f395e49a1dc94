"""The groups of benchmarks that hold a large game to the cost of what is in play."""
import re
import shutil
import statistics
import sys
from pathlib import Path

import large
import scenes
from rig import Bench, Run, median_time, run

SCALE = 10
LINEAR = 20  # The most that ten times the size may cost: a large game fits the caches less well.

# For the end of the first map's events. The stopwatch edits the word, and waits to see it logged.
HERALD = "      herald: {at: [0, 0], parallel: [log: unedited, wait: 1]}\n"


def write_game(folder: Path, scale: int, *options: str) -> Path:
    """In a process of its own, so that every game starts from the same seed."""
    if not folder.exists():
        run([sys.executable, large.__file__, str(folder), str(scale), *options])
    return folder


def whole_game(bench: Bench) -> Path:
    return write_game(bench.scratch / "whole", SCALE)


def bare_game(bench: Bench) -> Path:
    return write_game(bench.scratch / "bare", SCALE, "--bare")


def player(bench: Bench, game: Path, *options: str, frames: int = 1) -> list[str]:
    """It draws and mixes as ever, for no screen and no loudspeaker."""
    return ["env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
            str(bench.build / "tools/wolfling-player"), str(game), "--frames", str(frames),
            "--saves", str(bench.scratch / "saves"), *options]


def megabytes(one: Run) -> float:
    return one.peak_bytes / 1e6


def start(bench: Bench) -> None:
    runs = bench.in_turn({"whole": player(bench, whole_game(bench)),
                          "bare": player(bench, bare_game(bench))})
    bench.report_times("the player's start, with assets against without",
                       median_time(runs["whole"]), median_time(runs["bare"]), 1.2)
    bench.report("the player's start: MB", max(map(megabytes, runs["whole"])), 250, True,
                 f"{max(map(megabytes, runs['bare'])):.0f} without assets")


def memory(bench: Bench) -> None:
    game, packed = whole_game(bench), bench.scratch / "packed.zip"
    commands = {"--debug": player(bench, game, "--debug", frames=60),
                "check": bench.wolfling("check", game),
                "pack": bench.wolfling("pack", game, "-o", packed)}
    for name, command in commands.items():
        one = run(command)
        bench.report(f"{name}: MB", megabytes(one), 500, True, f"{one.milliseconds:.0f} ms")
    packed.unlink()


def pictures(bench: Bench) -> None:
    count, frames_each = 300, 3
    game = bench.game("slides", scenes.slides(count, frames_each))
    large.write_picture(game / "p0.png")
    for i in range(1, count):
        shutil.copy(game / "p0.png", game / f"p{i}.png")
    half, whole = (megabytes(run(player(bench, game, frames=shown * frames_each)))
                   for shown in (count // 2, count))
    bench.report("300 pictures shown against 150: memory", whole / half, 1.05, True,
                 f"{whole:.0f} and {half:.0f} MB")


def reload(bench: Bench) -> None:
    game = write_game(bench.scratch / "edited", SCALE)
    with open(game / "maps/m0.yaml", "a", encoding="utf-8") as first_map:
        first_map.write(HERALD)
    runs = bench.in_turn({"edit": bench.stopwatch("reloading", game, game / "maps/m0.yaml"),
                          "start": player(bench, game)})
    edit_ms = statistics.median(float(one.output) for one in runs["edit"])
    bench.report_times("a one-word edit, less polling, against the start", edit_ms,
                       median_time(runs["start"]), 0.2)


def strokes(bench: Bench) -> None:
    games = {"alone": bench.game("painted", "start: {map: big, at: [1, 1]}\n"),
             "at scale 1": write_game(bench.scratch / "painted-large", 1)}
    for where, game in games.items():
        (game / "big.yaml").write_text(scenes.painted_map(), encoding="utf-8")
        (game / "big.bmp").write_bytes(scenes.sheet())
        runs = bench.in_turn({where: [str(bench.build / "tests/bench/strokes"), str(game)]})[where]
        shown, played = (statistics.median(map(float, column))
                         for column in zip(*(one.output.split() for one in runs)))
        bench.report(f"a stroke, {where}: ms until it shows", shown, 16.6, True, "in software")
        bench.report(f"a stroke, {where}: ms until it is played", played, 200, True, "")


def snapshot(bench: Bench) -> None:
    one_map = write_game(bench.scratch / "one-map", SCALE, "--bare")
    for path in list(one_map.glob("maps/*.yaml")):
        if path.stem != "m0":
            path.unlink()
    for what, mode in ("a snapshot", "snapshots"), ("a clone", "clones"):
        commands = [bench.stopwatch(mode, game) for game in (bare_game(bench), one_map)]
        bench.compare_stopwatches(f"300 maps against one: {what}", 2, commands)


def load(bench: Bench) -> None:
    commands = []
    for count in (large.VARIABLES * SCALE, large.VARIABLES):
        saved = bench.game(f"saved-{count}", scenes.variables(count, seed=1))
        reordered = bench.game(f"reordered-{count}", scenes.variables(count, seed=2))
        commands.append(bench.stopwatch("loading", saved, reordered))
    bench.compare_stopwatches("5,000 reordered variables against 500: a load", LINEAR, commands)


def translated_and_edited(bench: Bench, scale: int) -> Path:
    """Every line has a translation, and then every fifth has its fourth word changed."""
    game = write_game(bench.scratch / f"translated-{scale}", scale, "--bare")
    run(bench.wolfling("translate", game, "fr"))
    catalog = game / "languages/fr.po"
    text = catalog.read_text(encoding="utf-8").replace('msgstr ""\n\n', 'msgstr "Oui."\n\n')
    catalog.write_text(text, encoding="utf-8")
    for path in game.glob("*/*.yaml"):
        text = re.sub(r"(say: (?:\w+ ){3})\w+(.* \d*[05]\.)\n", r"\1castle\2\n",
                      path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
    return game


def translate_once(bench: Bench, game: Path) -> Run:
    """Leaves the catalog as it was."""
    catalog = game / "languages/fr.po"
    before = catalog.read_bytes()
    one = run(bench.wolfling("translate", game, "fr"))
    catalog.write_bytes(before)
    kept, fuzzy = map(int, re.findall(r"(\d+) (?:translated|fuzzy)", one.output))
    if round(fuzzy / (kept + fuzzy), 2) != 0.2:
        sys.exit(f"translate: a fifth of the lines should be fuzzy: {one.output}")
    return one


def translate(bench: Bench) -> None:
    games = [translated_and_edited(bench, scale) for scale in (SCALE, 1)]
    turns = [[translate_once(bench, game) for game in games] for _ in range(bench.rounds)]
    large_ms, small_ms = (median_time(list(series)) for series in zip(*turns))
    bench.report_times("40,000 edited lines against 4,000: translate", large_ms, small_ms, LINEAR)
