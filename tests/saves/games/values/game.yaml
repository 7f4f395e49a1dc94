# Every type of value, in every kind of variable and in the locals of waiting calls.
id: values

variables:
  count: 0
  ratio: 0.5
  is_on: false
  名前: ""
  grid: [[1, 2], [3]]
  words: {list: text, size: 3}
  weapon: {type: items, value: stick}
  bag: {list: items}
  first: {type: monsters, value: none}
  last: {type: monsters, value: none}
  spell: {type: heal, value: heal}
  spells: {list: heal}
  hero: none

tables:
  items:
    fields: {power: 0, owned: 0, notes: {list: text}}
    writable: [owned, notes]
    rows:
      stick: {power: 1}
      sword: {power: 5}
  monsters:
    fields:
      hp: 10
      next: {type: monsters, value: none}
    writable: [hp, next]
    rows:
      - {hp: 10}
      - {hp: 30}

commons:
  heal:
    params: {amount: 1}
    returns: text
    static: {uses: 0}
    do:
      - set: uses += 1
      - wait: 2
      - return: "'healed ' + text(amount)"

  burn:
    params: {amount: 1}
    returns: text
    self: {heat: 0.0, marks: {list: int}}
    do:
      - let: said = "burnt " + text(amount)
      - set: self.heat += 0.1
      - wait: 3
      - call: push(self.marks, amount)
      - return: said + text(self.heat) + text(self.marks)

  count_down:
    params: {from: 0, trail: ""}
    returns: int
    do:
      - if: from == 0
        then:
          - log: ${trail}
          - return: 0
      - wait: 1
      - let: rest = count_down(from - 1, trail + text(from))
      - return: rest + from

  scalars:
    trigger: parallel
    do:
      - set: count += random(1, 9)
      - set: [ratio = ratio * -1.1, is_on = not is_on, hero = player]
      - set: 名前 += "狼"
      - set: words[count % 3] = 名前
      - let: row = grid[0]
      - call: push(row, count)
      - wait: 2
      - call: push(grid, row)
      - log: ${count} ${ratio} ${is_on} ${words} ${len(grid)} ${hero}

  casting:
    trigger: parallel
    do:
      - set: spells = [heal, burn]
      - for: next
        in: spells
        do:
          - set: spell = next
          - let: said = spell(count)
          - log: ${said} ${heal.uses}
      - let: sum = count_down(3)
      - log: ${sum}

  loops:
    trigger: parallel
    do:
      - repeat: 2
        do:
          - for: i
            from: 10
            to: 4
            step: -3
            do:
              - for: item
                in: items
                do:
                  - set: item.owned += i
                  - wait: 1
      - for: i
        from: 1
        to: 2
        do:
          - let: goal = frame + i
          - wait_until: frame >= goal
          - call: push(items.sword.notes, "note " + text(goal))
      - log: ${items.stick.owned} ${items.sword.notes}

  rings:
    trigger: parallel
    do:
      - let: fresh = copy(monsters[count % 2])
      - if: first == none
        then:
          - set: [first = fresh, last = fresh]
      - set: [fresh.next = first, last.next = fresh, last = fresh]
      - set: monsters[1].next = fresh
      - set: weapon = copy(items.sword)
      - set: bag = [weapon, items.stick, weapon]
      - wait: 7
      - set: [fresh.hp -= 3, weapon.owned += 100]
      - log: ${last.hp} ${last.next == first} ${bag[2].owned} ${items.sword.owned}
