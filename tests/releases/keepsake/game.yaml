# Stores one of everything that outlives a run, and logs it. make.py plays it with real keys.
id: keepsake
title: Keepsake
screen: [160, 96]
start: {map: yard, at: [1, 2]}
player:
  sprite: "#f0e0c0"
buttons:
  earn: "1"
  options: "2"
  write: "3"
  read: "4"
  leave: f1

variables:
  coins: 0
  best: {value: 0, lasts: always}
  fastest: {value: 99.5, lasts: always}
  cleared: {value: false, lasts: always}
  名前: {value: "", lasts: always}
  scores: {value: [[1], [2]], lasts: always}
  favourite: {type: medals, value: none, lasts: always}
  engraved: {type: medals, value: none, lasts: always}

tables:
  medals:
    fields: {owner: ""}
    writable: [owner]
    rows:
      silver: {}
      gold: {}

tilesets:
  plain:
    tiles:
      ".": {color: "#284828"}
      "#": {color: "#808080", pass: solid}

maps:
  yard:
    title: The Yard
    tileset: plain
    layers:
      - rows: |
          ##########
          #........#
          #........#
          #........#
          ##########

commons:
  earn:
    do:
      - set: coins += random(1, 1000)
      - set: [best += coins, fastest /= 3.0, cleared = true]
      - set: [名前 += "狼 é", favourite = medals.gold, engraved = copy(medals.silver)]
      - set: engraved.owner = "No. " + text(coins)
      - call: push(scores, [coins, -best])
      - log: earned ${coins}

  options:
    do:
      - log: press a key
      - rebind: jump
        frames: 0
      - bind: attack
        keys: [v, mouse_right, pad_r1]
      - set: [music_volume -= 35, sound_volume -= 60, language = "ja"]
      - log: jump is ${key_names("jump")}

  listen:
    trigger: parallel
    do:
      - if: frame == 1
        then:
          - log: begun with ${best}
      - if: pressed("earn")
        then:
          - call: earn()
      - if: pressed("options")
        then:
          - call: options()
      - if: pressed("write")
        then:
          - save: 1
            summary: ${名前} has ${coins}
          - log: saved ${just_loaded} ${coins}
      - if: pressed("read")
        then:
          - load: 1
      - if: pressed("jump")
        then:
          - log: jumped
      - if: pressed("click")
        then:
          - log: clicked ${mouse.x} ${mouse.y}
      - if: pressed("leave")
        then:
          - quit

  report:
    trigger: parallel
    do:
      - wait_until: fullscreen
      - log: fullscreen
      - wait_until: not fullscreen

  engraving:
    returns: text
    do:
      - if: engraved == none
        then:
          - return: '""'
      - return: engraved.owner
