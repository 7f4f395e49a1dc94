# Berry Rush: eat all the berries that you can in a minute.
#
#   game.yaml     the settings, the hero, and the numbers to tune
#   things.yaml   berries, mushrooms and hedgehogs
#   round.yaml    the title, the clock and the result
#   meadow.yaml   the level
#   sounds.yaml   effects and music, written as notes
#   art/          every picture, written as letters
#   tests.yaml    run them with `wolfling test games/berry-rush`

format: 1
id: berry-rush
title: Berry Rush
screen: [320, 180]
start: {map: meadow, at: [8, 16], facing: right}
camera: {dead_zone: [16, 72]}
window_sounds: {move: tick, accept: blip}

player:
  sprite: cub
  movement: {kind: platformer, accel: 0.25}       # `become`, below, sets its size and speed

constants:
  round_seconds: 60
  star_scores: [60, 130, 210]          # what one, two and three stars take

enums:
  phases: [title, countdown, play, result]

variables:
  score: 0
  best: {type: int, value: 0, lasts: always}       # kept when the game is closed
  seconds_left: 0
  phase: phases.title
  size: {type: sizes, value: cub}      # a row of the table below

tables:
  # From each `score` on, the hero is bigger, runs faster and jumps higher.
  sizes:
    fields: {score: 0, name: "", width: 0, height: 0, speed: 0.0, jump: 0.0}
    rows:
      cub:       {score: 0,  name: Cub,       width: 12, height: 14, speed: 1.5,  jump: 5.0}
      youngster: {score: 25, name: Youngster, width: 16, height: 18, speed: 1.75, jump: 5.3}
      wolf:      {score: 75, name: Wolf,      width: 22, height: 24, speed: 2.0,  jump: 5.8}

commons:
  # Gives the hero the body of one row of `sizes`. Each row has a sprite of the same name.
  become:
    params: {body: {type: sizes}}
    do:
      - set:
          - size = body
          - player.sprite = body.id
          - player.width = body.width
          - player.height = body.height
          - player.speed = body.speed
          - player.jump_speed = body.jump

  # `trigger: parallel` runs a common in every frame, beside everything else.
  grow:
    trigger: parallel
    do:
      - for: body
        in: sizes
        do:
          - if: score >= body.score and body.index > size.index
            then:
              - call: become(body)
              - sound: grow
              - {flash: white, on: player, frames: 30, wait: false}
              - {shake: 2, wait: false}

  jump_sound:
    trigger: parallel
    do:
      - wait_until: player.pose != "jump"
      - wait_until: player.pose == "jump"
      - if: held("jump")               # not thrown by a mushroom or a hedgehog
        then:
          - sound: jump
