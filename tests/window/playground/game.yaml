# Logs all that the window tests do to it.
id: playground
title: Playground 遊び場
screen: [160, 96]
start: {map: yard, at: [1, 2]}
player:
  sprite: "#f0e0c0"
buttons:
  options: o
  leave: f1

variables:
  was_fullscreen: false

tilesets:
  plain:
    tiles:
      ".": {color: "#284828"}
      "#": {color: "#808080", pass: solid}

maps:
  yard:
    tileset: plain
    layers:
      - rows: |
          ##########
          #........#
          #........#
          #........#
          #........#
          ##########
    events:
      sign:
        at: [5, 2]
        sprite: "#e04040"
        solid: true
        on_action:
          - log: reading
          - choice:
              - option: Walk on
              - option: サイコロを振る
                do:
                  - log: rolled ${random(1, 1000000)} in frame ${frame}

commons:
  report:
    trigger: parallel
    do:
      - if: frame == 1
        then:
          - log: jump is ${key_names("jump")}
      - if: player.x == 72 and held("right")
        then:
          - log: at the sign
          - wait_until: not held("right")
          - log: let go
      - if: released("down")
        then:
          - log: down
      - if: pressed("jump")
        then:
          - log: jumped
      - if: pressed("click")
        then:
          - log: clicked ${mouse.x} ${mouse.y}
      - if: fullscreen != was_fullscreen
        then:
          - set: was_fullscreen = fullscreen
          - log: fullscreen ${fullscreen}
      - if: pressed("options")
        then:
          - log: press a key
          - rebind: jump
            frames: 0
          - log: jump is ${key_names("jump")}
      - if: pressed("leave")
        then:
          - quit
