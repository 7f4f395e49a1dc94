# Walkers that count their visits to cells, and the goods that they find there.
records:
  walker: {fields: {x: 0, y: 0, hp: 0, good: ""}}
  cell: {fields: {visits: 0, last: 0}}
constants:
  rounds: 60
  steps: 40
  goods: [potion, ether, key, bomb, arrow, herb, gem]
variables:
  score: 0
  walkers: {list: walker}
  cells: {dict: cell, keys: int}
  bag: {dict: int}
commons:
  main:
    trigger: auto
    do:
      - for: i
        from: 0
        to: 999
        do:
          - call: push(walkers, walker(i % 97, i % 89, 100, goods[i % 7]))
      - repeat: rounds
        do:
          - repeat: steps
            do:
              - for: i
                from: 0
                to: len(walkers) - 1
                do:
                  - set: walkers[i].x = (walkers[i].x * 5 + i) % 101
                  - set: walkers[i].y = (walkers[i].y + walkers[i].x) % 103
                  - let: key = walkers[i].y * 4096 + walkers[i].x
                  - if: key not in cells
                    then:
                      - set: cells[key] = cell(1, i)
                  - elif: cells[key].visits == 3
                    then:
                      - set: walkers[i].hp += remove(cells, key).last % 5
                  - else:
                      - set: cells[key].visits += 1
                  - set: bag[walkers[i].good] += walkers[i].hp % 3
          - wait: 1
      - for: good
        in: goods
        do:
          - set: score = (score * 31 + bag[good]) % 1000003
      - quit
