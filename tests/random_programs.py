#!/usr/bin/env python3
"""Runs seeded random programs on the VM and a plain evaluator: random_programs.py BIN_DIR [COUNT]

Each program is built as pairs of its YAML and a Python closure that does the same. Both the
optimised code and the code for debugging must give the evaluator's variables in every frame, fault
where it does, and have the same state hash. So must a run that is saved and loaded half way.
"""
import functools
import json
import math
import operator
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

FRAMES = 8
COMMONS = 7
WAITING_COMMONS = (3, 5)
SCRIPTS = 4
GLOBALS = {"g0": 3, "g1": -7, "g2": 0, "r0": 0.5, "bag": [1, 2, 3], "word": "w"}
ROWS = {"a": {"n": 1, "next": "b", "xs": [4, 5]}, "b": {"n": 2, "next": "a", "xs": [6]}}
ROW_GLOBALS = {"p": "a", "q": "b"}
TRACES = [*GLOBALS, "p.n", "p.xs", "p.next.n", "q.id", "q.next.next.n", "t.a.n", "t.b.next.xs",
          "box", "counts", "boxes"]
NUMBERS = [0, 0, 1, 1, 2, 3, -1, -2, 5, 7, 16, 100, 2**31 - 1, 2**31, -2**31, 2**40]
REALS = [0.0, 0.1, 0.5, 1.0, -1.5, 2.0, 3.75, -1000.001, 4294967296.5]


class Fault(Exception):
    pass


class Jump(Exception):
    """A break, a continue, a return with its value, or a goto with its label."""


class Row:
    """Equal only to itself. Its fields are its attributes."""

    def __init__(self, **fields):
        vars(self).update(fields)


@dataclass(frozen=True)
class Crate:
    """A record. Like a list or a dictionary, it is replaced and never changed."""
    n: int
    xs: list

    def __repr__(self):
        return f"crate(n = {self.n}, xs = {self.xs})"


def entry(dictionary, key):
    if key not in dictionary:
        raise Fault
    return dictionary[key]


def total(items):
    return functools.reduce(ARITHMETIC["+"], items, 0)


def checked(value):
    if not -2**63 <= value < 2**63:
        raise Fault
    return value


def divide(a, b):
    if b == 0:
        raise Fault
    return checked(abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1))


def on_reals(combine):
    def run(a, b):
        try:
            result = combine(float(a), float(b))
        except (ZeroDivisionError, ValueError):
            raise Fault from None
        if not math.isfinite(result):
            raise Fault
        return result
    return run


def shown(value):
    if not isinstance(value, float):
        return str(value)
    digits = format(Decimal(repr(value + 0.0)), "f")
    return digits if "." in digits else digits + ".0"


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
REAL_ARITHMETIC = {"+": on_reals(operator.add), "-": on_reals(operator.sub),
                   "*": on_reals(operator.mul), "/": on_reals(operator.truediv),
                   "%": on_reals(math.fmod)}
COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
               ">": operator.gt, ">=": operator.ge}
FUNCTIONS = {"min": min, "max": max, "bit_and": int.__and__, "bit_xor": int.__xor__}


class Event:
    """What stands behind a `parallel`: its commons' self variables, and its scripts by age."""

    def __init__(self, shared):
        self.shared, self.selves, self.scripts, self.faults = shared, {}, [], 0

    def take_turn(self, script):
        try:
            next(script)
        except (StopIteration, Fault) as end:
            self.faults += isinstance(end, Fault)
            self.scripts.remove(script)

    def start(self, script):
        self.scripts.append(script)
        self.take_turn(script)


class Scope:
    """One call's view of the variables. Lists are never changed in place, so they act as values."""

    def __init__(self, event, common, local):
        self.event, self.shared, self.local = event, event.shared, local
        self.own = event.selves.setdefault(common, {"self.s": 1})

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
        if jump.args[0] in ("return", "goto"):
            raise
        return jump.args[0] == "continue"
    return True


def run_common(steps, scope):
    """Yields its waits, and returns its result."""
    try:
        yield from run_block(steps, scope)
    except Jump as jump:
        return jump.args[1]
    raise AssertionError("every common ends with a return")


def result_of(script):
    try:
        next(script)
    except StopIteration as end:
        return end.value
    raise AssertionError("this common cannot wait")


def without_wait(value):
    """Makes an expression's closure into one like that of a call that may wait."""
    def run(scope):
        yield from ()
        return value(scope)
    return run


def scoped(commands):
    return {"if": "true", "then": commands}


class Maker:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.bodies = []
        self.serial = 0
        self.may_wait = False
        self.may_return = True
        self.names = {}
        self.labels = []

    def pick(self, kind):
        return self.random.choice([name for name, its in self.names.items() if its == kind])

    def commons(self, waiting):
        return [i for i in range(len(self.bodies)) if (i in WAITING_COMMONS) == waiting]

    def script(self, commons, depth):
        """A call whose closure works out the arguments, and gives the script that is yet to run."""
        common = self.random.choice(commons)
        (a_text, a), (b_text, b) = self.number(depth), self.items(depth)
        steps = self.bodies[common]
        return (f"c{common}({a_text}, {b_text})",
                lambda s: run_common(steps, Scope(s.event, common, {"n": a(s), "xs": b(s)})))

    def call(self, depth):
        text, script = self.script(self.commons(waiting=False), depth)
        return text, lambda s: result_of(script(s))

    def whole(self, make_value):
        """The right side of a `set` or a `let`. Its closure yields its waits."""
        if self.may_wait and self.commons(waiting=True) and self.random.random() < 0.4:
            return self.script(self.commons(waiting=True), 1)
        text, value = make_value(2)
        return text, without_wait(value)

    def row(self, depth):
        roll = self.random.random() if depth > 0 else self.random.random() * 0.5
        if roll < 0.5:
            name = self.pick(Row) if roll < 0.4 else "t." + self.random.choice(list(ROWS))
            return name, lambda s: s[name]
        text, row = self.row(depth - 1)
        if roll < 0.75:
            return f"{text}.next", lambda s: row(s).next
        return f"copy({text})", lambda s: Row(**vars(row(s)))

    def real(self, depth):
        roll = self.random.random() if depth > 0 else self.random.random() * 0.5
        if roll < 0.2:
            value = self.random.choice(REALS)
            return str(value), lambda s: value
        if roll < 0.5:
            name = self.pick(float)
            return name, lambda s: s[name]
        sides = [self.real(depth - 1), self.random.choice([self.real, self.number])(depth - 1)]
        if roll < 0.55:
            return f"-({sides[0][0]})", lambda s: -sides[0][1](s)
        self.random.shuffle(sides)
        (a_text, a), (b_text, b) = sides
        sign = self.random.choice("+++---**/%")
        return f"({a_text} {sign} {b_text})", lambda s: REAL_ARITHMETIC[sign](a(s), b(s))

    def key(self, depth):
        text, value = self.number(depth)
        return f"({text}) % 3", lambda s: ARITHMETIC["%"](value(s), 3)

    def either(self, make, depth):
        (a_text, a), (text, holds), (b_text, b) = make(depth), self.condition(depth), make(depth)
        return f"({a_text} if {text} else {b_text})", lambda s: a(s) if holds(s) else b(s)

    def crate(self, depth):
        roll = self.random.random() if depth > 0 else 0
        if roll < 0.4:
            name = self.pick(Crate)
            return name, lambda s: s[name]
        if roll < 0.5:
            return self.either(self.crate, depth - 1)
        if roll < 0.7:
            (text, key), (other_text, other) = self.key(depth - 1), self.crate(depth - 1)
            return f"get(boxes, {text}, {other_text})", lambda s: s["boxes"].get(key(s), other(s))
        (n_text, n), (xs_text, xs) = self.number(depth - 1), self.items(depth - 1)
        return f"crate(xs = {xs_text}, n = {n_text})", lambda s: Crate(xs=xs(s), n=n(s))

    def new_items(self, depth):
        roll, (text, items) = self.random.random(), self.items(depth)
        if roll < 0.2:
            return self.either(self.items, depth)
        if roll < 0.4:
            crate_text, crate = self.crate(depth)
            return f"{crate_text}.xs", lambda s: crate(s).xs
        if roll < 0.6:
            return f"sorted({text}, by = parity)", lambda s: sorted(items(s), key=lambda x: x & 1)
        if roll < 0.8:
            return f"reversed(sorted({text}))", lambda s: sorted(items(s))[::-1]
        return f"slice({text} + keys(counts), 0, 5)", lambda s: (items(s) + [*s["counts"]])[:5]

    def number_in_container(self, depth):
        roll = self.random.random()
        if roll < 0.2:
            return self.either(self.number, depth)
        if roll < 0.5:
            text, crate = self.crate(depth)
            return f"{text}.n", lambda s: crate(s).n
        if roll < 0.7:
            text, items = self.items(depth)
            return f"sum({text})", lambda s: total(items(s))
        name, (text, key) = self.pick(dict), self.key(depth)
        if roll < 0.75:
            return f"{name}[{text}]", lambda s: entry(s[name], key(s))
        return f"get({name}, {text}, 9)", lambda s: s[name].get(key(s), 9)

    def items(self, depth):
        if depth > 0 and self.random.random() < 0.2:
            return self.new_items(depth - 1)
        if depth > 0 and self.random.random() < 0.3:
            parts = [self.number(depth - 1) for _ in range(self.random.randint(1, 3))]
            return f"[{', '.join(text for text, _ in parts)}]", lambda s: [f(s) for _, f in parts]
        if depth > 0 and self.random.random() < 0.2:
            text, row = self.row(depth - 1)
            return f"{text}.xs", lambda s: row(s).xs
        name = self.pick(list)
        return name, lambda s: s[name]

    def position(self, name, depth):
        text, value = self.number(depth)
        return (f"abs({text}) % len({name})",
                lambda s: ARITHMETIC["%"](checked(abs(value(s))), len(s[name])))

    def number(self, depth):
        if depth > 0 and self.random.random() < 0.12:
            return self.number_in_container(depth - 1)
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
        if roll < 0.62:
            text, row = self.row(depth)
            return f"{text}.n", lambda s: row(s).n
        if roll < 0.65:
            text, real = self.real(depth - 1)
            return f"floor({text})", lambda s: checked(math.floor(real(s)))
        (a_text, a), (b_text, b) = self.number(depth - 1), self.number(depth - 1)
        if roll < 0.72:
            name = self.random.choice(list(FUNCTIONS))
            return f"{name}({a_text}, {b_text})", lambda s: FUNCTIONS[name](a(s), b(s))
        if roll < 0.75:
            return f"-({a_text})", lambda s: checked(-a(s))
        sign = self.random.choice("++--*/%")
        if sign in "/%*" and self.random.random() < 0.9:
            constant = self.random.choice([1, 2, 3, 8, 10, -1, -4])
            b_text, b = str(constant), lambda s: constant
        return f"({a_text} {sign} {b_text})", lambda s: ARITHMETIC[sign](a(s), b(s))

    def condition(self, depth):
        roll = self.random.random() if depth > 0 else self.random.random() * 0.6
        if roll < 0.05:
            (a_text, a), (b_text, b) = self.row(depth), self.row(depth)
            return f"{a_text} == {b_text}", lambda s: a(s) is b(s)
        if roll < 0.08:
            (a_text, a), (b_text, b) = self.crate(depth), self.crate(depth)
            return f"{a_text} != {b_text}", lambda s: a(s) != b(s)
        if roll < 0.12:
            name, (text, key) = self.pick(self.random.choice([dict, list])), self.key(depth)
            return f"{text} in {name}", lambda s: key(s) in s[name]
        if roll < 0.2:
            a_text, a = self.real(depth)
            b_text, b = self.random.choice([self.real, self.number])(depth - 1)
            sign = self.random.choice(list(COMPARISONS))
            return f"{a_text} {sign} {b_text}", lambda s: COMPARISONS[sign](a(s), float(b(s)))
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
        kind = self.random.choice([int, int, list, float, Row, Crate, dict])
        if kind is int:
            text, value = self.whole(self.number)
        elif kind is dict:
            text = self.pick(dict)
            value = without_wait(lambda s: s[text])
        else:
            makers = {list: self.items, float: self.real, Row: self.row, Crate: self.crate}
            text, plain = makers[kind](2)
            value = without_wait(plain)
        name = self.fresh(kind)

        def let(s):
            s.local[name] = yield from value(s)
        return {"let": f"{name} = {text}"}, let

    def variable(self, kind):
        """A place. Its closure works out its operands, and gives what reads it and what sets it."""
        name = self.pick(kind)
        return name, lambda s: (lambda: s[name], lambda new: s.__setitem__(name, new))

    def field(self, name):
        text, row = self.row(2)

        def find(s):
            found = row(s)
            return lambda: getattr(found, name), lambda new: setattr(found, name, new)
        return f"{text}.{name}", find

    def entry_place(self, name, read):
        text, key = self.key(1)

        def find(s):
            found = key(s)
            return (lambda: read(s[name], found),
                    lambda new: s.__setitem__(name, s[name] | {found: new}))
        return f"{name}[{text}]", find

    def crate_place(self):
        is_plain = self.random.random() < 0.8
        return self.variable(Crate) if is_plain else self.entry_place("boxes", entry)

    def member(self, name):
        text, find_crate = self.crate_place()

        def find(s):
            get, put = find_crate(s)
            return lambda: getattr(get(), name), lambda new: put(replace(get(), **{name: new}))
        return f"{text}.{name}", find

    def list_place(self):
        if self.random.random() < 0.15:
            return self.member("xs")
        return self.variable(list) if self.random.random() < 0.7 else self.field("xs")

    def item(self):
        list_text, find_list = self.list_place()
        at_text, at = self.number(1)
        sizes = [1, 1, 2] if "." in list_text else [1, f"len({list_text})", f"len({list_text})"]
        size = self.random.choice(sizes)

        def find(s):
            get, put = find_list(s)
            i = checked(abs(at(s))) % (size if isinstance(size, int) else len(get()))
            return (lambda: get()[index(get(), i)],
                    lambda new: put(get()[:index(get(), i)] + [new] + get()[i + 1:]))
        return f"{list_text}[abs({at_text}) % {size}]", find

    def assignment(self, place, sign, right, combine):
        (place_text, find), (text, value) = place, right

        def assign(s):
            get, put = find(s)
            old = get() if sign else None
            put(combine(old, (yield from value(s))))
        return {"set": f"{place_text} {sign}= {text}"}, assign

    def make_set(self):
        roll, sign = self.random.random(), self.random.choice(["", "", "+", "-"])
        if roll < 0.2:
            combine = REAL_ARITHMETIC.get(sign, lambda _, new: float(new))
            return self.assignment(self.variable(float), sign, self.whole(self.real), combine)
        place = self.item() if roll < 0.4 else self.field("n") if roll < 0.6 else self.variable(int)
        combine = ARITHMETIC.get(sign, lambda _, new: new)
        return self.assignment(place, sign, self.whole(lambda _: self.number(3)), combine)

    def make_container_change(self):
        roll, sign = self.random.random(), self.random.choice(["", "+", "-"])
        if roll < 0.25:
            text, crate = self.crate(2)
            place = self.variable(Crate) if roll < 0.1 else self.entry_place("boxes", entry)
            return self.assignment(place, "", (text, without_wait(crate)), lambda _, new: new)
        name = self.pick(dict)
        if roll < 0.4:
            key = self.random.randint(-2, 2)
            return ({"if": f"{key} in {name}", "then": [{"call": f"remove({name}, {key})"}]},
                    lambda s: s.__setitem__(name, {k: v for k, v in s[name].items() if k != key}))
        place = (self.member("n") if roll < 0.7
                 else self.entry_place(name, lambda counts, key: counts.get(key, 0)))
        combine = ARITHMETIC.get(sign, lambda _, new: new)
        return self.assignment(place, sign, self.whole(self.number), combine)

    def make_row_change(self):
        place = self.variable(Row) if self.random.random() < 0.5 else self.field("next")
        text, row = self.row(2)
        return self.assignment(place, "", (text, without_wait(row)), lambda _, new: new)

    def make_list_change(self):
        if self.random.random() < 0.5:
            text, items = self.items(1)
            right = text, without_wait(items)
            return self.assignment(self.list_place(), "", right, lambda _, new: new)
        name, (text, value) = self.pick(list), self.number(2)

        def push(s):
            if len(s[name]) < 9:
                item = value(s)
                s[name] = s[name] + [item]
        return {"if": f"len({name}) < 9", "then": [{"call": f"push({name}, {text})"}]}, push

    def make_start(self):
        text, script = self.script(range(len(self.bodies)), 1)
        return {"start": text}, lambda s: s.event.start(script(s))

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

    def make_goto(self):
        (text, holds), label = self.condition(1), self.random.choice(self.labels)

        def jump(s):
            if holds(s):
                raise Jump("goto", label)
        return {"if": text, "then": [{"goto": label}]}, jump

    def make_labelled(self, depth, in_loop):
        """A block that a `goto` may leave, and that a `goto` back runs twice."""
        turn = self.fresh("counter")
        self.labels.append(f"{turn}_end")
        body, steps = self.block(depth, in_loop)
        label = self.labels.pop()

        def run(s):
            for _ in range(2):
                try:
                    yield from run_block(steps, s)
                except Jump as jump:
                    if jump.args != ("goto", label):
                        raise
        again = {"if": f"{turn} == 0", "then": [{"set": f"{turn} = 1"}, {"goto": f"{turn}_top"}]}
        return scoped([{"let": f"{turn} = 0"}, {"label": f"{turn}_top"}, scoped(body),
                       {"label": label}, again]), run

    def make_way_in(self, depth):
        """A `repeat` that a `goto` may enter half way, which makes that its last turn."""
        (text, holds), label = self.condition(1), self.fresh("label")
        (first, first_steps), (rest, rest_steps) = self.block(depth, True), self.block(depth, True)

        def run(s):
            for steps in [rest_steps] if holds(s) else [first_steps + rest_steps] * 2:
                if not (yield from run_turn(steps, s)):
                    break
        return scoped([{"if": text, "then": [{"goto": label}]},
                       {"repeat": 2, "do": [scoped(first), {"label": label}, *rest]}]), run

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
        return scoped([{"let": f"{name} = {first}"}, {**head, "do": turn}]), loop

    def block(self, depth, in_loop):
        outer = dict(self.names)
        makers = [self.make_let] * 2 + [self.make_set] * 6 + [self.make_list_change]
        makers += [self.make_row_change] * 2 + [self.make_text] + [self.make_wait] * self.may_wait
        makers += [self.make_container_change] * 3
        makers += [self.make_start] * bool(self.bodies) + [self.make_goto] * 2 * bool(self.labels)
        makers += [lambda: self.make_jump(in_loop)] * (in_loop or self.may_return)
        makers += [lambda: self.make_labelled(depth - 1, in_loop),
                   lambda: self.make_way_in(depth - 1)] * (depth > 0)
        makers += [lambda: self.make_branch(depth - 1, in_loop)] * 2 * (depth > 0)
        makers += [lambda: self.make_loop(depth - 1)] * (depth > 0)
        made = [self.random.choice(makers)() for _ in range(self.random.randint(1, 2 + depth))]
        self.names = outer
        return [command for command, _ in made], [step for _, step in made]

    def game(self):
        shared = {name: type(value) for name, value in GLOBALS.items()} | {"self.s": int}
        shared |= dict.fromkeys(ROW_GLOBALS, Row) | {"box": Crate, "counts": dict}
        commons, scripts = {}, []
        for i in range(COMMONS):
            self.names = shared | {"n": int, "xs": list}
            self.may_wait = i in WAITING_COMMONS
            body, steps = self.block(self.random.randint(0, 2) if i < 4 else 0, False)
            if self.may_wait:
                wait, waits = self.make_wait()
                body, steps = [wait, *body], [waits, *steps]
            text, value = self.number(2)
            self.bodies.append(steps + [lambda s, value=value: returning(value(s))])
            commons[f"c{i}"] = {"params": {"n": 0, "xs": [0]}, "returns": "int", "self": {"s": 1},
                                "do": body + [{"return": text}]}
        self.may_wait, self.may_return = True, False
        for i in range(SCRIPTS):
            self.names = dict(shared)
            body, steps = self.block(3, False)
            scripts.append(steps)
            commons[f"p{i}"] = {"trigger": "parallel", "self": {"s": 1}, "do": body}
        fields = {"n": 0, "next": {"type": "t", "value": "a"}, "xs": [0]}
        rows = {name: {"type": "t", "value": row} for name, row in ROW_GLOBALS.items()}
        commons["parity"] = {"params": {"n": 0}, "returns": "int",
                             "do": [{"return": "bit_and(n, 1)"}]}
        containers = {"box": {"type": "crate"}, "counts": {"dict": "int", "keys": "int"},
                      "boxes": {"dict": "crate", "keys": "int", "value": {"0": {}, "1": {"n": 5}}}}
        return {"tables": {"t": {"fields": fields, "writable": list(fields), "rows": ROWS}},
                "records": {"crate": {"fields": {"n": 0, "xs": [7]}}},
                "variables": GLOBALS | rows | containers, "commons": commons}, scripts


def returning(value):
    raise Jump("return", value)


def evaluate(scripts):
    """For each frame, what `--trace` should print, and how many faults there have been."""
    rows = {name: Row(id=name, **fields) for name, fields in ROWS.items()}
    for row in rows.values():
        row.next = rows[row.next]
    shared = GLOBALS | {name: rows[row] for name, row in ROW_GLOBALS.items()}
    shared |= {f"t.{name}": row for name, row in rows.items()}
    shared |= {"box": Crate(0, [7]), "counts": {}, "boxes": {0: Crate(0, [7]), 1: Crate(5, [7])}}

    def again_and_again(event, steps):
        while True:
            yield from run_block(steps, Scope(event, "own", {}))
            yield

    events = [Event(shared) for _ in scripts]
    for event, steps in zip(events, scripts):
        event.scripts.append(again_and_again(event, steps))
    lines, faults = [], []
    for _ in range(FRAMES):
        for event in events:
            for script in list(event.scripts):
                event.take_turn(script)
        state = Row(t=Row(**rows), **shared)
        lines.append("\t".join(shown(operator.attrgetter(path)(state)) for path in TRACES))
        faults.append(sum(event.faults for event in events))
    return lines, faults


def mismatch(wolfling, seed):
    game, scripts = Maker(seed).game()
    expected, faults = evaluate(scripts)
    traces = [word for path in TRACES for word in ("--trace", path)]
    saved = 1 + seed % (FRAMES - 2)
    forms = [[], ["--debug"]]
    runs = [(0, FRAMES, forms[0]), (0, FRAMES, forms[1]),
            (0, saved, ["--save", "1", *forms[seed // 2 % 2]]),
            (saved, FRAMES, ["--load", "1", *forms[seed // 4 % 2]])]
    hashes = {}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(json.dumps(game, indent=1))
        for first, end, options in runs:
            command = [wolfling, "run", folder, "--saves", f"{folder}/.saves", "--hashes", *traces,
                       "--frames", str(end - first), *options]
            done = subprocess.run(command, capture_output=True, text=True, timeout=60)
            lines = [line.split(None, 1)[1] for line in done.stdout.splitlines()]
            has_fault = faults[end - 1] > ([0] + faults)[first]
            if (lines[::2] != expected[first:end] or done.returncode != has_fault
                    or "[old-save]" in done.stderr):
                return f"seed {seed} {options}:\n{expected}\n{lines}\n{done.stderr[:900]}"

            # `just_loaded` sets the first frame after a load apart.
            for frame, state_hash in list(enumerate(lines[1::2], first))[first > 0:]:
                if hashes.setdefault(frame, state_hash) != state_hash:
                    return f"seed {seed} {options}: the hash of frame {frame + 1} differs"
    return None


def main():
    wolfling = str(Path(sys.argv[1], "wolfling"))
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 120
    with ThreadPoolExecutor(2) as pool:
        failures = [text for text in pool.map(mismatch, [wolfling] * count, range(count)) if text]
    print(*failures[:3], f"{count - len(failures)} passed, {len(failures)} failed", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
