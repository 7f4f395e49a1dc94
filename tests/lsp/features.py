#!/usr/bin/env python3
"""Ask the language server what an editor would: features.py BIN_DIR [TEST...]"""
import base64
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from client import Client, Refusal, index_of, position_of

WOLFLING = Path(sys.argv.pop(1)).resolve() / "wolfling"

GAME = """\
id: served
allow: [missing-character]
use: [ui]
start: {map: town, at: [0, 0]}
variables:
  score: 0  # Points.
  所持金: {value: 5, title: "[Money](x)"}
constants: {most: 9}
enums: {mood: [calm, angry]}
sprites: {hero: {palette: {x: red}, pixels: x}}
sounds: {chime: {notes: c5}}
tables:
  items:
    fields: {price: 0}
    rows: {potion: {price: most}}
templates:
  bat: {self: {hp: 1}, on_start: [set: self.hp -= 1]}
  slime: {self: {hp: 2}, on_start: [log: "${self.hp}"]}
tilesets: {plain: {tiles: {".": {}}}}
maps:
  town:
    tileset: plain
    layers: [{rows: "..."}]
    events: {guard: {at: [1, 0]}}
  cave:
    tileset: plain
    layers: [{rows: "..."}]
    events: {troll: {at: [1, 0], template: bat}}
tests: {idles: {do: [wait: 1]}}
"""
SHOP = """\
commons:
  buy:
    params: {item: {type: items}, count: 1}
    do:
      - let: cost = item.price * count
      - say: 𠮷 <icon=hero> ${所持金}
      - set: [所持金 -= cost, score += 1]
      - log: ${score} ${mood.calm}
"""
FILE = "店 1.yaml"


class Features(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve() / "私の game"
        (self.folder / "art").mkdir(parents=True)
        (self.folder / "game.yaml").write_text(GAME, encoding="utf-8")
        (self.folder / FILE).write_text(SHOP, encoding="utf-8")
        shutil.copy(Path(__file__).parents[1] / "saves/games/night/rule.png",
                    self.folder / "art/sky.png")
        self.start()

    def start(self, locale="en"):
        client = self.client = Client(WOLFLING, self.folder, locale)
        self.addCleanup(lambda: self.assertEqual(client.close(), 0))

    def ask_typed(self, method, text, path=FILE, **more):
        """Types the text, and asks at its `|`."""
        self.client.type(path, text.replace("|", ""))
        return self.client.ask_at(method, path, position_of(text, text.index("|")), **more)

    def ask_on(self, method, words, path=FILE, **more):
        text = self.client.text(path)
        return self.ask_typed(method, text.replace(words.replace("|", ""), words, 1), path, **more)

    def offered(self, line, start=SHOP):
        return {item["label"] for item in self.ask_typed("completion", f"{start}      {line}\n")}

    def places(self, locations):
        return [(self.client.path_of(x["uri"]), x["range"]["start"]["line"] + 1) for x in locations]

    def renamed(self, words, name, path=FILE):
        return self.client.edited(self.ask_on("rename", words, path, newName=name))

    def fixed(self, text):
        self.client.type(FILE, text)
        where = next(x for x in self.client.next_problems(FILE) if x["severity"] == 1)["range"]
        return {fix["title"]: self.client.edited(fix["edit"])[FILE]
                for fix in self.client.ask_at("codeAction", FILE, range=where)}

    def test_a_mistake_shows_in_the_file_that_it_breaks_and_then_goes(self):
        self.client.type("game.yaml", GAME.replace("所持金", "gold"))
        problem = self.client.next_problems(FILE)[0]
        self.assertIn("no variable is named `所持金`", problem["message"])
        self.assertEqual(problem["range"]["start"], position_of(SHOP, SHOP.index("所持金")))
        self.client.type("game.yaml", GAME)
        self.assertEqual(self.client.next_problems(FILE), [])
        self.assertEqual((self.folder / "game.yaml").read_text(encoding="utf-8"), GAME)

    def test_it_speaks_the_editors_language(self):
        self.start("ja-JP")
        self.client.type(FILE, SHOP + "      - set: nothing = 1\n")
        self.assertIn("変数はありません", self.client.next_problems(FILE)[0]["message"])

    def test_cures_are_quick_fixes(self):
        self.assertEqual(self.fixed(SHOP.replace("score +=", "scroe +="))["Write `score`"], SHOP)
        self.assertEqual(self.fixed(SHOP.replace("- say", "- sya"))["Write `say`"], SHOP)
        text = SHOP + "      - set: met_king = true\n"
        self.assertEqual(self.fixed(text)["Declare the variable `met_king`"],
                         text + "variables:\n  met_king: false\n")

    def test_each_slip_has_a_fix_that_leaves_no_error(self):
        for slip, mended in [
            ("- say Hello", "- say: Hello"),
            ("- say:Hello", "- say: Hello"),
            ("- say：Hello", "- say: Hello"),
            ("-say: Hello", "- say: Hello"),
            ("- score = 1", "- set: score = 1"),
            ("- buy(items.potion)", "- call: buy(items.potion)"),
            ('- call: buy("potion")', "- call: buy(items.potion)"),
            ("- set: score = 1.5", "- set: score = floor(1.5)"),
            ("- set: score = guard.x", '- set: score = event("guard").x'),
            ("- {if: score =< 1, then: []}", "- {if: score <= 1, then: []}"),
            ("- {show: a, image: art/skyy.png}", "- {show: a, image: art/sky.png}"),
            ("- say: Well: no", '- say: "Well: no"'),
        ]:
            with self.subTest(slip):
                fixes = self.fixed(f"{SHOP}      {slip}\n").values()
                self.assertIn(f"      {mended}\n", [x.removeprefix(SHOP) for x in fixes])
                self.client.type(FILE, f"{SHOP}      {mended}\n")
                problems = self.client.next_problems(FILE)
                self.assertEqual([x for x in problems if x["severity"] == 1], [])

    def test_completion_knows_what_can_stand_at_each_place(self):
        for line, wanted, unwanted in [
            ("- |", "teleport", "score"),
            ("- say: Hi\n        sp|", "speaker", "teleport"),
            ("- set: |", "所持金", "say"),
            ("- if: co|", "cost", "say"),
            ("- if: player.|", "facing", "score"),
            ("- if: this.self.|", "hp", "facing"),
            ("- log: ${items.|", "potion", "price"),
            ("- log: ${item.|} more", "price", "potion"),
            ("- if: max(1, camera.|", "x", "score"),
            ("- call: ui.|", "title_screen", "buy"),
            ("- call: b|", "buy", "say"),
            ("- call: buy(co| = 1)", "count", "score"),
            ('- call: spawn("|', "slime", "town"),
            ("- teleport: |", "cave", "guard"),
            ("- {teleport: cave, at: |", "troll", "guard"),
            ("- {teleport: cave, |}", "facing", "say"),
            ("- choice:\n          - |", "option", "say"),
            ("- for: a\n        in: |", "items", "say"),
            ("- say: <|", "color", "hero"),
            ("- sound: |", "chime", "hero"),
            ("- say: <icon=|", "hero", "chime"),
            ("- {show: a, image: art/|}", "sky.png", "game.yaml"),
            ("- log: x\n    tri|", "trigger", "say"),
            ("- log: x\n    trigger: |", "parallel", "say"),
            ("- log: x\ntemplates:\n  a:\n    |", "on_action", "trigger"),
            ("- log: x\ntemplates:\n  a: {sprite: |}", "hero", "chime"),
        ]:
            with self.subTest(line):
                offered = self.offered(line)
                self.assertIn(wanted, offered)
                self.assertNotIn(unwanted, offered)

    def test_completion_goes_on_while_another_line_is_broken(self):
        broken = SHOP.replace("- log:", "- say: a: b: [\n      - log:")
        self.assertIn("cost", self.offered("- if: |", broken))

    def test_a_signature_follows_the_commas(self):
        for call, label, active in [("buy(items[0], |", "buy(item, count)", 1),
                                    ("ui.choose(len([1, |", "len(", 0)]:
            found = self.ask_typed("signatureHelp", f"{SHOP}      - call: {call}\n")
            self.assertTrue(found["signatures"][0]["label"].startswith(label), found)
            self.assertEqual(found["activeParameter"], active)

    def test_hover_gives_the_type_the_title_and_the_references_words(self):
        def hover(words, path=FILE):
            return self.ask_on("hover", words, path)["contents"]["value"]
        self.assertIn(r"a variable\: an int — \[Money\]\(x\)", hover("[所|持金"))
        self.assertIn("Reads: 1. Writes: 1.", hover("[所|持金"))
        self.assertIn("Its parameters", hover("par|ams"))
        self.assertIn("message", hover("- s|ay"))
        text = SHOP + "      - log: ${player.x} ${min(1.5, 2)} ${map.name}\n"
        for word, wanted in [("pla|yer", "player: an actor"), (".|x}", "x: an int"),
                             ("m|in(", "min: a real"), ("na|me}", "name: a text")]:
            found = self.ask_typed("hover", text.replace(word.replace("|", ""), word))
            self.assertIn(wanted, found["contents"]["value"])
        self.client.type(FILE, SHOP)
        for picture in hover("=he|ro"), hover("r|ed}", "game.yaml"):
            data = picture.split("base64,")[1].split(")")[0]
            self.assertEqual(base64.b64decode(data)[:4], b"\x89PNG")

    def test_definitions_are_found_in_other_files_and_in_libraries(self):
        self.assertEqual(self.places(self.ask_on("definition", "item.pr|ice")), [("game.yaml", 14)])
        self.assertEqual(self.places(self.ask_on("definition", "* co|unt")), [(FILE, 3)])
        [place] = self.ask_typed("definition", SHOP + "      - call: ui.title_s|creen(\n")
        text = self.client.ask("wolfling/libraryText", {"uri": place["uri"]})
        self.assertTrue(text[index_of(text, place["range"]["start"]):].startswith("title_screen:"))

    def test_references_keep_reads_writes_and_unrelated_templates_apart(self):
        found = self.ask_on("references", "self.h|p -=", "game.yaml",
                            context={"includeDeclaration": True})
        self.assertEqual(self.places(found), [("game.yaml", 17)] * 2)
        kinds = [x["kind"] for x in self.ask_on("documentHighlight", "sc|ore +=")]
        self.assertEqual(kinds, [3, 2])

    def test_the_outline_search_and_lenses(self):
        outline = [x["name"] for x in self.client.ask_at("documentSymbol", "game.yaml")]
        self.assertLessEqual({"score", "items.potion", "town.guard", "bat.self.hp"}, set(outline))
        found = self.client.ask("workspace/symbol", {"query": "[money]"})
        self.assertEqual(self.places(x["location"] for x in found), [("game.yaml", 7)])
        lenses = [[x["command"]["command"], *x["command"]["arguments"][1:]]
                  for x in self.client.ask_at("codeLens", "game.yaml")]
        self.assertIn(["wolfling.playFrom", "cave", "troll"], lenses)
        self.assertIn(["wolfling.runTest", "idles"], lenses)

    def test_expressions_are_coloured(self):
        tokens = self.client.tokens(FILE)
        self.assertEqual([word for _, word, _, declares in tokens if declares],
                         ["buy", "item", "count", "cost"])
        colours = {word: colour for _, word, colour, _ in tokens}
        self.assertEqual([colours[x] for x in ("所持金", "count", "price", "*", "1", "hero")],
                         ["variable", "parameter", "property", "operator", "number", "enumMember"])

    def test_rename_writes_was_and_keeps_comments_and_line_ends(self):
        (self.folder / "game.yaml").write_bytes(GAME.replace("\n", "\r\n").encode())
        texts = self.renamed("sc|ore +=", "得点")
        self.assertEqual(texts[FILE], SHOP.replace("score", "得点"))
        wanted = GAME.replace("score: 0", "得点: {value: 0, was: score}")
        self.assertEqual(texts["game.yaml"], wanted.replace("\n", "\r\n"))
        self.assertIn("  shop:\n", self.renamed("b|uy", "shop")[FILE])
        self.assertIn("rows: {easy: {was: calm}, angry: {}}",
                      self.renamed("ca|lm", "easy")["game.yaml"])

    def test_rename_takes_translations_along(self):
        (self.folder / "languages").mkdir()
        entry = 'msgid "𠮷 <icon=hero> ${所持金}"\nmsgstr "${所持金} 円 <icon=hero>"\n'
        (self.folder / "languages/ja.po").write_text(entry, encoding="utf-8")
        self.assertEqual(self.renamed("[所|持金", "gold")["languages/ja.po"],
                         entry.replace("所持金", "gold"))

    def test_rename_follows_a_text_that_is_looked_up_and_will_not_guess(self):
        text = SHOP + '  cry:\n    params: {noise: chime}\n    do: [sound: "${noise}"]\n'
        self.client.type(FILE, text)
        self.assertEqual(self.renamed("ch|ime", "bell", "game.yaml")[FILE],
                         text.replace("chime", "bell"))
        self.client.type(FILE, text.replace("sound:", "log:"))
        with self.assertRaisesRegex(Refusal, "also a plain text at 店 1.yaml:10"):
            self.renamed("ch|ime", "bell", "game.yaml")

    def test_rename_follows_a_text_that_a_name_is_compared_with(self):
        text = SHOP + """\
      - log: ${item.id == "potion"} ${map.name in ["cave", "town"]} ${this.name == "bat"}
"""
        self.client.type(FILE, text)
        for words, old in ("pot|ion:", "potion"), ("ca|ve:", "cave"), ("b|at:", "bat"):
            edited = self.renamed(words, "new", "game.yaml")
            self.assertEqual(edited[FILE], text.replace(old, "new"))

    def test_rename_gives_was_to_none_that_share_the_definition(self):
        self.client.type(FILE, "variables:\n  a: &zero {value: 0}\n  b: *zero\n")
        self.assertIn("c: {<<: &zero {value: 0}, was: a}\n  b: *zero\n",
                      self.renamed("|a: &", "c")[FILE])
        self.assertIn("c: {<<: *zero, was: b}", self.renamed("|b: *", "c")[FILE])

    def test_rename_refuses_what_would_change_the_game(self):
        for words, name, why in [("sc|ore +=", "cost", "change its meaning"),
                                 ("sc|ore +=", "most", "defined twice"),
                                 ("sc|ore +=", "a b", "letters"),
                                 ("- s|ay", "talk", "no name")]:
            with self.subTest(name), self.assertRaisesRegex(Refusal, why):
                self.renamed(words, name)
        with self.assertRaisesRegex(Refusal, "built-in library"):
            self.ask_typed("rename", SHOP + "      - call: ui.title_s|creen()\n", newName="x")

    def test_wrong_messages_are_answered_and_it_goes_on(self):
        for body, code in (b"{", -32700), (b"[1]", -32600), (b'{"id":2,"method":"no"}', -32601):
            self.client.send_bytes(body)
            while "error" not in (message := self.client.receive()):
                pass
            self.assertEqual(message["error"]["code"], code)
        for position in None, {"line": 1e99, "character": -4}, {"line": 5, "character": 14}, "x":
            self.client.ask_at("hover", FILE, position)
        self.assertIsNone(self.client.ask_at("hover", "file:///c%3A/nowhere/a.yaml"))
        self.assertIn("cost", self.offered("- if: |"))


unittest.main()
