# To hear one: wolfling sound games/summit foothills -o foothills.wav

sounds:
  jump: {notes: f4>c5>f5, seconds: 0.12, duty: 25, sustain: 20, volume: 45}
  crack: {notes: c6 . g5 . e6, seconds: 0.18, wave: noise, sustain: 0, volume: 70}

  foothills:
    tempo: 138
    bar: 8
    volume: 65
    phrases:
      round: g4 . b d5 g - d b4 | c5 . e g e - c . | b4 . d5 g d - b4 g
      pause: a4 - d5 - f# - . .
      home: a4 d5 f# a g - . .
      view: e5 - g - c6 - b5 a | b - g - d - . . | c - e - a - g e | f# - e - d - . .
      step: g2 . d3+g . d2 . d3+g .
    voices:
      lead: {notes: round pause round home view round home, duty: 25, gate: 85, vibrato: 0.1}
      bass:
        wave: triangle
        notes: (step step^5 step step^7)*2 step^5 step step^2 step^7 step step^5 step step^7
      beat: {notes: kick hat@50 snare@70 hat@50, repeat: true, volume: 50}

  cliffs:
    tempo: 126
    bar: 8
    volume: 65
    phrases:
      rung: e5 - - b4 e5 f# g - | e - - c e f# g - | a - - f# d e f# - | b - - - f# - d# -
      ledge: g5 - b - e6 - d b5 | c6 - g5 - e - g - | f# - a - d6 - c a5 | b - - - - - . .
      rope: e3 b e4 b3 e b e4 b3
    voices:
      lead: {notes: rung rung ledge rung, wave: saw, muffle: 45, vibrato: 0.15, echo: 25}
      bass: {notes: rope rope^-4 rope^-2 rope^-5, repeat: true, wave: triangle}
      beat: {notes: kick . hat@50 kick snare@70 . hat@50 hat@30, repeat: true, volume: 50}

  peak:
    tempo: 144
    bar: 8
    volume: 65
    phrases:
      wind: b5 - - - f# - b c#6 | d - - - b5 - g - | a - - - f# - a d6 | c# - - - e - c# a5
      near: d6 - c# - b5 - f# - | g - b - d6 - g - | f# - - - d - a5 - | a# - c#6 - f# - - -
      flake: b3 f#4 b f# b3 f#4 b f#
    voices:
      lead: {notes: wind wind near near, wave: bell, echo: 40}
      snow:
        notes: (flake flake^-4 flake^3 flake^-2)*2 (flake flake^-4 flake^3 flake^-5)*2
        duty: 12
        volume: 40
        sustain: 0
      bass: {notes: (b2:8 g:8 d3:8 a2:8)*2 (b2:8 g:8 d3:8 f#2:8)*2, wave: triangle}
      beat: {notes: kick . hat@40 . snare@60 . hat@40 kick, repeat: true, volume: 45}

  lights:                                          # the first tune, slowly
    tempo: 88
    bar: 8
    volume: 80
    phrases:
      swell: g2 d3 g b d4 b3 g d
    voices:
      lead:
        notes: |
          g4 - b d5 g - d b4 | c5 - e g e - c - | b4 - d5 g d - b4 g | a - d5 - f# - - - |
          e - g - c6 - b5 a | b - g - d - - - | c - e - a - f# - | g - - - - - . .
        wave: bell
        echo: 40
      harp: {notes: swell swell^5 swell swell^7 swell^5 swell swell^7 swell, wave: triangle, volume: 70}
