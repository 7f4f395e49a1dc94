# 客間。隠れる押し入れと、錠の手がかりの半分（絵日記）がある。

maps:
  guest_room:
    title: 客間
    tileset: inn
    darkness: "#24243c"
    weather: dust
    ambient: {name: rain, volume: 45}
    layers:
      - rows: |
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃
          ［壁壁柱障窓窓障柱襖柱壁染］
          ［板板〔〕〔〕〔〕〔〕〔〕］
          ［〔〕〔〕〔〕〔〕〔〕〔〕］
          ［〕〔〕〔〕〔〕〔〕〔〕〔］
          ［〔〕〔〕〔〕〔〕〔〕〔〕］
          ［〕〔〕〔〕〔〕〔〕〔〕〔］
          ［〔〕〔〕〔〕〔〕〔〕〔〕］
          ＃＿＿＿＿＿＿出＿＿＿＿＿＃
      - rows: |
          ・・・・・・・・・・・・・・
          ・・軸・・・・・・・・・・・
          ・花・・・・・・・・・燭箪・
          ・・・・・・・・・・・・・・
          ・・・・座・・・・・・・・・
          ・・・燭＜＞・・・・・布・・
          ・・絵・・座・・・・・・・・
          ・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・
    events:
      to_corridor: {template: door, at: [7, 8], self: {to: corridor}}

      closet:
        at: [9, 1]
        solid: true
        pages:
          - on_action:
              - say: 押し入れだ。ひとりなら、隠れられそう。
          - when: chapter == chapters.chase
            sprite: glint
            light: glow
            on_player_touch: [call: hide_in_closet()]
            on_action: [call: hide_in_closet()]

      picture_diary:
        at: [2, 6]
        layer: below
        sprite: glint
        on_action:
          - sound: page
          - {show: drawing, sprite: drawing, anchor: top, at: [320, 70], frames: 20}
          - say: 「きょうも雨。おかあさんと、みかんのしるで<color=#e0b450>あぶりだし</color>をした。ろうそくにかざすと、字が出る」
          - say: 「おかあさんのだいじなくしを、おってしまった。おこられるから、かくれる」
          - say: 「<color=#e0b450>あと三つねたら</color>、たんじょうびなのに」……日記は、そこで終わっている。
          - {hide: drawing, frames: 20}
          - call: ui.unlock(ui.gallery.drawing)

      chest:
        at: [12, 2]
        on_action:
          - say: 引き出しの奥に、二つに折れたべっこうの櫛がある。ごはん粒でつなごうとした跡がある。
