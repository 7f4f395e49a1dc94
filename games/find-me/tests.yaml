# ボタンを押すだけで、タイトルから結末まで遊ぶ。画面で見るには:
#
#   wolfling test games/find-me reaches_the_dawn --record run.txt
#   wolfling play games/find-me --input run.txt

tests:
  reaches_the_dawn:
    do:
      - call: play_to_the_chase()
      - call: escape()
      - call: visit("candle_11_2")
      - call: use(ui.key_items.blank)
      - call: open_the_storehouse()
      - call: use(ui.key_items.letter)
      - call: watch_the_ending()
      - assert: ui.gallery.dawn in ui.unlocked and ui.gallery.rain not in ui.unlocked

  leaves_in_the_rain:
    do:
      - call: play_to_the_chase()
      - call: escape()
      - call: open_the_storehouse()
      - call: use(ui.key_items.blank)
      - call: tour(["to_garden", "to_corridor", "to_hall", "to_road"])
      - call: ui.choose("外へ出る")
      - call: watch_the_ending()
      - assert: ui.gallery.rain in ui.unlocked and ui.gallery.dawn not in ui.unlocked

  she_follows_through_doors_and_the_chase_can_be_retried:
    do:
      - call: play_to_the_chase()
      - call: tour(["to_hall", "to_corridor"])
      - wait_until: window.kind == "message"
      - assert: map.name == "corridor"
      - call: ui.choose("もう一度")
      - call: ui.read_on()
      - assert: map.name == "parlour" and len(tagged("chaser")) == 1
      - call: escape()

  a_note_is_safe_to_read_in_the_chase:
    do:
      - call: play_to_the_chase()
      - press: up
      - press: ok
      - let: gap = distance(player, tagged("chaser")[0])
      - wait: 600
      - assert: window.kind == "message" and distance(player, tagged("chaser")[0]) == gap

  a_wrong_number_leaves_the_lock_shut:
    do:
      - call: play_to_the_chase()
      - call: escape()
      - call: tour(["to_corridor", "to_garden", "to_storehouse"])
      - call: dial([0, 6, 1, 4])
      - assert: map.name == "garden" and not event("to_storehouse").self.unlocked

commons:
  play_to_the_chase:
    do:
      - call: ui.choose("はじめから")
      - call: ui.read_on()
      - call: tour(["to_hall", "register", "to_corridor", "to_kitchen", "stove", "calendar"])
      - call: tour(["to_corridor", "to_garden", "pond"])
      - call: use(ui.key_items.tongs)
      - call: tour(["to_corridor", "to_hall", "clock"])
      - call: use(ui.key_items.winder)
      - call: tour(["telephone", "to_parlour", "diary"])
      - assert: chapter == chapters.chase

  escape:
    do:
      - call: tour(["to_hall", "to_corridor", "to_guest_room", "closet", "picture_diary"])
      - assert: chapter == chapters.quiet and len(tagged("chaser")) == 0

  open_the_storehouse:
    do:
      - call: tour(["to_corridor", "to_garden", "to_storehouse"])
      - call: dial([0, 6, 1, 7])
      - call: visit("suzu")

  watch_the_ending:
    do:
      - while: ui.started
        do:
          - press: ok

  use:
    params: {item: {type: ui.key_items}}
    do:
      - call: ui.choose("もちものを使う")
      - call: ui.choose(item.name)
      - wait_until: window.kind == "message"

  dial:
    params: {digits: {list: int}}
    do:
      - for: digit
        in: digits
        do:
          - repeat: digit
            do:
              - press: up
          - press: right
      - press: ok
      - call: ui.read_on()

  tour:
    params: {names: {list: text}}
    do:
      - for: name
        in: names
        do:
          - call: visit(name)

  # イベントの前まで歩いて、調べる。戸なら通る。
  visit:
    params: {name: ""}
    do:
      - call: ui.read_on()
      - let: goal = event(name)
      - let: spot = beside(goal)
      - while: spot != [player.tile_x, player.tile_y]
        do:
          - call: step_to(path(player.tile_x, player.tile_y, spot[0], spot[1])[0])
          - call: ui.read_on()
      - press: ${direction_to(player, goal)}
      - if: has_control
        then:
          - press: ok
      - call: ui.read_on()

  # イベントのとなりで、いちばん近いマス。
  beside:
    params: {goal: {type: actor}}
    returns: {list: int}
    do:
      - let: [x = goal.tile_x, y = goal.tile_y]
      - return: sorted([[x, y + 1], [x, y - 1], [x - 1, y], [x + 1, y]], by = steps_to)[0]

  steps_to:
    params: {cell: {list: int}}
    returns: int
    do:
      - let: steps = path_length(player.tile_x, player.tile_y, cell[0], cell[1])
      - return: steps if steps >= 0 else 9999

  step_to:
    params: {cell: {list: int}}
    do:
      - let: dx = cell[0] - player.tile_x
      - let: dy = cell[1] - player.tile_y
      - hold: ${"right" if dx > 0 else "left" if dx < 0 else "down" if dy > 0 else "up"}
      - wait: 9
