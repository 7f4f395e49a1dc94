# The escapes in texts that are put together as the game runs.

library: wolf

constants:
  backslash: "\uE001"                # stands for a plain one while a text is taken apart
  hex_digits: "0123456789abcdef"
  layout_codes: [f, f+, m, font, "-", mx, my, ax, ay, space, se]
  variable_codes: [v, v1, v2, v3, v4, v5, v6, v7, v8, v9, s, sys, sysS, "self", udb, cdb, sdb]
  variable_bases: [2000000, 2100000, 2200000, 2300000, 2400000, 2500000, 2600000, 2700000, 2800000,
                   2900000, 3000000, 9000000, 9900000, 1100000, 1000000000, 1100000000, 1300000000]

commons:
  hex:
    params: {value: 0}
    returns: text
    do:
      - let: byte = clamp(value, 0, 255)
      - return: slice(hex_digits, byte / 16, 1) + slice(hex_digits, byte % 16, 1)

  rgb:
    params: {red: 0, green: 0, blue: 0}
    returns: text
    do:
      - return: format("#${hex(red)}${hex(green)}${hex(blue)}")

  color_of:
    params: {row: 0}
    returns: text
    do:
      - if: row < 0 or row * 3 >= len(colors)
        then:
          - return: rgb(255, 255, 255)
      - return: rgb(colors[row * 3], colors[row * 3 + 1], colors[row * 3 + 2])

  # Letters that show as they are, whatever our markup would make of them.
  plain:
    params: {letters: ""}
    returns: text
    do:
      - return: replace(replace(letters, "<", "<<"), backslash, "\")

  icon_tag:
    params: {file: ""}
    returns: text
    do:
      - let: image = image_named(file)
      - if: image == none
        then:
          - return: '"<icon=wolf.missing_icon>"'
      - return: format("<icon=${image.sprite}>")

  ruby_tags:
    params: {inside: ""}
    returns: text
    do:
      - let: parts = split(inside, ",")
      - if: len(parts) < 2 or parts[1] == "" or contains(parts[1], "<") or contains(parts[1], ">")
        then:
          - return: plain(parts[0])
      - return: format("<ruby=${parts[1]}>${plain(parts[0])}</ruby>")

  # The markup for what follows one backslash.
  styled_part:
    params: {part: ""}
    returns: text
    do:
      - let: open = find(part, "[")
      - let: close = find(part, "]")
      - if: open > 0 and close > open
        then:
          - let: code = slice(part, 0, open)
          - let: inside = slice(part, open + 1, close - open - 1)
          - let: rest = plain(slice(part, close + 1))
          - match: code
            cases:
              c: [return: 'format("<color=${color_of(number(inside))}>") + rest']
              r: [return: ruby_tags(inside) + rest]
              i: [return: 'icon_tag("BasicData/icon" + pad(number(inside), 3, "0") + ".png") + rest']
              img: [return: icon_tag(inside) + rest]
              sp: [return: 'format("<speed=${max(number(inside), 0)}>") + rest']
          - if: code in layout_codes
            then:
              - return: rest
      - if: starts_with(part, "A+") or starts_with(part, "A-")
        then:
          - return: plain(slice(part, 2))
      - let: short = find([".", "!", ">", "<", "^", "E", "N"], slice(part, 0, 1))
      - if: short < 0
        then:
          - return: '"\" + plain(part)'
      - let: tags = ["<wait=15>", "<wait=30>", "<speed=0>", "</speed>", "", "", ""]
      - return: tags[short] + plain(slice(part, 1))

  # WOLF's escapes for colours, readings, icons and pace, as our markup. The others are dropped.
  styled:
    params: {source: ""}
    returns: text
    do:
      - set: source = slice(source, 0, 4000)
      - for: side
        in: ["<L>", "<C>", "<R>"]
        do:
          - set: source = replace(source, side, "")
      - let: parts = split(replace(source, "\\", backslash), "\")
      - let: tagged_text = plain(parts[0])
      - for: i
        from: 1
        to: len(parts) - 1
        do:
          - set: tagged_text += styled_part(parts[i])
      - return: slice(tagged_text, 0, 8000)

  # The start, the end and the address of the last escape that stands for a variable; or no numbers.
  # The last one has no other inside it.
  last_escape:
    params: {source: ""}
    returns: {list: int}
    do:
      - let: parts = split(replace(source, "\\", "  "), "\")
      - let: start = len(source)
      - for: i
        from: len(parts) - 1
        to: 1
        step: -1
        do:
          - set: start -= len(parts[i]) + 1
          - let: code = find(variable_codes, up_to(parts[i], "["))
          - let: close = find(parts[i], "]")
          - if: code < 0 or close < 0
            then:
              - continue
          - let: numbers = split(after(parts[i], "["), ":")
          - let: offset = number(numbers[0])
          - if: variable_bases[code] >= 1000000000 and len(numbers) >= 3
            then:
              - set: offset = offset * 1000000 + number(numbers[1]) * 100 + number(numbers[2])
          - return: "[start, start + close + 2, variable_bases[code] + offset]"
      - return: "[]"
