#!/usr/bin/env python3
"""Times the workloads beside their peers, in turn and in one run: bench.py BUILD_DIR [ROUNDS]

Prints medians and ratios, and exits with 1 if the answers differ or a goal is missed.
"""
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import scenes

HERE = Path(__file__).parent
LEAST_SPEEDS = {"pickup": 4.0, "logic": 1.5, "calls": 2.5, "machines": 1.0, "lists": 1.0}


@dataclass
class Run:
    output: str
    milliseconds: float
    peak_bytes: int


def run(command: list[str]) -> Run:
    """Processor time, user and system, of the whole process."""
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            sys.exit(f"failed: {' '.join(command)}")
        output.seek(0)
        seconds = usage.ru_utime + usage.ru_stime
        return Run(output.read().decode().strip(), seconds * 1000, usage.ru_maxrss * 1024)


class Bench:
    def __init__(self, build: Path, scratch: Path, rounds: int) -> None:
        self.build = build
        self.scratch = scratch
        self.rounds = rounds
        self.misses = 0

    def in_turn(self, commands: dict[str, list[str]]) -> dict[str, list[Run]]:
        runs: dict[str, list[Run]] = {name: [] for name in commands}
        for _ in range(self.rounds):
            for name, command in commands.items():
                runs[name].append(run(command))
        return runs

    def play(self, game: Path) -> list[str]:
        wolfling = str(self.build / "tools/wolfling")
        return [wolfling, "run", str(game), "--frames", "9999", "--print", "score"]

    def game(self, name: str, text: str) -> Path:
        folder = self.scratch / name
        folder.mkdir()
        (folder / "game.yaml").write_text(text, encoding="utf-8")
        return folder

    def report(self, what: str, figure: float, goal: float, at_most: bool, detail: str) -> None:
        holds = figure <= goal if at_most else figure >= goal
        self.misses += not holds
        bound = f"{'at most' if at_most else 'at least'} {goal:g}"
        verdict = "ok  " if holds else "MISS"
        print(f"{verdict} {what:44}{figure:8.2f}  {bound:13} {detail}".rstrip(), flush=True)

    def workload(self, name: str) -> None:
        peer = str(HERE / name / "peer.lua")
        commands = {"Wolfling": self.play(HERE / name), "Lua 5.4": ["lua5.4", peer],
                    "luajit -joff": ["luajit", "-joff", peer], "LuaJIT": ["luajit", peer]}
        if (HERE / name / "limit.c").exists():
            commands["C"] = [str(self.scratch / name)]
            run(["cc", "-O2", "-o", *commands["C"], str(HERE / name / "limit.c")])
        runs = self.in_turn(commands)
        answers = {float(one.output) for series in runs.values() for one in series}
        if len(answers) != 1:
            sys.exit(f"{name}: the answers differ: {answers}")
        times = {who: median_time(series) for who, series in runs.items()}
        detail = ", ".join(f"{who} {time:.0f}" for who, time in times.items()) + " ms"
        for who, goal, note in ("Lua 5.4", LEAST_SPEEDS[name], detail), ("luajit -joff", 1, ""):
            speed = times[who] / times["Wolfling"]
            self.report(f"{name}: times as fast as {who}", speed, goal, False, note)

    def many_pickups(self) -> None:
        text = (HERE / "pickup/game.yaml").read_text(encoding="utf-8")
        many = self.game("many", text.replace("items: 10000", "items: 100000"))
        runs = self.in_turn({"few": self.play(HERE / "pickup"), "many": self.play(many)})
        few_ms, many_ms = median_time(runs["few"]), median_time(runs["many"])
        self.report("100,000 pickups against 10,000: time", many_ms / few_ms, 14, True,
                    f"{many_ms:.0f} and {few_ms:.0f} ms")
        more_bytes = runs["many"][0].peak_bytes - runs["few"][0].peak_bytes
        self.report("bytes for each of those events", more_bytes / 90000, 512, True, "")

    def stopwatch(self, what: str, goal: float, mode: str, games: list[str]) -> None:
        """With two games it compares them; with one, the stopwatch's own two figures."""
        program = str(self.build / "tests/bench/stopwatch")
        folders = [self.game(f"{mode}-{goal}-{i}", text) for i, text in enumerate(games)]
        runs = self.in_turn({str(folder): [program, mode, str(folder)] for folder in folders})
        rows = [" ".join(one.output for one in turn).split() for turn in zip(*runs.values())]
        first, second = (statistics.median(map(float, column)) for column in zip(*rows))
        self.report(what, first / second, goal, True, f"{first:.4g} and {second:.4g} ms")


def median_time(series: list[Run]) -> float:
    return statistics.median(one.milliseconds for one in series)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 9
        bench = Bench(Path(sys.argv[1]), Path(scratch), rounds)
        for name in LEAST_SPEEDS:
            bench.workload(name)
        bench.many_pickups()
        bench.stopwatch("10,000 movers against 1,000: a frame", 14, "frames",
                        [scenes.crowd(10000), scenes.crowd(1000)])
        bench.stopwatch("2,000 x 2,000 cells against 40 x 30: a frame", 1.2, "frames",
                        [scenes.walk(2000, 2000), scenes.walk(40, 30)])
        bench.stopwatch("drawing against bare SDL calls", 1.3, "drawing", [scenes.sprites()])
        bench.stopwatch("compiling 100,000 commands against libyaml", 4, "compiling",
                        [scenes.story(100000)])
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
