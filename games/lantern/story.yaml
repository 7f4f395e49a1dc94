constants:
  night: "#a8a8e4"

variables:
  flame_stolen: false
  flame_home: false
  cat_found: false

cast:
  mina: {name: Mina, face: mina_face}
  bram: {name: Bram, face: bram_face}
  oda: {name: Oda, face: oda_face}
  pip: {name: Pip, face: pip_face}
  finch: {name: Old Finch, face: fisher_face}
  hazel: {name: Hazel, face: innkeeper_face}
  holt: {name: Watchman Holt, face: watchman_face}
  queen: {name: Moth Queen, face: queen_face}

templates:
  companion: {template: rpg.follower, tags: [companion]}
  flying_queen: {sprite: small_queen, ghost: true, layer: above, movement: {speed: 2.5}}
  mothling: {sprite: mothling, ghost: true, layer: above, movement: {behavior: wander, range: 3, rest: 10}}

commons:
  # Runs whenever a map is entered.
  arrive:
    trigger: parallel
    static:
      done: {value: false, lasts: visit}
    do:
      - wait_until: not done
      - set: done = true
      - if: flame_stolen and not flame_home
        then:
          - call: set_the_light()
          - call: ui.notice(map.title)

  set_the_light:
    do:
      - {show: lamplight, sprite: glow, on: player, anchor: center, at: [0, -8], blend: add, opacity: 45}
      - if: map.name in ["village", "moor"]
        then:
          - {tint: "${night}", frames: 0}
        else:
          - {tint: clear, frames: 0}

  opening:
    trigger: auto
    when: not ui.started
    do:
      - call: ui.title_screen()
      - call: rpg.join_party(mina)
      - let: skipped = ui.skippable(the_lighting)
      - call: rpg.join_party(bram, from = event("bram"))
      - if: skipped
        then:
          - set: flame_stolen = true
          - {teleport: village, at: square, reenter: true}
      - sound: rpg.treasure
      - say: Bram joins you.<br>${key_name("ok")} talks, and ${key_name("menu")} opens the menu.
      - music: hearth

  the_lighting:
    do:
      - wait: 40
      - say: Each autumn, Emberwick lights its Great Lantern, and the flame keeps the moor's cold things away until spring.
      - {walk: player, to: [11, 9]}
      - {move: player, route: [face up]}
      - oda: There you are, Mina. My hands shake too much this year. You light it.
      - call: ui.emote(player)
      - mina: Me? With everybody watching?
      - {move: player, route: [up]}
      - call: light_the_lantern()
      - oda: First try! It took me four.
      - call: the_theft()
      - oda: That flame came down from my grandmother's grandmother. No other will do.
      - bram: It flew north, to the Old Beacon. I take the goats up that way.
      - mina: I lit it. I'll fetch it back.
      - {walk: event("bram"), to: [11, 9]}
      - bram: Not by yourself, you won't.

  light_the_lantern:
    do:
      - sound: whoosh
      - set: event("great_lantern").animation = "lit"
      - {flash: "#ffd866", frames: 40}

  the_theft:
    do:
      - {music: none, frames: 40}
      - sound: wings
      - {shake: 2, frames: 50}
      - call: ui.emote(event("bram"), "?")
      - bram: Is that... wings?
      - let: moth = spawn("flying_queen", event("great_lantern").x, -16)
      - sound: wings
      - {move: moth, route: [down 7], blocked: pass}
      - sound: rumble
      - set: flame_stolen = true
      - set: event("great_lantern").animation = ""
      - call: set_the_light()
      - {shake: 5, frames: 40}
      - sound: wings
      - {move: moth, route: [up 3, up_right 6], blocked: pass}
      - erase: moth

  ending:
    do:
      - {fade: "${ui.ink}", frames: 60}
      - set: [flame_home = true, rpg.party_follows = false]
      - hide: lamplight
      - {teleport: village, at: square, facing: up}
      - music: theme
      - {tint: "${night}", frames: 0}
      - repeat: 6
        do:
          - call: spawn("mothling", player.x + random(-40, 40), player.y - random(10, 50))
      - {fade: clear, frames: 60}
      - say: They came home over the moor with six small lights to show the way.
      - {move: player, route: [up]}
      - call: light_the_lantern()
      - {tint: clear, frames: 90}
      - oda: It is no smaller. You gave half of it away, and it is no smaller.
      - mina: That's how flames work, Oda.
      - oda: Sixty years I guarded it, and never thought to try. You are the keeper now.
      - if: cat_found
        then:
          - pip: Marmalade, no! Those moths are our friends!
        else:
          - pip: Look, Marmalade followed the moths home!
      - bram: Look north. The Beacon is burning too.
      - say: From that winter on there were two lights on the moor, and nobody was cold.
      - call: ui.roll_credits()
      - call: ui.return_to_title()

  wake_at_the_inn:
    do:
      - call: ui.game_over(retry = true)
      - {teleport: inn, at: [6, 4], facing: down}
      - call: rpg.rest()
      - fade: clear
      - hazel: The goats dragged you home. No charge, this once.
