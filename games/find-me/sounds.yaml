# 曲も雨の音も、音符で書いてある。`wolfling sound games/find-me lullaby -o out.wav` で聞ける。

sounds:
  lullaby:
    tempo: 66
    bar: 8
    phrases:
      call: e5 - f e b4 - a b | c5 - b4 a f - e - | a4 - b c5 e - f e | b4 - - - . . . .
      reply: e5 - f a b - a f | e5 - c b4 a - f - | e4 - f a b c5 b4 f | e4 - - - . . . .
      rock: a2 e3 a3 e3 a2 e3 b3 e3 | f2 c3 a3 c3 f2 c3 a3 c3 | d3 a3 d4 a3 a2 e3 a3 e3 | e2 b2 e3 b2 e2 b2 f3 b2
    voices:
      music_box: {notes: call reply, wave: bell, sustain: 0, release: 0.6, echo: 35}
      low: {notes: rock*2, wave: triangle, sustain: 0, volume: 50}
  morning:                          # 子守歌を、長調で
    tempo: 76
    bar: 8
    phrases:
      call: e5 - f# e b4 - a b | c#5 - b4 a f# - e - | a4 - b c#5 e - f# e | b4 - - - . . . .
      reply: e5 - f# a b - a f# | e5 - c# b4 a - f# - | e4 - f# a b c#5 b4 g# | a4 - - - . . . .
    voices:
      music_box: {notes: call reply, wave: bell, sustain: 0, release: 0.6, echo: 35}
      chords:
        notes: a3+c#4+e:8 f#3+a+c#4:8 d3+f#+a:8 e3+g#+b:8 d3+f#+a:8 f#3+a+c#4:8 e3+b:8 a2+e3+c#4:8
        wave: organ
        attack: 0.5
        muffle: 60
        volume: 45
  dread:
    tempo: 50
    volume: 80
    voices:
      drone: {notes: e2+b2:16 f2+b2:16 e2+bb2:16 e2+b2:16, wave: triangle, attack: 2, sustain: 70, release: 1.5, vibrato: 0.1}
      bell: {notes: ".:4 e5 f5:3 .:8 b4:4 .:8 c5 b4 f4:2 .:6 e5 f5 bb5:4 .:8 a4 f4 e4:4 .:6", wave: bell, sustain: 0, echo: 50, volume: 60}
  chase:
    tempo: 164
    bar: 8
    voices:
      bass: {notes: (e2 e f e e bb e f)*4 (f2 f f# f f b f f#)*4, wave: saw, muffle: 55, gate: 70}
      strings: {notes: (e5+f:8 b4+c5:8 e5+f:8 a5+bb:8) (f5+f#:8 c5+c#:8 f5+f#:8 bb5+b:8), wave: saw, attack: 0.4, vibrato: 0.4, muffle: 30, volume: 40}
      drums: {notes: kick . tom kick . kick tom tom, repeat: true}

  # ずっと鳴らす音
  rain:
    seconds: 6
    volume: 85
    voices:
      hiss: {notes: "c7:24", wave: noise, sustain: 100, muffle: 45}
      drops: {notes: . e6 . . a6 . . . . d6 . g6 . . . . b6 . . e6 . . . ., wave: sine, decay: 0.04, sustain: 0, volume: 25}
  heartbeat: {notes: kick kick@60 . . ., seconds: 0.8, muffle: 60, volume: 160}

  # 効果音
  low_blip: {notes: a4, seconds: 0.03, wave: triangle, sustain: 0, volume: 40}
  high_blip: {notes: e6, seconds: 0.03, wave: sine, sustain: 0, volume: 30}
  bell: {notes: b6 e7:5, seconds: 0.8, wave: bell, sustain: 0, echo: 40, volume: 60}
  chime: {notes: e3+b3*3, seconds: 2.7, wave: bell, sustain: 0}
  ring: {notes: (e6 g6)*10, seconds: 1, wave: bell, volume: 50}
  slide: {notes: c3>g3, seconds: 0.3, wave: noise, attack: 0.08, sustain: 0, muffle: 50}
  slam: {notes: c4>c1, seconds: 0.6, wave: noise, sustain: 0, muffle: 40, volume: 160}
  rattle: {notes: c4 g3 . c4 g3, seconds: 0.35, wave: noise, sustain: 0}
  unlock: {notes: c6 . g4:2, seconds: 0.3, wave: noise, sustain: 0}
  page: {notes: c6>c7, seconds: 0.15, wave: noise, attack: 0.05, sustain: 0, volume: 50}
  splash: {notes: g5>c4, seconds: 0.3, wave: noise, sustain: 0, muffle: 40}
  sting: {notes: e2+bb4+e5+f5, seconds: 1.4, wave: saw, sustain: 0, vibrato: 0.5, muffle: 20}
