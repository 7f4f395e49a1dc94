# The scheduler with no map: the queues, a pause, windows, and scripts that faults have stopped.
id: scripts

variables:
  act: 0
  zero: 0
  ticks: 0

commons:
  clock:
    trigger: parallel
    do:
      - set: ticks += 1
      - show: clock
        live: ${ticks}
      - wait: 3

  broken_parallel:
    trigger: parallel
    do:
      - wait: 4
      - log: ${1 / zero}

  broken_auto:
    trigger: auto
    when: act == 0
    do:
      - wait: 2
      - log: ${1 / zero}

  speak:
    params: {line: ""}
    do:
      - say: ${line}
      - log: said ${line}

  take_turn:
    params: {name: "", pauses: false}
    do:
      - foreground:
          - wait: 2
          - if: pauses
            then:
              - foreground:
                  - foreground:
                      - wait: 3
                  - wait: 2
                pause: true
          - wait: 1
          - log: ${name} at ${ticks}

  ask:
    do:
      - choice:
          - option: Take ${n}
            for: n
            in: [4, 5, 6]
            do:
              - wait: 2
              - log: took ${n}
          - option: Leave
            cancel: true

  # The choice is answered during this pause, and its script hears of it afterwards.
  interrupt:
    do:
      - foreground:
          - wait: 14
        pause: true

  story:
    trigger: auto
    when: act == 1
    do:
      - set: act = 2
      - wait: 2
      - rebind: jump
        frames: 4
      - fade: black
        frames: 4
      - ask_number: 7
      - wait: 2
      - say: The end of ${answer.number}.

  # Its turn comes first, but it joins each queue last.
  latecomer:
    trigger: parallel
    do:
      - wait: 6
      - start: take_turn("d")
      - call: speak("four")
      - wait: 1000

  director:
    trigger: parallel
    do:
      - wait: 5
      - start: take_turn("a")
      - start: take_turn("b", true)
      - start: take_turn("c")
      - start: speak("one")
      - start: speak("two")
      - start: speak("three")
      - wait: 45
      - start: ask()
      - wait: 3
      - call: interrupt()
      - wait: 6
      - set: act = 1
      - wait: 1000
