# To hear one: wolfling sound games/hollow wood -o wood.wav

sounds:
  twang: {notes: a4>a5>e5, seconds: 0.14, wave: triangle, sustain: 0, volume: 130}
  spit: {notes: g5>g4, seconds: 0.08, duty: 12, sustain: 0, volume: 60}
  crash: {notes: g3>c1, seconds: 0.5, wave: noise, sustain: 0, muffle: 40, volume: 180}
  roar: {notes: d2>a2>c2, seconds: 0.9, wave: saw, vibrato: 1.5, vibrato_speed: 24, muffle: 30}
  dawn: {notes: d5 f# a d6 f# a d7:6, seconds: 1.4, wave: bell, echo: 45}

  lullaby:                                         # on the title screen
    tempo: 84
    bar: 6
    volume: 80
    phrases:
      tune: |
        a4 - d5 - e - | f - - e d - | g - f - e - | c - - - a4 - |
        bb4 - d5 - f - | a - - g f - | e - g - c# - | d - - - - -
      minor: d3 a d4 f d a3
      major: d3 a d4 f# d a3
    voices:
      lead: {notes: tune, wave: bell, echo: 35}
      harp: {notes: minor minor major^-2 minor^-5 major^-4 minor major^-5 minor, wave: triangle, volume: 70}

  morning:                                         # the lullaby, turned to the major
    tempo: 116
    bar: 6
    volume: 80
    phrases:
      tune: |
        a4 - d5 - e - | f# - - e d - | g - f# - e - | c# - - - a4 - |
        b4 - d5 - g - | a - - g f# - | e - g - c#6 - | d - - - - -
      chord: d3 . d4+f#+a . d+f#+a .
    voices:
      lead: {notes: tune, duty: 25, vibrato: 0.15, echo: 25}
      bells: {notes: tune^12, wave: bell, volume: 40}
      band: {notes: chord chord chord^-7 chord^-5 chord^-7 chord chord^-5 chord, wave: triangle}

  wood:
    tempo: 112
    bar: 8
    volume: 65
    phrases:
      set_out: d5 - - e f - a - | g - e c e - - . | d - - e f - a c6 | b5 - g - a - - .
      go_on: bb5 - a g f - d - | g - f e c - e - | f e d f e - c - | d - - - - - . .
      look_up: f5 - a - c6 - a5 f | e - g - c6 - g5 e | d - f - bb - a g | a - - - c# - e -
      walk: d3 . a . d4 . a3 .
    voices:
      lead: {notes: set_out go_on look_up go_on, duty: 25, vibrato: 0.12, echo: 20, muffle: 20}
      bass:
        wave: triangle
        notes: |
          walk walk^-2 walk walk^-7   walk^-4 walk^-2 walk^-5 walk
          walk^3 walk^-2 walk^-4 walk^-5   walk^-4 walk^-2 walk^-5 walk
      beat: {notes: kick . hat@50 hat@30 tom@60 . hat@50 ., repeat: true, volume: 45}

  hollow:
    tempo: 92
    bar: 8
    volume: 70
    phrases:
      drip: a3 e4 a e c5 e4 b e
      drop: f3 c4 f c a c e c
      turn: e3 b e4 b3 g#4 b3 d4 b3
    voices:
      lead:
        wave: bell
        echo: 45
        notes: |
          .:8 | . . e5 - a - b - | c6 - - - a5 - - - | g# - - - e - - - |
          a - - - e - c - | d - e - c - b4 - | a - - - c5 - f - | e - - - - - . . |
          .:8 | . . e6 - c - a5 - | f - a - c6 - e - | d - - - b5 - - - |
          c6 - b5 - a - e - | c - - - e - a - | f - - - d - c - | b4 - - - g# - - -
      steps: {notes: drip drip drop turn, repeat: true, wave: triangle, sustain: 10, volume: 80}
      drone: {notes: a2:16 f2:8 e2:8, repeat: true, wave: organ, volume: 40, attack: 0.4}

  gloam:
    tempo: 164
    bar: 8
    volume: 65
    phrases:
      threat: d5 - . d f - e d | ab - g - f - d - | eb - . eb g - f eb | a - - - c# - a4 -
      chase: d6 - a5 - f - a - | bb - a - g f e f | g - eb - bb4 - eb5 g | e - a - c#6 - e -
      run: d2 d d3 d2 d d3 c d
    voices:
      lead: {notes: threat threat chase chase, wave: saw, gate: 80, muffle: 25, vibrato: 0.15}
      bass: {notes: run run run^1 run^7, repeat: true, duty: 25, gate: 70, muffle: 40}
      beat: {notes: kick hat snare hat kick kick snare hat, repeat: true, volume: 65}
