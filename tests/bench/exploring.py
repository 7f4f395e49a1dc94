"""How soon `wolfling explore` finishes the samples, from the title screen and with no hints."""
import json
import statistics

from rig import Bench, run
from typing_costs import TESTS

# Each game's goal, and the seconds of processor time that it may take.
GOALS = {
    "lantern": ("flame_home", 120),
    "summit": ('event("yeti").animation == "glad"', 120),
    "hollow": ('event("oak").animation == "bloom"', 600),
    "find-me": ("ui.gallery.dawn in ui.unlocked", 600),
}


def exploring(bench: Bench) -> None:
    """Each round has another seed. One that runs out of time ends the benchmarks."""
    for name, (goal, most_seconds) in GOALS.items():
        runs = [run(bench.wolfling("explore", TESTS.parent / "games" / name, "--goal", goal,
                                   "--until-goal", "--seconds", str(most_seconds), "--json",
                                   "--seed", str(seed), "-o", bench.scratch / "explored"))
                for seed in range(bench.rounds)]
        seconds = [json.loads(one.output)["goal"]["seconds"] for one in runs]
        megabytes = max(one.peak_bytes for one in runs) / 1e6
        bench.report(f"exploring {name}: most seconds to its ending", max(seconds), most_seconds,
                     True, f"median {statistics.median(seconds):.1f}, {megabytes:.0f} MB")
