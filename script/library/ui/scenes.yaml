# For cutscenes.

library: ui

commons:
  # Pops a mark such as "!" or "?" up over somebody's head, and waits until it has gone.
  emote:
    params:
      who: {type: actor}
      mark: "!"
      frames: 45
    static: {count: 0}
    do:
      - set: count += 1                          # spawned events share their names
      - let: picture = format("ui.emote.n${count}")
      - {start: "hide_later(picture, max(frames, 8))", on: player}
      - show: ${picture}
        text: ${markup(mark)}
        color: ${accent}
        outline: ${ink}
        on: who
        anchor: bottom
        at: [0, 6 - who.height]
        layer: 48
      - call: double_text(picture)
      - {show: "${picture}", at: [0, -who.height - 3], frames: 8, ease: back}
      - wait: max(frames - 8, 0)
      - hide: ${picture}

  # Apart from the script that showed the picture, which may end with its page.
  hide_later:
    params: {picture: "", frames: 0}
    do:
      - wait: frames
      - hide: ${picture}

  # Runs a common that the player can cut short by holding `menu`. Gives true if they did.
  skippable:
    params:
      scene: {type: no_scene}
    returns: bool
    do:
      - let: held_frames = 0
      - foreground:
          - set: [run_scene.scene = scene, run_scene.has_begun = false]
          - while: run_scene.scene != none and held_frames < skip_frames
            do:
              - wait: 1
              - set: held_frames = held_frames + 1 if held("menu") else 0
              - if: held_frames == 1
                then:
                  - call: notice(translate("Hold ${key_name('menu')} to skip."), skip_frames)
          - set: run_scene.scene = none
          - wait: 1
          - hide: ui.emote
          - {move: player, route: []}
      - return: held_frames >= skip_frames

  # A background script ends wherever it is waiting, once its `when` fails.
  run_scene:
    trigger: parallel
    when: run_scene.scene != none
    static:
      scene: {type: no_scene}
      has_begun: false
    do:
      - if: not has_begun                        # after an `end_script` it starts again
        then:
          - set: has_begun = true
          - call: scene()
      - set: scene = none

  no_scene:
    do: []
