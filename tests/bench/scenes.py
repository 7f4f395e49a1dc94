"""The games that the benchmarks of scale are run on, as the text of a game.yaml."""
import math
import random
import struct
import textwrap

TILES = """
palettes:
  plain: {a: "#406030", b: "#608040"}
tilesets:
  plain:
    palette: plain
    tiles:
      ".": {pixels: "%s"}
      "k": {pixels: "%s"}
sprites:
  ball: {palette: plain, pixels: "%s"}
"""


def art() -> str:
    opaque = "\\n".join(["ab" * 8] * 16)
    keyed = "\\n".join(["....abababab...."] * 16)
    return TILES % (opaque, keyed, keyed)


def field(width: int, height: int, layers: str) -> str:
    text = "maps:\n  field:\n    tileset: plain\n    layers:\n"
    for tile in layers:
        text += "      - rows: |\n" + textwrap.indent((tile * width + "\n") * height, " " * 10)
    return text


def walk(width: int, height: int) -> str:
    """One walker in the middle of a map."""
    start = f"start: {{map: field, at: [{width // 2}, {height // 2}]}}\n"
    return start + art() + field(width, height, ".k")


def crowd(count: int) -> str:
    """Actors that bounce about and feel each other, one for every four cells."""
    side = round(math.sqrt(count * 4))
    return f"""
screen: [16, 16]
start: {{map: field, at: [0, 0]}}
variables: {{hits: 0}}
templates:
  ball:
    box: [8, 8]
    on_hit: [set: hits += 1]
    parallel:
      - set: ["this.vx = random(-2, 2)", "this.vy = random(-2, 2)"]
      - wait: random(20, 60)
commons:
  fill:
    trigger: parallel
    when: frame == 0
    do:
      - repeat: {count}
        do:
          - call: spawn("ball", random(8, {side * 16 - 8}), random(8, {side * 16}))
""" + art() + field(side, side, ".")


def sprites() -> str:
    """640 x 480, three full layers and 2,000 sprites."""
    return """
screen: [640, 480]
start: {map: field, at: [0, 0]}
templates:
  ball: {sprite: ball}
commons:
  fill:
    trigger: parallel
    when: frame == 0
    do:
      - repeat: 2000
        do:
          - call: spawn("ball", random(8, 632), random(16, 480))
""" + art() + field(40, 30, ".kk")


def story(commands: int) -> str:
    """Commons of twenty commands each, of the kinds that stories are made of."""
    text = "variables: {gold: 0, flags: {list: int, size: 100}, name: Wolf}\ncommons:\n"
    for i in range(commands // 20):
        text += f"""\
  scene_{i}:
    params: {{price: {i % 90}}}
    self: {{visits: 0}}
    do:
      - set: self.visits += 1
      - let: cost = price * 2 + flags[{i % 100}]
      - say: Welcome to shop {i}, traveller.
      - if: gold >= cost and self.visits < 9
        then:
          - say: That will be ${{cost}} gold, ${{name}}.
          - set: gold -= cost
          - set: flags[{i % 100}] = 1
          - wait: 10
        else:
          - say: Come back when you have {i % 90} gold.
          - return
      - for: step
        from: 1
        to: 3
        do:
          - set: player.x += step
          - wait: 1
      - let: luck = random(0, 9)
      - if: luck == 0
        then:
          - call: scene_{i // 2}(price + 1)
          - log: lucky at {i}
      - set: gold = max(gold, 0)
      - set: player.facing = "down"
      - wait: 2
"""
    return text


def slides(count: int, frames_each: int) -> str:
    """Shows p0.png, p1.png and so on, each in place of the one before."""
    text = "screen: [640, 480]\ncommons:\n  slides:\n    trigger: auto\n    do:\n"
    for i in range(count):
        text += f"      - {{show: slide, image: p{i}.png}}\n      - wait: {frames_each}\n"
    return text


def variables(count: int, seed: int) -> str:
    """The same variables in an order that the seed decides. The first frame changes them all."""
    text = "id: variables\nallow: [unused-variable]\nvariables:\n"
    text += "".join(f"  v{i}: 0\n" for i in random.Random(seed).sample(range(count), count))
    text += "commons:\n  fill:\n    trigger: parallel\n    when: frame == 0\n    do:\n"
    return text + "".join(f"      - set: v{i} = {i + 1}\n" for i in range(count))


def storm() -> str:
    """640 x 480 in the dark, with 40 lights, 8,000 drops of rain and a stream of 2,000 sparks."""
    return """
screen: [640, 480]
start: {map: field, at: [0, 0]}
lights:
  lamp: {radius: 48, flicker: 30}
particles:
  rain: {count: 8000, area: screen, direction: 100, speed: 9, size: [1, 8], points: true}
  sparks: {count: 2000, life: 2, area: [600, 400], sprite: ball, blend: add}
templates:
  lamp: {light: lamp}
commons:
  fill:
    trigger: parallel
    when: frame == 0
    do:
      - {show: sparks, particles: sparks, anchor: center}
      - weather: rain
      - repeat: 40
        do:
          - call: spawn("lamp", random(8, 632), random(16, 480))
      - {darkness: "#303050", frames: 0}
""" + art() + field(40, 30, ".")


def painted_map() -> str:
    """The map `big`: 200 x 200 cells from a sheet of 2,000, on a full layer and two sparse ones."""
    dice = random.Random(1)
    text = "tilesets:\n  big: {sheets: {a: big.bmp}}\n"
    text += "maps:\n  big:\n    tileset: big\n    layers:\n"
    for share in 1, 0.3, 0.1:
        text += "      - cells: |\n"
        for _ in range(200):
            words = [f"a{dice.randrange(2000)}" if dice.random() < share else "--"
                     for _ in range(200)]
            text += " " * 10 + "".join(f"{word:6}" for word in words).rstrip() + "\n"
    return text


def sheet() -> bytes:
    """A BMP of 8 x 250 tiles of 16 pixels."""
    pixels = random.Random(1).randbytes(128 * 4000 * 3)
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, 128, 4000, 1, 24)
    return header + pixels
