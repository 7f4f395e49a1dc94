"""How soon the language server answers an author who is typing, on the wall clock."""
import re
import statistics
import sys
import time
from pathlib import Path

from large_costs import write_game
from rig import Bench, run

TESTS = Path(__file__).resolve().parents[1]
sys.path.append(str(TESTS / "lsp"))
from client import Client, position_of  # noqa: E402

WOLF_PROJECT = TESTS.parents[1] / "shared/wolf/samples/project-3x"
MEMORY_EDITS = 10_000


class Typist:
    """Types a new command into the largest file that has scripts."""

    def __init__(self, bench: Bench, game: Path) -> None:
        self.client = Client(bench.build / "tools/wolfling", game)
        command = re.compile(r"(?m)^ +- (?=say:|set:)")
        texts = {path: path.read_text(encoding="utf-8") for path in game.rglob("*.yaml")}
        path, self.text = max((x for x in texts.items() if command.search(x[1])),
                              key=lambda x: len(x[1]))
        self.path = path.relative_to(game).as_posix()
        found = command.search(self.text)
        assert found
        self.before, self.after = self.text[:found.end()], "\n" + self.text[found.start():]
        self.time_problems(0)

    def time_problems(self, edit: int) -> float:
        start = time.perf_counter()
        self.client.type(self.path, f"{self.before}log: ${{no_such_{edit}}}{self.after}")
        while f"no_such_{edit}" not in str(self.client.next_problems(self.path)):
            pass
        return 1000 * (time.perf_counter() - start)

    def time_completion(self) -> float:
        typed = self.before + "wait_until: player."
        position = position_of(typed, len(typed))
        start = time.perf_counter()
        self.client.type(self.path, typed + self.after)
        items = self.client.ask_at("completion", self.path, position)
        took = 1000 * (time.perf_counter() - start)
        assert "facing" in [item["label"] for item in items]
        self.client.next_problems(self.path)
        return took

    def resident_bytes(self) -> int:
        status = Path(f"/proc/{self.client.process.pid}/status").read_text()
        return 1024 * int(status.split("VmRSS:")[1].split()[0])


def typing(bench: Bench) -> None:
    games = {"at scale 1": write_game(bench.scratch / "typed", 1)}
    if WOLF_PROJECT.is_dir():
        games["imported"] = bench.scratch / "imported"
        run(bench.wolfling("import", WOLF_PROJECT, "-o", games["imported"]))
    for where, game in games.items():
        typist = Typist(bench, game)
        times = [(typist.time_completion(), typist.time_problems(edit + 1)) for edit in range(15)]
        completion, problems = map(statistics.median, zip(*times))
        bench.report(f"typing, {where}: ms until completion", completion, 50, True, typist.path)
        bench.report(f"typing, {where}: ms until the problems", problems, 300, True, "")
        typist.client.close()

    typist = Typist(bench, TESTS.parent / "games/berry-rush")
    sizes = []
    for edit in range(MEMORY_EDITS):
        typist.client.type(typist.path, f"{typist.before}log: ${{no_such_{edit}}}{typist.after}")
        typist.client.ask_at("codeLens", typist.path)
        if edit + 1 in (MEMORY_EDITS // 10, MEMORY_EDITS):
            sizes.append(typist.resident_bytes())
    bench.report("memory after 10,000 edits against 1,000", sizes[1] / sizes[0], 1.05, True,
                 f"{sizes[1] / 1e6:.0f} MB")
    typist.client.close()
