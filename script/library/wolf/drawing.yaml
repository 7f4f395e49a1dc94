# Puts a numbered picture on the screen, as one or more of our own: `wolf.12.0`, `wolf.12.1` and so
# on. A colour above 100 is the same again in `wolf.12.glow`, added on top.

library: wolf

enums:
  piece_kind: [image, window, words, sprite, box, frame]

records:
  piece:
    fields:
      kind: piece_kind.box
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
      - return: format("wolf.${one.number}.glow.${i}") if glows else format("wolf.${one.number}.${i}")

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

  shape_pieces:
    params: {shape: "", size: {list: int}}
    returns: {list: piece}
    do:
      - let: parts = split(up_to(shape, ">") + "--", "-")
      - match: parts[0]
        cases:
          <SQUARE:
            - return: '[piece(piece_kind.frame if "FRAME" in shape else piece_kind.box, "", size)]'
          <CIRCLE:
            - return: '[piece(piece_kind.sprite, "wolf.circle", size)]'
          <TRI:
            - if: parts[1] in ["UP", "DOWN", "LEFT", "RIGHT"]
              then:
                - return: '[piece(piece_kind.sprite, "wolf.triangle_" + lower(parts[1]), size)]'
          <LINE:
            - let: length = round(sqrt(1.0 * size[0] * size[0] + 1.0 * size[1] * size[1]))
            - let: turn = angle(size[0], size[1]) / 10.0 + 360
            - return: '[piece(piece_kind.box, "", [length, max(number(parts[1]), 1)], turn = turn)]'
      - if: parts[0] not in ["<GRADX", "<GRADY"]
        then:
          - return: "[]"
      - let: ramp = "wolf.ramp_" + lower(slice(parts[0], 5))
      - let: under = piece(piece_kind.box, "", size, color = gradient_color(parts[1]))
      - return: "[under, piece(piece_kind.sprite, ramp, size, color = gradient_color(parts[2]))]"

  file_piece:
    params: {asked: {type: order}}
    returns: piece
    do:
      - let: [image = image_named(asked.source), is_window = asked.action == request.window]
      - if: image != none
        then:
          - return: piece(piece_kind.window if is_window else piece_kind.image, image.path, asked.extent)
      - if: is_window
        then:
          - return: piece(piece_kind.box, "", asked.extent, color = [24, 32, 72])
      - return: piece(piece_kind.sprite, "wolf.missing_icon", [tile_size, tile_size])

  # Shows what the picture's order asks for, and gives the picture with its pieces and its size.
  build_picture:
    params: {one: {type: picture}}
    returns: picture
    do:
      - let: asked = one.made_by
      - hide: wolf.${one.number}
      - set: one.pieces = []
      - set: [one.has_glow = false, one.size = asked.extent]
      - if: asked.action == request.words
        then:
          - return: lay_out_words(one)
      - let: is_flat = min(one.size[0], one.size[1]) <= 0 and asked.action == request.window
      - if: asked.source == "" or is_flat and not starts_with(asked.source, "<LINE")
        then:
          - return: one
      - if: starts_with(asked.source, "<")
        then:
          - set: one.pieces = shape_pieces(asked.source, one.size)
        else:
          - set: one.pieces = [file_piece(asked)]
          - set: one.size = one.pieces[0].size
      - for: i
        from: 0
        to: len(one.pieces) - 1
        do:
          - call: show_piece(one, i)
          - if: one.pieces[i].kind == piece_kind.image
            then:
              - set: one.size = [picture_width(piece_name(one, i)), picture_height(piece_name(one, i))]
      - return: one

  # Gives a picture's look in this frame, with what its effects add. Some set its pattern instead.
  apply_effects:
    params: {number: 0}
    returns: {list: int}
    do:
      - let: look = glide_now(pictures[number].look)
      - let: effects = pictures[number].effects
      - for: name
        in: effects
        do:
          - let: effect = effects[name]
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
              - if: effect.frames > 0
                then:
                  - set: pictures[number].pattern = pattern_at(name, values[0], values[1], passed / frames)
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
    params: {name: "", first: 1, last: 1, step: 0}
    returns: int
    do:
      - let: span = abs(last - first)
      - match: name
        cases:
          play: [set: "step = min(step, span)"]
          loop: [set: step %= span + 1]
          swing: [set: "step = span - abs(span - mod(step, 2 * span))"]
      - return: first + step * sign(last - first)

  draw_picture:
    params: {number: 0}
    do:
      - let: look = apply_effects(number)
      - let: one = pictures[number]
      - let: glows = max(look[at_red], max(look[at_red + 1], look[at_red + 2])) > 100
      - if: one.has_glow and not glows
        then:
          - hide: wolf.${number}.glow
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
      - set: pictures[number].has_glow = glows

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
      - if: part.kind == piece_kind.image
        then:
          - let: extent = one.made_by.extent
          - show: ${name}
            cell: clamp(one.pattern, 1, clamp(extent[0], 1, 999) * clamp(extent[1], 1, 999)) - 1
