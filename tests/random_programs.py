#!/usr/bin/env python3
"""Runs seeded random programs on the VM and a plain evaluator: random_programs.py BIN_DIR [COUNT]

Each program is built as pairs of its YAML and a Python closure that does the same. Both the
optimised code and the code for debugging must give the evaluator's variables in every frame, fault
where it does, and have the same state hash.
"""
import json
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FRAMES = 6
COMMONS = 5
SCRIPTS = 4
GLOBALS = {"g0": 3, "g1": -7, "g2": 0, "bag": [1, 2, 3], "word": "w"}
NUMBERS = [0, 0, 1, 1, 2, 3, -1, -2, 5, 7, 16, 100, 2**31 - 1, 2**31, -2**31, 2**40]


class Fault(Exception):
    pass


class Jump(Exception):
    """A break, a continue or a return, with its value."""


def checked(value):
    if not -2**63 <= value < 2**63:
        raise Fault
    return value


def divide(a, b):
    if b == 0:
        raise Fault
    return checked(abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1))


def index(items, position):
    if not 0 <= position < len(items):
        raise Fault
    return position


ARITHMETIC = {
    "+": lambda a, b: checked(a + b),
    "-": lambda a, b: checked(a - b),
    "*": lambda a, b: checked(a * b),
    "/": divide,
    "%": lambda a, b: 0 if b == -1 else a - b * divide(a, b),
}
COMPARISONS = {"==": int.__eq__, "!=": int.__ne__, "<": int.__lt__, "<=": int.__le__,
               ">": int.__gt__, ">=": int.__ge__}
FUNCTIONS = {"min": min, "max": max, "bit_and": int.__and__, "bit_xor": int.__xor__}


class Scope:
    """One call's view of the variables. Lists are never changed in place, so they act as values."""

    def __init__(self, shared, selves, common, local):
        self.shared, self.selves, self.local = shared, selves, local
        self.own = selves.setdefault(common, {"self.s": 1})

    def home(self, name):
        return self.local if name in self.local else self.own if name in self.own else self.shared

    def __getitem__(self, name):
        return self.home(name)[name]

    def __setitem__(self, name, value):
        self.home(name)[name] = value


def run_block(steps, scope):
    for step in steps:
        yield from step(scope) or ()


def run_turn(steps, scope):
    """Yields the waits of one turn, and returns whether the loop goes on."""
    try:
        yield from run_block(steps, scope)
    except Jump as jump:
        if jump.args[0] == "return":
            raise
        return jump.args[0] == "continue"
    return True


class Maker:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.bodies = []
        self.serial = 0
        self.may_wait = False
        self.names = {}

    def pick(self, kind):
        return self.random.choice([name for name, its in self.names.items() if its == kind])

    def call(self, depth):
        common = self.random.randrange(len(self.bodies))
        (a_text, a), (b_text, b) = self.number(depth), self.items(depth)
        steps = self.bodies[common]

        def run(scope):
            inner = Scope(scope.shared, scope.selves, common, {"n": a(scope), "xs": b(scope)})
            try:
                list(run_block(steps, inner))
            except Jump as jump:
                return jump.args[1]
            raise AssertionError("every common ends with a return")
        return f"c{common}({a_text}, {b_text})", run

    def items(self, depth):
        if depth > 0 and self.random.random() < 0.3:
            parts = [self.number(depth - 1) for _ in range(self.random.randint(1, 3))]
            return f"[{', '.join(text for text, _ in parts)}]", lambda s: [f(s) for _, f in parts]
        name = self.pick(list)
        return name, lambda s: s[name]

    def position(self, name, depth):
        text, value = self.number(depth)
        return (f"abs({text}) % len({name})",
                lambda s: ARITHMETIC["%"](checked(abs(value(s))), len(s[name])))

    def number(self, depth):
        roll = self.random.random() if depth > 0 else self.random.random() * 0.4
        if roll < 0.15:
            value = self.random.choice(NUMBERS)
            return str(value), lambda s: value
        if roll < 0.4:
            name = self.pick(int)
            return name, lambda s: s[name]
        if roll < 0.5 and self.bodies:
            return self.call(depth - 1)
        if roll < 0.58:
            name = self.pick(list)
            text, at = self.position(name, depth - 1)
            return f"{name}[{text}]", lambda s: (lambda xs: xs[index(xs, at(s))])(s[name])
        (a_text, a), (b_text, b) = self.number(depth - 1), self.number(depth - 1)
        if roll < 0.68:
            name = self.random.choice(list(FUNCTIONS))
            return f"{name}({a_text}, {b_text})", lambda s: FUNCTIONS[name](a(s), b(s))
        if roll < 0.72:
            return f"-({a_text})", lambda s: checked(-a(s))
        sign = self.random.choice("++--*/%")
        if sign in "/%*" and self.random.random() < 0.9:
            constant = self.random.choice([1, 2, 3, 8, 10, -1, -4])
            b_text, b = str(constant), lambda s: constant
        return f"({a_text} {sign} {b_text})", lambda s: ARITHMETIC[sign](a(s), b(s))

    def condition(self, depth):
        roll = self.random.random() if depth > 0 else 0
        if roll < 0.6:
            (a_text, a), (b_text, b) = self.number(depth), self.number(depth - 1)
            sign = self.random.choice(list(COMPARISONS))
            return f"{a_text} {sign} {b_text}", lambda s: COMPARISONS[sign](a(s), b(s))
        (a_text, a), (b_text, b) = self.condition(depth - 1), self.condition(depth - 1)
        if roll < 0.7:
            return f"not ({a_text})", lambda s: not a(s)
        if roll < 0.85:
            return f"({a_text}) and ({b_text})", lambda s: a(s) and b(s)
        return f"({a_text}) or ({b_text})", lambda s: a(s) or b(s)

    def fresh(self, kind):
        self.serial += 1
        self.names[f"v{self.serial}"] = kind
        return f"v{self.serial}"

    def make_let(self):
        kind = self.random.choice([int, int, list])
        text, value = self.number(2) if kind is int else self.items(1)
        name = self.fresh(kind)
        return {"let": f"{name} = {text}"}, lambda s: s.local.update({name: value(s)})

    def make_set(self):
        name, sign = self.pick(int), self.random.choice(["", "", "+", "-"])
        text, value = self.number(3)
        combine = ARITHMETIC.get(sign, lambda _, new: new)
        return ({"set": f"{name} {sign}= {text}"},
                lambda s: s.__setitem__(name, combine(s[name], value(s))))

    def make_list_change(self):
        name, roll = self.pick(list), self.random.random()
        text, value = self.number(2)
        if roll < 0.2:
            text, items = self.items(1)
            return {"set": f"{name} = {text}"}, lambda s: s.__setitem__(name, items(s))
        if roll < 0.4:
            def push(s):
                if len(s[name]) < 9:
                    item = value(s)
                    s[name] = s[name] + [item]
            return {"if": f"len({name}) < 9", "then": [{"call": f"push({name}, {text})"}]}, push
        at_text, at = self.position(name, 1)

        def store(s):
            position, item = at(s), value(s)
            s[name] = s[name][:index(s[name], position)] + [item] + s[name][position + 1:]
        return {"set": f"{name}[{at_text}] = {text}"}, store

    def make_text(self):
        text, value = self.number(1)
        return ({"set": f"word = slice(word + text({text}), 1)"},
                lambda s: s.__setitem__("word", (s["word"] + str(value(s)))[1:]))

    def make_wait(self):
        frames = self.random.randint(0, 2)
        return {"wait": frames}, lambda s: range(frames)

    def make_jump(self, in_loop):
        text, holds = self.condition(1)
        kind = self.random.choice(["break", "continue"]) if in_loop else "return"
        value_text, value = self.number(2) if kind == "return" else ("", lambda s: None)

        def jump(s):
            if holds(s):
                raise Jump(kind, value(s))
        return {"if": text, "then": [{kind: value_text} if kind == "return" else kind]}, jump

    def make_branch(self, depth, in_loop):
        blocks = [self.block(depth, in_loop) for _ in range(3)]
        if self.random.random() < 0.7:
            text, holds = self.condition(2)
            return ({"if": text, "then": blocks[0][0], "else": blocks[1][0]},
                    lambda s: run_block(blocks[0 if holds(s) else 1][1], s))
        text, value = self.number(1)
        keys = self.random.sample(sorted(set(NUMBERS)), 2)
        cases = {str(key): blocks[i][0] for i, key in enumerate(keys)}

        def match(s):
            found = value(s)
            return run_block(blocks[keys.index(found) if found in keys else 2][1], s)
        return {"match": text, "cases": cases, "else": blocks[2][0]}, match

    def make_loop(self, depth):
        outer = dict(self.names)
        roll, first, last = self.random.random(), *self.random.choices(range(-2, 4), k=2)
        step = self.random.choice([1, 1, 2, -1])
        list_text, items = self.items(1)
        name = self.fresh("counter")
        if roll < 0.25:
            head, values = {"repeat": last}, lambda s: range(last)
        elif roll < 0.5:
            head, values = {"for": name, "in": list_text + " "}, items
        elif roll < 0.75:
            head = {"for": name, "from": first, "to": last, "step": step}
            values = lambda s: range(first, last + (1 if step > 0 else -1), step)  # noqa: E731
        else:
            head, values = {"while": f"{name} < {last}"}, lambda s: range(first + 1, last + 1)
        seen = self.fresh(int)
        body, steps = self.block(depth, True)
        self.names = outer
        opening = [{"let": f"{seen} = {0 if 'repeat' in head else name}"}]

        def loop(s):
            for value in values(s):
                s.local[seen] = 0 if "repeat" in head else value
                if not (yield from run_turn(steps, s)):
                    break
        if "while" not in head:
            return {**head, "do": opening + body}, loop
        turn = [{"set": f"{name} += 1"}] + opening + body
        return {"if": "true", "then": [{"let": f"{name} = {first}"}, {**head, "do": turn}]}, loop

    def block(self, depth, in_loop):
        outer = dict(self.names)
        makers = [self.make_let] * 2 + [self.make_set] * 4 + [self.make_list_change] * 2
        makers += [self.make_text] + [self.make_wait] * self.may_wait
        makers += [lambda: self.make_jump(in_loop)] * (in_loop or not self.may_wait)
        makers += [lambda: self.make_branch(depth - 1, in_loop)] * 2 * (depth > 0)
        makers += [lambda: self.make_loop(depth - 1)] * (depth > 0)
        made = [self.random.choice(makers)() for _ in range(self.random.randint(1, 2 + depth))]
        self.names = outer
        return [command for command, _ in made], [step for _, step in made]

    def game(self):
        shared = {name: type(value) for name, value in GLOBALS.items()} | {"self.s": int}
        commons, scripts = {}, []
        for i in range(COMMONS):
            self.names = shared | {"n": int, "xs": list}
            body, steps = self.block(self.random.randint(0, 2) if i < 3 else 0, False)
            text, value = self.number(2)
            self.bodies.append(steps + [lambda s, value=value: returning(value(s))])
            commons[f"c{i}"] = {"params": {"n": 0, "xs": [0]}, "returns": "int", "self": {"s": 1},
                                "do": body + [{"return": text}]}
        self.may_wait = True
        for i in range(SCRIPTS):
            self.names = dict(shared)
            body, steps = self.block(3, False)
            scripts.append(steps)
            commons[f"p{i}"] = {"trigger": "parallel", "self": {"s": 1}, "do": body}
        return {"variables": GLOBALS, "commons": commons}, scripts


def returning(value):
    raise Jump("return", value)


def evaluate(scripts):
    """The lines that `--trace` should print, and how many scripts fault."""
    shared = dict(GLOBALS)

    def again_and_again(steps):
        selves = {}
        while True:
            yield from run_block(steps, Scope(shared, selves, "own", {}))
            yield

    running = [again_and_again(steps) for steps in scripts]
    lines = []
    for frame in range(1, FRAMES + 1):
        for script in list(running):
            try:
                next(script)
            except Fault:
                running.remove(script)
        lines.append("\t".join(map(str, [frame, *shared.values()])))
    return lines, len(scripts) - len(running)


def mismatch(wolfling, seed):
    game, scripts = Maker(seed).game()
    expected, faults = evaluate(scripts)
    traces = [word for name in GLOBALS for word in ("--trace", name)]
    outputs = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(json.dumps(game, indent=1))
        for form in ([], ["--debug"]):
            command = [wolfling, "run", folder, "--frames", str(FRAMES), "--hashes", *traces]
            done = subprocess.run(command + form, capture_output=True, text=True, timeout=60)
            outputs.append(done.stdout.splitlines())
            if outputs[-1][::2] != expected or done.returncode != min(faults, 1):
                return f"seed {seed} {form}:\n{expected}\n{outputs[-1]}\n{done.stderr[:900]}"
    return None if outputs[0] == outputs[1] else f"seed {seed}: the two forms' hashes differ"


def main():
    wolfling = str(Path(sys.argv[1], "wolfling"))
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 120
    with ThreadPoolExecutor(2) as pool:
        failures = [text for text in pool.map(mismatch, [wolfling] * count, range(count)) if text]
    print(*failures[:3], f"{count - len(failures)} passed, {len(failures)} failed", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
