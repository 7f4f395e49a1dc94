commons:
  opening:
    trigger: auto
    when: not ui.started
    do:
      - {tint: "#dcd6f4", frames: 0}               # it is dusk until the ending
      - call: ui.title_screen()
      - wait: 40
      - {move: player, route: [down, right 2, face up]}
      - call: gran("Three days, Tansy, and no morning. The old oak has lost its light.")
      - call: gran("Something crept into the hollow and ate it. I am too stiff to go in after it.")
      - call: gran("I left my sword by the pond, up the path. Fetch it, and cut your way east.")

  gran:
    params: {words: {type: text, translate: true}}
    do:
      - say: ${words}
        speaker: Gran

  ask_gran:
    do:
      - if: not has_sword
        then:
          - call: gran("Up the path, by the pond. It has the pointy end, you can't miss it.")
      - elif: not has_bow
        then:
          - call: gran("East through the bushes, then north to the oak. Have a seed cake first.")
      - else:
          - call: gran("My old bow! I used to ring the stone in the pond with that. Have a cake.")
      - if: player.self.hp < player.self.max_hp
        then:
          - call: action.heal(player.self.max_hp)
          - sound: action.mend

  ask_snail:
    do:
      - say: I am fleeing for my life. I set out on Tuesday.
        speaker: Mr. Dawdle
      - if: not has_bow
        then:
          - say: If you push a block into a corner, leave the room. It will be back where it was.
            speaker: Mr. Dawdle
        else:
          - say: No blade can cut the Gloam's shell. But it never looks where it is going.
            speaker: Mr. Dawdle

  ending:
    do:
      - foreground:
          - {fade: white, frames: 60}
          - set: action.show_hud = false
          - {teleport: wood, at: roots, facing: up}
          - music: none
          - for: foe
            in: tagged("enemy")
            do:
              - erase: foe
          - set: [event("gran").x = player.x + 24, event("gran").y = player.y]
          - {fade: clear, frames: 60}
          - call: light_the_oak()
          - set: player.facing = "right"
          - call: gran("There it is. Good morning, Tansy.")
          - call: gran("And that little moth? Only hungry, I expect. We will leave a lamp out for it.")
          - call: gran("Now wipe my sword, and come in to breakfast.")
          - call: ui.roll_credits()
          - call: ui.return_to_title()

  light_the_oak:
    do:
      - {show: light, sprite: light, on: player, anchor: center, at: [0, -20], frames: 30}
      - {show: light, at: [0, -44], frames: 70, ease: in_out}
      - hide: light
      - sound: dawn
      - set: event("oak").animation = "bloom"
      - {flash: white, frames: 60, wait: false}
      - {tint: clear, frames: 90}
      - music: morning
      - wait: 60
