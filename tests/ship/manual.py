"""The manual is true: its YAML compiles, its links lead somewhere, and its reference is up to date.

An example is compiled in a game made of backdrop.yaml and the examples above it on its page; one
with a `start` is a whole game, and begins anew. A list is a script. The files that it names are
made up. A comment on the line before it can place a fragment, or give what it takes for granted:

    <!-- inside: maps.town -->
    <!-- given: {variables: {keys: 0}} -->

A Japanese page has the outline of its English one, so a change to one must be made in the other.
"""
import copy
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from tool import PROGRAMS, ROOT, wolfling, yaml_1_2

HERE = Path(__file__).parent
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
ORIGINALS = {ROOT / "README.ja.md": ROOT / "README.md",
             **{path: ROOT / "docs" / path.name for path in sorted(ROOT.glob("docs/ja/*.md"))
                if path.name != "glossary.md"}}
JAPANESE = [path for path in PAGES if path in ORIGINALS or path.parent.name == "ja"]
EXAMPLE = re.compile(r"^((?:<!-- \w+: .* -->\n)*)```yaml\n((?s:.*?))^```", re.M)
SECTIONS = ("variables constants commons tables templates maps tilesets sprites palettes fonts "
            "skins sounds tests extend records enums signals").split()
SOUND_FILES = runpy.run_path(str(ROOT / "tests/sound_files.py"))
FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
YAML = yaml_1_2("rt")
BACKDROP = YAML.load(HERE / "backdrop.yaml")


def lay_over(game, part):
    part = copy.deepcopy(part)
    for name, table in game.get("extend", {}).items():
        if isinstance(table, dict) and "rows" in table and name in part.get("extend", {}):
            part["extend"][name]["rows"] = {**table["rows"], **part["extend"][name]["rows"]}
    for key, value in part.items():
        game[key] = {**game.get(key, {}), **value} if key in SECTIONS else value
    for scene in game.get("maps", {}).values():
        if not scene.keys() & {"layers", "file", "size"}:
            town = copy.deepcopy(BACKDROP["maps"]["town"])
            events = {**town["events"], **scene.get("events", {})}
            scene.update({**town, **scene, "events": events})


def make_up_files(folder, text):
    for name in re.findall(r"[\w/.-]+\.(?:png|json|ttf|wav|ogg|mp3|mid|sf2|tmx|world)", text):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".png":
            Image.new("RGB", (720, 720)).save(path)
        elif path.suffix == ".json":
            Image.new("RGB", (8, 8)).save(path.with_suffix(".png"))
            path.write_text('{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}], '
                            f'"meta": {{"image": "{path.stem}.png"}}}}')
        elif path.suffix == ".ttf":
            shutil.copy(FONT, path)
        elif path.suffix == ".tmx":
            shutil.copy(HERE / "backdrop.tmx", path)
        elif path.suffix == ".world":
            path.write_text('{"type": "world"}')
        elif path.suffix == ".mid":
            path.write_bytes(SOUND_FILES["midi"]("00904564 8300804500"))
        elif path.suffix == ".sf2":
            path.write_bytes(SOUND_FILES["sound_font"]())
        else:
            with wave.open(str(path), "wb") as sound:  # Sounds are told apart by their content.
                sound.setparams((1, 1, 8000, 0, "NONE", ""))
                sound.writeframes(bytes(8000 * 60))


class Page:
    """The game that a page has built so far."""

    def __init__(self):
        self.game = copy.deepcopy(BACKDROP)
        self.libraries = {}

    def add(self, notes, text):
        part = YAML.load(text)
        if "given" in notes:
            lay_over(self.game, YAML.load(notes["given"]))
        place = "templates.example.on_action" if isinstance(part, list) else ""
        keys = notes.get("inside", place).split(".")
        if len(keys) == 2:
            part = {**self.game.get(keys[0], {}).get(keys[1], {}), **part}
        for key in reversed(keys):
            part = {key: part} if key else part
        if "library" in part:
            self.libraries[part["library"]] = text
        elif "start" in part:
            self.game = part
        else:
            lay_over(self.game, part)

    def run(self, *words):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            YAML.dump(self.game, folder / "game.yaml")
            for library, text in self.libraries.items():
                (folder / f"{library}.yaml").write_text(text, encoding="utf-8")
            make_up_files(folder, (folder / "game.yaml").read_text(encoding="utf-8"))
            return wolfling(*words, folder)


def prose_of(path):
    return re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_of(path):
    titles = re.findall(r"^#+ (.*)", prose_of(path), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links_of(path):
    """Each link within the project: its file, its anchor, and whether it is marked as English."""
    prose = re.sub(r"`.*?`", "", prose_of(path))
    for link, mark in re.findall(r"\]\((?!https?:)([^)\s]+)\)(（英語）)?", prose):
        name, _, anchor = unquote(link).partition("#")
        yield (path.parent / name).resolve() if name else path, anchor, bool(mark)


def outline_of(path):
    """Each heading, with its depth and what stands under it: examples, table rows, list items."""
    text = re.sub(r"^(```\w*)\n.*?^```", r"\1", path.read_text(encoding="utf-8"), flags=re.M | re.S)
    return [(title, {"depth": title.index(" "),
                     "examples": re.findall(r"^```(\w*)", body, re.M),
                     "table rows": len(re.findall(r"^\|", body, re.M)),
                     "list items": len(re.findall(r"^ *(?:-|\d+\.) ", body, re.M))})
            for title, body in re.findall(r"^(#+ [^\n]*)(.*?)(?=^#+ |\Z)", text, re.M | re.S)]


class Manual(unittest.TestCase):
    def test_examples_compile(self):
        count = 0
        for path in PAGES:
            page = Page()
            text = path.read_text(encoding="utf-8")
            examples = list(EXAMPLE.finditer(text))
            self.assertEqual(len(examples), text.count("```yaml"), f"one is indented in {path}")
            for example in examples:
                count += 1
                line = text.count("\n", 0, example.start(2))
                with self.subTest(f"{path.relative_to(ROOT)}:{line}"):
                    page.add(dict(re.findall(r"<!-- (\w+): (.*) -->", example[1])), example[2])
                    result = page.run("check")
                    self.assertEqual(result.returncode, 0, "\n" + result.stderr)
        self.assertGreater(count, 50)

    def test_tutorial_makes_a_game_that_passes_its_tests(self):
        for path in ROOT.glob("docs/**/tutorial.md"):
            page = Page()
            for example in EXAMPLE.finditer(path.read_text(encoding="utf-8")):
                page.add({}, example[2])
            self.assertEqual(page.run("check", "--strict").stderr, "")
            self.assertIn("2 passed, 0 failed", page.run("test").stdout)

    def test_links_lead_somewhere(self):
        for path in PAGES:
            for target, anchor, _ in links_of(path):
                with self.subTest(f"{path.relative_to(ROOT)}: {target}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors_of(target))

    def test_japanese_pages_have_the_english_outline(self):
        for path, original in ORIGINALS.items():
            with self.subTest(str(path.relative_to(ROOT))):
                japanese, english = outline_of(path), outline_of(original)
                self.assertEqual(len(japanese), len(english), "the number of headings differs")
                for (title, parts), (english_title, english_parts) in zip(japanese, english):
                    self.assertEqual(parts, english_parts, f"{title} is not like {english_title}")

    def test_japanese_pages_lead_to_japanese_or_say_that_they_do_not(self):
        for path in JAPANESE:
            translated = set(ORIGINALS.values()) - {ORIGINALS.get(path)}
            for target, _, marked in links_of(path):
                if target in PAGES:
                    with self.subTest(f"{path.relative_to(ROOT)}: {target.relative_to(ROOT)}"):
                        self.assertFalse(target in translated, "link to the Japanese page")
                        self.assertEqual(marked, target not in JAPANESE,
                                         "（英語） follows each link to English, and no other")

    def test_japanese_pages_say_that_a_model_wrote_them(self):
        for path in JAPANESE:
            self.assertTrue("AI モデル" in prose_of(path), path)

    def test_reference_is_up_to_date(self):
        for code, folder in ("en", "docs"), ("ja", "docs/ja"):
            fresh = subprocess.check_output([PROGRAMS / "describe/describe", "reference.md", code])
            kept = (ROOT / folder / "reference.md").read_bytes()
            self.assertTrue(fresh == kept, "run tools/dev reference")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
