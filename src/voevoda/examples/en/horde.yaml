game: skirmish
name: The horde
about: >-
  Creatures of the Night pour over the gate, and three heroes hold it with the town watch.
  A big group rolls many dice, so thin it out before it strikes.

conditions:
  # A condition of the table's own.
  - {name: barricaded, attacks: -1}

heroes:
  - {name: Vesna, fighting: 4, might: 2, grace: 4, weapons: [short sword, axe], talents: [dual wield], karma: 2}
  - {name: Gleb, fighting: 4, might: 4, grace: 2, weapons: [two-handed weapon], armour: light, karma: 1}
  - {name: Mira, fighting: 3, might: 2, grace: 3, weapons: [long bow, dagger], conditions: [high ground], karma: 1}

allies:
  - {name: Watch, count: 3, rank: 2, toughness: 3, weapons: [club], conditions: [barricaded]}

foes:
  - {name: Crawlers, count: 16, rank: 2, toughness: 3, damage: 1d6-1, tags: [fast, formless]}
  - {name: Gnawers, count: 12, rank: 1, toughness: 2, damage: 1d6-2}
  # Mooks may have a number tuned apart from their rank.
  - {name: Hounds, count: 5, rank: 3, grace: 4, toughness: 3, damage: 1d6}
