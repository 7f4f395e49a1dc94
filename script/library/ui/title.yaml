# The screens at the two ends of a game: the title, game over and the credits.

library: ui

commons:
  # Returns when the player has chosen "New game", as the map fades in.
  title_screen:
    static: {map_volume: 100, map_pitch: 100}
    do:
      - foreground:
          - let: map_music = music.name
          - set: map_volume = music.volume
          - set: map_pitch = music.pitch
          - {fade: "${ink}", frames: 0}
          - music: ${title_music}
          - ambient: none
          - call: show_title()
          - fade: clear
          - call: title_menu()
          - {music: none, frames: 30}
          - fade: ${ink}
          - hide: ui.title
          - set: started = true
          - {music: "${map_music}", volume: map_volume, pitch: map_pitch}
          - map_ambient
          - {fade: clear, wait: false}
        pause: true

  show_title:
    do:
      - let: offers = offers_of([menus.title])
      - let: y = above_menu(screen.height * 3 / 10, lines_for(offers, 4))
      - if: title_picture != ""
        then:
          - {show: ui.title.ground, box: "${ink}", layer: 48}
          - {show: ui.title.picture, sprite: "${title_picture}", anchor: center, layer: 48}
          - call: cover_screen("ui.title.picture")
        else:
          - {show: ui.title.ground, box: "${shade}", layer: 48}
      - if: logo != ""
        then:
          - {show: ui.title.name, sprite: "${logo}", anchor: center, at: [screen.width / 2, y]}
          - call: fit_logo("ui.title.name", y, menu_top(lines_for(offers, 4)))
        else:
          - call: headline("ui.title.name", game.title, y)
      - {show: ui.title.name, layer: 49}

  # Shrinks a logo that would leave the screen, or reach behind the menu.
  fit_logo:
    params: {picture: "", y: 0, bottom: 0}
    do:
      - let: across = 1.0 * screen.width / max(picture_width(picture), 1)
      - let: down = 2.0 * min(y, bottom - y) / max(picture_height(picture), 1)
      - {show: "${picture}", scale: "min(min(across, down), 1.0)"}

  # How many lines to leave for a menu under big letters. A long one scrolls.
  lines_for:
    params: {offers: {list: offer}, least: 0}
    returns: int
    do:
      - return: max(min(len(offers), rows_within(screen.height * 11 / 20)), least)

  # Of a menu with that many options, under big letters.
  menu_top:
    params: {options: 0}
    returns: int
    do:
      - return: screen.height * 15 / 16 - window_height(options)

  # Where big letters go: at `y`, or in the middle of what a high menu leaves.
  above_menu:
    params: {y: 0, options: 0}
    returns: int
    do:
      - return: menu_top(options) / 2 if y + headline_size() * 3 / 5 > menu_top(options) else y

  pick_under_headline:
    params: {menu: {type: menus}, cursor: 0, least_lines: 0}
    returns: int
    do:
      - let: offers = offers_of([menu])
      - let: where = place("bottom", screen.width / 2, screen.height * 15 / 16)
      - set: where.rows = lines_for(offers, least_lines)
      - return: pick_row(offers, cursor, where, can_cancel = false)

  # Where the cursor starts.
  first_on_title:
    returns: int
    do:
      - let: offers = offers_of([menus.title])
      - return: max(find(offers, offer(menu_rows.continue, enabled = true)), 0)

  title_menu:
    do:
      - let: cursor = first_on_title()
      - loop:
          - set: cursor = pick_under_headline(menus.title, cursor, 4)
          - if: cursor < 0                      # every row is hidden
            then:
              - return
          - {show: ui.title.name, opacity: 0}
          - call: run_row(pick_row.taken)
          - call: close_menu()
          - hide: ui.title.name
          - call: show_title()                   # the language may have changed
          - if: is_left()
            then:
              - return

  quit_game:
    do:
      - quit
      - wait: 1

  # Returns only if `retry` is true and the player takes "Try again". The screen is then dark: put
  # the player back, and `fade: clear`.
  game_over:
    params: {retry: false}
    do:
      - foreground:
          - {music: none, frames: 40}
          - {ambient: none, frames: 40}
          - {fade: "${ink}", frames: 40}
          - {show: ui.over.ground, box: "${ink}", layer: 48}
          - set: may_retry.is_offered = retry
          - call: show_game_over()
          - music: ${game_over_music}
          - {fade: clear, frames: 40}
          - call: game_over_menu(retry)
          - {music: none, frames: 20}
          - {fade: "${ink}", frames: 20}
          - hide: ui.over
          - map_ambient
        pause: true

  show_game_over:
    do:
      - let: offers = offers_of([menus.game_over])
      - let: y = above_menu(screen.height * 2 / 5, lines_for(offers, 3))
      - call: headline("ui.over.words", "Game Over", y)
      - {show: ui.over.words, layer: 49, opacity: 100}

  pick_after_defeat:
    params: {retry: false}
    returns: int
    do:
      - set: may_retry.is_offered = retry
      - return: pick_under_headline(menus.game_over, 0, 3)

  game_over_menu:
    params: {retry: false}
    do:
      - loop:
          - let: cursor = pick_after_defeat(retry)
          - if: cursor < 0                      # every row is hidden
            then:
              - call: return_to_title()
          - {show: ui.over.words, opacity: 100 if pick_row.taken == menu_rows.give_up else 0}
          - call: run_row(pick_row.taken)
          - call: close_menu()
          - call: show_game_over()
          - if: is_left()
            then:
              - return

  may_retry:
    returns: bool
    static: {is_offered: false}
    do:
      - return: is_offered

  # Starts the game anew. It does not return.
  return_to_title:
    do:
      - {music: none, frames: 20}
      - {fade: "${ink}", frames: 20}
      - restart
      - wait: 1

  # Rolls the table `credits` up the screen, faster while `ok` is held, and then shows `last_words`
  # until `ok` is pressed. It returns with the screen dark.
  roll_credits:
    params:
      last_words: {value: The End, translate: true}
    do:
      - foreground:
          - if: credits_music != ""
            then:
              - {music: "${credits_music}", frames: 60}
          - {show: ui.credits.shade, box: "${shade}", layer: 50, frames: 30, wait: false}
          - fade: clear
          - call: show_credits()
          - let: y = screen.height * 2           # in half pixels
          - while: y / 2 + picture_height("ui.credits.text") > 0
            do:
              - {show: ui.credits.text, at: [0, y / 2]}
              - wait: 1
              - set: y -= max(screen.height / 240, 1) * (8 if held("ok") else 1)
          - hide: ui.credits.text
          - call: headline("ui.credits.end", last_words, screen.height / 2)
          - {show: ui.credits.end, opacity: 0}
          - {show: ui.credits.end, opacity: 100, frames: 60}
          - wait_until: pressed("ok") or pressed("click")
          - fade: ${ink}
          - hide: ui.credits

  show_credits:
    do:
      - let: lines = [format("<color=${accent}>${game.title}</color>")]
      - for: part
        in: credits
        do:
          - call: push(lines, format("<br><color=${accent}>${translate(part.heading)}</color>"))
          - for: name
            in: part.names
            do:
              - call: push(lines, plain(translate(name)))
      - show: ui.credits.text
        text: ${markup(join(lines, "<br>"))}
        color: ${light}
        outline: ${ink}
        align: center
        width: screen.width
        layer: 51
