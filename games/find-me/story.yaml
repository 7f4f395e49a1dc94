# 物語の流れ: 宿に入る → 女将の部屋の鍵をさがす → 追われる → 蔵を開ける → 結末。

enums:
  chapters: [arrival, search, chase, quiet]

variables:
  chapter: chapters.arrival

extend:
  ui.menu_rows:
    rows:
      think: {name: 考える, menus: [pause], after: resume, run: think}
  ui.gallery:
    rows:
      rain:
        name: 結末一　まあだだよ
        about: 雨は、まだやまない。
        hint: ひとりで宿を出る。
        picture: rain_ending
        music: dread
        scene: rain_epilogue
      dawn:
        name: 結末二　もういいよ
        about: 長いかくれんぼの終わり。
        hint: 白い紙に書かれたことばを届ける。
        picture: dawn_ending
        music: morning
        scene: dawn_epilogue
      drawing:
        name: すずの絵日記
        about: ろうそくは七本。
        hint: 客間をしらべる。
        picture: drawing
        music: lullaby

commons:
  opening:
    trigger: auto
    when: not ui.started
    do:
      - call: ui.title_screen()
      - wait: 60
      - nagi: 最終バス、行っちゃった……。携帯も圏外だし。
      - nagi: あ、明かりがついてる。あそこで雨宿りさせてもらおう。
      - say: 矢印キーで歩き、Ｚキーで調べます。Escキーでメニューが開き、セーブもできます。

  # メニューの「考える」。次にすることを教える。
  think:
    do:
      - if: chapter == chapters.arrival
        then:
          - say: まずは、雨をしのがないと。
      - elif: chapter == chapters.chase
        then:
          - say: 廊下の左の端、客間の押し入れへ！
      - elif: ui.key_items.front_key.owned
        then:
          - say: これで玄関から出られる。でも、あの子に届けるものはないだろうか。
      - elif: chapter == chapters.quiet
        then:
          - say: 蔵の錠は、すずの誕生日。絵日記と、台所の日めくりでわかりそうだ。
      - elif: clock_runs
        then:
          - say: 帳場の奥の、女将の部屋を調べよう。
      - elif: ui.key_items.winder.owned
        then:
          - say: このねじ巻きが合いそうなものが、玄関にあった。
      - else:
          - say: 中庭の池で何か光っている。台所に、長い道具はないだろうか。

  rain_ending:
    do:
      - {music: dread, frames: 90}
      - {ambient: rain, frames: 90}
      - call: show_ending("rain_ending")
      - call: rain_epilogue()
      - call: ui.unlock(ui.gallery.rain)
      - call: ui.roll_credits(translate("結末一　まあだだよ"))
      - call: ui.return_to_title()

  rain_epilogue:
    do:
      - say: ふり返らずに、バス停まで走った。宿の明かりは、もうどこにも見えなかった。
      - say: あの子は今夜も、暗い蔵の中で息をひそめている。わたしには、どうしようもなかった。
      - say: ……雨の音にまじって、ぬれた足音がひとつ、近づいてくる。
      - voice: <speed=6>もう、いい、かい</speed>

  dawn_ending:
    do:
      - {ambient: none, frames: 180}
      - call: show_ending("dawn_ending")
      - call: dawn_epilogue()
      - call: ui.unlock(ui.gallery.dawn)
      - call: ui.roll_credits(translate("結末二　もういいよ"))
      - call: ui.return_to_title()

  dawn_epilogue:
    do:
      - dawn: 気がつくと、バス停で朝を迎えていた。雨は上がっていた。
      - dawn: あじさいの道を、手をつないだ二人が歩いていく。ちりん、と鈴が鳴った。
      - dawn: 携帯の日付は、六月十七日。
      - dawn: 「お誕生日おめでとう、すずちゃん」

  show_ending:
    params: {picture: {type: sprite}}
    do:
      - {fade: black, frames: 90}
      - hide: portrait
      - {show: ending, sprite: "${picture}"}
      - {fade: clear, frames: 90}
      - wait: 60
