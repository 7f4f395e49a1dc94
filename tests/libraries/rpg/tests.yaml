constants:
  ann: rpg.fighters.ann
  bob: rpg.fighters.bob

commons:
  fight:
    params: {troop: {type: rpg.troops}}
    do:
      - call: rpg.join_party(ann)
      - start: rpg.battle(troop)
      - call: next_turn()
  next_turn:
    do:
      - wait_until: window.kind != "none" or has_control
  act:
    params: {labels: {list: text}}
    do:
      - for: label
        in: labels
        do:
          - call: ui.choose(label)
      - if: shown("rpg.battle.aim.pointer")
        then:
          - press: ok
      - call: next_turn()
  talk_to:
    params: {name: ""}
    do:
      - call: rpg.join_party(ann)
      - {teleport: town, at: [event(name).tile_x, 1], facing: up}
      - press: ok

  use_bone:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.give(rpg.items.bone)
      - press: menu
      - call: ui.choose("Items")
      - call: ui.choose("Bone")
      - wait: 3
      - call: ui.read_on()

tests:
  a_win_pays_and_gives_the_music_back:
    do:
      - call: fight(rpg.troops.rat)
      - assert: music.name == "drums"
      - call: act(["Attack"])
      - assert: rpg.foes[0].hp == 4 and ann.hp == 36
      - call: act(["Attack"])
      - call: ui.read_on()
      - assert: rpg.outcome == "won" and ann.hp == 36 and music.name == "air"
      - assert: rpg.gold == 33 and ann.xp == 5 and rpg.items.herb.owned == 1
      - assert: not shown("ui.menu.cards.n0") and not shown("rpg.battle.shade")

  the_fastest_go_first:
    do:
      - call: rpg.join_party(bob)
      - call: fight(rpg.troops.rat)
      - assert: rpg.turn_order() == [ann, rpg.foes[0], bob]

  two_of_a_kind_are_aimed_at_apart:
    do:
      - call: fight(rpg.troops.rats)
      - call: ui.choose("Attack")
      - press: cancel
      - call: ui.choose("Attack")
      - press: right
      - press: ok
      - call: next_turn()
      - assert: rpg.foes[0].hp == 10 and rpg.foes[1].hp == 4 and ann.hp == 32
      - call: ui.choose("Attack")
      - {press: click, at: [screen.width * 2 / 3, 140]}
      - call: next_turn()
      - assert: rpg.foes[0].hp == 10 and rpg.foes[1].hp == 0

  elements_double_and_halve_and_skills_cost:
    do:
      - call: fight(rpg.troops.pair)
      - call: act(["Skills", "Flame"])
      - assert: rpg.foes[0].hp == 38 and rpg.foes[1].hp == 47 and ann.mp == 1 and rounds == 2
      - call: act(["Skills", "Flame"])
      - assert: rounds == 2 and find_option("Drain") == -1

  guarding_halves_until_the_next_turn:
    do:
      - call: fight(rpg.troops.rat)
      - call: act(["Guard"])
      - assert: ann.hp == 38
      - call: act(["Attack"])
      - assert: ann.hp == 34

  sleep_skips_turns_and_wears_off:
    do:
      - call: fight(rpg.troops.rat)
      - call: act(["Skills", "Lull"])
      - call: act(["Guard"])
      - assert: ann.hp == 40
      - call: act(["Guard"])
      - assert: ann.hp == 38

  a_blow_wakes_and_the_immune_never_sleep:
    do:
      - call: fight(rpg.troops.pair)
      - call: rpg.apply(ann, rpg.skills.lull, rpg.foes)
      - assert: len(rpg.foes[0].statuses) == 1 and len(rpg.foes[1].statuses) == 0
      - call: rpg.hurt(rpg.foes[0], 1)
      - assert: len(rpg.foes[0].statuses) == 0

  poison_hurts_and_outlasts_the_battle:
    do:
      - call: fight(rpg.troops.wasp)
      - call: act(["Guard"])
      - call: act(["Attack"])
      - assert: ann.hp == 36
      - call: rpg.inflict(ann, rpg.statuses.rage)
      - assert: rpg.attack_of(ann) == 12
      - call: act(["Attack"])
      - call: ui.read_on()
      - assert: len(ann.statuses) == 1 and rpg.has_status(ann, rpg.statuses.poison)
      - call: rpg.give(rpg.items.herb)
      - press: menu
      - call: act(["Items", "Herb", "Ann"])
      - assert: len(ann.statuses) == 0 and rpg.items.herb.owned == 0

  an_enemy_heals_only_when_hurt_and_while_it_can_pay:
    do:
      - call: fight(rpg.troops.priest)
      - call: act(["Guard"])
      - assert: ann.hp == 39
      - call: act(["Attack"])
      - assert: rpg.foes[0].hp == 50 and ann.hp == 39
      - call: act(["Attack"])
      - assert: rpg.foes[0].hp == 44 and ann.hp == 36

  a_games_own_effect_runs:
    do:
      - set: ann.level = 3
      - call: fight(rpg.troops.pair)
      - set: ann.hp = 10
      - call: act(["Skills", "Drain"])
      - assert: ann.hp == 14 and rpg.foes[0].hp == 46

  running_pays_nothing_and_can_be_forbidden:
    do:
      - call: fight(rpg.troops.rat)
      - call: act(["Run"])
      - assert: rpg.outcome == "fled" and rpg.gold == 30 and has_control
      - call: fight(rpg.troops.pair)
      - call: act(["Run"])
      - assert: rpg.in_battle and rounds == 1

  only_a_real_defeat_ends_the_game:
    do:
      - call: fight(rpg.troops.lesson)
      - assert: rpg.outcome == "lost" and ann.hp == 1 and defeats == 0
      - call: fight(rpg.troops.ogre)
      - assert: defeats == 1

  levels_come_several_at_once_and_keep_the_rest:
    do:
      - call: rpg.join_party(ann)
      - start: rpg.gain_xp(ann, 40)
      - call: ui.read_on()
      - assert: ann.level == 3 and ann.xp == 2 and ann.hp == 50 and ann.attack == 10
      - assert: find(rpg.known_skills(ann), rpg.skills.drain) >= 0

  remedies_are_not_wasted:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.join_party(bob)
      - set: [rpg.items.potion.owned = 2, rpg.items.feather.owned = 1, bob.hp = 0]
      - press: menu
      - call: act(["Items", "Potion"])
      - assert: find_option("Feather") == 1      # nobody can take it
      - call: act(["Feather", "Bob"])
      - call: act(["Potion", "Bob", "Potion", "Bob"])
      - assert: bob.hp == 20 and len(rpg.bag()) == 0 and find_option("Items") == 0

  gear_goes_between_the_bag_and_the_hero:
    do:
      - call: rpg.join_party(ann)
      - set: [rpg.items.stick.owned = 1, rpg.items.sword.owned = 1]
      - press: menu
      - call: act(["Gear", "Weapon (none)", "Stick", "Stick", "Sword"])
      - assert: rpg.attack_of(ann) == 11 and rpg.bag() == [rpg.items.stick]
      - call: act(["Sword", "Take off"])
      - assert: rpg.attack_of(ann) == 6 and not rpg.can_wear(bob, rpg.items.sword)

  the_bag_has_limits:
    do:
      - call: rpg.give(rpg.items.potion, 500)
      - assert: not rpg.take(rpg.items.potion, 100) and rpg.items.potion.owned == 99
      - call: talk_to("chest")
      - call: ui.read_on()
      - assert: not event("chest").self.opened

  a_chest_opens_once:
    do:
      - repeat: 2
        do:
          - call: talk_to("chest")
          - call: ui.read_on()
          - {teleport: town, at: [0, 1], reenter: true}
      - wait: 1
      - assert: rpg.items.potion.owned == 2 and rpg.gold == 35
      - assert: event("chest").animation == "open"

  a_shop_sells_what_gold_can_buy_and_pays_half:
    do:
      - call: talk_to("shop")
      - call: act(["Buy", "Feather", "Sword", "Ann"])
      - assert: rpg.gold == 10 and rpg.attack_of(ann) == 11
      - call: act(["Potion"])
      - press: cancel
      - assert: rpg.gold == 10
      - call: act(["Potion"])
      - press: ok
      - press: cancel
      - call: rpg.give(rpg.items.key)
      - call: act(["Sell", "Key", "Potion"])
      - press: ok
      - assert: rpg.gold == 6 and rpg.bag() == [rpg.items.key]

  an_inn_heals_those_who_can_pay:
    do:
      - for: expected
        in: [40, 1]
        do:
          - call: talk_to("inn")
          - set: ann.hp = 1
          - call: ui.choose("Yes")
          - call: ui.read_on()
          - assert: ann.hp == expected and rpg.gold == 10

  a_locked_door_needs_its_key:
    do:
      - {teleport: town, at: [4, 1]}
      - press: up
      - call: ui.read_on()
      - assert: map.name == "town"
      - call: rpg.give(rpg.items.key)
      - press: up
      - call: ui.read_on()
      - assert: map.name == "wilds" and player.facing == "right"

  battles_come_only_in_a_region_and_on_a_whole_cell:
    start: {map: wilds, at: [0, 0]}
    do:
      - call: rpg.join_party(ann)
      - while: not rpg.in_battle
        do:
          - hold: right
      - assert: player.tile_x == 24 and player.x % 16 == 8

  battles_can_be_turned_off:
    start: {map: wilds, at: [20, 0]}
    do:
      - call: rpg.join_party(ann)
      - set: rpg.encounters = false
      - {hold: right, frames: 200}
      - assert: player.tile_x == 39

  poison_hurts_on_the_map_but_spares_the_last_hp:
    start: {map: wilds, at: [0, 0]}
    do:
      - call: rpg.join_party(ann)
      - call: rpg.inflict(ann, rpg.statuses.poison)
      - set: [ann.hp = 6, rpg.encounters = false]
      - {hold: right, frames: 8 * 12}
      - assert: ann.hp == 2
      - {hold: right, frames: 8 * 22}
      - assert: ann.hp == 1 and rpg.has_status(ann, rpg.statuses.poison)

  a_status_with_turns_can_be_walked_off:
    start: {map: wilds, at: [0, 0]}
    do:
      - call: rpg.join_party(ann)
      - call: rpg.inflict(ann, rpg.statuses.sleep)
      - {hold: right, frames: 8 * 12}
      - assert: len(ann.statuses) == 1
      - {hold: right, frames: 8 * 9}
      - assert: len(ann.statuses) == 0 and ann.hp == 40 and shown("ui.notice")

  a_trap_leaves_somebody_standing:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.join_party(bob)
      - call: rpg.hurt(ann, 999)
      - call: rpg.hurt(bob, 999)
      - assert: ann.hp == 0 and bob.hp == 1

  the_fallen_and_the_immune_catch_nothing:
    do:
      - call: rpg.join_party(bob)
      - set: bob.hp = 0
      - call: fight(rpg.troops.pair)
      - call: rpg.inflict(bob, rpg.statuses.poison)
      - call: rpg.inflict(rpg.foes[1], rpg.statuses.sleep)
      - assert: len(bob.statuses) == 0 and len(rpg.foes[1].statuses) == 0

  the_fallen_take_no_turn_and_gain_nothing:
    do:
      - call: rpg.join_party(bob)
      - set: bob.hp = 0
      - call: fight(rpg.troops.rat)
      - call: act(["Attack", "Attack"])
      - call: ui.read_on()
      - assert: has_control and bob.hp == 0 and bob.xp == 0 and ann.xp == 5

  a_hero_can_leave_in_the_middle_of_a_round:
    do:
      - call: rpg.join_party(bob)
      - call: fight(rpg.troops.pair)
      - call: rpg.leave_party(bob)
      - assert: not shown("ui.menu.cards.n1")
      - call: act(["Guard"])
      - assert: rpg.acting == ann and rounds == 2

  a_battle_can_be_saved_and_loaded:
    do:
      - call: fight(rpg.troops.wasp)
      - call: act(["Attack"])
      - save: 1
      - call: act(["Attack"])
      - call: ui.read_on()
      - load: 1
      - assert: rpg.in_battle and rpg.foes[0].hp == 6 and rpg.has_status(ann, rpg.statuses.poison)
      - call: act(["Attack"])
      - call: ui.read_on()
      - assert: rpg.outcome == "won" and has_control

  the_menu_loads_a_save_and_is_closed_then:
    do:
      - call: rpg.join_party(ann)
      - press: menu
      - call: act(["Save", "1  (empty)"])
      - call: ui.read_on()
      - set: rpg.gold = 0
      - press: menu
      - call: act(["Load", "1  town"])
      - assert: rpg.gold == 30 and has_control and not shown("ui.menu.cards.n0")

  long_names_and_big_numbers_stay_on_their_cards:
    do:
      - set: [bob.name = "Bartholomew Montgomery the Third", bob.max_hp = 99999]
      - for: hero
        in: [bob, rpg.fighters.priest, rpg.fighters.ember]
        do:
          - call: rpg.join_party(hero)
      - call: fight(rpg.troops.pair)
      - let: card = "ui.menu.cards.n0"
      - assert: picture_width(card + ".on.name") <= picture_width(card) - 14
      - let: meter = picture_width(card + ".on.hp") + picture_width(card + ".on.hp.bar")
      - assert: meter <= picture_width(card) - 14

  four_cards_end_above_a_message:
    do:
      - for: hero
        in: [ann, bob, rpg.fighters.priest, rpg.fighters.ember]
        do:
          - call: rpg.join_party(hero)
      - press: menu
      - {show: message, text: "1<br>2<br>3", window: default}
      - let: bottom = rpg.card_top(3) + picture_height("ui.menu.cards.n3")
      - assert: bottom <= screen.height - ui.margin() - picture_height("message")

  a_full_bag_loses_nothing_and_says_what_does_not_fit:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.give(rpg.items.stick)
      - call: rpg.equip(ann, rpg.items.stick)
      - call: rpg.give(rpg.items.stick, 200)
      - call: rpg.unequip(ann, rpg.slots.weapon)
      - call: rpg.give(rpg.items.stick)
      - assert: rpg.items.stick.owned == 100
      - set: rpg.items.stick.owned = 102
      - call: rpg.give(rpg.items.stick, -1)
      - assert: rpg.items.stick.owned == 101
      - set: rpg.items.potion.owned = 98
      - start: rpg.receive(rpg.items.potion, 3)
      - let: pages = 0
      - while: not has_control
        do:
          - wait: 90
          - press: ok
          - set: pages += 1
      - assert: rpg.items.potion.owned == 99 and pages == 2

  a_shop_does_not_give_away_what_has_no_price:
    do:
      - set: rpg.items.potion.price = 0
      - call: talk_to("shop")
      - call: ui.choose("Buy")
      - assert: find_option("Potion") < 0 and find_option("Sword") == 0

  a_shop_takes_no_gold_that_went_meanwhile:
    do:
      - call: talk_to("shop")
      - call: act(["Buy", "Potion"])
      - set: rpg.gold = 0
      - press: ok
      - assert: rpg.gold == 0 and rpg.items.potion.owned == 0

  a_scripts_outcome_holds_and_somebody_is_left_standing:
    do:
      - call: rpg.join_party(bob)
      - call: fight(rpg.troops.pair)
      - set: [bob.hp = 0, rpg.outcome = "fled"]
      - call: rpg.leave_party(ann)
      - call: ui.choose("Guard")
      - call: ui.read_on()
      - assert: rpg.outcome == "fled" and bob.hp == 1 and defeats == 0

  poison_is_no_blow:
    do:
      - call: rpg.join_party(ann)
      - for: status
        in: [rpg.statuses.sleep, rpg.statuses.poison, rpg.statuses.guarding]
        do:
          - call: rpg.inflict(ann, status)
      - start: rpg.battle(rpg.troops.pair)
      - wait_until: rounds == 2
      - assert: ann.hp == 36 and rpg.has_status(ann, rpg.statuses.sleep)

  a_blow_that_does_no_harm_wakes_nobody:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.inflict(ann, rpg.statuses.sleep)
      - call: rpg.hurt(ann, 0)
      - assert: rpg.has_status(ann, rpg.statuses.sleep)

  immunity_holds_against_a_status_that_is_passed_on:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.join_party(rpg.fighters.ember)
      - call: rpg.inflict(ann, rpg.statuses.sleep)
      - call: rpg.inflict(rpg.fighters.ember, ann.statuses[0])
      - assert: len(rpg.fighters.ember.statuses) == 0

  the_party_has_what_a_member_wears:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.join_party(bob)
      - call: rpg.give(rpg.items.stick)
      - call: rpg.equip(bob, rpg.items.stick)
      - assert: rpg.has(rpg.items.stick)
      - call: rpg.leave_party(bob)
      - assert: not rpg.has(rpg.items.stick)

  a_scripts_quiet_music_comes_back_as_quiet:
    do:
      - {music: air, volume: 35, frames: 600}
      - call: fight(rpg.troops.rat)
      - assert: music.volume == 100
      - call: act(["Attack"])
      - call: act(["Attack"])
      - call: ui.read_on()
      - assert: music.name == "air" and music.volume == 35

  a_game_adds_a_row_to_the_menu:
    do:
      - call: rpg.join_party(ann)
      - set: ann.hp = 1
      - press: menu
      - assert: find_option("Camp") == 3 and find_option("Save") == 4 and find_option("Resume") == -1
      - call: ui.choose("Camp")
      - call: ui.point_at("Items")
      - assert: ann.hp == 40

  gear_raises_max_hp_and_heals_nobody:
    do:
      - call: rpg.join_party(ann)
      - call: rpg.give(rpg.items.mail)
      - call: rpg.equip(ann, rpg.items.mail)
      - assert: ann.max_hp == 55 and ann.hp == 40 and ann.max_mp == 6
      - start: rpg.gain_xp(ann, 10)
      - call: ui.read_on()
      - assert: ann.level == 2 and ann.max_hp == 60 and ann.hp == 60
      - call: rpg.unequip(ann, rpg.slots.armor)
      - assert: ann.max_hp == 45 and ann.hp == 45 and ann.mp == 6

  a_key_item_is_used_on_what_the_player_faces:
    do:
      - {teleport: town, at: [1, 3], facing: left}
      - call: use_bone()
      - assert: has_control and rpg.items.bone.owned == 0 and len(window.backlog) == 0

  a_key_item_that_nothing_answers_is_kept:
    do:
      - call: use_bone()
      - assert: rpg.items.bone.owned == 1 and window.backlog == ["That is of no use here."]

  a_key_item_opens_its_door:
    do:
      - {teleport: town, at: [3, 3], facing: right}
      - call: use_bone()
      - assert: map.name == "wilds"

  the_party_follows_from_map_to_map:
    do:
      - set: bob.walks_as = "walker"
      - call: rpg.join_party(ann)
      - call: rpg.join_party(bob)
      - {teleport: wilds, at: [0, 0]}
      - {hold: right, frames: 32}
      - wait: 16
      - assert: player.tile_x > 1 and rpg.follower_of(bob).tile_x == player.tile_x - 1
      - assert: rpg.follower_of(ann) == none
      - set: rpg.party_follows = false
      - wait: 1
      - assert: rpg.follower_of(bob) == none
      - set: rpg.party_follows = true
      - call: rpg.leave_party(ann)
      - assert: rpg.follower_of(bob) == none and player.sprite == "walker"
