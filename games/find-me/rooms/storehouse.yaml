# 蔵。すずから鍵をもらって帰れば結末一、手紙を届ければ結末二。

maps:
  storehouse:
    title: 蔵
    tileset: inn
    darkness: "#181828"
    weather: dust
    ambient: {name: rain, volume: 25}
    layers:
      - rows: |
          ＃＃＃＃＃＃＃＃＃＃＃＃＃
          ［染壁柱染壁窓壁壁柱染壁］
          ［板板板板板板板板板板板］
          ［板板板板板板板板板板板］
          ［板板板板板板板板板板板］
          ［板板板板板板板板板板板］
          ［板板板板板板板板板板板］
          ［石石石石石石石石石石石］
          ＃＿＿＿＿＿出＿＿＿＿＿＃
      - rows: |
          ・・・・・・・・・・・・・
          ・・・・・・・・・・・・・
          ・棚棚箪箱箱・箱樽棚箪棚・
          ・箱・・・絵・・・・・箱・
          ・・・・・・・・・燭・・・
          ・樽・・・・・・・・・箱・
          ・箱箱・・・・・・・樽箱・
          ・箱樽・・・・・・・・樽・
          ・・・・・・・・・・・・・
    events:
      to_garden: {template: door, at: [6, 8], self: {to: garden}}

      suzu:
        at: [6, 2]
        sprite: suzu
        light: ghost
        solid: true
        on_action:
          - if: not ui.key_items.front_key.owned
            then:
              - call: find_suzu()
          - suzu.sad: おかあさん、きっとまだおこってる。だから「もういいよ」って、いえないの。
          - hide: portrait
          - call: offer_items()
        on_signal:
          ui.item_used:
            - if: ui.used(ui.key_items.letter)
              then:
                - foreground: [call: reunion()]
            - elif: ui.used(ui.key_items.blank)
              then:
                - foreground:
                    - suzu: まっしろ。……でも、みかんのにおいがする。

commons:
  find_suzu:
    do:
      - {music: lullaby, frames: 90}
      - nagi: すずちゃん、見つけた。
      - suzu.smile: 見つかっちゃった。おねえちゃんが、はじめてだよ。
      - suzu: ここでねちゃったの。おきたら、とがあかなくて。それから、お水がいっぱい入ってきて。
      - nagi.afraid: それから、ずっとひとりで……？
      - suzu: やくそくだから、かぎ、あげる。
      - call: ui.receive(ui.key_items.front_key)

  reunion:
    do:
      - nagi: お母さんから、お手紙だよ。「くしのことは、もういいのよ」って。
      - suzu.sad: ……おこって、ないの？
      - nagi.smile: うん。ずっと、すずちゃんをさがしてたんだよ。
      - hide: portrait
      - {music: none, frames: 60}
      - move: player
        route: [left, face right]
      - sound: splash
      - let: her = spawn("visitor", event("to_garden").x, event("to_garden").y - 32)
      - move: her
        route: [up 3]
      - mother: ……もう、いい、かい……
      - suzu.smile: <wait=40>もう、いいよ。
      - hide: portrait
      - sound: bell
      - music: morning
      - {burst: fireflies, on: her}
      - set: her.tint = "#e0c0ff"
      - {tween: camera.zoom = 1.5, frames: 120, ease: in_out, wait: false}
      - {darkness: "#c0a890", frames: 120}
      - mother.gentle: すず。……みいつけた。こんなに待たせて、ごめんね。
      - {suzu.smile: おかあさん！, side: left}
      - mother.gentle: お客様。雨は、じきに上がります。どうぞ、お気をつけて。
      - call: dawn_ending()

templates:
  visitor: {sprite: mother, light: ghost, movement: {speed: 0.7}}
