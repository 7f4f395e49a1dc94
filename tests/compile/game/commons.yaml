commons:
  pay:
    params: {amount: 2, who: Ann, gifts: [4]}
    do:
      - set: gold -= amount + PRICE + len(gifts)
      - log: ${who} pays
  rest:
    do:
      - {move: player, route: [left STEPS], wait: false}
      - {hide: sign, frames: DELAY}
      - set: turns += 1
  linger:
    do:
      - let: before = gold * 2
      - wait: 1
      - set: keys = before
  price:
    returns: int
    do:
      - call: rest()
      - return: PRICE
