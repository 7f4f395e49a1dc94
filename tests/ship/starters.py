"""Each starter is whole in each language: all its words are translated, and it still works."""
import gettext
import io
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from ruamel.yaml.tokens import KeyToken, ScalarToken

from tool import ROOT, output_of, yaml_1_2

STARTERS = ROOT / "tools/starters"
TEMPLATES = sorted(path.name for path in STARTERS.iterdir() if path.is_dir())
CATALOGS = sorted(STARTERS.glob("*.po"))
COMMENT = "comment\x04"  # How gettext keeps that context before an entry's text.


def entries_of(po_bytes):
    mo = subprocess.check_output(["msgfmt", "-c", "-o", "-", "-"], input=po_bytes)
    entries = gettext.GNUTranslations(io.BytesIO(mo))._catalog
    return {key: text for key, text in entries.items() if key}


def parts_of(game):
    """A game's values and comments, in order, but for the lines that `new` writes."""
    parts = []
    for path in sorted(game.glob("*.yaml")):
        text = re.sub(r"(?m)^(# yaml-language-server|title|id|language):.*", "",
                      path.read_text(encoding="utf-8"))
        rest = list(text)
        tokens = list(yaml_1_2("safe").scan(text))
        for before, token in zip(tokens, tokens[1:]):
            if isinstance(token, ScalarToken):
                start, end = token.start_mark.index, token.end_mark.index
                rest[start:end] = re.sub(r"\S", "x", text[start:end])
                if not isinstance(before, KeyToken):
                    parts.append(token.value)
        for comment in re.finditer(r"(?m)^( *)#.*(?:\n\1#.*)*|#.*", "".join(rest)):
            parts.append(COMMENT + re.sub(r"(?m)^ *# ?", "", comment[0]))
    return parts


def needs_translating(part, shown):
    """A comment, or words that the game shows or that read as a name or a sentence."""
    words = re.sub(r"\$\{[^|}]*\}|<[^>]*>", "", part)
    is_prose = part in shown or re.match(r"[A-Z][a-z]", part) or re.search(r"\$\{[^}]*\|", part)
    return part.startswith(COMMENT) or bool(is_prose and re.search(r"[A-Za-z]", words))


def as_entry(part):
    context = 'msgctxt "comment"\n' if part.startswith(COMMENT) else ""
    quoted = json.dumps(part.removeprefix(COMMENT), ensure_ascii=False)
    return f'{context}msgid {quoted}\nmsgstr ""\n'


class Starters(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.assertTrue(TEMPLATES and CATALOGS)

    def make(self, template, code):
        game = self.folder / f"{template}-{code}"
        output_of("new", game, "--template", template, "--language", code)
        return game

    def test_catalogs_have_every_text_and_no_other(self):
        parts, wanted = set(), []
        for template in TEMPLATES:
            game = self.make(template, "en")
            output_of("translate", game, "fr")
            shown = entries_of(subprocess.check_output(["msgen", game / "languages/fr.po"]))
            parts.update(parts_of(game))
            wanted += [part for part in parts_of(game) if needs_translating(part, shown)]
        for catalog in CATALOGS:
            entries = entries_of(catalog.read_bytes())
            missing = [as_entry(part) for part in dict.fromkeys(wanted) if part not in entries]
            self.assertFalse(len(missing), f"{catalog} lacks:\n\n" + "\n".join(missing))
            self.assertEqual(set(entries) - parts, set(), f"unused in {catalog}")

    def test_translated_starters_differ_only_in_words_and_work(self):
        for catalog in CATALOGS:
            entries = entries_of(catalog.read_bytes())
            for template in TEMPLATES:
                with self.subTest(f"{template} in {catalog.stem}"):
                    game = self.make(template, catalog.stem)
                    self.assertEqual(
                        [part.removeprefix(COMMENT) for part in parts_of(game)],
                        [entries.get(part, part.removeprefix(COMMENT))
                         for part in parts_of(STARTERS / template)])
                    settings = (game / "game.yaml").read_text(encoding="utf-8")
                    self.assertIn(f"\nlanguage: {catalog.stem}\n", settings)
                    output_of("check", game, "--strict")
                    output_of("test", game)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
