# Something of each kind for an expression to name.
title: Expressions
variables: {n: 3, x: 0.5, open: true, name: 狼, bag: [3, 1, 2], words: [a, b]}
commons:
  twice:
    params: {a: 0}
    returns: int
    do:
      - return: a * 2
