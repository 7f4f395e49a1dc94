# All the art is drawn with these letters, one for each pixel; `.` is clear.
# Change a colour here, and it changes everywhere.

palettes:
  meadow: {
    k: "#2b2140", w: "#fff8ec",                                 # outlines and highlights
    d: "#5f6890", f: "#8f9bc0", l: "#bcc6e0",                   # fur
    R: "#a82848", r: "#e8404f", p: "#ff9eb0",                   # reds
    B: "#4038a8", b: "#6070f0", c: "#cfe6fa",                   # blues
    o: "#f09430", y: "#ffd84a",                                 # golds
    e: "#235c48", G: "#3f9a4c", g: "#74c850", h: "#bce868",     # leaves
    n: "#4e2c30", T: "#8a5238", t: "#b4764a", u: "#e0ac70",     # earth and wood
    M: "#8ab0e0", m: "#a2c4ec", i: "#72b4c0", I: "#62ac98", j: "#88c8a4",   # far away
  }
