game: skirmish
name: The alley
about: >-
  Three friends take a short cut after dark, and the Marked are waiting.
  A first fight: the foes declare, the quick interrupt, and successes are spent one at a time.

heroes:
  - {name: Arn, fighting: 4, might: 3, grace: 2, weapons: [long sword, dagger], armour: light, karma: 1}
  - name: Bea
    fighting: 3
    might: 2
    grace: 4
    karma: 1
    skills: {athletics: 3}
    weapons: [{name: rapier, damage: 1d6-1, piercing: 1, interrupt: 1}]
  - {name: Kir, fighting: 3, might: 2, grace: 3, weapons: [light crossbow, short sword], karma: 1}

foes:
  # With a rank, these are mooks. Without one, a key character.
  - {name: Marked, count: 5, rank: 2, toughness: 3, damage: 1d6-1, tags: [hungry]}
  - {name: Ringleader, fighting: 4, might: 3, grace: 3, weapons: [axe], conditions: [hidden]}
