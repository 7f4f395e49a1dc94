# もういいかい: 雨宿りに入った宿で、終わらないかくれんぼに巻きこまれる短編ホラー。
# Come and Find Me: a short horror game. Its English is in languages/en.po.
#
#   game.yaml     設定、主人公、登場人物
#   story.yaml    物語の進み具合、始まり、二つの結末、ギャラリー
#   chase.yaml    追いかけてくるもの
#   items.yaml    もちものと、蔵の錠の番号
#   things.yaml   どの部屋でも使う戸、ろうそく、メモ
#   rooms/        部屋ごとのマップとイベント
#   light.yaml    明かりと雨
#   tiles.yaml    マップの文字と絵の対応
#   sprites.yaml  歩く絵と立ち絵（画像は art/）
#   sounds.yaml   音符で書いた曲と効果音
#   tests.yaml    `wolfling test games/find-me` で、二つの結末まで遊ぶ

format: 1
id: find-me
title: もういいかい
language: ja
use: [ui]
screen: [640, 480]
tile: 32
start: {map: road, at: [4, 10], facing: right}
windows_pause: true                 # 読んでいる間は、だれも動かない

player:
  sprite: nagi
  light: glow
  movement: {kind: grid, speed: 3.25}

cast:
  nagi: {name: ナギ, color: "#a8c8ff", portrait: nagi_standing, blip: low_blip}
  suzu: {name: すず, color: "#ffa0a8", portrait: suzu_standing, side: right, blip: high_blip}
  mother: {name: 女将, color: "#c8b0f0", portrait: mother_standing, side: right}
  voice: {name: ？？？, color: "#90b0b8"}
  dawn: {name: "", position: top}   # 一枚絵の二人を隠さない語り

skins:
  default: {background: "#0e0c18e8", border: "#7c7098", accent: "#e0b450", lines: 3, speed: 50}
  paper: {background: "#e6dcc0", border: "#966a42", color: "#33221f", lines: 8, speed: 0, padding: [40, 24]}

extend:
  ui.title_picture: title
  ui.title_music: lullaby
  ui.ink: "#06060c"
  ui.shade: "#06060cc0"
  ui.accent: "#c8b0f0"
  ui.credits:
    rows:
      - {heading: 雨宿りした人, names: [ナギ]}
      - {heading: かくれた人, names: [すず]}
      - {heading: さがした人, names: [女将]}
      - {heading: 制作ツール, names: [Wolfling]}
