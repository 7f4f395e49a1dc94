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
      - let: y = above_menu(screen.height * 3 / 10, 4)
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
          - call: fit_logo("ui.title.name", y)
        else:
          - call: headline("ui.title.name", game.title, y)
      - {show: ui.title.name, layer: 49}

  # Shrinks a logo that would leave the screen, or reach behind the menu.
  fit_logo:
    params: {picture: "", y: 0}
    do:
      - let: across = 1.0 * screen.width / max(picture_width(picture), 1)
      - let: down = 2.0 * min(y, menu_top(4) - y) / max(picture_height(picture), 1)
      - {show: "${picture}", scale: "min(min(across, down), 1.0)"}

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
      - if: y + headline_size() * 3 / 5 > menu_top(options)
        then:
          - return: menu_top(options) / 2
      - return: y

  title_menu:
    do:
      - let: cursor = 0
      - if: any_save()
        then:
          - set: cursor = 1
      - loop:
          - choice:
              - option: New game
                do:
                  - return
              - option: Continue
                when: save_slots > 0
                enabled: any_save()
                do:
                  - {show: ui.title.name, opacity: 0}
                  - call: load_screen()
              - option: Options
                do:
                  - {show: ui.title.name, opacity: 0}
                  - call: options_screen()
              - option: Quit
                do:
                  - quit
                  - wait: 1
            anchor: bottom
            at: [screen.width / 2, screen.height * 15 / 16]
            remember: cursor
          - hide: ui.title.name
          - call: show_title()                   # the language may have changed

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
          - call: headline("ui.over.words", "Game Over", above_menu(screen.height * 2 / 5, 3))
          - {show: ui.over.words, layer: 49}
          - music: ${game_over_music}
          - {fade: clear, frames: 40}
          - call: game_over_menu(retry)
          - {music: none, frames: 20}
          - {fade: "${ink}", frames: 20}
          - hide: ui.over
          - map_ambient
        pause: true

  game_over_menu:
    params: {retry: false}
    do:
      - loop:
          - choice:
              - option: Try again
                when: retry
                do:
                  - return
              - option: Load
                when: save_slots > 0 and any_save()
                do:
                  - {show: ui.over.words, opacity: 0}
                  - call: load_screen()
                  - {show: ui.over.words, opacity: 100}
              - option: Back to title
                do:
                  - call: return_to_title()
            anchor: bottom
            at: [screen.width / 2, screen.height * 15 / 16]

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
              - set: y -= max(screen.height / 240, 1)
              - if: held("ok")
                then:
                  - set: y -= 7 * max(screen.height / 240, 1)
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
              - call: push(lines, replace(translate(name), "<", "<<"))
      - show: ui.credits.text
        text: ${markup(join(lines, "<br>"))}
        color: ${light}
        outline: ${ink}
        align: center
        width: screen.width
        layer: 51
