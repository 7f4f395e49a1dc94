commons:
  begin:
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
  pause_and_choose:
    params: {label: ""}
    do:
      - press: menu
      - call: ui.choose(label)
  pick_fruit:
    params: {columns: 1}
    do:
      - set: picked = ui.grid_menu(["fig", "pear", "plum", "lime", "date"], columns)
  long_scene:
    do:
      - {move: player, route: [wait 200, right], wait: false}
      - call: ui.emote(player)
      - set: coins = 1
      - say: And then...
      - set: coins = 2
  watch_scene:
    do:
      - let: skipped = ui.skippable(long_scene)
      - if: skipped
        then:
          - set: coins = 9
  ask:
    params: {safe: false}
    do:
      - let: sure = ui.confirm("Sure?", safe)
      - if: sure
        then:
          - set: coins += 1
  lose:
    do:
      - call: ui.game_over(retry = true)
      - set: lives += 1
  finish:
    do:
      - call: ui.roll_credits()
      - set: lives += 1

tests:
  the_title_holds_the_game_and_gives_its_music_back:
    do:
      - {hold: right, frames: 60}
      - assert: ticks == 0 and player.tile_x == 1 and music.name == "theme"
      - call: begin()
      - assert: ui.started and music.name == "stroll" and not shown("ui.title.name")

  continue_needs_a_save:
    do:
      - call: ui.choose("Continue")
      - assert: find_option("New game") == 0

  the_pause_menu_stops_the_game:
    do:
      - call: begin()
      - press: menu
      - let: before = ticks
      - wait: 30
      - assert: ticks == before and shown("ui.menu.shade")
      - press: [cancel, menu]                    # Escape is both
      - wait: 2
      - assert: has_control and ticks > before and not shown("ui.menu.shade")

  pausing_and_saving_can_be_forbidden:
    do:
      - call: begin()
      - set: ui.can_save = false
      - call: pause_and_choose("Save")
      - assert: find_option("Resume") == 0
      - press: cancel
      - set: ui.can_pause = false
      - wait: 1
      - press: menu
      - assert: has_control

  saving_keeps_the_place_and_the_summary:
    do:
      - call: begin()
      - set: coins = 7
      - call: pause_and_choose("Save")
      - call: ui.choose("2  (empty)")
      - call: ui.read_on()
      - assert: has_control and not has_save(1)
      - assert: save_summary(2) == "7 coins" and save_place(2) == "Green Field"

  another_slot_is_not_saved_over_by_mashing_ok:
    do:
      - call: begin()
      - {save: 2, summary: precious}
      - call: pause_and_choose("Save")
      - call: ui.choose("2  Green Field")
      - press: ok
      - wait: 2
      - assert: save_summary(2) == "precious"
      - press: ok
      - call: ui.choose("Yes")
      - wait: 2
      - assert: save_summary(2) == "0 coins"

  the_autosave_is_listed_first:
    do:
      - call: begin()
      - call: ui.autosave()
      - call: pause_and_choose("Load")
      - assert: find_option("Auto  Green Field") == 0 and window.cursor == 0

  volumes_go_by_tens_and_stop_at_the_ends:
    do:
      - call: ui.choose("Options")
      - press: right
      - assert: music_volume == 100
      - press: left
      - press: down
      - {hold: left, frames: 200}
      - assert: music_volume == 90 and sound_volume == 0 and window.cursor == 1
      - call: ui.choose("Full screen")
      - assert: fullscreen and find_option("Language") == -1

  keys_can_be_changed_and_put_back:
    do:
      - call: ui.choose("Options")
      - call: ui.choose("Controls")
      - call: ui.choose("Jump")
      - press_key: q
      - assert: key_name("jump") == "Q" and window.cursor == find_option("Jump")
      - call: ui.choose("Usual keys")
      - assert: key_name("jump") == "Z"

  a_grid_is_walked_both_ways:
    do:
      - call: begin()
      - start: pick_fruit(3)
      - press: left                              # wraps to the last
      - assert: window.cursor == 4
      - press: up
      - press: right
      - press: down                              # the last line is short
      - press: ok
      - assert: picked == 4
      - start: pick_fruit(1)
      - press: cancel
      - assert: picked == -1

  a_question_starts_on_no_unless_it_is_safe:
    do:
      - call: begin()
      - start: ask(false)
      - press: ok
      - start: ask(true)
      - press: cancel
      - assert: coins == 0
      - start: ask(true)
      - press: ok
      - assert: coins == 1

  a_newer_notice_outlasts_an_older:
    do:
      - call: begin()
      - call: ui.notice("First", 30)
      - wait: 20
      - call: ui.notice("Second", 60)
      - {teleport: field, at: [1, 1], reenter: true}
      - wait: 55
      - assert: shown("ui.notice")
      - wait: 40
      - assert: not shown("ui.notice")

  game_over_returns_for_another_try:
    do:
      - call: begin()
      - start: lose()
      - call: ui.point_at("Back to title")
      - assert: music.name == "ui.lament" and find_option("Load") == -1
      - call: ui.choose("Try again")
      - call: ui.read_on()
      - assert: lives == 1 and not shown("ui.over.ground")

  the_credits_wait_at_their_end:
    do:
      - call: begin()
      - start: finish()
      - wait_until: shown("ui.credits.end")
      - wait: 200
      - assert: lives == 0
      - press: ok
      - call: ui.read_on()
      - assert: lives == 1 and ui.clock(3723) == "1:02:03"

  a_scene_plays_to_its_end:
    do:
      - call: begin()
      - start: watch_scene()
      - wait: 10
      - assert: shown("ui.emote.n1") and not has_control
      - press: menu
      - assert: shown("ui.notice")               # of how to skip
      - call: ui.read_on()
      - assert: coins == 2 and not shown("ui.emote.n1")

  holding_menu_skips_a_scene:
    do:
      - call: begin()
      - start: watch_scene()
      - wait_until: window.kind == "message"
      - {hold: menu, frames: 60}
      - assert: coins == 9 and has_control and not player.on_route

  a_scene_that_is_skipped_leaves_no_emote:
    do:
      - call: begin()
      - start: watch_scene()
      - {hold: menu, frames: 60}
      - assert: coins == 9 and not shown("ui.emote.n1")

  long_lines_stay_on_the_screen:
    do:
      - call: ui.notice(pad("", 90, "w"))
      - call: ui.headline("big", pad("", 90, "w"), 100)
      - assert: picture_width("ui.notice") < screen.width and picture_width("big") < screen.width

  two_of_a_kind_emote_apart_and_no_mark_outlives_its_script:
    do:
      - call: begin()
      - let: first = spawn("owl", 8, 16)
      - let: second = spawn("owl", 40, 16)
      - {start: ui.emote(first), on: first}
      - {start: ui.emote(player), on: second}
      - {start: ui.emote(second), on: player}
      - wait: 10
      - erase: second
      - assert: shown("ui.emote.n1") and shown("ui.emote.n2")
      - wait: 40
      - assert: not shown("ui.emote.n1") and not shown("ui.emote.n2")

  the_maps_music_is_as_quiet_after_the_title:
    do:
      - call: begin()
      - {music: stroll, volume: 30}
      - start: ui.title_screen()
      - call: begin()
      - assert: music.name == "stroll" and music.volume == 30

templates:
  owl: {sprite: brown}
