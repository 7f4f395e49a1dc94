#!/usr/bin/env python3
"""Explore a game, replay each input that it leaves, and sum up: verify.py GAME [OPTION...]"""
import json
import subprocess
import sys

GAME, *OPTIONS = sys.argv[1:]


def wolfling(*words):
    return subprocess.run(["wolfling", *words], capture_output=True, text=True)


def replay(path, expression):
    return wolfling("run", GAME, "--input", path, "--print", expression)


def last_line(done):
    return done.stdout.splitlines()[-1]


def main():
    frames = [] if "--frames" in OPTIONS else ["--frames", "300000"]
    done = wolfling("explore", GAME, "--json", *frames, *OPTIONS)
    report = json.loads(done.stdout)
    goal = report["goal"]
    if goal:
        print("goal:", "reached" if goal["reached"] else "missed")
    if goal and goal["reached"]:
        assert last_line(replay(goal["input"], OPTIONS[OPTIONS.index("--goal") + 1])) == "true"
    for heading in "findings", "unproven":
        for found in sorted(report[heading], key=lambda x: (x["kind"], x["line"], x["message"])):
            place = f"{found['file']}:{found['line']}"
            print(f"{heading}: {found['kind']} at {place}: {found['message']}")
            shown = replay(found["input"], "has_control or window.kind == 'choice'")
            if found["kind"] == "error":
                assert f"{place}:" in shown.stderr and found["message"] in shown.stderr, shown
            else:
                assert last_line(shown) == str(found["kind"] == "dead-end").lower(), shown
    has_failed = report["findings"] or (goal and not goal["reached"])
    assert done.returncode == (1 if has_failed else 0), done


main()
