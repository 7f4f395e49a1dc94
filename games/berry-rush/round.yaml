# The game goes through four phases, and each is a common that runs `when` its turn has come.
# The player cannot move during a common with `trigger: auto`.

constants:
  ink: "#2b2140"
  gold: "#ffd84a"

commons:
  title_screen:
    trigger: auto
    when: phase == "title"
    do:
      - music: stroll
      - {show: title.logo, sprite: logo, scale: 3, anchor: center, at: [160, -30]}
      - {show: title.logo, at: [160, 44], frames: 40, ease: bounce, wait: false}
      - show: title.help
        text: |-
          Eat all you can in ${round_seconds} seconds!
          Arrows run, ${key_name("jump")} jumps.
        window: label
        align: center
        anchor: center
        at: [160, 88]
      - show: title.start
        text: Press ${key_name("ok")}
        color: ${gold}
        outline: ${ink}
        anchor: center
        at: [160, 166]
      - if: best > 0
        then:
          - {show: title.best, text: "Best ${best}", window: label, at: [4, 156]}
      - wait_until: pressed("ok")
      - sound: blip
      - set: phase = "countdown"

  countdown:
    trigger: auto
    when: phase == "countdown"
    do:
      - {music: none, frames: 15, wait: false}
      - {fade: "${ink}", frames: 15}
      - hide
      - set: [score = 0, seconds_left = round_seconds]
      - call: become(sizes.cub)
      - {teleport: meadow, at: [8, 13], facing: right, reenter: true}     # the berries grow back
      - {fade: clear, frames: 15}
      - for: count
        in: [3, 2, 1]
        do:
          - sound: beep
          - call: shout(text(count), 20)
      - sound: go
      - music: rush
      - set: phase = "play"

  clock:
    trigger: parallel
    when: phase == "play"
    do:
      - start: shout("Go!", 20)
      - while: seconds_left > 0
        do:
          - wait: 60
          - set: seconds_left -= 1
          - if: seconds_left > 0 and seconds_left <= 10
            then:
              - sound: beep
              - {show: hud.time, tint: "#ff7080"}
              - {show: hud.time, tint: white, frames: 50, wait: false}
      - set: phase = "result"

  result_screen:
    trigger: auto
    when: phase == "result"
    do:
      - music: none
      - sound: whistle
      - call: shout("Time's up!", 70)
      - hide
      - {show: result, window: default, anchor: top, at: [160, 8], width: 176, height: 104}
      - {show: result.score, text: "${score} points", scale: 2, anchor: center, at: [160, 32]}
      - for: i
        from: 0
        to: len(star_scores) - 1
        do:
          - show: result.star${i}
            sprite: star
            animation: missed
            scale: 2
            anchor: center
            at: [124 + 36 * i, 66]
      - for: i
        from: 0
        to: len(star_scores) - 1
        do:
          - if: score >= star_scores[i]
            then:
              - wait: 10
              - {sound: munch, pitch: 100 + 25 * i}
              - {show: "result.star${i}", animation: won, scale: 3}
              - {show: "result.star${i}", scale: 2, frames: 10, ease: out}
      - {show: result.best, text: "Best ${best}", anchor: center, at: [160, 96]}
      - if: score > best
        then:
          - set: best = score
          - {show: result.best, text: "A new best score!", color: "#e8404f"}
      - sound: fanfare
      - choice:
          - option: Play again
            do:
              - set: phase = "countdown"
          - option: Title
            do:
              - restart
        anchor: top
        at: [160, 116]

  # Pops big words up in the middle of the screen.
  shout:
    params: {words: "", frames: 0}
    do:
      - show: shout
        text: ${words}
        anchor: center
        at: [160, 70]
        color: ${gold}
        outline: ${ink}
      - {show: shout, scale: 3, frames: 10, ease: back}
      - wait: frames
      - hide: shout

  # The score, the time, and a bar that fills on the way to the next size.
  hud:
    trigger: parallel
    when: phase == "play"
    do:
      - {show: hud.score, text: "<icon=strawberry> ${pad(score, 3)}", window: label, at: [4, 4]}
      - {show: hud.size, text: "${size.name}", window: label, at: [100, 4], width: 120}
      - show: hud.time
        text: <icon=clock> ${pad(seconds_left, 2)}
        window: label
        anchor: top_right
        at: [316, 4]
      - let: next = sizes[min(size.index + 1, len(sizes) - 1)]
      - show: hud.growth
        bar: score
        max: next.score
        at: [166, 11]
        width: 48
        height: 7
        color: ${gold}
        outline: ${ink}

skins:
  default: &paper {background: "#fff8ec", border: "#8a5238", color: "#2b2140", accent: "#e8404f"}
  label: {<<: *paper, padding: [6, 4]}
