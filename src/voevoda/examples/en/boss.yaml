game: skirmish
name: The cadaver
about: >-
  The Fabricator's cadaver is slow, huge and riveted into heavy plate that stops every blow.
  Knock it down, strip the plate, dare, and pierce.

weapons:
  # A weapon of the table's own.
  - {name: war pick, damage: 1d6, piercing: 1}

heroes:
  - {name: Olga, fighting: 4, might: 3, grace: 2, weapons: [war pick], armour: light, karma: 2}
  - {name: Radko, fighting: 4, might: 3, grace: 3, weapons: [bastard sword], talents: [extra damage 1], karma: 1}
  - {name: Yana, fighting: 3, might: 2, grace: 4, weapons: [pistol, dagger], karma: 2}

foes:
  - {name: Cadaver, fighting: 3, might: 6, grace: 1, defence: 4, armour: heavy, weapons: [two-handed weapon]}
  # The players do not see these until the GM says: reveal Servitors
  - {name: Servitors, count: 2, rank: 2, toughness: 3, weapons: [club], secret: everything}
