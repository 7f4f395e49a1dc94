# 女将の部屋。日記を読むと、水たまりから女将が現れる。

maps:
  parlour:
    title: 女将の部屋
    tileset: inn
    darkness: "#20203a"
    weather: dust
    ambient: {name: rain, volume: 45}
    layers:
      - rows: |
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃
          ［壁壁柱窓壁柱障障柱染染染］
          ［〔〕〔〕〔〕〔〕〔〕〔〕］
          ［〕〔〕〔〕〔〕〔〕〔〕〔］
          ［〔〕〔〕〔〕〔〕〔〕〔〕］
          ［〕〔〕〔〕〔〕〔〕〔〕〔］
          ［〔〕〔〕〔〕〔〕〔〕〔〕］
          ＃＿＿＿出＿＿＿＿＿＿＿＿＃
      - rows: |
          ・・・・・・・・・・・・・・
          ・・・・・額・・・・・・・・
          ・箪箪燭机・・鏡・形・水水・
          ・・・・座・・・・・水水水・
          ・・・・・・・・・跡・水・・
          ・・・・・・・・・・・・・・
          ・花・・・・・・＜＞・・・・
          ・・・・・・・・・・・・・・
    events:
      to_hall: {template: door, at: [4, 7], self: {to: hall}}
      puddle: {at: [12, 2]}

      mirror:
        at: [7, 2]
        on_action:
          - say: 鏡台の櫛箱は空っぽだ。鏡の中の部屋は、天井まで水につかっている。

      diary:
        at: [4, 2]
        sprite: glint
        on_action:
          - call: read_note("六月十四日<br><br>風が強いので、昼のうちに蔵に錠をかけた。番号は、忘れないようにあの子の誕生日（月と日）。<br>夕方になっても、すずが出てこない。何度「もういいかい」と呼んでも返事がない。川を見てくる。")
          - if: chapter == chapters.search
            then:
              - say: 日記の間に、紙が一枚はさんである。
              - call: ui.receive(ui.key_items.blank)
              - call: ui.autosave()
              - {music: none, frames: 30}
              - wait: 60
              - sound: sting
              - call: begin_chase()
