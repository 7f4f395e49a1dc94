# Logs all that the ports' checks do to it. Its title must come through a page as text.
id: ports
title: 港 <b>&amp; "{{id}}"</title>
screen: [160, 96]
background: "#284828"
buttons:
  keep: k
  leave: q
  rename: n

variables:
  steps: 0
  best: {value: 0, lasts: always}

sounds:
  hum: {notes: a4:16}

commons:
  report:
    trigger: parallel
    do:
      - if: frame == 1
        then:
          - music: hum
          - log: はじめ ${has_save(1)} ${best}
      - if: pressed("right")
        then:
          - set: steps += 1
          - set: best = max(best, steps)
          - log: steps ${steps}
      - if: pressed("click")
        then:
          - log: clicked ${mouse.x} ${mouse.y}
      - if: pressed("keep")
        then:
          - save: 1
          - if: just_loaded
            then:
              - log: loaded ${steps}
            else:
              - log: saved ${not save_failed}
      - if: pressed("ok")
        then:
          - load: 1
      - if: pressed("attack")
        then:
          - delete_save: 1
          - log: deleted
      - if: pressed("rename")
        then:
          - ask_name
          - log: named ${answer.text}
      - if: pressed("leave")
        then:
          - quit
