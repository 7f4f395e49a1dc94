# A binary heap in a global list, worked through small helper commons: 100 rounds of 5,000 numbers.
# `wolfling run . --frames 9999 --print score` prints the same number as peer.lua.
constants: {rounds: 100, size: 5000}
variables: {heap: {list: int}, seed: 1, score: 0}
commons:
  draw:
    returns: int
    do:
      - set: seed = (seed * 75 + 74) % 65537
      - return: seed
  less:
    params: {a: 0, b: 0}
    returns: bool
    do:
      - return: heap[a] < heap[b]
  swap:
    params: {a: 0, b: 0}
    do:
      - let: held = heap[a]
      - set: heap[a] = heap[b]
      - set: heap[b] = held
  add:
    params: {item: 0}
    do:
      - let: at = len(heap)
      - call: push(heap, item)
      - while: at > 0 and less(at, (at - 1) / 2)
        do:
          - call: swap(at, (at - 1) / 2)
          - set: at = (at - 1) / 2
  take:
    returns: int
    do:
      - call: swap(0, len(heap) - 1)
      - let: least = remove(heap, len(heap) - 1)
      - let: at = 0
      - while: at * 2 + 1 < len(heap)
        do:
          - let: child = at * 2 + 1
          - if: child + 1 < len(heap) and less(child + 1, child)
            then:
              - set: child += 1
          - if: not less(child, at)
            then: [break]
          - call: swap(at, child)
          - set: at = child
      - return: least
  main:
    trigger: auto
    do:
      - repeat: rounds
        do:
          - repeat: size
            do:
              - call: add(draw())
          - repeat: size
            do:
              - set: score = (score * 3 + take()) % 1000003
          - wait: 1
      - quit
