# Key items: a small bag of things that are used on what the player faces.

library: ui

tables:
  key_items:
    fields:
      name: {value: "", translate: true}
      about: {value: "", translate: true}
      icon: {type: sprite}
      use: {type: no_effect, value: no_effect}   # runs if no event answers
      owned: false
    writable: [owned]
    rules:
      - {require: row.name != "", else: an item needs a `name`}
      - {require: row.use != none, else: "`use` cannot be `none`: leave it out"}

signals:
  item_used: {}                                  # an event that hears it asks `used`

variables:
  item_in_use: {type: key_items}

commons:
  # Gives, and says so.
  receive:
    params: &item
      item: {type: key_items}
    do:
      - set: item.owned = true
      - sound: found
      - say: You got <color=${accent}>${markup(with_icon(item.icon, translate(item.name)))}</color>!

  # For an event that hears `item_used`: whether this item is being used on it. That is its answer,
  # so the item's own `use` does not run.
  used:
    params: *item
    returns: bool
    do:
      - return: item != none and item == item_in_use and answer_item()

  # The same for any item, of this bag or of another library's.
  answer_item:
    returns: bool
    do:
      - if: not offer_item.is_open or not is_faced(this)
        then:
          - return: false
      - set: offer_item.is_open = false
      - return: true

  # Whether the player stands on it, or faces it within half a tile.
  is_faced:
    params:
      target: {type: actor}
    returns: bool
    do:
      - let: [reach_x = map.tile_width / 2 + 1, reach_y = map.tile_height / 2 + 1]
      - let: [left = player.left, top = player.top, width = player.width, height = player.height]
      - match: player.facing
        cases:
          left: [set: [left -= reach_x, width += reach_x]]
          right: [set: width += reach_x]
          up: [set: [top -= reach_y, height += reach_y]]
          down: [set: height += reach_y]
      - return: target != player and target in actors_in(left, top, width, height)

  # Tells the events that an item is being used. Gives true if one of them answered.
  offer_item:
    returns: bool
    static: {is_open: false}
    do:
      - set: is_open = true
      - emit: item_used()
      - let: is_answered = not is_open
      - set: is_open = false
      - return: is_answered

  # Once the menus have closed, if it is started from one.
  use_item:
    params: *item
    do:
      - foreground:
          - set: item_in_use = item
          - let: is_answered = offer_item()
          - set: item_in_use = none
          - if: not is_answered
            then:
              - call: item.use()

  no_effect:
    do:
      - say: That is of no use here.

  key_item_screen:
    do:
      - let: item = pick_item()
      - if: item != none
        then:
          - {start: use_item(item), on: player}
          - call: leave_menu()

  # Has the player pick one of the items that are owned. Gives `none` for `cancel`.
  pick_item:
    returns: key_items
    do:
      - let: {picked: {type: key_items}}
      - call: open_menu("Key items")
      - choice:
          - option: ${markup(with_icon(item.icon, translate(item.name)))}
            for: item
            in: key_items
            when: item.owned
            help: ${markup(translate(item.about))}
            do:
              - set: picked = item
        anchor: top
        at: [screen.width / 2, below_heading()]
        width: menu_width(220)
        on_cancel: []
      - call: close_menu()
      - return: picked

  has_key_items: {returns: bool, do: [return: len(key_items) > 0]}

  owns_any:
    returns: bool
    do:
      - for: item
        in: key_items
        do:
          - if: item.owned
            then:
              - return: true
      - return: false
