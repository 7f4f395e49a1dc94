# Records, dictionaries and enums, nested and in the locals of waiting calls.
enums:
  mood: [calm, angry, asleep]

records:
  pet:
    fields:
      name: ""
      mood: mood.calm
      toys: {dict: int, keys: items}
      owner: none

variables:
  pets: {dict: pet}
  wounds: {dict: {list: real}, keys: monsters}

commons:
  tease:
    params: {victim: {type: pet}}
    returns: pet
    do:
      - set: victim.toys[items.stick] += 1
      - wait: 2
      - set: victim.mood = pick(mood)
      - return: victim

  keep_pets:
    trigger: parallel
    do:
      - let: name = "pet " + text(random(1, 4))
      - if: name not in pets
        then:
          - set: pets[name] = pet(name, owner = player)
      - set: pets[name] = tease(pets[name])
      - call: push(wounds[copy(monsters[0])], random(0.0, 1.0))
      - for: monster
        in: wounds
        do:
          - wait: 1
          - if: len(wounds) > 2
            then:
              - log: ${remove(wounds, monster)} ${pets}
