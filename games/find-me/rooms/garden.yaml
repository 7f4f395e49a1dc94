# 中庭。池には火ばさみを使う。蔵の錠は、追われたあとで回せるようになる。

maps:
  garden:
    title: 中庭
    tileset: inn
    darkness: "#303860"
    weather: rain
    ambient: rain
    layers:
      - rows: |
          草草草草草草草草草草草瓦瓦瓦瓦瓦瓦瓦草草
          草草草草草草草草草草草瓦瓦瓦瓦瓦瓦瓦草草
          草草草草草草草草草草草＃＃＃＃＃＃＃草草
          草草草草草草草草草草草蔵蔵蔵扉蔵蔵蔵草草
          草草草草草草草草草草草草草草飛草草草草草
          草草草草草草草草草草草草草草飛草草草草草
          草草草池池池池草草草草草草飛草草草草草草
          草草草池池池池池草草草草飛草草草草草草草
          草草草池池池池池飛飛草飛草草草草草草草草
          草草草草池池池草草草飛草草草草草草草草草
          草草草草草草草草草草飛草草草草草草草草草
          草草草草草草草草草草飛草草草草草草草草草
          板板板板板板板板板板板板板板板板板板板板
          ＿＿＿＿＿＿＿＿＿＿出＿＿＿＿＿＿＿＿＿
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃
      - rows: |
          竹竹竹竹竹竹竹竹竹竹竹・・・・・・・竹竹
          竹竹竹竹竹竹竹竹竹竹竹・・・・・・・竹竹
          竹竹竹竹竹竹竹竹竹竹竹・・・・・・・竹竹
          竹竹・青紫・竹竹・青紫・・・・・・・竹竹
          竹青紫・・青紫籠紫・・紫籠・・・樽青紫竹
          竹紫岩岩岩岩岩青・・・・・・・・・・青竹
          竹・岩・・・・岩・・・・・・・水・・紫竹
          竹青岩・・・・・岩・・・・・・・・紫青竹
          竹紫岩・・・・・・・・・・・青紫・・・竹
          竹・青岩・・・岩・・・・・籠紫青・・岩竹
          竹紫・紫岩岩岩・・・・・・・・・・青紫竹
          青紫青・・・・・水・・・・・・・紫青紫青
          ・・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・・・・・・・
    events:
      to_corridor: {template: door, at: [10, 13], self: {to: corridor}}

      pond:
        at: [7, 8]
        sprite: glint
        light: glow
        self: {searched: false}
        when: not self.searched
        on_action:
          - say: 池の底で何か光っている。この水に、手は入れたくない。
          - if: ui.key_items.tongs.owned
            then:
              - call: offer_items()
        on_signal:
          ui.item_used:
            - if: ui.used(ui.key_items.tongs)
              then:
                - foreground:
                    - call: ui.receive(ui.key_items.winder)
                    - sound: splash
                    - shake: 4
                    - nagi.afraid: きゃっ！　いま、白い手が……火ばさみを持っていった。
                    - set: [ui.key_items.tongs.owned = false, self.searched = true]

      to_storehouse:
        at: [14, 3]
        solid: true
        self: {unlocked: false}
        pages:
          - sprite: hair
            on_action:
              - say: 蔵の錠に、ぬれた髪がびっしりと巻きついている。
          - when: chapter == chapters.quiet
            on_action:
              - say: 髪がほどけている。四けたの数字を合わせる錠だ。
              - ask_number: 0
                wheels: 4
                cancel: 0
              - if: answer.number == birthday
                then:
                  - sound: unlock
                  - set: self.unlocked = true
                  - call: go_to("storehouse")
                else:
                  - sound: rattle
                  - say: 開かない。
          - when: self.unlocked
            on_player_touch:
              - call: go_to("storehouse")
