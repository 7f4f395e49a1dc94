# A tour of every screen of the libraries. layout.c plays it with each screen size and font, and
# studies what is shown wherever it logs a name.
title: The Bell of Willow Town
use: [rpg, action]
start: {map: town, at: [2, 2]}
player: {template: action.hero, sprite: white, self: {max_hp: 40, hp: 25}}

extend:
  action.show_hud: false
  rpg.gold: 12345
  ui.credits:
    rows:
      - {heading: Story, names: [Alexis]}
  ui.key_items:
    rows:
      bell: {name: Silver bell, about: It rings by itself., owned: true}
  ui.gallery:
    rows:
      town: {name: Willow Town, about: It rings by itself., music: ui.lament}
      locked: {name: Story, hint: Burns one enemy.}
  rpg.statuses:
    rows:
      poison: {name: poisoned, lingers: true}
  rpg.skills:
    rows:
      flame: {name: Fireball, about: Burns one enemy., cost: 3, effect: rpg.strike}
      mend: {name: Mend, cost: 2, effect: rpg.heal, power: 10, target: ally, in_field: true}
  rpg.items:
    rows:
      potion: {name: Potion, about: Heals a friend a little., price: 120, skill: mend}
      sword: {name: Longsword, about: Heavy and sharp., price: 1500, slot: weapon, attack: 15, speed: -2,
              raises_max_hp: 20}
  rpg.fighters:
    rows:
      alexis: {name: Alexis, sprite: rpg.stranger, max_hp: 480, max_mp: 64, speed: 99, skills: [flame, mend]}
      bob: {name: Bob, sprite: rpg.stranger, max_hp: 1200}
      cleo: {name: Cleo, max_hp: 35}
      dot: {name: Dot, max_hp: 35}
      goblin: {name: Goblin Captain, max_hp: 999}
  rpg.troops:
    rows:
      goblins: {enemies: [goblin, goblin]}

tilesets:
  plain: {tiles: {".": {color: "#487048"}}}
maps:
  town:
    title: Willow Town
    tileset: plain
    layers: [{rows: [".....", ".....", ".....", "....."]}]

commons:
  look:
    params: {name: "", frames: 3}
    do:
      - wait: frames
      - log: ${name}
      - wait: 1

  visit:
    params: {place: 0, name: ""}
    do:
      - call: take(place)
      - call: look(name)

  # Takes an option by its place, which is the same in every language.
  take:
    params: {place: 0}
    do:
      - wait_until: window.kind == "choice"
      - while: window.cursor != place
        do:
          - if: window.columns > 1
            then: [press: right]
            else: [press: down]
      - press: ok

  back:
    params: {times: 1}
    do:
      - repeat: times
        do: [press: cancel, wait: 2]

  in_front:
    params: {screen_common: {type: title}}
    do:
      - foreground: [call: screen_common()]

  title: {do: [call: ui.title_screen()]}
  pause: {do: [call: ui.pause_menu()]}
  shop: {do: [call: "rpg.open_shop([rpg.items.potion, rpg.items.sword])"]}
  inn: {do: [call: rpg.open_inn(20)]}
  battle: {do: [call: rpg.battle(rpg.troops.goblins)]}
  game_over: {do: [call: ui.game_over(retry = true)]}
  talk: {do: [{say: It rings by itself., speaker: Alexis}, {say: Heavy and sharp.}]}
  credits: {do: [call: ui.roll_credits()]}

  tour_ui:
    do:
      - call: ui.autosave()
      - start: in_front(title)
      - call: look("title", 40)
      - call: visit(1, "load")
      - call: back()
      - call: ui.unlock(ui.gallery.town)
      - call: visit(3, "gallery")
      - call: visit(0, "exhibit")
      - call: back(2)
      - call: take(0)
      - wait: 70
      - start: in_front(pause)
      - call: look("pause")
      - call: visit(1, "key_items")
      - call: back()
      - call: visit(2, "save")
      - call: back()
      - call: visit(4, "options")
      - call: visit(4, "controls")
      - call: visit(1, "new_key")
      - press: cancel
      - wait_until: window.kind == "choice"
      - call: visit(8, "reading_keys")
      - call: back(3)
      - call: visit(5, "confirm")
      - call: back(2)
      - call: ui.notice(translate("Goblin Captain"), 20)
      - start: ui.emote(player)
      - {show: backdrop, box: blue, width: 816, height: 624, anchor: center}
      - call: ui.cover_screen("backdrop")
      - call: look("notice", 15)
      - hide: backdrop
      - wait: 40

  tour_reading:
    do:
      - start: in_front(talk)
      - wait: 2
      - press: ui.backlog
      - call: look("backlog")
      - press: ui.auto
      - call: look("auto")
      - press: ui.auto
      - call: ui.read_on()

  tour_menu:
    do:
      - press: menu
      - call: look("menu")
      - call: visit(0, "items")
      - call: visit(0, "ally")
      - call: back(2)
      - call: visit(1, "heroes")
      - call: visit(0, "skills")
      - call: back(2)
      - call: take(2)
      - call: visit(0, "gear")
      - call: visit(0, "change_gear")
      - call: back(4)

  tour_town:
    do:
      - start: in_front(shop)
      - call: look("shop")
      - call: visit(0, "buy")
      - call: visit(0, "how_many")
      - call: back()
      - press: down
      - call: look("buy_gear")
      - call: visit(1, "wearer")
      - call: back(2)
      - call: visit(1, "sell")
      - call: back(2)
      - start: in_front(inn)
      - call: look("inn")
      - call: back()

  tour_battle:
    do:
      - start: in_front(battle)
      - call: look("encounter", 50)
      - wait_until: window.kind == "choice"
      - call: look("commands")
      - call: visit(1, "battle_skills")
      - call: visit(0, "aim")
      - while: rpg.foes[0].hp == 999 and rpg.foes[1].hp == 999
        do: [press: ok]
      - call: look("hit", 0)
      - set: rpg.outcome = "fled"
      - call: ui.read_on()

  tour:
    do:
      - for: hero
        in: [rpg.fighters.alexis, rpg.fighters.bob, rpg.fighters.cleo, rpg.fighters.dot]
        do:
          - call: rpg.join_party(hero)
      - set: [rpg.fighters.bob.hp = 700, rpg.items.potion.owned = 12, rpg.items.sword.owned = 1]
      - call: rpg.inflict(rpg.fighters.cleo, rpg.statuses.poison)
      - call: tour_ui()
      - call: tour_reading()
      - call: tour_menu()
      - call: tour_town()
      - call: tour_battle()
      - set: [action.show_hud = true, action.coins = 1234, action.keys.small.count = 3]
      - call: look("hud", 40)
      - set: action.show_hud = false
      - wait: 2
      - start: in_front(game_over)
      - call: look("game_over", 130)
      - call: take(0)
      - wait: 30
      - start: in_front(credits)
      - call: look("credits", 300)
      - wait_until: shown("ui.credits.end")
      - call: look("the_end", 61)

tests:
  english:
    do:
      - call: tour()
  japanese:
    do:
      - set: language = "ja"
      - call: tour()
