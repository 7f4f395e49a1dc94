# The gallery: pictures, tunes and scenes that stay unlocked from one game to the next.

library: ui

tables:
  gallery:
    fields:
      name: {value: "", translate: true}
      about: {value: "", translate: true}
      hint: {value: "", translate: true}         # in place of `about`, while it is locked
      picture: {type: sprite}
      music: {type: sound}
      scene: {type: no_scene}
    rules:
      - {require: row.name != "", else: a row of the gallery needs a `name`}

variables:
  unlocked: {list: gallery, lasts: always}

commons:
  unlock:
    params: &entry
      entry: {type: gallery}
    do:
      - if: entry not in unlocked
        then:
          - call: push(unlocked, entry)

  has_gallery: {returns: bool, do: [return: len(gallery) > 0]}

  # An update may have taken rows away, and `unlocked` then holds `none`.
  count_unlocked:
    returns: int
    do:
      - let: count = 0
      - {for: entry, in: gallery, do: [set: count += 1 if entry in unlocked else 0]}
      - return: count

  gallery_screen:
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu(translate("Gallery  ${count_unlocked()}/${len(gallery)}"))
          - choice:
              - option: ${entry.name if entry in unlocked else "???"}
                for: entry
                in: gallery
                enabled: entry in unlocked
                help: ${markup(translate(entry.about if entry in unlocked else entry.hint))}
                do:
                  - call: exhibit(entry)
            anchor: top
            at: [screen.width / 2, below_heading()]
            width: menu_width(220)
            remember: cursor
            on_cancel:
              - break
      - call: close_menu()

  # Shows its picture and plays its tune, through its scene or else until a button is pressed.
  exhibit:
    params: *entry
    do:
      - if: entry.picture == "" and entry.music == "" and entry.scene == none
        then:
          - return
      - let: [tune = music.name, volume = music.volume, pitch = music.pitch]
      - call: close_menu()
      - call: show_exhibit(entry)
      - if: entry.music != ""
        then:
          - music: ${entry.music}
      - if: entry.scene != none
        then:
          - call: replay(entry.scene)
        else:
          - wait: 1
          - wait_until: is_dismissed()
          - sound: cancel
      - hide: ui.exhibit
      - if: music.name != tune
        then:
          - {music: "${tune}", volume: volume, pitch: pitch, resume: true}

  # For a scene it takes the place of the map, behind the scene's own pictures and portraits.
  show_exhibit:
    params: *entry
    do:
      - let: layer = 50 if entry.scene == none else 0
      - {show: ui.exhibit.ground, box: "${ink}", layer: layer}
      - if: entry.picture != ""
        then:
          - {show: ui.exhibit.picture, sprite: "${entry.picture}", anchor: center, layer: layer}
          - call: fit_within("ui.exhibit.picture", screen.width, screen.height)
      - elif: entry.scene == none
        then:
          - call: headline("ui.exhibit.name", translate(entry.name), screen.height / 2)

  replay:
    params:
      scene: {type: no_scene}
    do:
      - let: is_on_title = shown("ui.title.ground")
      - hide: ui.title
      - call: scene()
      - wait: 1                                  # or its last message would stay beside the list
      - hide: portrait
      - if: is_on_title
        then:
          - call: show_title()
          - {show: ui.title.name, opacity: 0}
      - {fade: clear, wait: false}               # an ending may leave the screen dark
