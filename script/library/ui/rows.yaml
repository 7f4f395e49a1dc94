# The rows of every menu are one table, so that a game can add, move and hide them with `extend`.

library: ui

enums:
  menus: [title, pause, options, game_over]

tables:
  menu_rows:
    fields:
      name: {value: "", translate: true}
      menus: {list: menus}
      before: {type: menu_rows}                  # with neither, it follows the earlier rows
      after: {type: menu_rows}
      run: {type: leave_menu}
      hidden: false
      when: {type: always, value: always}
      enabled: {type: always, value: always}
      detail: {type: no_text, value: no_text}    # gives markup for the right edge
      adjust: false                              # whether left and right take it too
      last: false                                # the way out, which stays at the foot
    writable: [hidden]
    rules:
      - require: row.name != "" and len(row.menus) > 0 and none not in row.menus
        else: a menu's row needs a `name`, and `menus` such as `[pause]`
      - require: row.run != none
        else: a menu's row needs a common to `run`
      - require: row.before == none or row.after == none
        else: a menu's row cannot have both `before` and `after`
      - require: row.when != none and row.enabled != none and row.detail != none
        else: "`when`, `enabled` and `detail` cannot be `none`: leave them out"
    rows:
      new_game: {name: New game, menus: [title], run: leave_menu}
      continue: {name: Continue, menus: [title], run: load_screen, when: has_slots, enabled: any_save}
      resume: {name: Resume, menus: [pause], run: leave_menu}
      key_items:
        {name: Key items, menus: [pause], run: key_item_screen, when: has_key_items, enabled: owns_any}
      save: {name: Save, menus: [pause], run: left_to_menu, when: has_slots, enabled: may_save}
      load: {name: Load, menus: [pause], run: load_screen, when: has_slots, enabled: any_save}
      options: {name: Options, menus: [title, pause], run: options_screen}
      gallery: {name: Gallery, menus: [title], run: gallery_screen, when: has_gallery}
      backlog: {name: Backlog, menus: [pause], run: backlog_screen, when: has_backlog, hidden: true}
      quit: {name: Quit, menus: [title], run: quit_game, last: true}
      to_title: {name: Back to title, menus: [pause], run: offer_title, last: true}

      music: {name: Music, menus: [options], run: adjust_music, detail: music_gauge, adjust: true}
      sounds: {name: Sounds, menus: [options], run: adjust_sounds, detail: sound_gauge, adjust: true}
      full_screen:
        {name: Full screen, menus: [options], run: switch_screen, detail: screen_state, adjust: true}
      language:
        {name: Language, menus: [options], run: switch_language, detail: language_state, adjust: true,
         when: has_languages}
      controls: {name: Controls, menus: [options], run: controls_screen}
      text_speed:
        {name: Text speed, menus: [options], run: switch_speed, detail: speed_state, adjust: true}
      auto_advance:
        {name: Auto-advance, menus: [options], run: switch_auto, detail: auto_state, adjust: true}
      skip_unread:
        {name: Skip unread, menus: [options], run: switch_skip, detail: skip_state, adjust: true}
      back: {name: Back, menus: [options], run: leave_menu, last: true}

      try_again: {name: Try again, menus: [game_over], run: leave_menu, when: may_retry}
      reload: {name: Load, menus: [game_over], run: load_screen, when: can_load}
      give_up: {name: Back to title, menus: [game_over], run: return_to_title, last: true}

records:
  # A row as it stands when its menu is shown.
  offer:
    fields: {row: {type: menu_rows}, enabled: true, detail: ""}

  # Where a menu's window is. With no `width` or `rows`, it is as large as it needs.
  place:
    fields: {anchor: center, x: 0, y: 0, width: 0, rows: 0}

commons:
  # What a menu made of these `menus` shows now.
  offers_of:
    params:
      among: {list: menus}
    returns: {list: offer}
    do:
      - let: {found: {list: offer}}
      - for: row
        in: rows_in_order()
        do:
          - if: row.hidden or not is_in_any(row, among)
            then:
              - continue
          - let: is_shown = row.when()
          - if: is_shown
            then:
              - let: enabled = row.enabled()
              - let: detail = row.detail()
              - call: push(found, offer(row, enabled, detail))
      - return: found

  is_in_any:
    params: {row: {type: menu_rows}, among: {list: menus}}
    returns: bool
    do:
      - for: menu
        in: among
        do:
          - if: menu in row.menus
            then:
              - return: true
      - return: false

  # All menus share one order, so a row keeps its place when the one that it names is hidden.
  rows_in_order:
    returns: {list: menu_rows}
    do:
      - let: {order: {list: menu_rows}}
      - for: last
        in: [false, true]
        do:
          - for: row
            in: menu_rows
            do:
              - if: row.last == last and row.before == none and row.after == none
                then:
                  - set: order += with_neighbours(row)
      - assert: len(order) == len(menu_rows)     # or some rows' `before` and `after` go round in a ring
      - return: order

  with_neighbours:
    params:
      middle: {type: menu_rows}
    returns: {list: menu_rows}
    do:
      - let: {above: {list: menu_rows}, below: {list: menu_rows}}
      - for: row
        in: menu_rows
        do:
          - if: row.before == middle
            then:
              - set: above += with_neighbours(row)
          - elif: row.after == middle
            then:
              - set: below += with_neighbours(row)
      - return: above + [middle] + below

  # Has the player take a row, which is left in `taken`. Gives its index, or -1 for `cancel`.
  pick_row:
    params:
      offers: {list: offer}
      cursor: 0
      where: {type: place}
      can_cancel: true
    returns: int
    static:
      taken: {type: menu_rows, value: save}      # never `none`
    do:
      - set: is_left.asked = false
      - choice:
          - option: ${markup(translate(each.row.name))}
            for: each
            in: offers
            detail: ${markup(each.detail)}
            enabled: each.enabled
            adjust: each.row.adjust
            do:
              - set: taken = each.row
              - return: find(offers, each)
          - {option: "", hidden: true, cancel: true, when: can_cancel}
        anchor: ${where.anchor}
        at: [where.x, where.y]
        width: where.width
        rows: where.rows
        cursor: cursor
      - return: -1

  run_row:
    params:
      row: {type: menu_rows}
    do:
      - let: said = window.backlog
      - call: row.run()
      - if: window.backlog != said
        then:
          - wait: 1                              # or its last message would stay beside the menu

  # Closes the menu whose row is running, once that has finished.
  leave_menu:
    do:
      - set: is_left.asked = true

  # Each `leave_menu` closes one menu, so this gives true only once.
  is_left:
    returns: bool
    static: {asked: false}
    do:
      - let: was_asked = asked
      - set: asked = false
      - return: was_asked

  # The `run` of a row whose screen the menu calls itself. Players' saves wait in that very call, and
  # would open the screen again if it went through `run_row`.
  left_to_menu:
    do: []

  always:
    returns: bool
    do:
      - return: true

  no_text:
    returns: text
    do:
      - return: ""
