# Each character of a map is a tile from art.yaml. An event's `at` is its column and its row,
# counted from 0.

templates:
  candle: {sprite: candle, light: flame, solid: true}

maps:
  hall:
    title: Hall
    tileset: house
    darkness: "#1c1c30"
    weather: dust
    music: dread
    ambient: rain
    layers:
      - rows: |
          ####################
          ####################
          ####################
          ##==o==o=====o==o=##
          ##................##
          ##................##
          ##...##......##...##
          ##...==......==...##
          ##................##
          ##................##
          ########.....#######
          ####################
          ####################
          ####################
          ####################
    events:
      left_candle: {template: candle, at: [2, 4]}
      right_candle: {template: candle, at: [17, 9]}
      note:
        at: [3, 8]
        sprite: note
        layer: below
        on_action:
          - say: The safe counts the guests who never left. So far there has been one.
      study_door:
        at: [10, 3]
        sprite: door
        solid: true
        on_player_touch:
          - {teleport: study, at: [10, 10]}
      front_door:
        at: [10, 11]
        sprite: door
        solid: true
        on_action:
          - me: It is locked. If I find a key, I can use it here from the menu.
        on_signal:
          ui.item_used:
            - if: ui.used(ui.key_items.key)
              then:
                - foreground:
                    - call: ending()

  study:
    title: Study
    tileset: house
    darkness: "#141420"
    layers:
      - rows: |
          ####################
          ####################
          ####################
          ####==o======o==####
          ####BB.BBBB.....####
          ####............####
          ####............####
          ####...BBBBBB...####
          ####............####
          ####............####
          ####............####
          ####################
          ####################
          ####################
          ####################
    events:
      candle: {template: candle, at: [15, 4]}
      hall_door:
        at: [10, 11]
        sprite: door
        solid: true
        on_player_touch:
          - {teleport: hall, at: [10, 4]}
      safe:
        at: [14, 4]
        sprite: safe
        solid: true
        pages:
          - on_action:
              - say: The safe has three wheels.
              - {ask_number: 0, wheels: 3}
              - if: answer.number != 1
                then:
                  - me: That is not it.
                  - return
              - call: ui.receive(ui.key_items.key)
              - sound: shriek
              - shake
              - me.afraid: Somebody is in here with me!
              - music: pursuit
              - set: is_hunted = true
          - when: is_hunted
      ghost:
        at: [4, 5]
        when: is_hunted
        sprite: ghost
        light: chill
        movement: {kind: grid, behavior: chase, speed: 1.5, comes_after: 90}
        on_event_touch:
          - sound: shriek
          - flash: red
          - call: ui.game_over()
