#!/usr/bin/env python3
"""Runs the benchmarks, or the groups that are named: bench.py BUILD_DIR [GROUP...] [ROUNDS]

Prints medians and ratios, and exits with 1 if the answers differ or a goal is missed.
"""
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import exploring
import large_costs
import scenes
import typing_costs
from rig import Bench, median_time, run

HERE = Path(__file__).parent
DEFAULT_ROUNDS = 9
LEAST_SPEEDS = {"pickup": 4.0, "logic": 1.5, "calls": 2.5, "machines": 1.0, "lists": 1.0,
                "records": 1.0}


def play(bench: Bench, game: Path) -> list[str]:
    return bench.wolfling("run", game, "--frames", "9999", "--print", "score")


def workload(bench: Bench, name: str) -> None:
    peer = str(HERE / name / "peer.lua")
    commands = {"Wolfling": play(bench, HERE / name), "Lua 5.4": ["lua5.4", peer],
                "luajit -joff": ["luajit", "-joff", peer], "LuaJIT": ["luajit", peer]}
    if (HERE / name / "limit.c").exists():
        commands["C"] = [str(bench.scratch / name)]
        run(["cc", "-O2", "-o", *commands["C"], str(HERE / name / "limit.c")])
    runs = bench.in_turn(commands)
    answers = {float(one.output) for series in runs.values() for one in series}
    if len(answers) != 1:
        sys.exit(f"{name}: the answers differ: {answers}")
    times = {who: median_time(series) for who, series in runs.items()}
    detail = ", ".join(f"{who} {time:.0f}" for who, time in times.items()) + " ms"
    for who, goal, note in ("Lua 5.4", LEAST_SPEEDS[name], detail), ("luajit -joff", 1, ""):
        speed = times[who] / times["Wolfling"]
        bench.report(f"{name}: times as fast as {who}", speed, goal, False, note)


def many_pickups(bench: Bench) -> None:
    text = (HERE / "pickup/game.yaml").read_text(encoding="utf-8")
    many = bench.game("many", text.replace("items: 10000", "items: 100000"))
    runs = bench.in_turn({"few": play(bench, HERE / "pickup"), "many": play(bench, many)})
    bench.report_times("100,000 pickups against 10,000: time", median_time(runs["many"]),
                       median_time(runs["few"]), 14)
    more_bytes = runs["many"][0].peak_bytes - runs["few"][0].peak_bytes
    bench.report("bytes for each of those events", more_bytes / 90000, 512, True, "")


def time_scenes(bench: Bench, what: str, goal: float, mode: str, texts: list[str]) -> None:
    games = [bench.game(f"{mode}-{goal}-{i}", text) for i, text in enumerate(texts)]
    bench.compare_stopwatches(what, goal, [bench.stopwatch(mode, game) for game in games])


def scripts(bench: Bench) -> None:
    for name in LEAST_SPEEDS:
        workload(bench, name)


def size(bench: Bench) -> None:
    many_pickups(bench)
    time_scenes(bench, "10,000 movers against 1,000: a frame", 14, "frames",
                [scenes.crowd(10000), scenes.crowd(1000)])
    time_scenes(bench, "2,000 x 2,000 cells against 40 x 30: a frame", 1.2, "frames",
                [scenes.walk(2000, 2000), scenes.walk(40, 30)])
    time_scenes(bench, "drawing against bare SDL calls", 1.3, "drawing", [scenes.sprites()])
    time_scenes(bench, "compiling 100,000 commands against libyaml", 4, "compiling",
                [scenes.story(100000)])


def particles(bench: Bench) -> None:
    command = bench.stopwatch("drawing", bench.game("storm", scenes.storm()))
    times = [float(one.output.split()[0]) for one in bench.in_turn({"storm": command})["storm"]]
    bench.report("10,000 particles and 40 lights: ms a frame", statistics.median(times), 16.6, True,
                 "in software")


# A child's peak memory starts at its parent's, so the groups that make this process large are last.
GROUPS: dict[str, Callable[[Bench], None]] = {
    "scripts": scripts,
    "start": large_costs.start,
    "memory": large_costs.memory,
    "pictures": large_costs.pictures,
    "reload": large_costs.reload,
    "strokes": large_costs.strokes,
    "typing": typing_costs.typing,
    "exploring": exploring.exploring,
    "snapshot": large_costs.snapshot,
    "size": size,
    "particles": particles,
    "load": large_costs.load,
    "translate": large_costs.translate,
}


def main(build: str, *words: str) -> int:
    rounds = next((int(word) for word in words if word.isdecimal()), DEFAULT_ROUNDS)
    names = {word for word in words if not word.isdecimal()}
    if rounds == 0 or not names <= GROUPS.keys():
        print(f"usage: tools/dev bench [GROUP...] [ROUNDS]    The groups: {' '.join(GROUPS)}",
              file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(build), Path(scratch), rounds)
        for name, group in GROUPS.items():
            if name in names or not names:
                group(bench)
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
