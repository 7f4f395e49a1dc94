# Every sound is written as notes: `-` holds a note, `.` is a rest and `>` slides.
# To hear one: wolfling sound games/berry-rush rush -o rush.wav

sounds:
  nibble: {notes: g5 c6:2, seconds: 0.12, duty: 25, sustain: 0}
  munch: {notes: g5 c6 e:3, seconds: 0.22, duty: 25, sustain: 0}
  feast: {notes: c6 e g c7 e:4, seconds: 0.5, wave: bell, echo: 35}
  jump: {notes: e4>e5, seconds: 0.12, sustain: 20, volume: 50}
  boing: {notes: c3>c6, seconds: 0.35, wave: triangle, vibrato: 1.5, vibrato_speed: 20}
  ouch: {notes: e6>g5>c4, seconds: 0.25, duty: 12}
  grow: {notes: (c4 e g) (d f a) (e g c5) g5>c6:6, seconds: 0.8, vibrato: 0.3}
  tick: {notes: g5, seconds: 0.04, duty: 25, sustain: 0}
  blip: {notes: c5 g:2, seconds: 0.12, duty: 25}
  beep: {notes: g5, seconds: 0.12, wave: triangle}
  go: {notes: c6+g, seconds: 0.4, wave: triangle}
  whistle: {notes: a6 . a:5, seconds: 0.7, wave: sine, vibrato: 0.6, vibrato_speed: 28}

  fanfare:
    tempo: 160
    voices:
      lead: {notes: (g4 c5 e):2 g - e g c6:4, duty: 25}
      bass: {notes: c3 - e - g - c4:4, wave: triangle}

  stroll:                              # on the title screen
    tempo: 96
    bar: 8
    phrases:
      steps: c3 g c4 g3 e4 g3 c4 g3
    voices:
      lead:
        notes: e5 - g - c6 - g5 - | a - c6 - a5 - f - | e - g e c - e - | d - - - g4 - - -
        wave: bell
        echo: 30
      bass: {notes: steps steps^5 steps steps^-5, wave: triangle, volume: 70}

  rush:                                # while the clock runs
    tempo: 152
    bar: 8
    volume: 70
    phrases:
      call: e5 g . g c6 - g5 e | f a . a c6 - a5 f
      ask: e5 g e c e - g - | d - g4 b d5 - . .
      answer: g5 f e d g - b - | c6 - g5 e c - . .
      climb: a5 - a g f - a - | g - g f e - g - | f e d e f - a - | g . g a b - . .
      hop: c3 . g c . c g .
    voices:
      lead: {notes: call ask call answer climb call answer, duty: 25, vibrato: 0.1, gate: 85}
      bass:
        wave: triangle
        notes: |
          hop hop^5 hop hop^-5
          hop hop^5 hop^-5 hop
          hop^5 hop hop^2 hop^-5
          hop hop^5 hop^-5 hop
      beat: {notes: kick hat@60 snare hat@60 kick kick snare hat@60, repeat: true, volume: 55}
