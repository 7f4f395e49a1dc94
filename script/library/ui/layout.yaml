# Measures that suit any `screen`, and ways to make a picture fit.

library: ui

commons:
  # These three line a window up with the message window.

  margin:
    returns: int
    do:
      - return: min(screen.width, screen.height) / 48

  window_width:
    returns: int
    do:
      - return: min(screen.width - 2 * margin(), 560)

  window_left:
    returns: int
    do:
      - return: (screen.width - window_width()) / 2

  # Enlarges a picture by a whole number, until it is as large as the screen.
  cover_screen:
    params: &picture
      picture: {type: text}
    do:
      - let: across = (screen.width - 1) / max(picture_width(picture), 1) + 1
      - let: down = (screen.height - 1) / max(picture_height(picture), 1) + 1
      - {show: "${picture}", scale: "max(across, down)"}

  # Wraps a picture's text, if one line would be too wide for the screen.
  wrap_to_screen:
    params: *picture
    do:
      - {show: "${picture}", width: 0}
      - if: picture_width(picture) > window_width()
        then:
          - {show: "${picture}", width: window_width(), align: center}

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
          - {show: "${picture}", font: small}
      - while: picture_width(picture) > width and words != ""
        do:
          - set: words = trim(slice(words, 0, len(words) - 1))
          - {show: "${picture}", text: "${words + '…'}"}
