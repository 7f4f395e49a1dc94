# Measures that suit any `screen` and any font. All are in pixels.

library: ui

# No window has these skins. They are for measuring the text of pictures that have no window.
skins:
  plain_text: {font: default}
  small_text: {font: small}

commons:
  # These four line a window up with the message window.

  margin:
    returns: int
    do:
      - return: min(screen.width, screen.height) / 48

  window_width:
    returns: int
    do:
      - return: min(screen.width - 2 * margin(), 40 * text_height("M"))

  window_left:
    returns: int
    do:
      - return: (screen.width - window_width()) / 2

  message_height:
    returns: int
    do:
      - let: most = screen.height / 2 - margin() + 2 * skin_padding_y()
      - return: min(window_height(skin_lines()), most)

  window_height:
    params: {lines: 1}
    returns: int
    do:
      - return: text_height("M") + (lines - 1) * line_height() + 2 * skin_padding_y()

  # How many options a choice can show in that height.
  rows_within:
    params: {height: 0}
    returns: int
    do:
      - return: max((height - 2 * skin_padding_y() + 2) / line_height(), 1)

  # The width of a choice that would be `width` wide in letters of 12 pixels.
  menu_width:
    params: {width: 0}
    returns: int
    do:
      - return: min(screen.width - 8, width * max(text_size(), 12) / 12)

  # The size of names and other labels: the font's own, unless the screen is too low for that.
  label_size:
    returns: int
    do:
      - return: min(text_size("ui.plain_text"), max(screen.height / 14, 12))

  # The size of the font `small`, unless that would be no smaller than a label.
  small_size:
    returns: int
    do:
      - let: own = text_size("ui.small_text")
      - return: own if own < label_size() or own <= 10 else label_size() * 4 / 5

  label_height:
    returns: int
    do:
      - return: text_height("M", "ui.plain_text", label_size())

  small_height:
    returns: int
    do:
      - return: text_height("M", "ui.small_text", small_size())

  # A length that suits labels of 12 pixels, grown in step with larger ones.
  scaled:
    params: {length: 0}
    returns: int
    do:
      - return: length * max(label_size(), 12) / 12
