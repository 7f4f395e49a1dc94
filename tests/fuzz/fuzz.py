#!/usr/bin/env python3
"""Run the fuzz targets of targets.h.

    fuzz.py FUZZER [TARGET...] [SECONDS]   look for faults, for that much processor time in each
    fuzz.py FUZZER --brief [TARGET...]     a fixed number of runs from a fixed seed, for CI
    fuzz.py REPLAY --replay [TARGET...]    only the inputs in found/, and a few seeds

What a search learns stays beside FUZZER for the next one, as does an input that fails. Once the
fault is mended, put that input in found/TARGET/ under a name that says what it was.

A new target is a function, a row in targets.c and a row of first inputs in seeds.py.
"""
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

from seeds import ROOT, SEEDS, dictionary

MODES = ("--brief", "--replay")
MOST_INPUT_BYTES = {"game": 6000, "tiled": 6000, "save": 20000, "expression": 300,
                    "wolf_file": 12000, "wolf_text": 4000, "wolf_project": 24000,
                    "mp3": 6000, "sound_font": 6000, "font": 400000}
USUAL_INPUT_BYTES = 2000
USUAL_SECONDS = 60
BRIEF_RUNS = 3000
REPLAYED_SEEDS = 20


def found_inputs(target: str) -> list[Path]:
    return sorted(ROOT.glob(f"tests/fuzz/found/{target}/*"))


def write_seeds(target: str, folder: Path) -> list[Path]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    seeds = sorted({*SEEDS[target](), *(path.read_bytes() for path in found_inputs(target))})
    if not seeds:
        sys.exit(f"there are no seeds for {target}")
    for number, seed in enumerate(seeds):
        (folder / str(number)).write_bytes(seed)
    return sorted(folder.iterdir())


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(fuzzer: Path, target: str, options: list[str], seconds: int = 0) -> bool:
    home = fuzzer.parent / target
    write_seeds(target, home / "seeds")
    (home / "dictionary").write_text(dictionary(), encoding="ascii")
    began = processor_seconds()
    with open(home / "log", "w", encoding="utf-8") as log:
        status = subprocess.call(
            [fuzzer, f"-dict={home}/dictionary", f"-artifact_prefix={home}/", "-timeout=300",
             f"-max_len={MOST_INPUT_BYTES.get(target, USUAL_INPUT_BYTES)}", "-print_final_stats=1",
             *options, home / "seeds"],
            cwd=ROOT, stderr=log,
            env=dict(os.environ, FUZZ_TARGET=target, FUZZ_SECONDS=str(seconds),
                     UBSAN_OPTIONS="print_stacktrace=1"))
    lines = (home / "log").read_text(encoding="utf-8", errors="replace").splitlines()
    if status != 0:
        print("\n".join(lines[-80:]))
    runs = next((line.split()[-1] for line in lines if "number_of_executed_units" in line), "?")
    print(f"{target}: {'FAILED' if status else 'passed'} after {runs} runs and "
          f"{processor_seconds() - began:.0f} seconds of processor time", flush=True)
    return status == 0


def search(fuzzer: Path, target: str, seconds: int) -> bool:
    learned = fuzzer.parent / target / "learned"
    learned.mkdir(parents=True, exist_ok=True)
    return fuzz(fuzzer, target, [str(learned)], seconds)


def replay(program: Path, target: str) -> bool:
    seeds = write_seeds(target, program.parent / target / "seeds")
    inputs = [*found_inputs(target), *seeds[:REPLAYED_SEEDS]]
    return subprocess.call([program, target, *inputs], cwd=ROOT) == 0


def main(program: str = "", *words: str) -> int:
    path = Path(program).resolve()
    seconds = next((int(word) for word in words if word.isdigit()), USUAL_SECONDS)
    targets = [word for word in words if not word.isdigit() and word not in MODES] or list(SEEDS)
    if not path.is_file() or not set(targets) <= set(SEEDS):
        print(f"{__doc__}\nThe targets: {' '.join(SEEDS)}", file=sys.stderr)
        return 2
    if "--brief" in words:
        results = [fuzz(path, target, ["-seed=1", f"-runs={BRIEF_RUNS}"]) for target in targets]
    elif "--replay" in words:
        results = [replay(path, target) for target in targets]
    else:
        results = [search(path, target, seconds) for target in targets]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
