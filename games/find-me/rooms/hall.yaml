# 玄関。ねじ巻きで柱時計を動かすと、女将の部屋の鍵が出てくる。

variables:
  clock_runs: false

maps:
  hall:
    title: 玄関
    tileset: inn
    darkness: "#24243c"
    weather: dust
    ambient: {name: rain, volume: 45}
    layers:
      - rows: |
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃
          ［壁戸壁壁柱窓染柱口柱壁壁柱窓窓壁壁］
          ［板板板板板板板毯毯毯板板板板板板板］
          ［板板板板板板板毯毯毯板板板板板板板］
          ［板板板板板板板毯毯毯板板板板板板板］
          ［板板板板板板板毯毯毯板板板板板板板］
          ［板板板板板板板毯毯毯板板板板板板板］
          ［板板板板板板板毯毯毯板板板板板板板］
          ＃＿＿＿＿［石石石石石石石］＿＿＿＿＃
          ＃＃＃＃＃［石石石石石石石］＃＃＃＃＃
          ＃＃＃＃＃＃＿＿＿玄＿＿＿＃＃＃＃＃＃
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃
          ＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃＃
      - rows: |
          ・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・額・・・・・・・
          ・棚・箪棚・・花・・・・＃・・・・花・
          ・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・座座・・・
          ・台電台帳燭・・・・・・・・＜＞燭・・
          ・・・・・・・・・・・跡・・座座・・・
          ・・・・・・・・・・・・跡・・・・・・
          ・・・・・・傘・・・・水・・・・・・・
          ・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・・・・・・
          ・・・・・・・・・・・・・・・・・・・
    events:
      to_corridor: {template: door, at: [9, 1], self: {to: corridor}}

      to_parlour:
        at: [2, 1]
        solid: true
        on_player_touch:
          - if: ui.key_items.parlour_key.owned
            then:
              - call: go_to("parlour")
            else:
              - sound: rattle
              - say: 女将の部屋らしい。鍵がかかっている。
        on_signal:
          ui.item_used:
            - if: ui.used(ui.key_items.parlour_key)
              then:
                - foreground: [call: go_to("parlour")]

      to_road:
        at: [9, 10]
        solid: true
        on_player_touch:
          - call: try_front_door()
        on_signal:
          ui.item_used:
            - if: ui.used(ui.key_items.front_key)
              then:
                - foreground: [call: try_front_door()]

      suzu:
        at: [9, 4]
        sprite: suzu
        light: ghost
        when: chapter == chapters.arrival
        auto:
          - nagi: ごめんください。……だれも、いないのかな。
          - sound: slam
          - shake: 5
          - set: player.facing = "down"
          - nagi.afraid: えっ。うそ、戸が開かない！
          - sound: bell
          - move: this
            route: [down 3]
          - set: player.facing = "up"
          - suzu: しーっ。いま、かくれんぼのとちゅうなの。おわるまで、だれも出られないよ。
          - nagi: かくれんぼ？　あなた、ここの子？
          - suzu.smile: うん、すず。げんかんのかぎは、すずがもってる。見つけられたら、あげる。
          - suzu.sad: でも、オニには見つからないで。こわくなったら、きゃくまの<color=#e0b450>おしいれ</color>にかくれてね。
          - hide: portrait
          - sound: bell
          - tween: [this.opacity = 0, this.light_size = 0]
            frames: 60
          - say: 女の子が消えたあとに、懐中電灯がひとつ転がっていた。
          - set: [player.light = "torch", chapter = chapters.search]
          - {music: dread, frames: 120}

      clock:
        at: [12, 2]
        pages:
          - sprite: stopped_clock
            on_action:
              - say: 柱時計が止まっている。文字盤に、ねじを巻く穴がある。
              - if: ui.key_items.winder.owned
                then:
                  - call: offer_items()
            on_signal:
              ui.item_used:
                - if: ui.used(ui.key_items.winder)
                  then:
                    - foreground:
                        - set: [ui.key_items.winder.owned = false, clock_runs = true]
                        - {sound: chime, wait: true}
                        - say: 振り子が動きだし、その裏から何かが落ちた。
                        - call: ui.receive(ui.key_items.parlour_key)
          - when: clock_runs
            sprite: clock
            on_action:
              - say: 針が、左へ回っている。

      telephone:
        at: [2, 5]
        self: {answered: false}
        pages:
          - on_action:
              - say: 黒電話だ。線が切れている。
          - when: clock_runs and not self.answered and chapter == chapters.search
            parallel:
              - wait: 150
              - {sound: ring, pan: -60}
            on_action:
              - set: self.answered = true
              - stop_sound: ring
              - voice: ……ごぼ……もう、いい……かい……
              - nagi.afraid: 水の音……。この電話、線が切れてるのに。

      register:
        at: [4, 5]
        on_action:
          - call: read_note("宿帳　昭和四十七年<br><br>大雨のため、お客様はみな町へお送りしました。<br>私の部屋の鍵は、いつもの柱時計の中。ねじ巻きが見あたらない。すずがまた、池のそばで遊んでいたけれど。")

      photograph:
        at: [11, 1]
        on_action:
          - say: 着物の女の人と、さっきの女の子の写真だ。すっかり色があせている。

commons:
  try_front_door:
    do:
      - if: not ui.key_items.front_key.owned
        then:
          - sound: rattle
          - say: 鍵がかかっていて、びくともしない。
          - return
      - say: この鍵で出られる。出たら、二度と戻れない気がする。
      - choice:
          - option: まだ残る
            cancel: true
          - option: 外へ出る
            do:
              - sound: slide
              - call: rain_ending()
