# Tomato: walk in eight directions and pick the tomato, which pops up again somewhere else.
# The pictures are in art.yaml, and the tests in tests.yaml.
format: 1
id: tomato
title: Tomato
screen: [128, 128]
tile: 8
fps: 30
start: {map: garden, at: [8, 8]}

player:
  sprite: gardener
  movement:
    kind: free                 # seen from above, and not tied to the grid
    speed: 1                   # pixels a frame
    even_diagonals: false      # a whole pixel each way on a diagonal too

variables:
  picked: 0

sounds:
  pop: {notes: c5>g5 c6:2, seconds: 0.18, duty: 25, sustain: 10}

maps:
  garden:
    tileset: garden
    background: "#58a048"
    layers:
      - rows:                  # each character is one tile: art.yaml says which
          - "################"
          - "#              #"
          - "#  ,      *  , #"
          - "#       ,      #"
          - "# *            #"
          - "#     ,     ,  #"
          - "#              #"
          - "# ,       ,  * #"
          - "#     *        #"
          - "#              #"
          - "#   ,      ,   #"
          - "#        *     #"
          - "# *            #"
          - "#      ,     , #"
          - "#  ,           #"
          - "################"
    events:
      tomato:
        at: [4, 4]
        sprite: tomato
        layer: below           # always drawn under the gardener
        on_start:              # this runs once, when the game begins
          - show: score
            live: Picked ${picked}
            at: [10, 8]
            outline: "#284828"
        parallel:              # this runs in every frame
          - if: distance(player, this) < 4
            then:
              - sound: pop
              - set: picked += 1
              - set: this.x = random(12, 116)      # anywhere inside the hedge
              - set: this.y = random(28, 120)
