# The parts that the screens are made of. A game may use them for its own.
#
# Every picture of a menu is named `ui.menu.SOMETHING`, so that `hide: ui.menu` closes it all.
# They are in layers 50 to 59: over a game's own pictures, and under a fade.

library: ui

commons:
  # Has the player pick one of some texts. Gives its index, or -1 for the `cancel` button.
  list_menu:
    params:
      labels: {list: text, translate: true}
      cursor: 0
    returns: int
    do:
      - return: grid_menu(labels, 1, cursor)

  grid_menu:
    params:
      labels: {list: text, translate: true}
      columns: 2
      cursor: 0
    returns: int
    do:
      - choice:
          - {option: "${markup(label)}", for: label, in: labels}
        columns: columns
        remember: cursor
        on_cancel:
          - return: -1
      - return: cursor

  # Asks a question. The cursor starts on "No", unless `safe` says that "Yes" can do no harm.
  confirm:
    params:
      question: {type: text, translate: true}
      safe: false
    returns: bool
    do:
      - let: cursor = 0 if safe else 1
      - choice:
          - {option: "Yes", help: "${question}"}
          - {option: "No", help: "${question}"}
        remember: cursor
        on_cancel:
          - return: false
      - return: cursor == 0

  # Dims the game, and says at the top of the screen which menu this is.
  open_menu:
    params:
      heading: {value: "", translate: true}
    do:
      - hide: ui.notice
      - {show: ui.menu.shade, box: "${shade}", layer: 50}
      - call: show_heading("ui.menu.heading", translate(heading), 51)

  show_heading:
    params: {picture: "", heading: "", layer: 0}
    do:
      - show: ${picture}
        text: ${heading}
        color: ${accent}
        outline: ${ink}
        anchor: top
        size: heading_size()
        at: [screen.width / 2, scaled(8)]
        layer: layer

  # The bitmap font has no larger size.
  heading_size:
    returns: int
    do:
      - if: label_size() <= 12
        then:
          - return: label_size()
      - return: max(label_size(), min(label_size() * 3 / 2, min(screen.height / 16, 256)))

  below_heading:
    returns: int
    do:
      - return: scaled(12) + text_height("M", "ui.plain_text", heading_size())

  # How many options a choice in the middle of the screen can show, clear of the heading.
  rows_below_heading:
    returns: int
    do:
      - return: rows_within(screen.height - 2 * below_heading())

  close_menu:
    do:
      - hide: ui.menu

  # Shows a line at the top of the screen for a while. The game goes on meanwhile.
  notice:
    params:
      words: {type: text, translate: true}
      frames: 120
    static: {frames_left: 0}
    do:
      - set: frames_left = max(frames, 1)
      - hide: ui.notice
      - show: ui.notice
        text: ${words}
        window: default
        anchor: top
        at: [screen.width / 2, scaled(6)]
        layer: 49
        frames: 10
        wait: false
      - call: wrap_to_screen("ui.notice")

  # Apart from the script that asked for the notice, which may end with its event or its map.
  time_notice:
    trigger: parallel
    when: notice.frames_left > 0
    do:
      - set: notice.frames_left -= 1
      - if: notice.frames_left == 0
        then:
          - {hide: ui.notice, frames: 20, wait: false}

  # Shows big letters in the middle of the screen's width, as large as will fit.
  headline:
    params:
      picture: {type: text}
      words: {type: text, translate: true}
      y: {type: int}
    do:
      - show: ${picture}
        text: ${words}
        color: ${accent}
        outline: ${ink}
        anchor: center
        at: [screen.width / 2, y]
        width: 0
        layer: 53
      - let: size = headline_size()
      - {show: "${picture}", size: size}
      - while: picture_width(picture) > screen.width - scaled(24) and size > label_size()
        do:
          - set: size -= 1
          - {show: "${picture}", size: size}
      - call: wrap_to_screen(picture)

  headline_size:
    returns: int
    do:
      - return: clamp(min(screen.height * 3 / 20, 24 + screen.height / 14), label_size(), 256)

  # Markup that shows the words just as they are.
  plain:
    params: {words: ""}
    returns: text
    do:
      - return: replace(words, "<", "<<")

  # Markup for a name, after its icon if it has one.
  with_icon:
    params: {icon: {type: sprite}, name: ""}
    returns: text
    do:
      - return: plain(name) if icon == "" else format("<icon=${icon}> ") + plain(name)

  # Seconds as `1:02:03`.
  clock:
    params: {seconds: 0}
    returns: text
    do:
      - let: minutes = seconds / 60
      - return: format("${minutes / 60}:${pad(minutes % 60, 2, '0')}:${pad(seconds % 60, 2, '0')}")
