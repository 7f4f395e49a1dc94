# What a battle looks like: the party's cards at the top, the enemies in a row, and a line of text.
# Outside a battle these commons show nothing, so a skill is the same wherever it is used.

library: rpg

constants:
  effect_frames: 16                              # how long a skill's sprite plays

commons:
  open_battle:
    params:
      troop: {type: troops}
      scenery: {type: sprite}
    do:
      - sound: encounter
      - {flash: white, frames: 12}
      - {fade: "${ui.ink}", frames: 15}
      - hide: ui.notice
      - for: tune
        in: [troop.music, battle_music]
        do:
          - if: tune != ""
            then:
              - music: ${tune}
              - break
      - {show: rpg.battle.shade, box: "${ui.shade}", layer: 50}
      - for: picture
        in: [backdrop, scenery, troop.backdrop]
        do:
          - if: picture != ""
            then:
              - {show: rpg.battle.backdrop, sprite: "${picture}", anchor: center, layer: 50}
              - call: ui.cover_screen("rpg.battle.backdrop")
      - call: show_foes()
      - call: show_cards()
      - {fade: clear, frames: 15}
      - if: len(foes) == 1
        then:
          - call: tell(translate("${foes[0].name} appears!"))
        else:
          - call: tell(translate("${foes[0].name} appears, and not alone!"))

  close_battle:
    do:
      - {fade: "${ui.ink}", frames: 20}
      - call: hide_line()
      - hide: rpg.battle
      - call: ui.close_menu()

  # Call it again after changing a foe's `sprite`.
  show_foes:
    do:
      - for: foe
        in: standing(foes)
        do:
          - show: ${picture_of(foe)}
            sprite: ${foe.sprite if foe.sprite != "" else "rpg.stranger"}
      - for: foe
        in: standing(foes)
        do:
          - show: ${picture_of(foe)}
            anchor: bottom
            at: [x_of(foe), ground_y()]
            scale: scale_of(foe)
            opacity: 100
            layer: 51

  # Where the enemies stand: two thirds of the way down, or on a low screen just above the text.
  ground_y:
    returns: int
    do:
      - return: min(max(screen.height * 2 / 3, 160), screen.height - ui.window_height(2) - 7)

  # The enemies stand in a row with even gaps. If it is too long for the screen, they overlap.
  foe_x:
    params: {place: 0}
    returns: int
    do:
      - let: [left = 0, spare = screen.width]
      - for: foe
        in: foes
        do:
          - set: spare -= width_of(foe)
          - if: find(foes, foe) < place
            then:
              - set: left += width_of(foe)
      - if: spare >= 0 or len(foes) == 1
        then:
          - set: left += spare * (place + 1) / (len(foes) + 1)
        else:
          - set: left += spare * place / (len(foes) - 1)
      - return: left + width_of(foes[place]) / 2

  # An enemy that would reach past the top of the screen is shrunk to stand below the cards.
  scale_of:
    params: &fighter
      fighter: {type: fighters}
    returns: real
    do:
      - let: height = picture_height(picture_of(fighter))
      - if: height * enemy_scale <= ground_y() or height == 0
        then:
          - return: enemy_scale
      - return: max(ground_y() - card_top(0) - card_height(), ground_y() / 2) * 1.0 / height

  width_of:
    params: *fighter
    returns: int
    do:
      - return: round(picture_width(picture_of(fighter)) * scale_of(fighter))

  height_of:
    params: *fighter
    returns: int
    do:
      - return: round(picture_height(picture_of(fighter)) * scale_of(fighter))

  picture_of:
    params: *fighter
    returns: text
    do:
      - if: is_foe(fighter)
        then:
          - return: format("rpg.battle.foe${find(foes, fighter)}")
      - return: format("ui.menu.cards.n${find(party, fighter)}")

  # The middle of a fighter's picture or card.
  x_of:
    params: *fighter
    returns: int
    do:
      - if: is_foe(fighter)
        then:
          - return: foe_x(find(foes, fighter))
      - return: card_left(find(party, fighter)) + card_width() / 2

  y_of:
    params: *fighter
    returns: int
    do:
      - if: is_foe(fighter)
        then:
          - return: ground_y() - height_of(fighter) / 2
      - return: card_top(find(party, fighter)) + card_height() / 2

  # Says what a fighter does, on a line that stays above what comes of it.
  announce:
    params:
      fighter: {type: fighters}
      words: {type: text, translate: true}
    static: {heading: ""}
    do:
      - if: not in_battle
        then:
          - return
      - set: heading = translate(words)
      - call: bring_cards_back()
      - call: show_line(" ")
      - if: is_foe(fighter)
        then:
          - {show: "${picture_of(fighter)}", scale: scale_of(fighter) * 1.15, frames: 6, ease: out}
          - {show: "${picture_of(fighter)}", scale: scale_of(fighter), frames: 6}
      - call: pause_to_read(message_frames / 2)

  # Shows a line for a moment.
  tell:
    params:
      words: {type: text, translate: true}
    do:
      - if: in_battle
        then:
          - call: show_line(translate(words))
          - call: pause_to_read()
          - {hide: rpg.battle.number, frames: 10, wait: false}

  show_line:
    params: {words: ""}
    do:
      # The space keeps the window two lines high.
      - let: lines = [announce.heading, words] if announce.heading != "" else [words, " "]
      - show: rpg.battle.line
        text: ${lines[0]}<br>${lines[1]}
        window: default
        anchor: bottom
        at: [screen.width / 2, screen.height - ui.margin()]
        width: ui.window_width()
        layer: 54
      - call: ui.fit_height("rpg.battle.line", ui.window_height(2))

  hide_line:
    do:
      - set: announce.heading = ""
      - hide: rpg.battle.line

  # Three times as fast while `ok` is held.
  pause_to_read:
    params: {frames: message_frames}
    do:
      - while: frames > 0
        do:
          - wait: 1
          - set: frames -= 3 if held("ok") else 1

  # Marks the hero who is to choose; or, with `none`, nobody.
  show_turn_of:
    params:
      hero: {type: fighters}
    do:
      - hide: rpg.battle.turn
      - call: bring_cards_back()
      - if: hero != none
        then:
          - call: hide_line()
          - show: rpg.battle.turn
            sprite: pointer
            anchor: bottom
            at: [x_of(hero), card_top(0) + card_height() + 1]
            layer: 54
          - let: scale = pointer_scale("rpg.battle.turn")
          - {show: rpg.battle.turn, scale_x: scale, scale_y: -scale}

  # A small pointer grows with the letters, by a whole number.
  pointer_scale:
    params: {picture: ""}
    returns: int
    do:
      - return: max(ui.scaled(10) / max(picture_height(picture), 7), 1)

  # Has the player point at one of some foes. Gives `none` for `cancel`.
  pick_foe:
    params:
      among: {list: fighters}
    returns: fighters
    do:
      - let: cursor = 0
      - loop:
          - let: foe = among[cursor]
          - show: rpg.battle.aim.pointer
            sprite: pointer
            anchor: bottom
            at: [x_of(foe), "max(ground_y() - height_of(foe), below_cards())"]
            layer: 54
          - {show: rpg.battle.aim.pointer, scale: pointer_scale("rpg.battle.aim.pointer")}
          - show: rpg.battle.aim.name
            text: ${foe.name}
            window: default
            anchor: bottom
            at: [screen.width / 2, screen.height - ui.margin()]
            layer: 54
          - call: ui.wrap_to_screen("rpg.battle.aim.name")
          - wait: 1
          - if: pressed("ok")
            then:
              - sound: ui.accept
              - hide: rpg.battle.aim
              - return: foe
          - elif: pressed("click")
            then:
              - sound: ui.accept
              - hide: rpg.battle.aim
              - return: sorted(among, by = distance_to_mouse)[0]
          - elif: pressed("cancel") or pressed("right_click")
            then:
              - sound: ui.cancel
              - hide: rpg.battle.aim
              - return: none
          - elif: repeated("right") or repeated("down")
            then:
              - sound: ui.move
              - set: cursor = (cursor + 1) % len(among)
          - elif: repeated("left") or repeated("up")
            then:
              - sound: ui.move
              - set: cursor = (cursor + len(among) - 1) % len(among)

  distance_to_mouse:
    params: *fighter
    returns: int
    do:
      - return: abs(x_of(fighter) - mouse.x)

  play_over:
    params:
      group: {list: fighters}
      effect: {type: sprite}
    do:
      - if: not in_battle or effect == ""
        then:
          - return
      - for: fighter
        in: group
        do:
          - let: picture = "rpg.battle.effect." + picture_of(fighter)
          - show: ${picture}
            sprite: ${effect}
            anchor: center
            at: [x_of(fighter), y_of(fighter)]
            layer: 55
          - {show: "${picture}", scale: "max(ui.scaled(24) / max(picture_height(picture), 12), 2)"}
      - wait: effect_frames
      - hide: rpg.battle.effect

  show_hit:
    params: &change
      fighter: {type: fighters}
      amount: {type: int}
    do:
      - sound: hit
      - call: refresh_cards()
      - if: is_on_screen(fighter)
        then:
          - {show: "${picture_of(fighter)}", tint: "#ff5060"}
          - {show: "${picture_of(fighter)}", tint: white, frames: 24, wait: false}
          - call: show_number(fighter, amount, ui.accent)

  show_relief:
    params: *change
    do:
      - sound: relief
      - call: refresh_cards()
      - if: is_on_screen(fighter)
        then:
          - call: show_foes()
          - call: show_number(fighter, amount, hp_color)

  # It stays whole until the line that tells of it has been read.
  show_number:
    params:
      fighter: {type: fighters}
      amount: {type: int}
      color: {type: color}
    do:
      - let: [x = x_of(fighter), y = y_of(fighter)]
      - if: not is_foe(fighter)
        then:
          - set: y += card_height()                # below the card, not over its numbers
      - let: line_top = screen.height - ui.margin() - ui.window_height(2)
      - set: y = min(y, line_top - ui.label_height() - ui.scaled(4))
      - hide: rpg.battle.number
      - show: rpg.battle.number
        text: ${markup("<b>" + text(amount))}
        color: ${color}
        outline: ${ui.ink}
        anchor: center
        at: [x, y + ui.scaled(4)]
        layer: 56
      - call: ui.double_text("rpg.battle.number")
      - {show: rpg.battle.number, at: [x, y - ui.scaled(8)], frames: 12, ease: back, wait: false}

  show_fall:
    params: *fighter
    do:
      - sound: fall
      - call: refresh_cards()
      - if: is_foe(fighter)
        then:
          - {show: "${picture_of(fighter)}", opacity: 0, frames: 20, wait: false}
