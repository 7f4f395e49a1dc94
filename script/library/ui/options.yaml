# The options, and the screen on which keys are changed. The rows are in rows.yaml.

library: ui

commons:
  options_screen:
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu("Options")
          - set: cursor = pick_below_heading(menus.options, cursor, menu_width(220))
          - if: cursor < 0
            then:
              - break
          - call: run_row(pick_row.taken)
          - if: is_left()
            then:
              - break
      - call: close_menu()

  adjust_music: {do: [set: music_volume += 10 * answer.step]}
  music_gauge: {returns: text, do: [return: gauge(music_volume)]}

  adjust_sounds: {do: [set: sound_volume += 10 * answer.step]}
  sound_gauge: {returns: text, do: [return: gauge(sound_volume)]}

  switch_screen: {do: [set: fullscreen = not fullscreen]}
  screen_state: {returns: text, do: [return: on_or_off(fullscreen)]}

  has_languages: {returns: bool, do: [return: len(languages) > 1]}
  language_state: {returns: text, do: [return: language_name(language)]}

  switch_language:
    do:
      - let: next = find(languages, language) + answer.step + len(languages)
      - set: language = languages[next % len(languages)]

  controls_screen: {do: [call: list_controls()]}

  list_controls:
    params: {for_reading: false}
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu(translate("Keys for reading") if for_reading else translate("Controls"))
          - choice:
              - option: ${control.name}
                for: control
                in: controls
                when: control.for_reading == for_reading
                detail: ${key_name(control.button)}
                do:
                  - show: ui.menu.prompt
                    text: Press the new key for ${control.name}.
                    window: default
                    anchor: center
                    layer: 52
                  - call: wrap_to_screen("ui.menu.prompt")
                  - rebind: ${control.button}
                  - hide: ui.menu.prompt
              - option: Usual keys
                do:
                  - reset_keys
              - option: Keys for reading
                when: not for_reading
                do:
                  - call: list_controls(for_reading = true)
              - option: Back
                cancel: true
                do:
                  - return
            anchor: top
            at: [screen.width / 2, below_heading()]
            width: menu_width(220)
            remember: cursor

  # Markup for a volume: ten lamps.
  gauge:
    params: {volume: 0}
    returns: text
    do:
      - let: lit = (volume + 5) / 10
      - let: lamps = pad_end(pad("", lit, "#"), 10, "-")
      - let: icon = "<icon=ui.big_" if text_size() > 3 * text_width("<icon=ui.lamp>") else "<icon=ui."
      - return: replace(replace(lamps, "#", icon + "lamp>"), "-", icon + "unlit_lamp>")

  on_or_off:
    params: {is_on: false}
    returns: text
    do:
      - return: translate("On") if is_on else translate("Off")

sprites:
  lamp:
    palette: {o: "#ffd866"}
    pixels: &lamp |
      .ooo..
      ooooo.
      ooooo.
      ooooo.
      ooooo.
      ooooo.
      ooooo.
      .ooo..
  unlit_lamp:
    palette: {o: "#80849c60"}
    pixels: *lamp
  big_lamp:
    palette: {o: "#ffd866"}
    pixels: &big_lamp |
      ..oooo....
      .oooooo...
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      oooooooo..
      .oooooo...
      ..oooo....
  big_unlit_lamp:
    palette: {o: "#80849c60"}
    pixels: *big_lamp
