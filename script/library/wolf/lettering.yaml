# A picture of text. Its escapes can place each line, and each column of a line, so each of those is
# a piece of its own.

library: wolf

commons:
  # The number in the last such escape of a text, as 12 in `\f[12]`.
  last_code:
    params: {source: "", opening: "", otherwise: 0}
    returns: int
    do:
      - let: parts = split(source, opening)
      - if: len(parts) < 2
        then:
          - return: otherwise
      - return: number(parts[len(parts) - 1])

  # A small screen has the bitmap fonts of 10 and 12 pixels, which are enlarged by whole numbers.
  words_piece:
    params: {words: "", size: 12, outlined: false}
    returns: piece
    do:
      - let: part = piece(piece_kind.words, words, placed = true, outlined = outlined)
      - if: screen.width >= 480 and screen.height >= 360
        then:
          - set: part.letter_size = size
        else:
          - set: part.scale = clamp(size / 10, 1, 20)
          - if: size / part.scale < 12
            then:
              - set: part.font = "small"
      - return: part

  lay_out_words:
    params: {one: {type: picture}}
    returns: picture
    do:
      - let: [source = one.made_by.source, size = font_size, color = -1, y = 0, side = 0]
      - let: gap = last_code(source, "\space[", line_gap) / screen_scale
      - let: {sides: {list: int}}    # for each piece: 0 left, 1 centre, 2 right
      - let: {line_widths: {list: int}}
      - set: one.size = [0, 0]
      - for: line
        in: split(slice(source, 0, 4000), newline)
        do:
          - for: i
            from: 0
            to: 2
            do:
              - if: contains(line, "<" + slice("LCR", i, 1) + ">")
                then:
                  - set: side = i
          - let: x = 0
          - let: height = 0
          - let: columns = split(line, "\ax[")
          - for: i
            from: 0
            to: len(columns) - 1
            do:
              - let: words = columns[i]
              - if: i > 0
                then:
                  - set: x = number(words) / screen_scale
                  - set: words = after(words + "]", "]")
                  - set: words = slice(words, 0, max(len(words) - 1, 0))
              - set: y = last_code(words, "\ay[", y * screen_scale) / screen_scale
              - set: size = clamp(last_code(words, "\f[", size), 1, 200)
              - set: height = max(height, size)
              - let: tagged_text = styled(words)
              - if: tagged_text != ""
                then:
                  - if: color >= 0
                    then:
                      - set: tagged_text = format("<color=${color_of(color)}>") + tagged_text
                  - let: at = len(one.pieces)
                  - let: name = piece_name(one, at)
                  - call: push(one.pieces, words_piece(tagged_text, size, contains(source, "\E")))
                  - call: show_piece(one, at)
                  - let: scale = one.pieces[at].scale
                  - let: extent = [picture_width(name) * scale, picture_height(name) * scale]
                  - set: one.pieces[at].size = extent
                  - set: one.pieces[at].offset = [x, y + (size - extent[1]) / 2]
                  - set: x += extent[0]
                  - call: push(sides, side)
              - set: color = last_code(words, "\c[", color)
              - set: one.size[0] = max(one.size[0], x)
          - while: len(line_widths) < len(sides)
            do:
              - call: push(line_widths, x)
          - if: line != ""
            then:
              - set: one.size[1] = max(one.size[1], y + height)
          - set: y += height + gap
      - for: i
        from: 0
        to: len(sides) - 1
        do:
          - set: one.pieces[i].offset[0] += (one.size[0] - line_widths[i]) * sides[i] / 2
      - return: one
