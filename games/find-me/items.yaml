# もちもの。使われたときのことは、使う相手のイベントの `ui.item_used` に書く。

constants:
  birthday: 617                     # 蔵の錠の番号は 0617

extend:
  ui.key_items:
    rows:
      tongs: {name: 火ばさみ, icon: tongs, about: 長い鉄のはさみ。手の届かないものも取れそうだ。}
      winder: {name: ねじ巻き, icon: winder, about: 池の底にあった。ぜんまいを巻く道具。}
      parlour_key: {name: 小さな鍵, icon: key, about: 札に「女将」とある。}
      blank: {name: 白い紙, icon: paper, about: 何も書かれていない。みかんの匂いがする。}
      letter: {name: 女将の手紙, icon: paper, about: あぶり出しで書かれた、すずへの手紙。, use: read_letter}
      front_key: {name: 玄関の鍵, icon: key, about: これで外へ出られる。}

commons:
  # 調べたものに、メニューを開かずにもちものを使える。
  offer_items:
    do:
      - choice:
          - option: もちものを使う
            do:
              - let: item = ui.pick_item()
              - if: item != none
                then:
                  - call: ui.use_item(item)
          - option: やめておく
            cancel: true

  read_letter:
    do:
      - call: read_note("すずへ<br><br>くしのことは、もういいのよ。おかあさんは、ちっともおこっていません。くしより、すずのほうが、ずっとだいじ。<br>七さいのおたんじょうび、おめでとう。")
