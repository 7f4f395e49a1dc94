#!/usr/bin/env python3
"""Run cases against the programs: run_cases.py BIN_DIR CASE_OR_FOLDER...

A case is one text file, NAME.case: a description, then files that each start with a line
`-- name --`. The file `expect` is a script, run in a fresh folder that holds the others, with
BIN_DIR on PATH and SOURCE_ROOT set to the top of the source tree:

    $ command        run by sh; the lines after it are its whole standard output
    ! text           standard error must contain this text
    ? 1              its exit status (0 if left out)

A command may take CASE_SECONDS, by default 20.
"""
import difflib
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

SECONDS_PER_COMMAND = float(os.environ.get("CASE_SECONDS", 20))
SOURCE_ROOT = Path(__file__).resolve().parent.parent
SHOWN_CHARACTERS = 2000
SHOWN_DIFF_LINES = 30


@dataclass
class Step:
    command: str
    stdout: list[str] = field(default_factory=list)
    stderr: list[str] = field(default_factory=list)
    status: int = 0


def files_of(case: Path) -> dict[str, str]:
    parts = re.split(r"^-- (.+) --\n", case.read_text(encoding="utf-8"), flags=re.M)
    return dict(zip(parts[1::2], parts[2::2]))


def steps_of(script: str) -> list[Step]:
    steps: list[Step] = []
    for line in script.splitlines():
        if line.startswith("$ "):
            steps.append(Step(line[2:]))
        elif line.startswith("! "):
            steps[-1].stderr.append(line[2:])
        elif line.startswith("? "):
            steps[-1].status = int(line[2:])
        else:
            steps[-1].stdout.append(line)
    return steps


def fault_of_step(step: Step, folder: str, env: dict[str, str]) -> str | None:
    done = subprocess.run(
        ["timeout", "-k", "1", str(SECONDS_PER_COMMAND), "sh", "-c", step.command],
        cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True,
        encoding="utf-8", errors="replace")
    stderr = done.stderr[:SHOWN_CHARACTERS]
    if done.returncode != step.status:
        return f"exit status {done.returncode}, not {step.status}\n{stderr}"
    if done.stdout.splitlines() != step.stdout:
        diff = difflib.unified_diff(
            step.stdout, done.stdout.splitlines(), "expected", "printed", n=1, lineterm="")
        return "\n".join(list(diff)[:SHOWN_DIFF_LINES])
    missing = [text for text in step.stderr if text not in done.stderr]
    return f"standard error lacks {missing}:\n{stderr}" if missing else None


def fault_of_case(case: Path, env: dict[str, str]) -> str | None:
    files = files_of(case)
    script = files.pop("expect", "")
    if not script.startswith("$ "):
        return "it needs a file `expect` that starts with a command"
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        for step in steps_of(script):
            if fault := fault_of_step(step, folder, env):
                return f"$ {step.command}\n{fault.rstrip()}"
    return None


def cases_in(path: Path) -> list[Path]:
    return sorted(path.rglob("*.case")) if path.is_dir() else [path]


def main() -> int:
    if len(sys.argv) < 3:
        print(__doc__, file=sys.stderr)
        return 2
    path = f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}"
    env = dict(os.environ, PATH=path, SOURCE_ROOT=str(SOURCE_ROOT))
    cases = [case for name in sys.argv[2:] for case in cases_in(Path(name))]

    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for case, fault in zip(cases, pool.map(lambda case: fault_of_case(case, env), cases)):
            if fault:
                print(f"FAIL {case}: " + fault.replace("\n", "\n    "), flush=True)
                failed += 1
    print(f"{len(cases) - failed} passed, {failed} failed")
    return 0 if cases and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
