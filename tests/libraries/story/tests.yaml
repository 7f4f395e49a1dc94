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
  begin_talk:
    params: {count: 3}
    do:
      - start: in_front(count)
      - wait: 2
  in_front:
    params: {count: 3}
    do:
      - foreground: [call: tell(count)]
  use:
    params: {label: ""}
    do:
      - call: pause_and_choose("Key items")
      - call: ui.choose(label)
      - wait: 3

tests:
  # Menus.

  rows_are_added_hidden_and_renamed:
    do:
      - call: ui.point_at("Hard mode")
      - assert: window.cursor == 1 and find_option("Secret") == -1 and find_option("Wake up") == 5
      - call: ui.choose("Options")
      - assert: find_option("Gamma") == 0 and find_option("Full screen") == -1
      - {hold: left}
      - wait: 2
      - assert: gamma == 4 and window.cursor == 0

  a_row_of_the_title_can_start_the_game:
    do:
      - call: ui.choose("Hard mode")
      - call: ui.read_on()
      - press: menu
      - assert: ui.started and find_option("Secret") == find_option("Back to title") - 1

  the_menu_comes_back_after_a_row:
    do:
      - call: begin()
      - call: pause_and_choose("Hint")
      - call: ui.read_on()
      - assert: hints == 0 and window.cursor == find_option("Hint")
      - press: ok
      - assert: hints == 0 and window.kind == "choice"
      - call: ui.choose("Resume")
      - assert: window.backlog == ["Look under the bed."]     # the menu was no answer to it

  a_script_hides_a_row:
    do:
      - call: begin()
      - set: ui.menu_rows.save.hidden = true
      - press: menu
      - assert: find_option("Save") == -1 and find_option("Load") >= 0

  leaving_the_options_leaves_the_pause_menu_open:
    do:
      - call: begin()
      - call: pause_and_choose("Options")
      - call: ui.choose("Back")
      - assert: window.cursor == find_option("Options")

  # Reading.

  the_backlog_opens_over_a_message_and_stops_the_game:
    do:
      - call: begin()
      - call: begin_talk()
      - press: ui.backlog
      - let: before = ticks
      - wait: 20
      - assert: shown("ui.backlog.cards.n0") and window.hidden and ticks == before
      - press: ok
      - wait: 2
      - assert: not shown("ui.backlog.cards.n0") and not window.hidden and not window.pauses
      - assert: lines == 0 and ticks > before

  the_backlog_opens_over_a_choice_and_takes_no_option:
    do:
      - call: begin()
      - start: ask()
      - call: ui.point_at("Stay")
      - press: ui.backlog
      - press: up
      - press: ok
      - wait: 2
      - assert: window.kind == "choice" and window.cursor == 1 and not window.hidden

  the_pause_menu_has_the_backlog_once_there_is_one:
    do:
      - call: begin()
      - press: menu
      - assert: find_option("Backlog") == -1
      - press: cancel
      - call: begin_talk()
      - call: ui.read_on()
      - call: pause_and_choose("Backlog")
      - assert: len(ui.backlog_cards()) == 3 and shown("ui.backlog.cards.n0")
      - press: cancel
      - assert: window.cursor == find_option("Backlog")

  only_what_was_read_is_skipped:
    do:
      - call: begin()
      - call: begin_talk(2)
      - {hold: ui.skip, frames: 60}
      - assert: lines == 0
      - call: ui.read_on()
      - call: begin_talk(4)
      - {hold: ui.skip, frames: 60}
      - assert: lines == 2 and window.kind == "message"

  what_was_read_outlasts_the_game:
    do:
      - call: begin()
      - call: begin_talk()
      - call: ui.read_on()
      - wait: 2
      - restart
      - call: begin()
      - call: begin_talk()
      - {hold: ui.skip, frames: 60}
      - assert: lines == 3

  an_option_skips_the_unread_but_no_choice:
    do:
      - call: ui.choose("Options")
      - call: ui.choose("Skip unread")
      - press: cancel
      - call: begin()
      - start: ask()
      - {hold: ui.skip, frames: 60}
      - assert: find_option("Stay") == 1

  a_mouse_skips_from_the_backlog:
    do:
      - call: begin()
      - call: begin_talk(2)
      - call: ui.read_on()
      - call: begin_talk(4)
      - press_key: mouse_right
      - {press: click, at: [screen.width * 3 / 8, screen.height - 4]}
      - wait: 60
      - assert: lines == 2 and not window.hidden and not shown("ui.reading_mode")

  pages_turn_by_themselves:
    do:
      - call: begin()
      - call: begin_talk()
      - press: ui.auto
      - assert: shown("ui.reading_mode")
      - wait_until: lines == 1
      - wait: 2
      - press: ui.auto
      - wait: 600
      - assert: lines == 1 and not shown("ui.reading_mode")

  the_window_hides_until_a_press_that_turns_no_page:
    do:
      - call: begin()
      - call: begin_talk()
      - wait: 90
      - press: ui.hide
      - wait: 30
      - assert: window.hidden
      - press: ok
      - wait: 2
      - assert: not window.hidden and lines == 0

  the_text_speed_outlasts_a_load:
    do:
      - call: begin()
      - save: 1
      - call: pause_and_choose("Options")
      - call: ui.choose("Text speed")
      - load: 1
      - wait: 3
      - assert: window.speed == 200

  a_game_can_forbid_the_buttons:
    do:
      - call: begin()
      - set: ui.reading_buttons = false
      - call: begin_talk()
      - press: [ui.backlog, ui.hide]
      - assert: not window.hidden

  a_key_that_also_works_the_window_does_only_that:
    do:
      - call: begin()
      - {bind: down, keys: [l]}
      - start: ask()
      - call: ui.point_at("Down")
      - press_key: l
      - assert: window.cursor == 1 and not window.hidden

  a_scene_that_is_skipped_takes_its_backlog_along:
    do:
      - call: begin()
      - start: ui.skippable(talk)
      - wait_until: window.kind == "message"
      - wait: 2
      - press: ui.backlog
      - assert: shown("ui.backlog.ground")
      - {hold: menu, frames: 60}
      - assert: not shown("ui.backlog.ground") and not window.pauses and not window.hidden

  # Key items.

  only_the_event_that_is_faced_answers:
    do:
      - call: begin()
      - start: ui.receive(ui.key_items.key)
      - call: ui.read_on()
      - set: player.facing = "right"
      - call: use("Key")
      - assert: opened == ["east"] and window.backlog[len(window.backlog) - 1] == "Click."
      - assert: not shown("ui.menu.shade")
      - call: ui.read_on()
      - assert: has_control

  an_item_that_nothing_answers_does_its_own:
    do:
      - call: begin()
      - set: [ui.key_items.key.owned = true, ui.key_items.letter.owned = true, player.facing = "down"]
      - call: use("Key")
      - call: ui.read_on()
      - set: player.facing = "up"
      - call: use("Letter")
      - assert: window.backlog == ["That is of no use here.", "Do not go downstairs."] and opened == []

  # The gallery.

  a_locked_row_cannot_be_seen:
    do:
      - call: ui.choose("Gallery")
      - press: ok
      - assert: find_option("???") == 0 and not shown("ui.exhibit.picture")

  what_is_unlocked_outlasts_the_game:
    do:
      - call: begin()
      - {for: entry, in: ui.gallery, do: [call: ui.unlock(entry)]}
      - restart
      - call: ui.choose("Gallery")
      - call: ui.choose("Dawn")
      - assert: shown("ui.exhibit.picture")
      - press: ok
      - call: ui.choose("Theme")
      - assert: music.name == "theme"
      - press: cancel
      - call: ui.choose("Talk")
      - assert: shown("portrait.left") and not shown("ui.title.ground")
      - call: ui.point_at("Dawn")
      - assert: lines == 3 and music.name == "" and not shown("portrait.left")
      - press: cancel
      - assert: find_option("New game") == 0 and shown("ui.title.name")
