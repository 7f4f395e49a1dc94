# Addresses, calls and databases, as far as they do not depend on a game's own names. The commons in
# an imported game's `dispatch` folder do the rest.

library: wolf

constants:
  changeable_db: 1000                # a table's key is one of these plus its number
  system_db: 2000
  user_db: 3000

variables:
  # What is kept at addresses that have no variable of their own.
  loose_numbers: {dict: int, keys: int, was: [loose_keys, loose_numbers]}
  loose_texts: {dict: text, keys: int, was: [loose_keys, loose_texts]}     # `same_text` for a number

  reserved: {list: int}              # commons that are waiting to run
  result: ""                         # of the last call whose target was worked out
  has_result: false

commons:
  input:
    params: {given: 0, old: 0}
    returns: int
    do:
      - return: old if given == same else given

  input_text:
    params: {given: "", old: ""}
    returns: text
    do:
      - return: old if given == same_text else given

  loose:
    params: {key: 0}
    returns: int
    do:
      - return: get(loose_numbers, key, 0)

  loose_text:
    params: {key: 0}
    returns: text
    do:
      - return: input_text(get(loose_texts, key, ""), text(loose(key)))

  set_loose:
    params: {key: 0, value: 0, letters: same_text}
    do:
      - set: loose_numbers[key] = value
      - set: loose_texts[key] = letters

  set_loose_text:
    params: {key: 0, letters: ""}
    do:
      - call: set_loose(key, number(letters), letters)

  # From one key up to another. It goes through those, or through all that are kept if they are fewer.
  forget:
    params: {first: 0, end: 0}
    do:
      - if: end - first < len(loose_numbers)
        then:
          - for: key
            from: first
            to: end - 1
            do:
              - call: forget_if(key in loose_numbers, key)
        else:
          - for: key
            in: loose_numbers
            do:
              - call: forget_if(key >= first and key < end, key)

  forget_if:
    params: {is_due: false, key: 0}
    do:
      - if: is_due
        then:
          - call: remove(loose_numbers, key)
          - call: remove(loose_texts, key)

  # A CSelf of the caller, by the address that any script knows it by.
  full_address:
    params: {address: 0, caller: -1}
    returns: int
    do:
      - if: address / 100 == 16000
        then:
          - return: 15000000 + caller * 100 + address % 100
      - return: address

  is_string:
    params: {address: 0}
    returns: bool
    do:
      - if: address / 1000000 == 15
        then:
          - return: address % 100 >= 5 and address % 100 <= 9
      - return: address / 1000000 == 3 or address / 100000 == 99

  # The character whose position an address names.
  actor_at_address:
    params: {address: 0}
    returns: actor
    do:
      - if: address >= 9190000
        then:
          - return: this
      - if: address >= 9180000
        then:
          - return: actor_of(-2 - (address - 9180000) / 10)
      - return: actor_of((address - 9100000) / 10)

  read:
    params: {address: 0}
    returns: int
    do:
      - if: address < 1000000
        then:
          - return: address
      - if: address < 1100000
        then:
          - return: self_of(actor_of((address - 1000000) / 10), address % 10)
      - if: address < 1100010
        then:
          - return: own(address % 10)
      - if: address / 1000000 == 8
        then:
          - return: random(0, address % 1000000)
      - if: address / 100000 == 91
        then:
          - let: who = actor_at_address(address)
          - let: values = [tile_x(who), tile_y(who), half_x(who), half_y(who), 0, 0, facing_of(who), 0, 0, 0]
          - return: values[address % 10]
      - return: loose(address)

  write:
    params: {address: 0, value: 0}
    do:
      - if: address < 1000000
        then:
          - return
      - if: address < 1100000
        then:
          - call: set_self_of(actor_of((address - 1000000) / 10), address % 10, value)
      - elif: address < 1100010
        then:
          - call: set_own(address % 10, value)
      - elif: address / 100000 == 91 and address % 10 == 6
        then:
          - call: set_facing(actor_at_address(address), value)
      - else:
          - call: set_loose(address, value)

  # A call's target, which may count from the caller.
  target:
    params: {value: 0, caller: 0}
    returns: int
    do:
      - if: value >= 600000
        then:
          - return: 500000 + caller + value - 600100
      - return: value

  give:
    params: {value: ""}
    do:
      - set: [result = value, has_result = true]

  give_nothing:
    params: {called: 0}
    do:
      - set: has_result = false
      - if: called >= 0 and called < 500000
        then:
          - log: "wolf: a map event's page cannot be called, so event ${called} did not run"

  take_reserved:
    returns: int
    do:
      - if: len(reserved) == 0
        then:
          - return: -1
      - return: remove(reserved, 0)

  is_cell:
    params: {address: 0}
    returns: bool
    do:
      - return: address / 100000000 in [10, 11, 13]

  cell_table:
    params: {address: 0}
    returns: int
    do:
      - let: bases = [user_db, changeable_db, 0, system_db]
      - return: bases[address / 100000000 - 10] + address / 1000000 % 100

  cell_row:
    params: {address: 0}
    returns: int
    do:
      - return: address / 100 % 10000

  # Of a cell of the changeable database.
  cell_address:
    params: {key: 0, row: 0, field: 0}
    returns: int
    do:
      - return: 1100000000 + (key - changeable_db) * 1000000 + row * 100 + field

  # For the cells of tables that the game lacks; past every address.
  cell_key:
    params: {key: 0, row: 0, field: 0}
    returns: int
    do:
      - return: 10000000000 + (key * 100000 + row) * 1000 + field

  row_or_last:
    params: {row: 0, count: 1}
    returns: int
    do:
      - if: row >= 0 and row < count
        then:
          - return: row
      - return: count - 1

  table_of:
    params: {key: 0}
    returns: tables
    do:
      - for: listed
        in: tables
        do:
          - if: listed.key == key
            then:
              - return: listed
      - return: none

  table_named:
    params: {db: 0, name: ""}
    returns: int
    do:
      - for: listed
        in: tables
        do:
          - if: listed.key / 1000 == db / 1000 and listed.name == name
            then:
              - return: listed.key
      - return: -1

  table_name:
    params: {key: 0}
    returns: text
    do:
      - if: table_of(key) == none
        then:
          - return: '""'
      - return: table_of(key).name

  table_number:
    params: {key: 0}
    returns: int
    do:
      - return: key % 1000

  field_count:
    params: {key: 0}
    returns: int
    do:
      - if: table_of(key) == none
        then:
          - return: 0
      - return: len(table_of(key).field_names)

  has_field:
    params: {key: 0, field: 0}
    returns: bool
    do:
      - return: field >= 0 and field < field_count(key) and slice(table_of(key).kinds, field, 1) != "-"

  field_name:
    params: {key: 0, field: 0}
    returns: text
    do:
      - if: has_field(key, field)
        then:
          - return: table_of(key).field_names[field]
      - return: '""'

  field_named:
    params: {key: 0, name: ""}
    returns: int
    do:
      - if: table_of(key) == none
        then:
          - return: -1
      - return: find(table_of(key).field_names, name)
