# Each note lasts one step: `-` holds it, and `.` is a rest. A sound can be a file too: `field: field.ogg`.

sounds:
  village:
    tempo: 100
    bar: 6
    phrases:
      call: a4 - c5 f - e | d - bb4 d5 - . | c - a4 f a c5 | g4 - - - . .
      reply: a4 - c5 f - a | g - d bb4 - d5 | c - e g f e | f - - - . .
      sway: f3 . c4 . a3 .
    voices:
      lead: {notes: call | reply, wave: triangle, vibrato: 0.1, echo: 25}
      harp: {notes: (sway | sway^-7 | sway | sway^-5 | sway | sway^-7 | sway^-5 | sway), duty: 25,
             sustain: 0, muffle: 50, volume: 60}

  field:
    tempo: 126
    bar: 8
    phrases:
      call: d5 - . g4 b - d5 g | e - c e g - . . | d - b4 g b - d5 b4 | a - - f# d - . .
      reply: d5 - . g4 b - d5 g | a - g e c - e g | f# - e d a4 - d5 f# | g - - - . . . .
      march: g2 . d3 . g . d .
    voices:
      lead: {notes: call | reply, duty: 25, muffle: 30, volume: 70}
      bass: {notes: march march^5 march march^-5 march march^5 march^-5 march, wave: triangle}
      beat: {notes: kick hat@50 snare@60 hat@50, repeat: true, volume: 50}

  battle:
    tempo: 164
    bar: 8
    phrases:
      call: e5 . e g b - a g | e - c e g - e . | f# . f# a d6 - c a5 | b - f# d# b4 - . .
      run: (e2 e3)*4
    voices:
      lead: {notes: call | call^-12, duty: 25, muffle: 20, volume: 70}
      bass: {notes: run run^-4 run^-2 run^-5, wave: triangle, repeat: true}
      beat: {notes: kick hat snare hat kick kick snare hat, repeat: true, volume: 60}

  peal: {notes: c6 a5 f c:3 c a c6 f5:5, wave: bell, tempo: 130, echo: 30}
  crackle: {notes: c4>c7 c6>c3:2, seconds: 0.35, wave: noise, sustain: 20}
