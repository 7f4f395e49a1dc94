maps:
  corridor:
    title: 廊下
    tileset: inn
    darkness: "#1c1c34"
    weather: dust
    ambient: {name: rain, volume: 60}
    layers:
      - rows: |
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃
          ［壁襖壁柱窓窓柱染壁障障柱戸柱窓窓柱染壁口壁柱窓窓壁壁］
          ［板板板板板板板板板板板板板板板板板板板板板板板板板板］
          ［毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯毯］
          ［板板板板板板板板板板板板板板板板板板板板板板板板板板］
          ［板板板板板板板板板板板板板板板板板板板板板板板板板板］
          ＃＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿＿出＿＿＃
      - rows: |
          ・・・・・・・・・・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・軸・・・・・・・・・・・・・・・額・・
          ・・・燭・・・・水・・・・・花・・・水燭・・・・・・形・
          ・・・・・・・・・・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・跡・跡・・跡・・・・・・・・・・・・
          ・箱・・・・・・・・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・・・・・・・・・・・・・・・
    events:
      to_guest_room: {template: door, at: [2, 1], self: {to: guest_room}}
      to_garden: {template: door, at: [13, 1], self: {to: garden}}
      to_kitchen: {template: door, at: [20, 1], self: {to: kitchen}}
      to_hall: {template: door, at: [24, 6], self: {to: hall}}

      doll:
        at: [26, 2]
        on_action:
          - if: chapter == chapters.search
            then:
              - say: 市松人形が、まっすぐ前を見ている。
            else:
              - say: 人形が、中庭のほうを向いている。

      # 近づくと、一度だけ見える人影。
      glimpse:
        at: [8, 2]
        sprite: mother
        light: ghost
        self: {seen: false}
        when: chapter == chapters.search and not self.seen
        on_start:
          - wait_until: distance(this, player) < 210 and has_control
          - foreground:
              - sound: sting
              - call: ui.emote(player)
              - voice: もう……いいかい……
              - tween: [this.opacity = 0, this.light_size = 0]
                frames: 70
              - nagi.afraid: いまのが、オニ……？　床が、びしょぬれだ。
              - set: self.seen = true
