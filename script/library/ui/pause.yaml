# The pause menu, and the options.

library: ui

commons:
  watch_menu_button:
    trigger: parallel
    when: can_pause
    do:
      - wait_until: pressed("menu") and has_control
      - foreground:
          - sound: accept
          - call: on_menu()
        pause: true

  pause_menu:
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu("Paused")
          - choice:
              - option: Resume
                do:
                  - break
              - option: Save
                when: save_slots > 0
                enabled: can_save
                do:
                  - let: saved = save_screen()
                  - if: saved
                    then:
                      - break
              - option: Load
                when: save_slots > 0
                enabled: any_save()
                do:
                  - call: load_screen()
              - option: Options
                do:
                  - call: options_screen()
              - option: Back to title
                do:
                  - call: offer_title()
            rows: rows_below_heading()
            remember: cursor
            on_cancel:
              - break
      - call: close_menu()

  # Returns only if the player thinks better of it.
  offer_title:
    do:
      - let: sure = confirm("Go back to the title? What you have not saved will be lost.")
      - if: sure
        then:
          - call: return_to_title()

  options_screen:
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu("Options")
          - choice:
              - option: Music
                detail: ${markup(gauge(music_volume))}
                adjust: true
                do:
                  - set: music_volume += 10 * answer.step
              - option: Sounds
                detail: ${markup(gauge(sound_volume))}
                adjust: true
                do:
                  - set: sound_volume += 10 * answer.step
              - option: Full screen
                detail: ${on_or_off(fullscreen)}
                adjust: true
                do:
                  - set: fullscreen = not fullscreen
              - option: Language
                when: len(languages) > 1
                detail: ${language_name(language)}
                adjust: true
                do:
                  - let: next = find(languages, language) + answer.step + len(languages)
                  - set: language = languages[next % len(languages)]
              - option: Controls
                do:
                  - call: controls_screen()
              - option: Back
                cancel: true
                do:
                  - break
            width: menu_width(220)
            rows: rows_below_heading()
            remember: cursor
      - call: close_menu()

  controls_screen:
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu("Controls")
          - choice:
              - option: ${control.name}
                for: control
                in: controls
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
      - if: text_size() > 3 * text_width("<icon=ui.lamp>")
        then:
          - set: lamps = replace(lamps, "#", "<icon=ui.big_lamp>")
          - return: replace(lamps, "-", "<icon=ui.big_unlit_lamp>")
      - return: replace(replace(lamps, "#", "<icon=ui.lamp>"), "-", "<icon=ui.unlit_lamp>")

  on_or_off:
    params: {is_on: false}
    returns: text
    do:
      - if: is_on
        then:
          - return: translate("On")
      - return: translate("Off")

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
