# The backlog: each message in a window of its own, in a column that scrolls between two bars.
#
# It is drawn with pictures, since the message window is in use, and from layer 900, since a message
# can be open over a fade.

library: ui

records:
  card:
    fields: {words: "", height: 0}

  # A part of the lower bar. A click on it stands for its button.
  tab:
    fields: {name: "", button: {type: button}}

commons:
  has_backlog: {returns: bool, do: [return: len(window.backlog) > 0]}

  backlog_screen:
    do:
      - call: show_backlog()

  # Gives the button that closed it, if that was one for reading; or else "".
  show_backlog:
    params: {over_window: false}
    returns: text
    do:
      - let: [cards = backlog_cards(), tabs = backlog_tabs(over_window), total = 0]
      - {for: each, in: cards, do: [set: total += each.height]}
      - let: most = max(total - cards_height(), 0)
      - let: [scroll = most, drawn = -1, mouse_y = mouse.y, button = ""]
      - call: show_backlog_frame(tabs)
      - while: button == "" and (is_put_aside() or not over_window)
        do:
          - if: scroll != drawn
            then:
              - call: show_cards(cards, scroll)
              - call: show_scroll_bar(scroll, total)
          - set: [drawn = scroll, mouse_y = mouse.y]
          - wait: 1
          - set: scroll = clamp(scroll + scroll_step(scroll, most, mouse_y), 0, most)
          - set: button = pressed_tab(tabs)
      - sound: cancel
      - hide: ui.backlog
      - return: button if button != "cancel" else ""

  backlog_cards:
    returns: {list: card}
    do:
      - let: {cards: {list: card}}
      - let: speakers = window.speakers
      - for: said
        in: window.backlog
        do:
          # Cut, so that with its speaker it is never too long for one picture.
          - let: words = replace(slice(said, 0, 7000), "<page>", "<br>")
          - let: speaker = slice(speakers[len(cards)], 0, 200)
          - if: speaker == ">"
            then:
              - set: words = format("<color=${accent}>▶</color> ") + words
          - elif: speaker != ""
            then:
              - set: words = format("<color=${accent}>") + speaker + "</color><br>" + words
          - let: height = text_height(words, "default", 0, cards_width() - 2 * skin_padding_x())
          - call: push(cards, card(words, height + 2 * skin_padding_y() + scaled(2)))
      - return: cards

  backlog_tabs:
    params: {over_window: false}
    returns: {list: tab}
    do:
      - let: back = [tab(translate("Back"), "cancel")]
      - if: not over_window
        then:
          - return: back
      - let: auto = tab(translate("Stop auto") if window.auto else translate("Auto"), "auto")
      - return: >-
          [auto, tab(translate("Skip"), "skip"), tab(translate("Hide"), "hide")] + back

  cards_width: {returns: int, do: [return: window_width() - scaled(8)]}
  cards_bottom: {returns: int, do: [return: screen.height - label_height() - small_height() - scaled(6)]}
  cards_height: {returns: int, do: [return: cards_bottom() - below_heading()]}

  # The two bars cover the cards that reach past them.
  show_backlog_frame:
    params: &tabs
      tabs: {list: tab}
    do:
      - {show: ui.backlog.ground, box: "${ink}", layer: 900}
      - {show: ui.backlog.top, box: "${ink}", width: screen.width, height: below_heading(), layer: 902}
      - show: ui.backlog.bottom
        box: ${ink}
        at: [0, cards_bottom()]
        width: screen.width
        height: screen.height - cards_bottom()
        layer: 902
      - call: show_heading("ui.backlog.heading", translate("Backlog"), 903)
      - let: width = screen.width / len(tabs)
      - for: each
        in: tabs
        do:
          - let: place = find(tabs, each)
          - let: picture = format("ui.backlog.tabs.n${place}")
          - let: [x = width * place + width / 2, top = cards_bottom() + scaled(3)]
          - {show: "${picture}.name", color: "${light}", size: label_size(), anchor: top, at: [x, top], layer: 903}
          - call: fit_text(picture + ".name", each.name, width - 2)
          - show: ${picture}.key
            font: small
            color: ${accent}
            size: small_size()
            anchor: top
            at: [x, top + label_height()]
            layer: 903
          - call: fit_text(picture + ".key", key_name(each.button), width - 2)

  show_cards:
    params: {cards: {list: card}, scroll: 0}
    do:
      - hide: ui.backlog.cards
      - let: [y = below_heading() - scroll, top = below_heading(), bottom = cards_bottom(), count = 0]
      - for: each
        in: cards
        do:
          - if: y + each.height > top and y < bottom
            then:
              - show: ui.backlog.cards.n${count}
                text: ${markup(each.words)}
                window: default
                at: [window_left(), y]
                width: cards_width()
                layer: 901
              - set: count += 1
          - set: y += each.height

  show_scroll_bar:
    params: {scroll: 0, total: 0}
    do:
      - if: total > cards_height()
        then:
          - let: height = max(cards_height() * cards_height() / total, scaled(6))
          - let: down = (cards_height() - height) * scroll / (total - cards_height())
          - show: ui.backlog.bar
            box: ${accent}
            anchor: top_right
            at: [window_left() + window_width(), below_heading() + down]
            width: scaled(4)
            height: height
            layer: 903

  # How far the player scrolls in this frame: by the arrows, on the scroll bar, or by dragging.
  scroll_step:
    params: {scroll: 0, most: 0, old_mouse_y: 0}
    returns: int
    do:
      - if: held("click") and mouse.y < cards_bottom()
        then:
          - if: mouse.x >= window_left() + cards_width()
            then:
              - return: most * (mouse.y - below_heading()) / max(cards_height() - 1, 1) - scroll
          - return: 0 if pressed("click") else old_mouse_y - mouse.y
      - elif: repeated("left") or repeated("right")
        then:
          - return: (cards_height() - line_height()) * (-1 if repeated("left") else 1)
      - let: step = max(line_height() / 3, 1)
      - return: (step if held("down") else 0) - (step if held("up") else 0)

  # The button of the tab that was taken, or "".
  pressed_tab:
    params: *tabs
    returns: text
    do:
      - if: pressed("click") and mouse.y >= cards_bottom()
        then:
          - return: tabs[mouse.x * len(tabs) / screen.width].button
      - for: each
        in: tabs
        do:
          - if: pressed(each.button)
            then:
              - return: each.button
      - let: closes = pressed("ok") or pressed("backlog") or pressed("right_click")
      - return: ("cancel" if closes else "")
