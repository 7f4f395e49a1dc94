#!/usr/bin/env python3
"""Saves survive updates: random_updates.py BIN_DIR [FIRST_SEED COUNT]

Each seed makes a script whose branches begin alike, saves it in every frame, edits it, and loads
each save into the edited game. After edits that keep the meaning, the loaded game must log what the
unbroken one does, with no warning. After any other edit it must do that, or warn.
"""
import copy
import json
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FRAMES = 24
ALIKE = [{"wait": "1"}, {"wait": "2"}, {"wait": "pause"}, {"call": "scene(pause)"},
         {"set": "gold += 1"}]


class Maker:
    def __init__(self, rng):
        self.rng = rng
        self.serial = 0

    def name(self, prefix):
        self.serial += 1
        return f"{prefix}{self.serial}"

    def mark(self, names=()):
        shown = " ".join("${%s}" % name for name in ("frame", "gold", *names))
        return {"log": f"{shown} {self.name('m')}"}

    def opening(self):
        return [dict(self.rng.choice(ALIKE)) for _ in range(self.rng.randint(1, 3))]

    def arm(self, opening, depth, names):
        return copy.deepcopy(opening) + [self.mark(names)] + self.block(depth - 1, names, 0, 2)

    def block(self, depth, names, least, most):
        rng = self.rng
        commands = []
        for _ in range(rng.randint(least, most)):
            kind = rng.randrange(8 if depth > 0 else 3)
            opening = self.opening()
            if kind == 0:
                commands += [dict(rng.choice(ALIKE)), self.mark(names)]
            elif kind == 1:
                commands.append(self.mark(names))
            elif kind == 2:
                names = (*names, self.name("v"))
                commands.append({"let": f"{names[-1]} = gold + frame"})
            elif kind in (3, 4):
                keys = rng.sample(range(3), rng.randint(2, 3))
                commands.append({"match": "(gold + frame) % 3",
                                 "cases": {str(k): self.arm(opening, depth, names) for k in keys}})
            elif kind in (5, 6):
                commands.append({"if": f"(gold + {self.name('')}) % 2 == 0",
                                 "then": self.arm(opening, depth, names),
                                 "else": self.arm(opening, depth, names)})
            else:
                counter = self.name("i")
                commands.append({"for": counter, "from": "1", "to": "2",
                                 "do": self.arm(opening, depth, (*names, counter))})
        return commands


def make_game(maker):
    saver = [{"loop": [{"save": "frame"}, {"if": "just_loaded", "then": [{"wait": "999"}]}]}]
    return {
        "id": "t",
        "variables": {"gold": {"value": 0}, "pause": {"value": 2}},
        "commons": {
            "saver": {"trigger": "parallel", "do": saver},
            "story": {"trigger": "parallel", "do": maker.block(2, (), 4, 6) + [{"wait": "999"}]},
            "scene": {"params": {"span": {"value": 1}},
                      "do": [{"set": "gold += 100"}, {"wait": "span"}, maker.mark(["span"])]},
        },
    }


def blocks_in(block):
    yield block
    for command in block:
        inner = [command[key] for key in ("then", "else", "do") if key in command]
        for nested in inner + list(command.get("cases", {}).values()):
            yield from blocks_in(nested)


def pick(maker, game, key):
    story = game["commons"]["story"]["do"]
    found = [(block, i) for block in blocks_in(story) for i, c in enumerate(block)
             if key is None or key in c]
    return maker.rng.choice(found) if found else (None, None)


def decoy(maker, arm):
    """An arm that begins as `arm` does, and is never taken."""
    length = next(i for i, command in enumerate(arm) if command not in ALIKE)
    return copy.deepcopy(arm[:length]) + [maker.mark()]


def add_case(maker, game):
    block, i = pick(maker, game, "cases")
    if block:
        cases = list(block[i]["cases"].items())
        new_case = (maker.name("1"), decoy(maker, cases[0][1]))
        cases.insert(maker.rng.randint(0, len(cases)), new_case)
        block[i]["cases"] = dict(cases)


def shuffle_cases(maker, game):
    block, i = pick(maker, game, "cases")
    if block:
        cases = list(block[i]["cases"].items())
        block[i]["cases"] = dict(maker.rng.sample(cases, len(cases)))


def turn_if_round(maker, game):
    block, i = pick(maker, game, "else")
    if block and "if" in block[i]:
        old = block[i]
        block[i] = {"if": f"not ({old['if']})", "then": old["else"], "else": old["then"]}


def add_first_arm(maker, game):
    block, i = pick(maker, game, "else")
    if block and "if" in block[i]:
        old = block[i]
        block[i:i + 1] = [{"if": f"gold == -{maker.name('')}", "then": decoy(maker, old["then"])},
                          {"elif": old["if"], "then": old["then"], "else": old["else"]}]


def add_command(maker, game):
    block, i = pick(maker, game, None)
    if "elif" not in block[i]:
        block.insert(i, maker.rng.choice([{"set": "gold += 0"},
                                          {"let": f"{maker.name('new')} = gold * 2"}]))


def wrap_in_if(maker, game):
    block, i = pick(maker, game, "wait")
    block[i] = {"if": f"gold > -{maker.name('')}", "then": [block[i]]}


def rename(maker, game, keeps_name=True):
    old = maker.rng.choice(["gold", "pause", "scene", "span"])
    text = json.dumps(game)
    if old not in text or f'"was": "{old}"' in text:
        return
    new = maker.name("n")
    game.update(json.loads(text.replace(old, new)))
    scopes = [game["variables"], game["commons"],
              *(common.get("params", {}) for common in game["commons"].values())]
    for scope in scopes:
        if new in scope and keeps_name:
            scope[new]["was"] = old


def rename_without_was(maker, game):
    rename(maker, game, keeps_name=False)


def rename_local(maker, game):
    block, i = pick(maker, game, "let")
    if block:
        old = block[i]["let"].split()[0]
        text = json.dumps(game).replace(f'"{old} =', f'"x{old} =').replace(f"{{{old}}}",
                                                                           f"{{x{old}}}")
        game.update(json.loads(text))


def wrap_in_loop(maker, game):
    block, i = pick(maker, game, "wait")
    block[i] = {"repeat": "1", "do": [block[i]]}


def respell_call(maker, game):
    block, i = pick(maker, game, "call")
    if block:
        block[i]["call"] = block[i]["call"].replace(")", " + 0)")


# A rename comes last, as the others write the names that the game began with.
SAFE_EDITS = [add_case, shuffle_cases, turn_if_round, add_first_arm, add_command, wrap_in_if]
RISKY_EDITS = [rename_without_was, rename_local, wrap_in_loop, respell_call]


def run(program, folder, game, *options):
    done = subprocess.run([program, "run", folder / game, "--saves", folder / "saves", *options],
                          capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines(), "old-save" in done.stderr


def try_seed(program, seed):
    """Returns what went wrong or None, and how many loads warned."""
    maker = Maker(random.Random(seed))
    old = make_game(maker)
    new = copy.deepcopy(old)
    is_safe = seed % 3 != 0
    edits = maker.rng.choices(SAFE_EDITS, k=maker.rng.randint(1, 4))
    edits.append(rename if is_safe else maker.rng.choice(RISKY_EDITS))
    for edit in edits:
        edit(maker, new)
    warned_count = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for version, game in ("old", old), ("new", new):
            (folder / version).mkdir()
            (folder / version / "game.yaml").write_text(json.dumps(game, indent=1))
        unbroken, _ = run(program, folder, "old", "--frames", str(FRAMES * 2))
        for frame in range(1, FRAMES + 1):
            expected = [line for line in unbroken if int(line.split()[0]) > frame]
            logged, warned = run(program, folder, "new", "--load", str(frame),
                                 "--frames", str(FRAMES * 2 - frame))
            warned_count += warned
            if (warned and is_safe) or (not warned and logged != expected):
                return (f"seed {seed}, frame {frame}, warned: {warned}\n{json.dumps(old)}\n"
                        f"{json.dumps(new)}\nexpected {expected}\nlogged {logged}"), 0
    return None, warned_count


def main():
    program = Path(sys.argv[1]).resolve() / "wolfling"
    first, count = map(int, sys.argv[2:4]) if len(sys.argv) > 2 else (1, 30)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda seed: try_seed(program, seed), range(first, first + count)))
    faults = [fault for fault, _ in results if fault]
    for fault in faults[:3]:
        print(fault)
    print(f"{sum(count for _, count in results)} of {count * FRAMES} loads warned")
    print(f"{count - len(faults)} passed, {len(faults)} failed")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
