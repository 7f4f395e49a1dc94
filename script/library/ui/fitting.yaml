# Ways to make a picture fit its place.

library: ui

commons:
  # Scales a picture to cover the screen, in its own proportions. A small one is taken for pixel
  # art and grows by a whole number, unless that would cut much of it off.
  cover_screen:
    params: &picture
      picture: {type: text}
    do:
      - let: across = 1.0 * screen.width / max(picture_width(picture), 1)
      - let: down = 1.0 * screen.height / max(picture_height(picture), 1)
      - let: scale = max(across, down)
      - if: scale > 2 and ceil(scale) <= scale * 1.25
        then:
          - set: scale = ceil(scale)
      - {show: "${picture}", scale: scale}

  # Scales a picture to lie within a box. A small one grows by a whole number, as pixel art must.
  fit_within:
    params: {picture: "", width: 0, height: 0}
    do:
      - let: across = 1.0 * width / max(picture_width(picture), 1)
      - let: scale = min(across, 1.0 * height / max(picture_height(picture), 1))
      - {show: "${picture}", scale: 1.0 * floor(scale) if scale >= 1 else scale}

  # Wraps a picture's text, if one line would be too wide for the screen.
  wrap_to_screen:
    params: *picture
    do:
      - {show: "${picture}", width: 0}
      - if: picture_width(picture) > window_width()
        then:
          - {show: "${picture}", width: window_width(), align: center}

  # Makes the letters in a window smaller, down to 12 pixels, until it is no higher than that.
  fit_height:
    params: {picture: "", height: 0}
    do:
      - let: size = text_size()
      - {show: "${picture}", size: 0}
      - while: picture_height(picture) > height and size > 12
        do:
          - set: size -= 1
          - {show: "${picture}", size: size}

  # Puts words in a picture on one line: in smaller letters if need be, and failing that cut short.
  fit_text:
    params:
      picture: {type: text}
      words: {type: text}
      width: {type: int}
    do:
      - {show: "${picture}", text: "${words}"}
      - if: picture_width(picture) > width
        then:
          - {show: "${picture}", font: small, size: small_size()}
      - while: picture_width(picture) > width and words != ""
        do:
          - set: words = trim(slice(words, 0, len(words) - 1))
          - {show: "${picture}", text: "${words + '…'}"}

  # Makes a picture's text twice as large as a label. The letters of a pixel font stay blocky.
  double_text:
    params: *picture
    do:
      - if: text_size("ui.plain_text") <= 12
        then:
          - {show: "${picture}", scale: 2}
        else:
          - {show: "${picture}", size: "min(2 * label_size(), 256)"}
