tables:
  items:
    fields: {cost: 1, name: {value: Thing, translate: true}}
    rows:
      sword: {cost: 9, name: Sword}
      herb: {cost: 2}
    rules:
      - {require: row.cost > 0, else: It must cost something.}
templates:
  coin:
    sprite: star
    tags: [shiny]
    self: {worth: 1, seen: 0}
    on_player_touch:
      - set: gold += self.worth
      - erase
commons:
  clock:
    trigger: parallel
    when: keys == 0
    do:
      - set: keys = 1
      - call: linger()
      - let: turns = 1
      - log: ${GREETING} ${turns}
