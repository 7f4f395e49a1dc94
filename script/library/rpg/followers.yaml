# The party on the map. The player is the first hero, and the others follow if they have `walks_as`.

library: rpg

templates:
  follower:
    tags: [rpg_follower]
    self:
      hero: {type: fighters}

records:
  # What the map shows of a hero.
  figure:
    fields: {hero: {type: fighters}, walker: {type: sprite}}

commons:
  # Followers are left behind with their map, and a script may have changed the party by hand.
  watch_party:
    trigger: parallel
    static:
      on_map: {list: figure, lasts: visit}
    do:
      - wait_until: figures() != on_map
      - call: line_up()

  figures:
    returns: {list: figure}
    do:
      - let: {found: {list: figure}}
      - for: hero
        in: party
        do:
          - if: hero.walks_as != "" and (party_follows or hero == party[0])
            then:
              - call: push(found, figure(hero, hero.walks_as))
      - return: found

  # Has each follower walk behind the one before it. Those that are new start at `from`.
  line_up:
    params:
      from: {type: actor, value: none}
    static:
      lent: {type: sprite}                       # the leader's walker, when the player last took it
    do:
      - set: watch_party.on_map = figures()
      - let: {line: {list: actor}}
      - for: each
        in: watch_party.on_map
        do:
          - if: each.hero != party[0]
            then:
              - let: actor = follower_of(each.hero)
              - if: actor == none
                then:
                  - set: actor = spawn_follower(each.hero, from if exists(from) else player)
              - set: actor.sprite = each.walker
              - {follow: "line[len(line) - 1] if len(line) > 0 else player", follower: actor}
              - call: push(line, actor)
          - elif: each.walker != lent
            then:
              - set: [lent = each.walker, player.sprite = each.walker]
      - for: actor
        in: tagged("rpg_follower")
        do:
          - if: actor not in line
            then:
              - erase: actor

  spawn_follower:
    params:
      hero: {type: fighters}
      at: {type: actor}
    returns: actor
    do:
      - let: actor = spawn(follower_template, at.x, at.y)
      - set: [actor.self.hero = hero, actor.facing = at.facing]
      - return: actor

  # Gives `none` for the leader, and for a hero who is not on the map.
  follower_of:
    params:
      hero: {type: fighters}
    returns: actor
    do:
      - for: actor
        in: tagged("rpg_follower")
        do:
          - if: actor.self.hero == hero
            then:
              - return: actor
      - return: none
