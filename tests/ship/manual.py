"""The manual is true: its YAML compiles, its links lead somewhere, and its reference is up to date.

An example is compiled in a game made of backdrop.yaml and the examples above it on its page; one
with a `start` is a whole game, and begins anew. A list is a script. The files that it names are
made up. A comment on the line before it can place a fragment, or give what it takes for granted:

    <!-- inside: maps.town -->
    <!-- given: {variables: {keys: 0}} -->
"""
import copy
import re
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
EXAMPLE = re.compile(r"^((?:<!-- \w+: .* -->\n)*)```yaml\n((?s:.*?))^```", re.M)
SECTIONS = ("variables constants commons tables templates maps tilesets sprites palettes fonts "
            "skins sounds tests extend").split()
FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
YAML = yaml_1_2("rt")
BACKDROP = YAML.load(HERE / "backdrop.yaml")


def lay_over(game, part):
    for key, value in copy.deepcopy(part).items():
        game[key] = {**game.get(key, {}), **value} if key in SECTIONS else value
    for scene in game.get("maps", {}).values():
        if "layers" not in scene and "file" not in scene:
            town = copy.deepcopy(BACKDROP["maps"]["town"])
            events = {**town["events"], **scene.get("events", {})}
            scene.update({**town, **scene, "events": events})


def make_up_files(folder, text):
    for name in re.findall(r"[\w/.-]+\.(?:png|ttf|wav|ogg|tmx)", text):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".png":
            Image.new("RGB", (576, 576)).save(path)
        elif path.suffix == ".ttf":
            shutil.copy(FONT, path)
        elif path.suffix == ".tmx":
            shutil.copy(HERE / "backdrop.tmx", path)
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
                with self.subTest(f"{path.name}:{text.count(chr(10), 0, example.start(2))}"):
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
            prose = re.sub(r"`.*?`", "", prose_of(path))
            for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose):
                with self.subTest(f"{path.name}: {link}"):
                    name, _, anchor = unquote(link).partition("#")
                    target = path.parent / name if name else path
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors_of(target))

    def test_reference_is_up_to_date(self):
        fresh = subprocess.check_output([PROGRAMS / "describe/describe", "reference.md"])
        kept = (ROOT / "docs/reference.md").read_bytes()
        self.assertTrue(fresh == kept, "run tools/dev reference")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
