# The game goes through four phases, and each is a common that runs `when` its turn has come.
# The player cannot move during a common with `trigger: auto`.

constants:
  ink: "#2b2140"
  gold: "#ffd84a"
  red: "#e8404f"

commons:
  title_screen:
    trigger: auto
    when: phase == phases.title
    do:
      - music: stroll
      - {show: title.logo, sprite: logo, scale: 3, anchor: center, at: [160, -30]}
      - {show: title.logo, at: [160, 40], frames: 40, ease: bounce, wait: false}
      - show: title.help
        text: |-
          Eat all you can in ${round_seconds} seconds!
          Arrows run, ${key_name("jump")} jumps.
        window: label
        align: center
        anchor: center
        at: [160, 86]
      - show: title.start
        text: Press ${key_name("ok")}
        window: label
        color: ${red}
        anchor: top
        at: [160, 157]
      - if: best > 0
        then:
          - {show: title.best, text: "Best ${best}", window: label, at: [4, 157]}
      - wait_until: pressed("ok")
      - sound: blip
      - set: phase = phases.countdown

  countdown:
    trigger: auto
    when: phase == phases.countdown
    do:
      - {music: none, frames: 15, wait: false}
      - call: go_home()
      - set: [score = 0, seconds_left = round_seconds]
      - call: become(sizes.cub)
      - wait: 15
      - for: count
        in: [3, 2, 1]
        do:
          - sound: beep
          - call: shout(text(count), 20)
      - sound: go
      - music: rush
      - set: phase = phases.play

  clock:
    trigger: parallel
    when: phase == phases.play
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
      - set: phase = phases.result

  result_screen:
    trigger: auto
    when: phase == phases.result
    do:
      - music: none
      - sound: whistle
      - call: shout("Time's up!", 70)
      - call: go_home()
      - {show: result, window: default, anchor: top, at: [160, 6], width: 176, height: 100}
      - show: result.score
        text: ${score} ${score|point|points}
        color: ${ink}
        scale: 2
        anchor: center
        at: [160, 27]
      - call: show_stars()
      - {show: result.best, text: "Best ${best}", color: "${ink}", anchor: center, at: [160, 91]}
      - if: score > best
        then:
          - set: best = score
          - {show: result.best, text: "A new best score!", color: "${red}"}
      - sound: fanfare
      - choice:
          - option: Play again
            do:
              - set: phase = phases.countdown
          - option: Title
            do:
              - restart
        anchor: top_right
        at: [248, 110]

  # Fades out and in again, on a clear screen and a meadow whose berries have grown back.
  go_home:
    do:
      - {fade: "${ink}", frames: 15}
      - hide
      - {teleport: meadow, at: [8, 16], facing: right, reenter: true}
      - {fade: clear, frames: 15, wait: false}

  show_stars:
    do:
      - for: i
        from: 0
        to: len(star_scores) - 1
        do:
          - wait: 15
          - show: result.star${i}
            sprite: star
            animation: missed
            anchor: center
            at: [124 + 36 * i, 61]
          - if: score >= star_scores[i]
            then:
              - {show: "result.star${i}", animation: won}
              - {sound: munch, pitch: 100 + 25 * i}
          - {show: "result.star${i}", scale: 2, frames: 10, ease: back}

  # Pops big words up in the middle of the screen.
  shout:
    params: {words: "", frames: 0}
    do:
      - show: shout
        text: ${words}
        anchor: center
        at: [160, 40]
        color: ${gold}
        outline: ${ink}
      - {show: shout, scale: 3, frames: 10, ease: back}
      - wait: frames
      - hide: shout

  # The score, the time, and a bar that fills on the way to the next size.
  hud:
    trigger: parallel
    when: phase == phases.play
    do:
      - {show: hud.score, text: "<icon=strawberry> ${pad(score, 3)}", window: label, at: [4, 157]}
      - {show: hud.size, text: "${size.name}", window: label, at: [100, 157], width: 120}
      - show: hud.time
        text: <icon=clock> ${pad(seconds_left, 2)}
        window: label
        anchor: top_right
        at: [316, 157]
      - let: next = sizes[min(size.index + 1, len(sizes) - 1)]
      - show: hud.growth
        bar: score
        max: next.score
        at: [166, 164]
        width: 48
        height: 7
        color: ${gold}
        outline: ${ink}

skins:
  default: &paper {background: "#fff8ec", border: "#8a5238", color: "#2b2140", accent: "#e8404f"}
  label: {<<: *paper, padding: [6, 4]}
