#!/usr/bin/env python3
"""Find English that bypasses the catalogue: bypasses.py PSEUDO_BIN_DIR CASE_OR_FOLDER...

It runs the cases in the pseudo-language, and pays no heed to what they expect. A plain word that
comes out is a fault if a string in the C source has it, the case does not, and it is outside
backquotes. So are two such words in a row. Standard output also holds data, so there it takes two.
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
WORD = r"(?<![\w./<-])[A-Za-z][a-z]*(?:-[a-z]+)*(?![\w/-]|\.\w)"
PSEUDO = re.compile("[ａ-ｚ]")

NOT_PROSE = re.compile(r"""
    ^(.*:[ ])?(error|warning):[ ]       # A place and its severity.
    | ^[ ]*\d*[ ]\|.*                   # A quoted line of source.
    | `[^`\n]*`
    | [ ]\[[a-z-]+\]$                   # The name of a warning.
    | :[ ]up[ ]down[ ]left[ ]right.*    # The names of buttons.
    | U\+[0-9A-F]+                      # The number of a character.
    | ^CRITICAL:.*                      # From SDL itself.
    """, re.M | re.X)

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


class Judge:
    def __init__(self):
        strings = c_strings()
        self.words, self.pairs = words_of(strings), pairs_of(strings)
        self.games_pairs = pairs_of(" ".join(
            NOT_PROSE.sub("\n", line) for top in ("games", "script/library", "tools/starters")
            for path in (ROOT / top).rglob("*.yaml")
            for line in path.read_text(encoding="utf-8").splitlines()))

    def prose_in(self, output):
        """Each line and its prose, but not those that a game or a library wrote."""
        for line in sorted(set(output.splitlines())):
            prose = NOT_PROSE.sub("\n", line)
            pairs = pairs_of(prose)
            if PSEUDO.search(line) or not pairs or not pairs <= self.games_pairs:
                yield line, prose

    def bypasses_in(self, given, stdout, stderr):
        given_words, given_pairs = words_of(given), pairs_of(given)
        for line, prose in self.prose_in(stderr):
            english = pairs_of(prose) & self.pairs - given_pairs
            if english := english or words_of(prose) & self.words - given_words:
                yield min(english), line
        # A script's `save_error` is English in every language.
        for line, prose in self.prose_in("" if "save_error" in given else stdout):
            if english := [pair for pair in pairs_of(prose) & self.pairs
                           if given_words.isdisjoint(pair.split())]:
                yield min(english), line


def main(programs, *names):
    cases = [case for name in names for case in run_cases.cases_in(Path(name))]
    judge = Judge()
    found = {}
    translated = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        write_stand_ins(Path(programs).resolve(), folder)
        env = dict(run_cases.environment_for(Path(folder)), LANGUAGE="qps")
        outputs = pool.map(lambda case: output_of(case, env), cases)
        for case, (given, stdout, stderr) in zip(cases, outputs):
            translated += bool(PSEUDO.search(stderr))
            for phrase, line in judge.bypasses_in(given, stdout, stderr):
                found.setdefault(phrase, f"{case.name}: {line[:200]}")
    for phrase, place in found.items():
        print(f"{phrase!r} in {place}")
    print(f"{len(cases)} cases, {translated} with messages, {len(found)} bypasses")
    return 0 if translated and not found else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
