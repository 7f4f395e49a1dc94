# 台所。火ばさみと、錠の手がかりの半分（日めくり）がある。

maps:
  kitchen:
    title: 台所
    tileset: inn
    darkness: "#20243c"
    weather: dust
    ambient: {name: rain, volume: 45}
    layers:
      - rows: |
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃
          ［壁染柱窓窓柱壁壁柱壁染壁］
          ［石石石石石石石板板板板板］
          ［石石石石石石石板板板板板］
          ［石石石石石石石板板板板板］
          ［石石石石石石石板板板板板］
          ［石石石石石石石板板板板板］
          ［石石石石石石石板板板板板］
          ＃＿＿＿＿＿＿＿＿出＿＿＿＃
      - rows: |
          ・・・・・・・・・・・・・・
          ・・・・・・・・暦・・・・・
          ・釜釜・流流樽燭・・棚棚箪・
          ・・・・水・・・・・・・・・
          ・・・・・・・・・・・・・・
          ・・・・台台台・・・＜＞・・
          ・樽・・・・・・・・座・・・
          ・樽箱・・・・・・・・・・・
          ・・・・・・・・・・・・・・
    events:
      to_corridor: {template: door, at: [9, 8], self: {to: corridor}}

      stove:
        at: [2, 2]
        sprite: glint
        light: glow
        self: {searched: false}
        when: not self.searched
        on_action:
          - say: かまどの灰に、何かささっている。
          - call: ui.receive(ui.key_items.tongs)
          - set: self.searched = true

      calendar:
        at: [8, 1]
        on_action:
          - say: 日めくりは、<color=#e0b450>六月十四日</color>のまま止まっている。

      sink:
        at: [4, 2]
        on_action:
          - sound: splash
          - say: 流しに川の泥がたまっている。長い髪が、何本も。

      oranges:
        at: [11, 5]
        on_action:
          - say: しぼったみかんと、細い筆が置いてある。何か書いていたのだろうか。
