# Templates for a game's maps. Each event is one line:
#
#   loot: {template: rpg.chest, at: [4, 2], self: {item: sword}}

library: rpg

templates:
  chest:
    sprite: chest
    solid: true
    self:
      item: {type: items}
      count: 1
      gold: 0
      opened: false
    rules:
      - {require: self.item != none or self.gold > 0, else: a chest needs an `item` or some `gold`}
      - {require: self.count > 0 and self.gold >= 0, else: a chest cannot hold less than nothing}
      - {require: self.count <= max_owned, else: the bag holds no more than `rpg.max_owned`}
    on_start:
      look:
        - if: self.opened
          then:
            - set: this.animation = "open"
    on_action:
      - if: self.opened
        then:
          - say: It is empty.
          - return
      - if: self.item != none and self.count > room_for(self.item)
        then:
          - say: You cannot carry any more of what is inside.
          - return
      - set: [self.opened = true, this.animation = "open"]
      - if: self.item != none
        then:
          - call: receive(self.item, self.count)
      - if: self.gold > 0
        then:
          - set: gold += self.gold
          - sound: coins
          - say: You got <color=${ui.accent}>${self.gold} ${self.gold|gold}</color>!

  door:
    self:
      map: {type: map}
      at: ""                                     # an event of that map
      facing: {type: direction}
      key: {type: items}                         # it is not used up
    rules:
      - {require: self.map != "", else: a door needs a `map` to lead to}
      - require: map_has_event(self.map, self.at)
        else: "`at` must name an event or a Tiled object on the door's `map`"
    on_start:
      look:
        - if: self.key != none
          then:
            - set: this.solid = true
    on_player_touch:
      - if: self.key != none and not has(self.key)
        then:
          - say: It is locked.
          - return
      - call: travel(self.map, self.at, self.facing)
    on_signal:
      ui.item_used:
        - if: used(self.key)
          then:
            - foreground:
                - call: travel(self.map, self.at, self.facing)

  sign:
    sprite: sign
    solid: true
    self:
      text: {value: "", translate: true}
    rules:
      - {require: self.text != "", else: a sign needs a `text`}
    on_action:
      - say: ${markup(self.text)}

  # Says the next of its lines each time, and then keeps to the last.
  person:
    solid: true
    movement: grid
    self:
      name: {value: "", translate: true}
      lines: {list: text, translate: true}
      talks: 0
    rules:
      - {require: len(self.lines) > 0, else: a person needs some `lines`}
    on_action:
      - call: face_player()
      - say: ${markup(self.lines[min(self.talks, len(self.lines) - 1)])}
        speaker: ${self.name}
      - set: self.talks += 1

  shop:
    solid: true
    self:
      goods: {list: items}
      greeting: {value: Welcome! What will it be?, translate: true}
    rules:
      - {require: len(self.goods) > 0, else: a shop needs some `goods`}
      - for: item
        in: self.goods
        require: item != none and item.price > 0
        else: each of its `goods` needs a `price`
    on_action:
      - call: face_player()
      - call: open_shop(self.goods, self.greeting)

  inn:
    solid: true
    self: {price: 10}
    rules:
      - {require: self.price >= 0, else: "`price` cannot be below 0"}
    on_action:
      - call: face_player()
      - call: open_inn(self.price)

  # Where battles come at random. Of those that the player is in, the last on the map counts.
  region:
    tags: [rpg_region]
    self:
      troops: {list: troops}
      steps: 20                                  # between battles, give or take a half
      backdrop: {type: sprite}
      whole_map: false                           # otherwise it is the event's box
    rules:
      - {require: len(self.troops) > 0, else: a region needs some `troops`}
      - {require: none not in self.troops, else: "`troops` cannot hold `none`"}
      - {require: self.steps > 0, else: "`steps` must be at least 1"}

commons:
  face_player:
    do:
      - set: this.facing = direction_to(this, player)

  travel:
    params:
      to: {type: map}
      at: {type: text}
      facing: {type: direction, value: none}
    do:
      - sound: door
      - {fade: "${ui.ink}", frames: 12}
      - {teleport: "${to}", at: "${at}"}
      - if: facing != ""
        then:
          - set: player.facing = facing
      - {fade: clear, frames: 12}
