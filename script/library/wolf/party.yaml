# The images of the hero and of those who follow. Members count from 1.

library: wolf

variables:
  party: {list: text}
  remembered_party: {list: text}
  party_visible: true
  party_follows: true
  party_changed: false

templates:
  follower:
    tags: wolf_follower
    ghost: true

commons:
  insert_member:
    params: {member: 1, file: ""}
    do:
      - call: insert(party, clamp(member - 1, 0, len(party)), file)
      - call: gather_party()

  replace_member:
    params: {member: 1, file: ""}
    do:
      - while: len(party) < clamp(member, 1, 6)
        do:
          - call: push(party, "")
      - set: party[clamp(member, 1, 6) - 1] = file
      - call: gather_party()

  remove_member:
    params: {member: 1}
    do:
      - if: member >= 1 and member <= len(party)
        then:
          - call: remove(party, member - 1)
          - call: gather_party()

  remove_members_like:
    params: {file: ""}
    do:
      - while: file in party
        do:
          - call: remove_member(find(party, file) + 1)

  close_party_gaps:
    do:
      - call: remove_members_like("")

  clear_party:
    do:
      - set: party = []
      - call: gather_party()

  remember_party:
    do:
      - set: remembered_party = party

  restore_party:
    do:
      - set: party = remembered_party
      - call: gather_party()

  show_party:
    params: {shows: true}
    do:
      - set: party_visible = shows
      - call: gather_party()

  lead_party:
    params: {follows: true}
    do:
      - set: party_follows = follows
      - call: line_up()

  gather_party:
    do:
      - set: party_changed = true

  line_up:
    do:
      - let: leader = player
      - for: member
        in: tagged("wolf_follower")
        do:
          - if: party_follows
            then:
              - follow: leader
                follower: member
                gap: clamp(party_gap * tile_size / (1 + flag(player.half_steps)), tile_size / 2, 256)
            else:
              - {follow: none, follower: member}
          - set: leader = member

  # Followers stay behind when the map changes, so they are made anew wherever they are missing.
  step_party:
    do:
      - let: count = clamp(len(party) - 1, 0, 5)
      - if: map.name == "" or not party_changed and (count == 0 or len(tagged("wolf_follower")) == count)
        then:
          - return
      - if: party_changed
        then:
          - set: [party_changed = false, player.visible = party_visible, player.sprite = ""]
          - if: len(party) > 0
            then:
              - set: player.sprite = walker_of(party[0])
      - for: member
        in: tagged("wolf_follower")
        do:
          - erase: member
      - for: i
        from: 1
        to: count
        do:
          - let: member = spawn("follower", player.x, player.y)
          - set: [member.visible = party_visible, member.facing = player.facing]
          - set: member.sprite = walker_of(party[i])
      - call: line_up()
