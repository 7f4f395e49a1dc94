# Numbered pictures, with their delays, ranges and effects. drawing.yaml puts them on the screen.

library: wolf

constants:
  # The places of a picture's values.
  at_x: 0
  at_y: 1
  at_opacity: 2
  at_zoom: 3
  at_zoom_y: 4
  at_angle: 5
  at_red: 6                          # green and blue follow
  usual_look: [0, 0, 255, 100, 100, 0, 100, 100, 100]
  forever: 1000000000000

variables:
  pictures: {dict: picture, keys: int, was: [picture_numbers, pictures]}
  delayed: {list: order}

enums:
  request: [image, words, window, move, erase]

records:
  # Numbers on their way to others; for an effect, its values and its pace.
  glide:
    fields: {from: {list: int}, to: {list: int}, start: 0, frames: 0}

  picture:
    fields:
      number: 0
      made_by: {type: order}
      look: {type: glide}
      pattern: 1
      blend: normal
      size: [0, 0]
      pieces: {list: piece}
      has_glow: false
      erased_at: 0                   # the frame in which it goes; 0 if it stays
      busy_until: 0                  # the last frame in which it looks different
      effects: {dict: glide, was: [effect_names, effects]}

  # What one command asks for.
  order:
    fields:
      action: request.image
      first: 0
      last: 0
      due: 0
      frames: 0
      source: ""
      extent: [1, 1]                 # a window's size, or an image's columns and rows
      anchor: top_left
      on_map: false
      relative: false
      look: {list: int}
      pattern: 1
      blend: ""

commons:
  new_glide:
    params: {from: {list: int}, to: {list: int}, frames: 0}
    returns: glide
    do:
      - return: glide(from, to, world_frame, max(frames, 0))

  glide_now:
    params: {moving: {type: glide}}
    returns: {list: int}
    do:
      - let: [values = moving.to, passed = world_frame - moving.start]
      - if: passed < moving.frames
        then:
          - for: i
            from: 0
            to: len(values) - 1
            do:
              - set: values[i] = moving.from[i] + (values[i] - moving.from[i]) * passed / moving.frames
      - return: values

  numbers_between:
    params: {first: 0, last: 0}
    returns: {list: int}
    do:
      - let: {found: {list: int}}
      - for: number
        in: pictures
        do:
          - if: number >= first and number <= last
            then:
              - call: push(found, number)
      - return: found

  new_order:
    params: {action: {type: request}, first: 0, last: same, frames: 0}
    returns: order
    do:
      - set: last = input(last, first)
      - return: order(action, min(first, last), max(first, last), frames = duration(frames))

  show_picture:
    params:
      number: 0
      image: same_text
      words: same_text
      window: same_text
      columns: 1
      rows: 1
      width: 1
      height: 1
      anchor: "top_left"
      on_map: false
      x: 0
      y: 0
      relative: false
      pattern: 1
      opacity: 255
      zoom: 100
      zoom_y: same
      angle: 0
      red: 100
      green: 100
      blue: 100
      blend: "normal"
      frames: 0
      delay: 0
      last: same
    do:
      - let: asked = new_order(request.image, number, last, frames)
      - set: asked.source = image
      - set: asked.extent = [columns, rows]
      - if: words != same_text
        then:
          - set: [asked.action = request.words, asked.source = words]
      - elif: window != same_text
        then:
          - set: asked.action = request.window
          - set: asked.source = window
          - set: asked.extent = [width, height]
      - set: [asked.anchor = anchor, asked.on_map = on_map, asked.relative = relative]
      - set: [asked.pattern = pattern, asked.blend = blend]
      - set: asked.look = [x, y, opacity, zoom, input(zoom_y, zoom), angle, red, green, blue]
      - call: give_order(asked, delay)

  move_picture:
    params:
      number: 0
      x: 0
      y: 0
      relative: false
      pattern: same
      opacity: same
      zoom: same
      zoom_y: same
      angle: same
      red: same
      green: same
      blue: same
      blend: ""
      frames: 0
      delay: 0
      last: same
    do:
      - let: asked = new_order(request.move, number, last, frames)
      - set: [asked.relative = relative, asked.pattern = pattern, asked.blend = blend]
      - set: asked.look = [x, y, opacity, zoom, input(zoom_y, zoom), angle, red, green, blue]
      - call: give_order(asked, delay)

  erase_picture:
    params: {number: 0, frames: 0, delay: 0, last: same}
    do:
      - call: give_order(new_order(request.erase, number, last, frames), delay)

  # An order for a range loses just those numbers.
  cancel_delays:
    params: {number: 0, last: same}
    do:
      - let: waiting = delayed
      - let: end = input(last, number)
      - set: delayed = []
      - for: asked
        in: waiting
        do:
          - let: [before = asked, beyond = asked]
          - set: before.last = min(asked.last, number - 1)
          - set: beyond.first = max(asked.first, end + 1)
          - for: part
            in: "[asked] if asked.last < number or asked.first > end else [before, beyond]"
            do:
              - if: part.first <= part.last
                then:
                  - call: push(delayed, part)

  give_order:
    params: {asked: {type: order}, delay: 0}
    do:
      - if: delay > 0
        then:
          - set: asked.due = world_frame + delay
          - call: push(delayed, asked)
        else:
          - call: carry_out(asked)

  carry_out:
    params: {asked: {type: order}}
    do:
      - if: asked.action != request.move and asked.action != request.erase
        then:
          - for: number
            from: asked.first
            to: min(asked.last, asked.first + 999)
            do:
              - call: make_picture(number, asked)
          - return
      - for: number
        in: numbers_between(asked.first, asked.last)
        do:
          - let: one = pictures[number]
          - if: asked.action == request.move
            then:
              - call: aim_picture(one, asked, glide_now(one.look))
          - elif: asked.frames == 0
            then:
              - call: remove_picture(number)
          - else:
              - let: faded = one.look.to
              - set: faded[at_opacity] = 0
              - set: one.look = new_glide(glide_now(one.look), faded, asked.frames)
              - set: one.erased_at = world_frame + asked.frames
              - set: one.busy_until = max(one.busy_until, one.erased_at)
              - set: pictures[number] = one

  # With no `from`, it fades in where it is to be.
  aim_picture:
    params: {one: {type: picture}, asked: {type: order}, from: {list: int}}
    do:
      - let: to = one.look.to
      - for: i
        from: 0
        to: len(to) - 1
        do:
          - if: i <= at_y and asked.relative
            then:
              - set: to[i] += asked.look[i]
          - elif: asked.look[i] > -1000000
            then:
              - set: to[i] = asked.look[i]
      - if: len(from) == 0
        then:
          - set: from = to
          - set: from[at_opacity] = 0
      - set: one.look = new_glide(from, to, asked.frames)
      - set: one.busy_until = max(one.busy_until, world_frame + asked.frames)
      - if: asked.pattern > -1000000
        then:
          - set: one.pattern = asked.pattern
      - if: asked.blend != ""
        then:
          - set: one.blend = asked.blend
      - set: pictures[one.number] = one
      - call: draw_picture(one.number)

  make_picture:
    params: {number: 0, asked: {type: order}}
    do:
      - let: one = get(pictures, number, picture(number, look = new_glide(usual_look, usual_look, 0)))
      - set: [one.made_by = asked, one.erased_at = 0]
      - call: aim_picture(build_picture(one), asked, [])

  remove_picture:
    params: {number: 0}
    do:
      - call: remove(pictures, number)
      - hide: wolf.${number}

  step_pictures:
    do:
      - let: i = 0
      - while: i < len(delayed)
        do:
          - let: asked = delayed[i]
          - if: asked.due > world_frame
            then:
              - set: i += 1
            else:
              - call: remove(delayed, i)
              - call: carry_out(asked)
      - for: number
        in: pictures
        do:
          - let: one = pictures[number]
          - if: one.erased_at > 0 and one.erased_at <= world_frame or one.made_by.on_map and is_gone(one)
            then:
              - call: remove_picture(number)
          - elif: one.busy_until >= world_frame
            then:
              - call: draw_picture(number)

  # Each effect replaces the last of its name.
  picture_effect:
    params: {first: 0, last: 0, name: "", values: {list: int}, frames: 0}
    do:
      - for: number
        in: numbers_between(first, max(first, last))
        do:
          - let: one = pictures[number]
          - let: from = glide_now(one.effects[name]) if name in one.effects else [0, 0, 0]
          - set: one.effects[name] = new_glide(from, values, frames)
          - if: name in ["flash", "color", "shift"]
            then:
              - set: one.busy_until = max(one.busy_until, world_frame + frames)
          - elif: frames > 0
            then:
              - set: one.busy_until = forever
          - set: pictures[number] = one
          - call: draw_picture(number)

  about_picture:
    params: {number: 0, item: ""}
    returns: int
    do:
      - if: number not in pictures
        then:
          - return: -flag(item != "in_use" and item != "under_mouse")
      - let: one = pictures[number]
      - let: look = glide_now(one.look)
      - match: item
        cases:
          in_use: [return: 1]
          width: [return: "one.size[0]"]
          height: [return: "one.size[1]"]
          pattern: [return: one.pattern]
          under_mouse: [return: "flag(is_under_mouse(one, look))"]
      - return: look[find(["x", "y", "opacity", "zoom", "zoom_y", "angle"], item)]

  is_under_mouse:
    params: {one: {type: picture}, look: {list: int}}
    returns: bool
    do:
      - let: pivot = pivot_of(one)
      - let: x = div((mouse.x - look[at_x]) * 100, look[at_zoom]) + pivot[0]
      - let: y = div((mouse.y - look[at_y]) * 100, look[at_zoom_y]) + pivot[1]
      - return: x >= 0 and x < one.size[0] and y >= 0 and y < one.size[1]
