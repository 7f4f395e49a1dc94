# 女将の日記を読むと始まり、客間の押し入れに隠れると終わる。

templates:
  chaser:
    tags: chaser
    sprite: mother
    light: ghost
    pages:
      - when: chapter == chapters.chase
        # comes_after: 主人公が戸を通ってから、このフレーム数だけ遅れてついてくる。
        movement: {kind: grid, behavior: chase, speed: 2, comes_after: 80}
        on_start:
          - sound: splash
          - set: this.opacity = 0
          - tween: this.opacity = 100
            frames: 20
        on_event_touch:
          - call: caught()

commons:
  begin_chase:
    do:
      - set: [chapter = chapters.chase, ui.can_save = false]
      - let: her = spawn("chaser", event("puddle").x, event("puddle").y)
      - darkness: "#402030"
        frames: 30
      - set: player.facing = direction_to(player, her)
      - music: chase
      - mother: <shake>……すず……？　そこに、いるの……？</shake>
      - nagi.afraid: 逃げなきゃ。廊下の左の端、客間の押し入れ！

  caught:
    do:
      - sound: sting
      - {show: face, sprite: mother_standing, anchor: top, at: [290, -10], scale: 3, frames: 20}
      - voice: ちがう。<wait=30>すずじゃ、ない。
      - {hide: face, frames: 40, wait: false}
      - erase
      - call: ui.game_over(retry = true)
      - teleport: parlour
        at: diary
        facing: down
        reenter: true
      - map_ambient
      - fade: clear
      - call: begin_chase()

  hide_in_closet:
    do:
      - set: chapter = chapters.quiet
      - sound: slide
      - {music: none, frames: 60}
      - {fade: black, frames: 20}
      - ambient: heartbeat
      - say: 布団の間にもぐりこみ、口を両手でふさいだ。
      - repeat: 3
        do:
          - sound: splash
          - wait: 50
      - voice: もう、いいかい。……すず。どこなの。こんなに暗いのに。
      - {sound: splash, volume: 40, pan: 70}
      - wait: 90
      - {stop_ambient: heartbeat, frames: 90}
      - set: [player.facing = "down", ui.can_save = true]
      - {fade: clear, frames: 60}
      - {music: dread, frames: 120}
      - nagi.afraid: ……行った。あの人、泣いてた。
      - nagi: 川をさがしても、見つからないはずだよ。あの日、最後に錠をかけたのは……蔵だ。
      - call: ui.autosave()
