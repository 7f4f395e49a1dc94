# Ways through, and what opens them. With `camera: rooms`, a room is one screen of the map; with
# any other camera it is the whole map.

library: action

templates:
  door:
    self:
      map: {type: map}
      at: ""                                     # an event of that map
    rules:
      - {require: self.map != "", else: a door needs a `map` to lead to}
      - require: map_has_event(self.map, self.at)
        else: "`at` must name an event or a Tiled object on the door's `map`"
    on_player_touch:
      - call: travel(self.map, self.at)

  locked_door:
    when: not self.opened
    sprite: locked_door
    solid: true
    self:
      key: {type: keys, value: small}
      text: {value: It is locked., translate: true}
      opened: false
    rules:
      - {require: self.key != none, else: a locked door needs a kind of `key`}
    on_player_touch:
      - if: self.key.count == 0
        then:
          - sound: clink
          - call: tell(self.text)
          - return
      - set: [self.key.count -= 1, self.opened = true]
      - call: spawn("puff", this.x, this.y)
      - sound: rumble

  # Once it has opened, it stays open.
  gate:
    sprite: gate
    solid: true
    layer: below
    self:
      opens_when: {type: enemies_beaten, value: enemies_beaten}      # a common
      traps: false                               # it lets the hero in, and then shuts
      opened: false
    rules:
      - {require: self.opens_when != none, else: "a gate needs a common for `opens_when`"}
    on_start:
      look:
        - call: set_shut(not self.opened and not self.traps)
        - if: self.opened
          then:
            - return
        - if: self.traps
          then:
            - wait_until: same_room(this, player) and distance(this, player) > this.width + this.height
            - call: set_shut(true)
            - sound: rumble
        - call: wait_in_room(self.opens_when)
        - set: self.opened = true
        - call: set_shut(false)
        - sound: rumble

  # Unless its room is solved, it is back in its place when the hero returns.
  block:
    tags: [action_weight]
    sprite: block
    solid: true
    movement: {kind: grid, speed: 1, avoids_pits: true}
    parallel:                                    # brushing past does not move it
      slide:
        - set: this.pushable = false
        - wait_until: is_leant_on()
        - repeat: 6
          do:
            - wait: 1
            - if: not is_leant_on()
              then:
                - return
        - set: this.pushable = true
        - wait: 1
    on_start:
      settle:
        - let: [x = this.x, y = this.y]
        - loop:
            - wait_until: on_screen(this)
            - wait_until: not on_screen(this)
            - if: camera.mode == "rooms" and not (has_switches() and switches_pressed())
              then:
                - set: [this.x = x, this.y = y]

  # It is pressed while a block is on it.
  plate:
    tags: [action_switch]
    sprite: plate
    layer: below
    self:
      light: false                               # the hero's weight is enough
      pressed: {value: false, lasts: visit}
    parallel:
      press:
        - wait_until: is_weighed_down() != self.pressed
        - call: press_switch(not self.pressed)

  # It is pressed by a swing or a shot, and stays so.
  switch:
    template: breakable
    tags: [action_switch]
    sprite: switch
    self:
      pressed: {type: bool, value: false}
      defeat_sound: ""
      on_defeat: press_switch_for_good
    on_start:
      look:
        - if: self.pressed
          then:
            - call: take_pose("pressed")

  sign:
    sprite: sign
    solid: true
    self:
      text: {value: "", translate: true}
    rules:
      - {require: self.text != "", else: a sign needs a `text`}
    on_action:
      - call: tell(self.text)

commons:
  # The place of arrival becomes the checkpoint.
  travel:
    params:
      to: {type: map}
      at: {type: text}
    do:
      - foreground:
          - {fade: "${ink}", frames: 16}
          - {teleport: "${to}", at: "${at}"}
          - call: set_checkpoint(player)
          - {fade: clear, frames: 16}
        pause: true

  same_room:
    params: {a: {type: actor}, b: {type: actor}}
    returns: bool
    do:
      - if: camera.mode != "rooms"
        then:
          - return: true
      - let: same_column = a.x / screen.width == b.x / screen.width
      - return: same_column and middle_y(a) / screen.height == middle_y(b) / screen.height

  # These two are for `opens_when` and `appears_when`. They ask about the room of `this`.
  enemies_beaten:
    returns: bool
    do:
      - return: len(in_room("enemy")) == 0

  switches_pressed:
    returns: bool
    do:
      - for: switch
        in: in_room("action_switch")
        do:
          - if: not switch.self.pressed
            then:
              - return: false
      - return: true

  has_switches:
    returns: bool
    do:
      - return: len(in_room("action_switch")) > 0

  in_room:
    params: {tag: {type: text}}
    returns: {list: actor}
    do:
      - let: {found: {list: actor}}
      - for: actor
        in: tagged(tag)
        do:
          - if: same_room(this, actor)
            then:
              - call: push(found, actor)
      - return: found

  # Waits until a common gives `true` while the hero is in the room.
  wait_in_room:
    params: {condition: {type: enemies_beaten}}
    do:
      - loop:
          - wait_until: same_room(this, player)
          - let: holds = condition()
          - if: holds
            then:
              - return
          - wait: 1

  set_shut:
    params: {shut: true}
    do:
      - set: this.solid = shut
      - call: take_pose("" if shut else "open")
      - set: this.visible = shut or has_animation(this, "open")

  is_leant_on:
    returns: bool
    do:
      - if: this.moving or not held(player.facing) or direction_to(player, this) != player.facing
        then:
          - return: false
      - let:
          - column = this.tile_x + round(cos(angle_of(player.facing)))
          - row = this.tile_y + round(sin(angle_of(player.facing)))
      - if: this.avoids_pits and tile_has_tag(column, row, "pit")
        then:
          - return: false
      - return: len(touching(this, "player")) > 0

  is_weighed_down:
    returns: bool
    do:
      - for: actor
        in: actors_in(this.x - 1, middle_y(this) - 1, 2, 2)
        do:
          - if: has_tag(actor, "action_weight") or (actor == player and this.self.light)
            then:
              - return: true
      - return: false

  press_switch:
    params: {pressed: true}
    do:
      - set: this.self.pressed = pressed
      - sound: click
      - call: take_pose("pressed" if pressed else "")

  press_switch_for_good:
    do:
      - call: press_switch(true)
