# Every picture of the game keeps to these colours, the PNG files too.

palettes:
  summit:
    k: "#1e1a2e"    # ink
    d: "#38345a"    # dark slate
    e: "#5a5a86"    # slate
    f: "#8e92b4"    # light slate
    c: "#c8d2e6"    # frost
    w: "#fff8ec"    # white
    r: "#e0484c"    # red
    R: "#962c48"    # dark red
    p: "#f59a9a"    # pink
    o: "#f08a3c"    # orange
    y: "#ffd45a"    # yellow
    s: "#f7c9a0"    # skin
    t: "#c98f5a"    # tan
    n: "#8f5a3c"    # brown
    N: "#5a3838"    # dark brown
    l: "#a8d860"    # lime
    g: "#5cab52"    # green
    h: "#35794f"    # dark green
    H: "#234a44"    # pine
    a: "#8fe0ea"    # aqua
    b: "#4a9ce0"    # blue
    B: "#33569e"    # dark blue
    v: "#a070d0"    # violet
    V: "#623e94"    # dark violet
