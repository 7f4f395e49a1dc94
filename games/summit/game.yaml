# Summit: a penguin takes one parcel to the top of a mountain.
#
#   game.yaml     the settings, the hero and the story
#   foothills.yaml, cliffs.yaml, peak.yaml      the three stages
#   tiles.yaml    what their characters stand for
#   things.yaml   enemies, lifts and ledges
#   sounds.yaml   effects and music, written as notes
#   art/          the pictures
#   tests.yaml    run them with `wolfling test games/summit`

format: 1
id: summit
title: Summit
use: [ui, action]
screen: [320, 180]
camera: {dead_zone: [16, 32], look_ahead: [24, 0]}
start: {map: foothills, at: [5, 11], facing: right}

constants:
  grip: 0.3                                        # how fast the hero starts and stops
  grip_on_ice: 0.04
  all_coins: 68

variables:
  tumbles: 0

player:
  template: action.hero
  sprite: pim
  box: [10, 14]
  movement:
    kind: platformer
    speed: 1.7
    air_accel: 0.2
    climb_speed: 1.2
    wall_slide_speed: 1.2
    wall_jump_speed: 2.2
  self: {hp: 3, max_hp: 3, recoil: 1.5, on_defeat: lose}
  parallel:
    - set: this.accel = grip
    - if: touches_tile(this, "ice")
      then:
        - set: this.accel = grip_on_ice
    - if: this.just_jumped
      then:
        - sound: jump
    - if: this.just_jumped or this.just_landed
      then:
        - {burst: powder, on: this, at: [0, 0]}
    - if: this.wall_side != "" and this.vy > 0 and frame % 6 == 0
      then:
        - {burst: powder, on: this, at: [5 if this.wall_side == "right" else -5, -4]}

particles:
  powder: {count: 7, life: 20, direction: 270, spread: 160, speed: 0.9, gravity: 0.04, drag: 60}
  rubble: {count: 24, life: 40, area: [30, 6], direction: 90, speed: 0.4, gravity: 0.1, color: "#a08878"}
  snow: {count: 120, life: 300, area: screen, direction: 110, spread: 20, speed: 0.8, sway: 6, size: [1, 1]}

commons:
  opening:
    trigger: auto
    when: not ui.started
    do:
      - call: ui.title_screen()
      - wait: 30
      - {show: parcel, sprite: parcel, on: player, anchor: bottom, at: [0, -18], frames: 15}
      - say: One parcel left in the sack. "To the Yeti, Top of the Mountain. Urgent."
        speaker: Pim
        position: top
      - {say: "They do know that I can't fly?", speaker: Pim, position: top}
      - hide: parcel
      - {start: announce(), on: player}

  announce:
    do:
      - call: ui.notice(map.title)

  lose:
    do:
      - set: tumbles += 1
      - call: ui.game_over(retry = true)
      - call: action.respawn()

  ending:
    do:
      - let: [yeti = event("yeti"), seconds = frame / 60]
      - {music: none, frames: 60}
      - wait_until: player.on_ground
      - {walk: player, to: [100, 7]}
      - {show: parcel, sprite: parcel, on: player, anchor: bottom, at: [0, -18], frames: 15}
      - {say: Parcel for the Yeti! It says urgent., speaker: Pim}
      - {show: parcel, at: [24, -14], frames: 30, ease: in_out}
      - hide: parcel
      - set: [yeti.animation = "glad", action.show_hud = false]
      - sound: action.treasure
      - {say: My tea! And just in time. I never watch the lights without it., speaker: Yeti}
      - music: lights
      - {show: aurora, image: art/aurora.png, at: [0, -14], blend: add, opacity: 70, frames: 150}
      - wait: 90
      - {say: "Oh.", speaker: Pim}
      - {say: Stay for a cup. Then I will lend you my sledge., speaker: Yeti}
      - say: |-
          Delivered in ${ui.clock(seconds)}
          <icon=action.coin> ${action.coins} of ${all_coins}
          Tumbles: ${tumbles}
      - call: ui.roll_credits("Signed for")
      - call: ui.return_to_title()

extend:
  action.hp_per_heart: 1
  ui.logo: logo
  ui.title_picture: title
  ui.title_music: lights
  ui.ink: "#1e1a2e"
  ui.shade: "#1e1a2ec0"
  ui.accent: "#ffd45a"
  ui.controls:
    rows:
      jump: {button: jump, name: Jump}
  ui.credits:
    rows:
      - {heading: Carried by, names: [Pim]}
      - {heading: Ordered by, names: [The Yeti]}
      - {heading: Delayed by, names: [Beetles, Crows, Hedgehogs]}
      - {heading: Made with, names: [Wolfling]}

skins:
  default: {background: "#1e1a2ef0", border: "#8fe0ea", color: "#fff8ec", accent: "#ffd45a"}
