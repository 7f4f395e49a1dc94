#!/usr/bin/env python3
"""Run cases against the programs: run_cases.py BIN_DIR CASE_OR_FOLDER...

A case is one text file, NAME.case: a description, then files that each start with a line
`-- name --`. The file `expect` is a script, run in a fresh folder that holds the others, with
BIN_DIR on PATH and SOURCE_ROOT set to the top of the source tree:

    $ command        a line of sh; the lines after it are its whole standard output
    ! text           standard error must contain this text
    ? 1              its exit status (0 if left out)

Each message on standard error must contain one of the command's `!` texts. A message is a line with
the indented lines under it; a count of errors, a pointer to `--help`, or the greeting of SDL's
`disk` audio driver is not one.

A failure anywhere in a pipe is the command's exit status, so `wolfling check bad 2>&1 | head -n 1`
needs `? 1`. A reader that stops early, such as `head` or `grep -q`, does not cut its writer short.

A command may take CASE_SECONDS, by default 20. It runs with LANG=C.UTF-8, and with no other
variable that chooses a language.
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

# Only bash tells of each part of a pipe. The options make it read a command as sh does.
SHELL = ["bash", "--posix", "+B", "-O", "xpg_echo", "-o", "pipefail", "-o", "errtrace", "-c"]
# `relay` goes into each pipe, and takes what the reader leaves. Otherwise the writer would race
# with SIGPIPE, and its status be left to chance. Only `yes` writes more than `relay` takes.
PRELUDE = """\
relay() { cat 2>/dev/null || head -c 16777216 >/dev/null; }; \
yes() { command yes "$@" || true; }; \
note() { if [ $# -gt 1 ]; then echo "$@" >>"$PIPE_STATUSES"; fi; }; \
trap 'note "${PIPESTATUS[@]}"' ERR; \
"""
QUOTED_OR_PIPE = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|(?<= )\|(?= )""")
NO_MESSAGE = re.compile(r"|\d+ errors?, \d+ warnings?|See `.* --help`\."
                        r"|.*(You are using the SDL disk i/o audio driver!|Writing to file \[.*)")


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


def run_command(command: str, folder: str, env: dict[str, str]) -> subprocess.CompletedProcess[str]:
    """Its status is the highest of the shell's own and those of the pipes that failed."""
    script = QUOTED_OR_PIPE.sub(lambda word: "| relay |" if word[0] == "|" else word[0], command)
    with tempfile.NamedTemporaryFile("r") as statuses:
        done = subprocess.run(
            ["timeout", "-k", "1", str(SECONDS_PER_COMMAND), *SHELL, PRELUDE + script],
            cwd=folder, env=dict(env, PIPE_STATUSES=statuses.name), stdin=subprocess.DEVNULL,
            capture_output=True, encoding="utf-8", errors="replace")
        done.returncode = max([done.returncode, *map(int, statuses.read().split())], key=abs)
    return done


def unexpected_messages(stderr: str, expected: list[str]) -> list[str]:
    return [message for message in re.split(r"\n(?![ \t])", stderr)
            if not NO_MESSAGE.fullmatch(message) and not any(text in message for text in expected)]


def fault_of_step(step: Step, folder: str, env: dict[str, str]) -> str | None:
    done = run_command(step.command, folder, env)
    stderr = done.stderr[:SHOWN_CHARACTERS]
    if done.returncode != step.status:
        return f"exit status {done.returncode}, not {step.status}\n{stderr}"
    if done.stdout.splitlines() != step.stdout:
        diff = difflib.unified_diff(
            step.stdout, done.stdout.splitlines(), "expected", "printed", n=1, lineterm="")
        return "\n".join(list(diff)[:SHOWN_DIFF_LINES])
    if missing := [text for text in step.stderr if text not in done.stderr]:
        return f"standard error lacks {missing}:\n{stderr}"
    if unexpected := "\n".join(unexpected_messages(done.stderr, step.stderr)):
        return f"no `!` line expects this on standard error:\n{unexpected[:SHOWN_CHARACTERS]}"
    return None


def write_files(files: dict[str, str], folder: str) -> None:
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def fault_of_case(case: Path, env: dict[str, str]) -> str | None:
    files = files_of(case)
    script = files.pop("expect", "")
    if not script.startswith("$ "):
        return "it needs a file `expect` that starts with a command"
    with tempfile.TemporaryDirectory() as folder:
        write_files(files, folder)
        for step in steps_of(script):
            if fault := fault_of_step(step, folder, env):
                return f"$ {step.command}\n{fault.rstrip()}"
    return None


def cases_in(path: Path) -> list[Path]:
    return sorted(path.rglob("*.case")) if path.is_dir() else [path]


def environment_for(programs: Path) -> dict[str, str]:
    own = {name: value for name, value in os.environ.items()
           if not name.startswith(("LANG", "LC_", "SDL_PREFERRED_LOCALES"))}
    return dict(own, PATH=f"{programs.resolve()}{os.pathsep}{os.environ['PATH']}", LANG="C.UTF-8",
                SOURCE_ROOT=str(SOURCE_ROOT), SDL_AUDIODRIVER="dummy")


def main() -> int:
    if len(sys.argv) < 3:
        print(__doc__, file=sys.stderr)
        return 2
    env = environment_for(Path(sys.argv[1]))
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
