# Puts a numbered picture on the screen, as one or more of our own: `wolf.12.0`, `wolf.12.1` and so
# on. A colour above 100 is the same again in `wolf.12.glow`, added on top.

library: wolf

tables:
  piece:
    fields:
      kind: ""                       # image, window, words, sprite, box or frame
      source: ""
      size: [1, 1]
      offset: [0, 0]                 # from the picture's corner, if it is `placed`
      placed: false
      color: [255, 255, 255]
      font: default
      letter_size: 0
      scale: 1
      turn: 0.0
      outlined: false
    writable: [kind, source, size, offset, placed, color, font, letter_size, scale, turn, outlined]
    rows: [{}]

commons:
  image_named:
    params: {file: ""}
    returns: images
    do:
      - let: key = file_key(file)
      - for: image
        in: images
        do:
          - if: image.key == key
            then:
              - return: image
      - return: none

  piece_name:
    params: {one: {type: picture}, i: 0, glows: false}
    returns: text
    do:
      - if: glows
        then:
          - return: format("wolf.${one.number}.glow.${i}")
      - return: format("wolf.${one.number}.${i}")

  # Our pictures on a map go when it is left.
  is_gone:
    params: {one: {type: picture}}
    returns: bool
    do:
      - return: len(one.pieces) > 0 and not shown(piece_name(one, 0))

  pivot_of:
    params: {one: {type: picture}}
    returns: {list: int}
    do:
      - let: anchor = one.made_by.anchor
      - let: across = 1 + flag(contains(anchor, "right")) - flag(contains(anchor, "left"))
      - let: down = 1 + flag(contains(anchor, "bottom")) - flag(contains(anchor, "top"))
      - return: "[one.size[0] * across / 2, one.size[1] * down / 2]"

  add_piece:
    params: {one: {type: picture}, kind: "", source: ""}
    returns: piece
    do:
      - let: made = copy(piece[0])
      - set: [made.kind = kind, made.source = source, made.size = one.size]
      - call: push(one.pieces, made)
      - return: made

  show_piece:
    params: {one: {type: picture}, i: 0, glows: false}
    do:
      - let: name = piece_name(one, i, glows)
      - let: part = one.pieces[i]
      - let: width = clamp(part.size[0], 1, 100000)
      - let: height = clamp(part.size[1], 1, 100000)
      - match: part.kind
        cases:
          image:
            - show: ${name}
              image: ${part.source}
              grid: ["clamp(one.made_by.extent[0], 1, 999)", "clamp(one.made_by.extent[1], 1, 999)"]
          window:
            - {show: "${name}", image: "${part.source}"}
            - show: ${name}
              corner: min(picture_width(name), picture_height(name)) / 3
              width: width
              height: height
          words:
            - {show: "${name}", text: "${markup(part.source)}", font: "${part.font}", color: white}
            - {show: "${name}", size: part.letter_size}
            - if: part.outlined
              then:
                - {show: "${name}", outline: black}
            - elif: text_shadow > 0
              then:
                - {show: "${name}", window: bare}
          sprite:
            - {show: "${name}", sprite: "${part.source}", width: width, height: height}
          box:
            - {show: "${name}", box: white, width: width, height: height}
          frame:
            - {show: "${name}", box: "#0000", outline: white, width: width, height: height}
      - show: ${name}
        layer: clamp(one.number, 0, 1000000)
        on_map: one.made_by.on_map
      - if: part.turn != 0.0
        then:
          - {show: "${name}", anchor: left}
      - elif: not part.placed
        then:
          - {show: "${name}", anchor: "${one.made_by.anchor}"}

  # Three digits from 0 to 9.
  gradient_color:
    params: {digits: ""}
    returns: {list: int}
    do:
      - let: value = max(number(digits), 0)
      - return: "[value / 100 % 10 * 255 / 9, value / 10 % 10 * 255 / 9, value % 10 * 255 / 9]"

  add_shape:
    params: {one: {type: picture}, shape: ""}
    do:
      - let: parts = split(up_to(shape, ">") + "--", "-")
      - match: parts[0]
        cases:
          <SQUARE:
            - let: kinds = ["box", "frame"]
            - call: add_piece(one, kinds[flag(contains(shape, "FRAME"))])
          <CIRCLE:
            - call: add_piece(one, "sprite", "wolf.circle")
          <TRI:
            - if: find(["UP", "DOWN", "LEFT", "RIGHT"], parts[1]) >= 0
              then:
                - call: add_piece(one, "sprite", "wolf.triangle_" + lower(parts[1]))
          <LINE:
            - let: line = add_piece(one, "box")
            - let: x = 1.0 * one.size[0]
            - let: y = 1.0 * one.size[1]
            - set: line.size = [round(sqrt(x * x + y * y)), max(number(parts[1]), 1)]
            - set: line.turn = angle(one.size[0], one.size[1]) / 10.0 + 360
      - if: parts[0] == "<GRADX" or parts[0] == "<GRADY"
        then:
          - set: add_piece(one, "box").color = gradient_color(parts[1])
          - let: ramp = "wolf.ramp_" + lower(slice(parts[0], 5))
          - set: add_piece(one, "sprite", ramp).color = gradient_color(parts[2])

  add_file:
    params: {one: {type: picture}}
    do:
      - let: [asked = one.made_by, image = image_named(asked.source)]
      - if: image != none
        then:
          - call: add_piece(one, asked.action, image.path)
      - elif: asked.action == "window"
        then:
          - set: add_piece(one, "box").color = [24, 32, 72]
      - else:
          - set: one.size = [tile_size, tile_size]
          - call: add_piece(one, "sprite", "wolf.missing_icon")

  build_picture:
    params: {one: {type: picture}}
    do:
      - let: asked = one.made_by
      - let: {no_pieces: {list: piece}}
      - hide: wolf.${one.number}
      - set: [one.pieces = no_pieces, one.has_glow = false, one.size = asked.extent]
      - if: asked.action == "words"
        then:
          - call: lay_out_words(one)
          - return
      - let: is_flat = min(one.size[0], one.size[1]) <= 0 and asked.action == "window"
      - if: asked.source == "" or is_flat and not starts_with(asked.source, "<LINE")
        then:
          - return
      - if: starts_with(asked.source, "<")
        then:
          - call: add_shape(one, asked.source)
        else:
          - call: add_file(one)
      - for: i
        from: 0
        to: len(one.pieces) - 1
        do:
          - call: show_piece(one, i)
          - if: one.pieces[i].kind == "image"
            then:
              - set: one.size = [picture_width(piece_name(one, i)), picture_height(piece_name(one, i))]

  # What the effects add to a picture's look in this frame.
  with_effects:
    params: {one: {type: picture}, look: {list: int}}
    returns: {list: int}
    do:
      - for: i
        from: 0
        to: len(one.effects) - 1
        do:
          - let: effect = one.effects[i]
          - let: name = one.effect_names[i]
          - let: passed = world_frame - effect.start
          - let: values = effect.to
          - let: frames = max(effect.frames, 1)
          - let: share = 0           # of its values that it adds now, in hundredths
          - match: name
            cases:
              color: [set: [values = glide_now(effect), share = 100]]
              shift: [set: [values = glide_now(effect), share = 100]]
              flash: [set: "share = max(effect.frames - passed, 0) * 100 / frames"]
              pulse: [set: share = (frames - passed % frames) * 100 / frames]
              blink: [set: share = (passed / frames + 1) % 2 * 100]
              shake: [set: "share = (100 - passed / frames % 2 * 200) * flag(passed / frames < values[2])"]
            else:
              - set: one.pattern = pattern_at(name, values[0], values[1], passed / frames, one.pattern, effect.frames)
          - if: effect.frames == 0 and name != "color" and name != "shift"
            then:
              - continue
          - let: is_move = name == "shift" or name == "shake"
          - for: k
            from: 0
            to: 2 - flag(is_move)
            do:
              - set: look[k + at_red * flag(not is_move)] += values[k] * share / 100
      - return: look

  pattern_at:
    params: {name: "", first: 1, last: 1, step: 0, old: 1, frames: 0}
    returns: int
    do:
      - let: span = abs(last - first)
      - if: frames == 0
        then:
          - return: old
      - match: name
        cases:
          play: [set: "step = min(step, span)"]
          loop: [set: step %= span + 1]
          swing: [set: "step = span - abs(span - mod(step, 2 * span))"]
      - return: first + step * sign(last - first)

  draw_picture:
    params: {one: {type: picture}}
    do:
      - let: look = with_effects(one, glide_now(one.look))
      - let: glows = max(look[at_red], max(look[at_red + 1], look[at_red + 2])) > 100
      - if: one.has_glow and not glows
        then:
          - hide: wolf.${one.number}.glow
      - for: i
        from: 0
        to: len(one.pieces) - 1
        do:
          - call: draw_piece(one, i, look, false)
          - if: glows and not one.has_glow
            then:
              - call: show_piece(one, i, true)
          - if: glows
            then:
              - call: draw_piece(one, i, look, true)
      - set: one.has_glow = glows

  draw_piece:
    params: {one: {type: picture}, i: 0, look: {list: int}, glows: false}
    do:
      - let: name = piece_name(one, i, glows)
      - let: part = one.pieces[i]
      - let: x = look[at_x]
      - let: y = look[at_y]
      - let: color = part.color
      - let: blend = one.blend
      - if: part.placed
        then:
          - let: pivot = pivot_of(one)
          - let: dx = (part.offset[0] - pivot[0]) * look[at_zoom] / 100.0
          - let: dy = (part.offset[1] - pivot[1]) * look[at_zoom_y] / 100.0
          - set: x += round(dx * cos(look[at_angle]) - dy * sin(look[at_angle]))
          - set: y += round(dx * sin(look[at_angle]) + dy * cos(look[at_angle]))
      - for: k
        from: 0
        to: 2
        do:
          - set: color[k] = color[k] * clamp(look[at_red + k] - 100 * flag(glows), 0, 100) / 100
      - if: blend == "subtract"      # the nearest that we have
        then:
          - set: blend = "multiply"
          - set: color = [255 - color[0], 255 - color[1], 255 - color[2]]
      - if: glows
        then:
          - set: blend = "add"
      - show: ${name}
        at: ["clamp(x, -999999, 999999)", "clamp(y, -999999, 999999)"]
        scale_x: clamp(look[at_zoom] * part.scale, -99999, 99999) / 100.0
        scale_y: clamp(look[at_zoom_y] * part.scale, -99999, 99999) / 100.0
        rotation: look[at_angle] % 360 + part.turn
        opacity: clamp(look[at_opacity], 0, 255) * 100 / 255
        tint: ${rgb(color[0], color[1], color[2])}
        blend: ${blend}
      - if: part.kind == "image"
        then:
          - let: extent = one.made_by.extent
          - show: ${name}
            cell: clamp(one.pattern, 1, clamp(extent[0], 1, 999) * clamp(extent[1], 1, 999)) - 1
