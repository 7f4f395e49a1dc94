# To hear one: wolfling sound games/lantern hearth -o hearth.wav

sounds:
  whoosh: {notes: c4>c7>g5, seconds: 0.35, wave: noise, attack: 0.08, sustain: 0, muffle: 30}
  wings: {notes: (c3>c5 .)*4, seconds: 0.9, wave: noise, attack: 0.05, muffle: 60, volume: 160}
  rumble: {notes: g3>c1, seconds: 0.7, wave: noise, sustain: 10, muffle: 55, volume: 190}
  croak: {notes: e2>a2 . d2>g2:2, seconds: 0.4, wave: saw, vibrato: 2, vibrato_speed: 35}
  meow: {notes: e5>b5>g5, seconds: 0.4, duty: 12, attack: 0.06, muffle: 30, volume: 70}
  pipe: {notes: a5 g e g:3, seconds: 0.7, wave: sine, vibrato: 0.3}
  click: {notes: g4 d5, seconds: 0.1, wave: triangle, sustain: 0}
  chime: {notes: e5+b5, seconds: 1, wave: bell, sustain: 0, echo: 40}
  solved: {notes: d5 f a e f a d6:4, seconds: 0.9, wave: bell, echo: 35}

  theme:                               # the title and the ending
    tempo: 84
    bar: 8
    phrases:
      home: d3 a d4 f# a f# d a3
      lift: g2 d3 g b d4 b3 g d
      turn: a2 e3 a c#4 e c# a3 e
      shade: b2 f#3 b d4 f# d b3 f#
    voices:
      lead:
        wave: bell
        echo: 35
        notes: |
          f#5 - a - d6 - - c# | b5 - - a f# - d - | g - b - a - g f# | e - - - a4 - - -
          f#5 - a - d6 - - e | f# - - e d - b5 - | g - b d6 c# - e - | d - - - - - . .
      harp: {notes: home shade lift turn home shade (g2 d3 g b a2 e3 a c#4) home, wave: triangle, volume: 75}

  hearth:                              # the village: a waltz
    tempo: 132
    bar: 6
    volume: 80
    phrases:
      major: g2:2 b3+d4@55:2 b3+d4@45:2
      minor: e2:2 g3+b3@55:2 g3+b3@45:2
    voices:
      lead:
        duty: 25
        muffle: 35
        vibrato: 0.12
        notes: |
          b4 - d5 - g - | f# - e - b4 - | c5 - e - a g | f# - - - d -
          b4 - d5 - g - | b - a - g - | e g f# - a - | g - - - . .
          e5 - g - c6 - | b5 - g - d - | c - e - a - | a - f# - d -
          e - g - c6 - | b5 - g - e - | a4 c5 d - f# - | g - - - . .
      band:
        wave: triangle
        notes: |
          major minor minor^5 major^-5 major minor major^-5 major
          major^5 major minor^5 major^-5 major^5 minor major^-5 major

  reeds:                               # the moor
    tempo: 108
    bar: 8
    volume: 80
    phrases:
      tread: d3 . a . d4 . a3 .
    voices:
      lead:
        wave: sine
        vibrato: 0.2
        echo: 30
        notes: |
          a4 - d5 e f - e d | e - c - g4 - - - | bb4 - d5 f g - f d | e - - - a4 - - -
          a4 - d5 e f - g a | c6 - g5 - e - - - | f - d - e - c# - | d - - - - - . .
      bass: {notes: tread tread^-2 tread^-4 tread^-5 tread tread^-2 (bb2 . f3 . a2 . e3 .) tread, wave: triangle}
      beat: {notes: tom@50 . hat@30 . . hat@30 hat@40 ., repeat: true}

  stairwell:                           # the tower
    tempo: 76
    bar: 8
    volume: 80
    voices:
      drips:
        wave: bell
        echo: 45
        notes: |
          e5 . b . g . f# . | e . c6 . b5 . . . | a . e . c . d# . | f# . . . b4 . . .
          e5 . b . g . e6 . | d . c . g5 . . . | a . c6 . b5 . d# . | e . . . . . . .
      drone:
        wave: organ
        volume: 45
        attack: 0.4
        notes: e2+b:8 c2+g:8 a2+e3:8 b2+f#3:8 e2+b:8 c2+g:8 a2+e3:4 b2+f#3:4 e2+b:8

  skirmish:
    tempo: 164
    bar: 8
    volume: 65
    phrases:
      drive: a2 a a3 a2 a a3 a2 e3
    voices:
      lead:
        duty: 25
        gate: 85
        notes: |
          a4 . c5 e a - g e | f - a f c - . . | d . g b d6 - b5 g | g# - e - b4 - . .
          a4 . c5 e a - b c6 | c - a5 f a - . . | b - g d g - b - | b - g# - e d c b4
      bass: {notes: (drive drive^-4 drive^-2 drive^-5)*2, wave: triangle, gate: 80}
      beat: {notes: kick hat@60 snare hat@60 kick kick snare hat@60, repeat: true, volume: 60}

  wingbeat:                            # the boss: the theme, in a minor key and in a hurry
    tempo: 176
    bar: 8
    volume: 65
    phrases:
      drive: d2 d3 d2 d3 d2 d3 a2 d3
      flutter: (d4 a)*4
    voices:
      lead:
        wave: saw
        muffle: 35
        vibrato: 0.2
        notes: |
          f5 - a - d6 - - c | bb5 - - a f - d - | g - bb - a - g f | e - - - c# - a4 -
          f5 - a - d6 - - e | f - - e d - bb5 - | g - bb d6 g - f - | e - c# - a5 - c#6 -
      wings: {notes: (flutter flutter^-4 flutter^-7 flutter^-5)*2, duty: 12, volume: 45, pan: 30}
      bass: {notes: (drive drive^-4 drive^5 drive^7)*2, wave: triangle, gate: 80}
      beat: {notes: kick hat@60 snare kick hat@60 kick snare snare@60, repeat: true, volume: 65}
