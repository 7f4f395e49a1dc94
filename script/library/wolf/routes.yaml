# Routes whose steps also change their walker. The steps are a text, such as "speed 4, left, turn 1";
# each one that walks is handed to `move` in its turn.

library: wolf

constants:
  rests: [0, 8, 16, 32, 64, 96, 128] # frames after a step, for each of WOLF's frequencies
  clockwise: [2, 4, 8, 6]
  jump_frames: 12

variables:
  routes: {list: walking}
  routes_given: 0

records:
  walking:
    fields:
      who: none
      steps: {list: text}
      repeats: false
      skips: false
      number: 0                      # tells it from a later route of the same walker
      next: 0
      rest: 0
      resumes_at: 0                  # the frame before which it does nothing
      is_stepping: false
      is_over: false
      jump: {type: glide}            # `glide()` on the ground
      half_turned: false             # WOLF turns by eighths, and ours show quarters

commons:
  route_place:
    params: {who: none}
    returns: int
    do:
      - for: i
        from: 0
        to: len(routes) - 1
        do:
          - if: routes[i].who == who
            then:
              - return: i
      - return: -1

  # The steps count too, since the routes in a save from the first release have no numbers.
  is_under_way:
    params: {given: {type: walking}}
    returns: bool
    do:
      - let: at = route_place(given.who)
      - return: at >= 0 and routes[at].number == given.number and routes[at].steps == given.steps

  route:
    params: {who: none, steps: "", repeats: false, skips: false, waits: false}
    do:
      - if: not exists(who)
        then:
          - return
      - if: route_place(who) >= 0
        then:
          - call: remove(routes, route_place(who))
      - if: who.on_route
        then:
          - {move: who, route: [], wait: false}
      - set: routes_given += 1
      - let: given = advance(walking(who, split(steps, ", "), repeats, skips, routes_given))
      - if: not given.is_over
        then:
          - call: push(routes, given)
      - while: waits and is_under_way(given)
        do:
          - wait: 1

  # A page's own, which gives way to any other.
  own_route:
    params: {steps: "", frequency: 0, repeats: false, skips: false}
    do:
      - let: mine = walking(this, split(steps, ", "), repeats, skips, rest = rests[clamp(frequency, 0, 6)])
      - loop:
          - if: route_place(this) < 0 and has_control
            then:
              - set: mine = advance(mine)
              - if: mine.is_over
                then:
                  - return
          - wait: 1

  step_routes:
    do:
      - let: i = 0
      - while: i < len(routes)
        do:
          - set: routes[i] = advance(routes[i])
          - if: routes[i].is_over
            then:
              - call: remove(routes, i)
            else:
              - set: i += 1

  wait_for_routes:
    do:
      - let: is_waiting = true
      - while: is_waiting
        do:
          - set: is_waiting = player.on_route and route_place(player) < 0
          - for: who
            in: tagged("wolf_event")
            do:
              - set: is_waiting = is_waiting or who.on_route and route_place(who) < 0
          - for: given
            in: routes
            do:
              - set: is_waiting = is_waiting or not given.repeats
          - wait: flag(is_waiting)

  # Does what is due in this frame, and gives the route as it then is.
  advance:
    params: {given: {type: walking}}
    returns: walking
    do:
      - let: who = given.who
      - if: not exists(who)
        then:
          - set: given.is_over = true
          - return: given
      - if: given.jump != glide()
        then:
          - let: [at = glide_now(given.jump), passed = world_frame - given.jump.start]
          - set: who.x = at[0]
          - set: who.y = at[1] - max(passed * (jump_frames - passed), 0) * tile_size / 64
          - if: passed >= jump_frames
            then:
              - set: given.jump = glide()
      - if: given.is_stepping and not who.on_route
        then:
          - set: [given.is_stepping = false, given.resumes_at = world_frame + given.rest]
      - repeat: len(given.steps) + 1
        do:
          - if: who.on_route or given.jump != glide() or given.resumes_at > world_frame
            then:
              - break
          - if: given.next == len(given.steps)
            then:
              - set: [given.next = 0, given.is_over = not given.repeats]
              - if: given.is_over
                then:
                  - break
          - set: given.next += 1
          - let: words = split(given.steps[given.next - 1] + " 0 0", " ")
          - set: given = take_step(given, words[0], number(words[1]), number(words[2]))
      - return: given

  walk_step:
    params: {given: {type: walking}, way: "", goal: none}
    returns: walking
    do:
      - let: [who = given.who, policy = "skip" if given.skips else "wait"]
      - set: given.is_stepping = true
      - match: way
        cases:
          down: [&step {move: who, route: [down], blocked: "${policy}", wait: false}]
          left: [{<<: *step, route: [left]}]
          right: [{<<: *step, route: [right]}]
          up: [{<<: *step, route: [up]}]
          down_left: [{<<: *step, route: [down_left]}]
          down_right: [{<<: *step, route: [down_right]}]
          up_left: [{<<: *step, route: [up_left]}]
          up_right: [{<<: *step, route: [up_right]}]
          random: [{<<: *step, route: [random], blocked: skip}]
          forward: [{<<: *step, route: [forward]}]
          back: [{<<: *step, route: [back]}]
          toward: [{<<: *step, route: [toward], target: goal}]
          away: [{<<: *step, route: [away], target: goal}]
          hop: [{<<: *step, route: [jump]}]
      - return: given

  turn:
    params: {given: {type: walking}, by: 1}
    returns: walking
    do:
      - set: given.half_turned = not given.half_turned
      - if: given.half_turned
        then:
          - let: now = find(clockwise, facing_of(given.who))
          - call: set_facing(given.who, clockwise[(now + by + 4) % 4])
      - return: given

  step_toward_cell:
    params: {given: {type: walking}, x: 0, y: 0}
    returns: walking
    do:
      - let: [dx = 2 * x - half_x(given.who), dy = 2 * y - half_y(given.who)]
      - if: dx != 0 and abs(dx) >= abs(dy)
        then:
          - return: walk_step(given, facings[1 + flag(dx > 0)])
      - return: walk_step(given, facings[3 * flag(dy < 0)]) if dy != 0 else given

  take_step:
    params: {given: {type: walking}, word: "", a: 0, b: 0}
    returns: walking
    do:
      - let: who = given.who
      - match: word
        cases:
          wait: [set: given.resumes_at = world_frame + a]
          face: [call: "set_facing(who, a)"]
          turn: [return: "turn(given, a)"]
          turn_either_way: [return: "turn(given, random(0, 1) * 2 - 1)"]
          face_anywhere: [call: "set_facing(who, random(1, 4) * 2)"]
          face_hero: [set: "who.facing = direction_to(who, player)"]
          face_away: [set: "who.facing = direction_to(player, who)"]
          frequency: [set: "given.rest = rests[clamp(a, 0, 6)]"]
          tread: [call: "force_walk(who, a)"]
          animate: [call: 'hold_animation(who, "idle", 1 - a)']
          pattern: [call: 'hold_animation(who, format("pattern${a}"), 1)']
          lock_facing: [call: "lock_facing(who, a)"]
          half_steps: [set: who.half_routes = a != 0]
          opacity: [set: "who.opacity = clamp(a, 0, 255) * 100 / 255"]
          sound: [call: play_sound_row(a)]
          toward_cell: [return: "step_toward_cell(given, a, b)"]
          toward_event:
            - if: exists(actor_of(a))
              then:
                - return: walk_step(given, "toward", actor_of(a))
          speed:
            - let: speeds = hero_speeds if who == player else event_speeds
            - set: who.speed = speeds[clamp(a, 0, 6)] / 4.0
          pass:
            - set: who.ghost = a != 0
            - set: who.solid = a == 0 and who != player and who.sprite != ""
          on_top:
            - let: layers = ["with", "above"]
            - set: who.layer = layers[a]
          image:
            - if: a >= 0 and a < len(listed_characters)
              then:
                - set: who.sprite = walker_of(listed_characters[a].file)
          jump:
            - if: a == 0 and b == 0
              then:
                - return: walk_step(given, "hop")
              else:
                - let: landing = [who.x + clamp(a, -99, 99) * tile_size, who.y + clamp(b, -99, 99) * tile_size]
                - set: given.jump = new_glide([who.x, who.y], landing, jump_frames)
        else:
          - return: walk_step(given, word, player)
      - return: given
