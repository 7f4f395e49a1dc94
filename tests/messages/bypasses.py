#!/usr/bin/env python3
"""Find English that bypasses the catalogue: bypasses.py PSEUDO_BIN_DIR CASE_OR_FOLDER...

It runs the cases in the pseudo-language, and pays no heed to what they expect. Plain letters that
come out are a fault if they are from a string in the C source, and are neither in backquotes nor
from the case itself. On standard error one such word is enough. Standard output also holds data,
so it takes two in a row there.
"""
import os
import re
import shlex
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import run_cases  # noqa: E402

ROOT = run_cases.SOURCE_ROOT
STRING = re.compile(r"""//.*|'(?:\\.|[^'\\])+'|#include.*|"((?:\\.|[^"\\])*)\"""")
WORD = r"(?<![\w./<-])[A-Za-z][a-z]*(?![\w/-]|\.\w)"

# A place and its severity, a quoted source line, code in backquotes, and the name of a warning.
NOT_PROSE = re.compile(r"^(.*: )?(error|warning): |^ *\d* \|.*|`[^`\n]*`| \[[a-z-]+\]$", re.M)

# Cases that choose a language themselves get English, which is right.
CHOOSES_LANGUAGE = re.compile(r"\bLANGUAGE\b")


def words_of(text):
    return set(re.findall(WORD, text))


def pairs_of(text):
    return set(re.findall(rf"(?=({WORD} {WORD}))", text))


def c_strings():
    code = "".join(path.read_text(encoding="utf-8") for top in ("engine", "script", "tools")
                   for path in (ROOT / top).rglob("*.[ch]"))
    strings = "\n".join(STRING.findall(re.sub(r'"\n\s*"', "", code)))
    return re.sub(r"\\.|%[\d.*]*[a-z]", "\n", strings)


def write_stand_ins(programs, folder):
    """They keep standard error from the case, which might filter it."""
    for name in "wolfling", "wolfling-player":
        path = Path(folder, name)
        path.write_text(f'#!/bin/sh\nexec {shlex.quote(str(programs / name))} "$@" 2>>"$ERRORS"\n')
        path.chmod(0o755)


def output_of(case, env):
    files = run_cases.files_of(case)
    steps = run_cases.steps_of(files.pop("expect"))
    given = "\n".join([*files, *files.values(), *(step.command for step in steps)])
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as errors:
        run_cases.write_files(files, folder)
        stdout = "".join(
            run_cases.run_command(step.command, folder, dict(env, ERRORS=errors.name)).stdout
            for step in steps if not CHOOSES_LANGUAGE.search(step.command))
        return given, stdout, errors.read().decode(errors="replace")


def main(programs, *names):
    cases = [case for name in names for case in run_cases.cases_in(Path(name))]
    strings = c_strings()
    our_pairs, our_words = pairs_of(strings), words_of(strings)
    found = {}
    translated = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        write_stand_ins(Path(programs).resolve(), folder)
        env = dict(run_cases.environment_for(Path(folder)), LANGUAGE="qps")
        outputs = pool.map(lambda case: output_of(case, env), cases)
        for case, (given, stdout, stderr) in zip(cases, outputs):
            translated += "ｅ" in stderr
            for text, phrases_of, ours in ((stdout, pairs_of, our_pairs),
                                           (stderr, pairs_of, our_pairs),
                                           (stderr, words_of, our_words)):
                suspects = ours - phrases_of(given)
                for line in set(text.splitlines()):
                    if phrases := phrases_of(NOT_PROSE.sub("\n", line)) & suspects:
                        found.setdefault(min(phrases), f"{case.name}: {line[:200]}")
    for phrase, place in found.items():
        print(f"{phrase!r} in {place}")
    print(f"{len(cases)} cases, {translated} with messages, {len(found)} bypasses")
    return 0 if translated and not found else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
