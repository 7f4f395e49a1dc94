# The screen's colour, and scrolling.

library: wolf

variables:
  scrolling: {type: glide}           # `glide()` while there is none
  scrolls_back: false

commons:
  # A colour that adds about so many hundredths of each of red, green and blue.
  light:
    params: {red: 0, green: 0, blue: 0}
    returns: text
    do:
      - let: most = max(max(red, green), max(blue, 1))
      - return: rgb(red * 255 / most, green * 255 / most, blue * 255 / most) + hex(most * 255 / 100)

  # 100 leaves a colour as it is. Below that it is dimmed, and above it light is added.
  tint_screen:
    params: {red: 100, green: 100, blue: 100, frames: 0}
    do:
      - tint: ${rgb(red * 255 / 100, green * 255 / 100, blue * 255 / 100)}
        frames: duration(frames)
        wait: false
      - if: max(red, max(green, blue)) > 100 or shown("wolf_light")
        then:
          - show: wolf_light
            box: ${rgb((red - 100) * 255 / 100, (green - 100) * 255 / 100, (blue - 100) * 255 / 100)}
            blend: add
            frames: duration(frames)
            wait: false

  flash_screen:
    params: {red: 100, green: 100, blue: 100, frames: 0}
    do:
      - let: color = light(red - 100, green - 100, blue - 100)
      - if: max(red, max(green, blue)) <= 100
        then:
          - set: color = rgb(0, 0, 0) + hex((300 - red - green - blue) * 255 / 300)
      - flash: ${color}
        frames: duration(frames)
        wait: false

  # At speed 1 it goes an eighth of a cell in a frame; at 0, all the way at once.
  scroll:
    params: {x: 0, y: 0, speed: 0.0, waits: false}
    do:
      - let: frames = 0
      - let: goal = [camera.x + x, camera.y + y]
      - if: speed > 0.0
        then:
          - set: frames = duration(ceil(max(abs(x), abs(y)) * 8 / (speed * tile_size)))
      - set: goal[0] = clamp(goal[0], min(camera.x, 0), max(map.width * tile_size - screen.width, camera.x))
      - set: goal[1] = clamp(goal[1], min(camera.y, 0), max(map.height * tile_size - screen.height, camera.y))
      - set: scrolls_back = false
      - set: scrolling = new_glide([camera.x, camera.y], goal, frames)
      - call: step_camera()
      - wait: frames * flag(waits)

  scroll_back:
    params: {speed: 0.0, waits: false}
    do:
      - let: [x = player.screen_x - screen.width / 2, y = player.screen_y - screen.height / 2]
      - call: scroll(x, y - tile_size / 2, speed)
      - set: scrolls_back = true
      - call: step_camera()
      - wait_until: not waits or scrolling == glide()

  step_camera:
    do:
      - if: scrolling != glide()
        then:
          - let: at = glide_now(scrolling)
          - set: camera.x = at[0]
          - set: camera.y = at[1]
          - if: world_frame >= scrolling.start + scrolling.frames
            then:
              - set: scrolling = glide()
      - if: scrolling == glide() and scrolls_back
        then:
          - set: scrolls_back = false
          - {pan: player, frames: 0, wait: false}
