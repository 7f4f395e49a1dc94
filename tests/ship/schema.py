"""The schema takes every game and library that we ship, and refuses wrong files."""
import json
import sys
import unittest

from jsonschema import Draft7Validator

from tool import ROOT, output_of, yaml_1_2

SCHEMA = json.loads(output_of("schema"))
VALIDATOR = Draft7Validator(SCHEMA)

WRONG_FILES = [
    "titel: Berry",
    "fps: 0",
    "screen: [320]",
    "start: {map: field}",
    "player: {movement: {kind: gird}}",
    "player: {movement: gird}",
    "player: {solid: perhaps}",
    "player: {at: [1, 1]}",
    "variables: {gold: {type: int, valeu: 3}}",
    "commons: {greet: {params: {}}}",
    "commons: {greet: {do: [], trigger: sometimes}}",
    "maps: {field: {events: {sign: {pages: [{on_actoin: []}]}}}}",
    "sprites: {hero: {animations: {walk: {cels: 1}}}}",
]
WRONG_COMMANDS = [
    "sya: {to: Ann}",
    "wait",
    "{}",
    "{say: Hello, wait: 3, log: x}",
    "{say: [Hello]}",
    "{if: ready}",
    "{if: ready, do: []}",
    "{if: ready, then: [{loop: [{sya: {to: Ann}}]}]}",
    "{match: n, cases: {1: [{sya: {to: Ann}}]}}",
    "{choice: [{option: Yes, do: [{sya: {to: Ann}}]}]}",
    "{choice: [{do: []}]}",
    "{teleport: town, at: [1, 2, 3]}",
]
RIGHT_COMMANDS = [
    "erase",
    "{erase: , frames: 3}",
    "{say: 12}",
    "{wait: delay * 2}",
    "{move: player, route: [left], wait: false}",
    "{if: ready, then: [], else: [quit]}",
    "{teleport: town, at: gate}",
    "{choice: [{option: No, for: x, in: [1, 2], cancel: true}], rows: 3}",
]


def errors_in(text):
    data = json.loads(json.dumps(yaml_1_2("safe").load(text)))
    return [f"{list(error.path)}: {error.message[:200]}" for error in VALIDATOR.iter_errors(data)]


def as_file(command):
    return f"commons:\n  greet:\n    do:\n      - {command}\n"


class Schema(unittest.TestCase):
    def test_is_a_schema(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_takes_all_that_we_ship(self):
        paths = [path for folder in ("games", "script/library", "tools/starters")
                 for path in (ROOT / folder).rglob("*.yaml")]
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path):
                self.assertEqual(errors_in(path.read_text(encoding="utf-8")), [])

    def test_takes_each_form_of_a_command(self):
        for command in RIGHT_COMMANDS:
            with self.subTest(command):
                self.assertEqual(errors_in(as_file(command)), [])

    def test_refuses_wrong_files(self):
        for text in WRONG_FILES + [as_file(command) for command in WRONG_COMMANDS]:
            with self.subTest(text):
                self.assertNotEqual(errors_in(text), [])

    def test_explains_every_key(self):
        for name, definition in [("game.yaml", SCHEMA), *SCHEMA["definitions"].items()]:
            for key, value in definition.get("properties", {}).items():
                self.assertTrue(value["description"], f"{key} of {name}")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
