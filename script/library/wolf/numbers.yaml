# WOLF's arithmetic, where it is not ours.

library: wolf

commons:
  # As 32 bits do: a common's plainest sums.
  wrap:
    params: {value: 0}
    returns: int
    do:
      - return: bit_and(value + 2147483648, 4294967295) - 2147483648

  # All other sums.
  limit:
    params: {value: 0}
    returns: int
    do:
      - return: clamp(value, -2000000000, 2000000000)

  six_digits:
    params: {value: 0}
    returns: int
    do:
      - return: clamp(value, -999999, 999999)

  # A divisor of 0 counts as 1.
  div:
    params: {a: 0, b: 1}
    returns: int
    do:
      - if: b == 0
        then:
          - return: a
      - return: a / b

  mod:
    params: {a: 0, b: 1}
    returns: int
    do:
      - if: b == 0
        then:
          - return: 0
      - return: a % b

  real_div:
    params: {a: 0.0, b: 1.0}
    returns: real
    do:
      - if: b == 0.0
        then:
          - return: a
      - return: a / b

  # Drops the fraction.
  whole:
    params: {value: 0.0}
    returns: int
    do:
      - if: value < 0.0
        then:
          - return: ceil(max(value, -2000000000.0))
      - return: floor(min(value, 2000000000.0))

  between:
    params: {a: 0, b: 0}
    returns: int
    do:
      - return: random(min(a, b), max(a, b))

  # Angles are in tenths of a degree, and the other results in thousandths.
  angle:
    params: {x: 0, y: 0}
    returns: int
    do:
      - if: x == 0 and y == 0
        then:
          - return: 0
      - return: (round(atan2(y, x) * 10) + 3600) % 3600

  sine:
    params: {tenths: 0.0}
    returns: int
    do:
      - return: round(sin(tenths / 10) * 1000)

  cosine:
    params: {tenths: 0.0}
    returns: int
    do:
      - return: round(cos(tenths / 10) * 1000)

  root:
    params: {value: 0.0}
    returns: int
    do:
      - return: floor(sqrt(max(value, 0.0)) * 1000)

  # The digits that a text starts with; 0 if there are none.
  number:
    params: {source: ""}
    returns: int
    do:
      - let: count = flag(starts_with(source, "-"))
      - while: count < min(len(source), 18) and contains("0123456789", slice(source, count, 1))
        do:
          - set: count += 1
      - return: limit(to_int(slice(source, 0, count), 0))
