"""A real editor can use the server: Neovim, set up with the manual's own lines.

usage: neovim.py BIN_DIR

neovim.lua does the typing. The game is a sample with CRLF, in a folder with a Japanese name.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PROGRAMS = Path(sys.argv[1]).resolve()

# 𠮷 is two units of UTF-16 and four bytes, so a column after it shows any wrong count.
PURSE = """\
variables:
  所持金: {type: int, value: 0, title: 財布の中身}
"""
SHOP = """\
commons:
  買い物:
    do:
      - set: 所持金 += 10
      - say: 𠮷田さんは${所持金}円を持っている。所持金は大切だ。
tests:
  shopping:
    do:
      - start: 買い物()
      - wait: 1
      - assert: 所持金 == 10
"""


def setup_lines(page):
    return re.search(r"^```lua\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)[1]


def with_crlf(text):
    return text.replace("\n", "\r\n").encode()


def contents(game):
    return {str(path.relative_to(game)): path.read_bytes()
            for path in game.rglob("*") if path.is_file()}


class Neovim(unittest.TestCase):
    def test_both_manuals_give_the_same_lines(self):
        self.assertEqual(setup_lines("docs/ja/writing.md"), setup_lines("docs/writing.md"))

    def test_editing_a_game(self):
        home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        game = shutil.copytree(ROOT / "games/berry-rush", home / "私の ゲーム")
        (game / "財布.yaml").write_text(PURSE, "utf-8")
        (game / "店.yaml").write_text(SHOP, "utf-8")
        for path in game.rglob("*.yaml"):
            path.write_bytes(with_crlf(path.read_text("utf-8")))
        before = contents(game)
        (home / "init.lua").write_text(setup_lines("docs/writing.md"), "utf-8")
        environment = {"HOME": str(home), "LANG": "C.UTF-8",
                       "PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"}

        def run(*words):
            result = subprocess.run(words, cwd=home, env=environment, timeout=120, text=True,
                                    stdin=subprocess.DEVNULL, capture_output=True)
            printed = result.stdout + result.stderr
            logs = "".join(path.read_text("utf-8") for path in home.rglob("lsp.log"))
            self.assertEqual(result.returncode, 0, printed + logs)
            return printed

        self.assertIn("Every step passed.", run("nvim", "--headless", "-n", "-u", "init.lua",
                                                game / "店.yaml", "-S", HERE / "neovim.lua"))

        after = contents(game)
        purse = after.pop("財布.yaml").decode()
        self.assertIn("お金:", purse)
        self.assertRegex(purse, r"was: \[?所持金")
        self.assertNotRegex(purse, r"(?<!\r)\n|\r(?!\n)")
        # The name in the message's own words is not the variable.
        self.assertEqual(after.pop("店.yaml").decode(),
                         with_crlf(re.sub("所持金(?!は)", "お金", SHOP)).decode())
        self.assertEqual(after, {name: before[name] for name in before.keys()
                                 - {"財布.yaml", "店.yaml"}})
        self.assertIn("1 passed, 0 failed", run("wolfling", "test", game, "shopping"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
