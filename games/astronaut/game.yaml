# Astronaut: a tiny platformer. Walk with left and right, jump, and gather the three crystals.
# The pictures are in art.yaml, and the tests in tests.yaml.
format: 1
id: astronaut
title: Astronaut
screen: [128, 128]
tile: 8
background: "#141830"
start: {map: moon, at: [2, 13]}

player:
  sprite: astronaut
  movement:
    kind: platformer
    speed: 1           # pixels a frame
    jump_speed: 1.5    # every jump rises this fast...
    jump_frames: 10    # ...for this many frames, however long the button is held,
    gravity: 1
    held_gravity: 1
    max_fall: 1        # and then falls 1 pixel a frame
  parallel:            # this runs in every frame
    - if: player.just_jumped
      then:
        - sound: hop

variables:
  crystals: 0

templates:
  crystal:
    sprite: crystal
    box: [4, 6]
    on_hit:            # this runs when the astronaut touches it
      - set: crystals += 1
      - sound: chime
      - if: crystals == 3
        then:
          - jingle: fanfare
      - erase

sounds:
  hop: {notes: g4>g5, seconds: 0.15, wave: triangle, sustain: 20}
  chime: {notes: e6 b6:3, seconds: 0.3, wave: bell}
  fanfare: {notes: . c5 e g c6 . g5 c6:4, seconds: 1.2, duty: 25}

# Each character is one tile of 8 by 8 pixels: art.yaml says which. Change them and play again!
# A jump is 15 pixels high, so it clears one tile but not two.
maps:
  moon:
    tileset: moon
    layers:
      - rows:
          - "  .      *    . "
          - "      .      E  "
          - " *         .    "
          - "        .       "
          - " c             *"
          - " ==        *    "
          - "    ==        . "
          - "       ==       "
          - ".         ===  c"
          - "     .        =="
          - "   *         =  "
          - "           ==   "
          - "R      ##       "
          - "r     #%%#   c  "
          - "######%%%%######"
          - "%%%%%%%%%%%%%%%%"
