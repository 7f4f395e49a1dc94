#!/usr/bin/env python3
"""A small WOLF RPG Editor project: village.py 2|3.1|3.6 FOLDER"""
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

wolf = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("editor.py"))))

SELF, CSELF, V, S = 1100000, 1600000, 2000000, 3000000
TRICKY = "../${gold} <color=red>: #\"'\\\\ ソ\n- quit"
TILES = {".": 1, "#": 2, "=": 3, "T": 4, "~": 200000, " ": 100000}


def commons(editor):
    pay = [
        (103, [], ["Takes the price of an item.\nallow: anything"]),
        (250, [9, CSELF, 9, 0x51200, CSELF + 10], ["", "道具", "", "値段"]),  # Its numbers are stale.
        (250, [0, 0, 0, 0x20, CSELF + 10], ["", "", "", ""]),
        (250, [1, CSELF, 0, 0x10, 1], ["", "", "", ""]),
        (122, [CSELF + 6, 0], ["\\cself[5]: \\udb[0:\\cself[0]:0]"]),
    ]
    look_around = [
        (121, [CSELF + 10, 1000000001, 0, 4]),
        (121, [CSELF + 11, CSELF + 10, 0, 0x20]),
        (250, [0, -1, 0, 0x1200, CSELF + 12]),
        (250, [1, -1, 0, 0x1000, CSELF + 13]),
        (250, [0, 1, -3, 0x1200, CSELF + 5]),
        (250, [0, 0, 0, 0x21200, CSELF + 6], ["", "", "鍵", ""]),
        (122, [S, 0], ["払"]),
        (300, [0, 0x1001011, 0, 0, CSELF + 7], ["\\s[0]う", "again"]),
        (
            106,
            [],
            ["\\cself[11] \\cself[12] \\cself[13] \\cself[5] \\cself[6] \\cself[7] \\cdb[0:0:0]"],
        ),
        (250, [0, 0, -2, 0, 0]),
        (106, [], ["\\cdb[0:0:0]"]),
    ]
    return [
        editor.common(0, "払う", pay, inputs=(1, 1), names={0: "道具番号", 10: "値段"}, result=6),
        editor.common(1, "look around", look_around),
        editor.common(
            2,
            TRICKY,
            [(101, [], [TRICKY]), (212, [], [TRICKY]), (122, [S + 1, 0], [TRICKY])],
            names={0: TRICKY},
        ),
        editor.common(3, "clock", [(121, [V + 1, 1, 0, 0x100])], trigger=3),
        editor.common(4, "", []),
    ]


def square(editor):
    sell = [
        (101, [], ["\\c[1]\\udb[0:1:0]\\c[0]はいかが？"]),
        (102, [2], ["はい", "いいえ"]),
        (401, [2]),
        (300, [0, 0x1001011, 1, 0, S], ["払う", "毎度"]),
        (121, [SELF, 1, 0, 0]),
        (140, [0x20, 0, 0, 0]),
        (0,),
        (401, [3]),
        (0,),
        (421, [0]),
        (106, [], ["cancelled"]),
        (0,),
        (499,),
    ]
    leave = [
        (101, [], ["\\s[0] \\udb[0:1:2]"]),
        (201, [-1], [], (4, [[29, 5], [1]])),
        (173, [-2, 0]),
    ]
    door = [(130, [-1, 1, 1, 1, 0x20]), (211, [500001, 0])]
    return editor.map(
        [
            ["######", "#....#", "#.~~.#", "######"],
            ["      ", "    T ", "  =   ", "      "],
            ["      "] * 4,
        ],
        TILES,
        [
            editor.event(
                3,
                "商人",
                (3, 1),
                editor.page(sell, image="charachip\\WALKER.png"),
                editor.page(leave, image="CharaChip/gone.png", when=(SELF, 1)),
            ),
            editor.event(7, "", (4, 2), editor.page(door, trigger=3)),
        ],
    )


def project(version):
    editor = wolf.Editor(version)
    system = [("", {}, {})] * 15
    system[0] = (
        "マップ設定",
        {"file": "", "BGM": -1, "BGS": -1},
        {"広場": ["MapData/Square.mps", -1, -1], "家": ["MapData/house.mps", -1, -1]},
    )
    system[3] = (
        "SE",
        {"file": "", "volume": 100, "pitch": 100},
        {"coin": ["SE/coin.wav", 80, 100]},
    )
    system[7] = ("位置", {"map": 0, "x": 0, "y": 0}, {"start": [0, 1, 1]})
    system[12] = ("色", {"r": 0, "g": 0, "b": 0}, {"#0": [255, 255, 255], "#1": [255, 0, 0]})
    system[14] = ("変数名", {}, {"gold": [], "歩数 [x1]": [], TRICKY: []})
    databases = {
        "DataBase": [
            (
                "道具",
                {"名前": "", "値段": 0, "説明": ""},
                {"薬草": ["薬草", 10, TRICKY], "鍵": ["古い鍵", 25, "残り\\cdb[0:0:0]"]},
            )
        ],
        "CDataBase": [("財布", {"所持金": 7}, {"main": [100]}), ("持ち物", {"数": 0}, {"#0": [0]})],
        "SysDatabase": system,
    }
    colors = [(0, 0, 0), (0, 160, 0), (128, 128, 128), (160, 96, 0), (0, 80, 0)] + [(0, 0, 0)] * 3
    files = {
        "Data/BasicData/Game.dat": editor.settings("村: 試作", "CharaChip/walker.png"),
        "Data/BasicData/CommonEvent.dat": editor.common_events(commons(editor)),
        "Data/BasicData/TileSetData.dat": editor.tilesets(
            "MapChip/base.png", "MapChip/water.png", 15, [0x200, 0, 15, 0, 0x210]
        ),
        "Data/MapData/Square.mps": square(editor),
        "Data/MapData/House.mps": editor.map([["...", "..."]] * 3, TILES, []),
        "Data/MapChip/base.png": wolf.png(128, 16, lambda x, y: colors[x // 16]),
        "Data/MapChip/water.png": wolf.png(32, 80, lambda x, y: (0, x // 16 * 80, 255 - y)),
        "Data/CharaChip/walker.png": wolf.png(
            48, 64, lambda x, y: (255, x // 16 * 80, y // 16 * 60)
        ),
        "Data/SE/coin.wav": wolf.wav(8),
        "pay.common": editor.exported(commons(editor)[:1]),
    }
    for name, tables in databases.items():
        (
            files[f"Data/BasicData/{name}.dat"],
            files[f"Data/BasicData/{name}.project"],
        ) = editor.database(tables)
    return files


if __name__ == "__main__":
    for path, data in project(sys.argv[1]).items():
        (Path(sys.argv[2]) / path).parent.mkdir(parents=True, exist_ok=True)
        (Path(sys.argv[2]) / path).write_bytes(data)
