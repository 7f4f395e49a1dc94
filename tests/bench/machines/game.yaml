# 2,000 guards each step a state machine that lives in one common's self variables, for 2,000 frames.
# `wolfling run . --frames 9999 --print score` prints the same number as peer.lua.
constants: {guards: 2000, frames: 2000, resting: 0, walking: 1, striking: 2}
variables: {score: 0, alarm: 0}
templates:
  guard:
    self: {pace: 1}
    parallel:
      - loop:
          - call: think(self.pace)
          - wait: 1
commons:
  think:
    params: {pace: 1}
    self: {state: resting, timer: 0, place: 0}
    do:
      - match: self.state
        cases:
          resting:
            - set: self.timer += 1
            - if: self.timer > pace + alarm
              then:
                - set: [self.state = walking, self.timer = 0]
          walking:
            - set: self.place += pace
            - if: self.place % 16 < pace
              then:
                - set: self.state = striking
          striking:
            - set: [score += self.place % 5, self.state = resting]
  driver:
    trigger: parallel
    do:
      - for: i
        from: 0
        to: guards - 1
        do:
          - let: guard = spawn("guard", 0, 0)
          - set: guard.self.pace = i % 7 + 1
      - for: f
        from: 0
        to: frames - 1
        do:
          - wait: 1
          - set: alarm = f % 11
      - quit
