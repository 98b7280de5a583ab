game: skirmish
name: The stolen ledger
about: >-
  A thief has the ledger that could hang half the town, and he is drinking at the Eel.
  One short evening: talk, an ambush from two sides, a roof, and a chase.
notes: |
  1. Talk. The stranger is Sly himself. Let the heroes work on the regulars: each success in talk fills “Loose tongues”. When it is full, they learn his name, and that his people wait outside.
  2. Ambush. Sly bolts: put him on the Roof. When the heroes come out, reveal both gangs and the crossbowman, and declare an attack.
  3. The roof takes two successes to climb, and gives high ground. One hero can hold the street while another climbs.
  4. Chase. On the roof, athletics fills “The chase”. Sly's own athletics and the heroes' complications fill the secret clock: when it is full, Sly reaches his boat.
  5. Call calm, and let the heroes say what they do with the ledger.
opening: calm

places:
  - Tavern
  - Street
  - Arch
  - {name: Roof, effort: 2, gives: high ground}

clocks:
  - {name: Loose tongues, size: 4, skill: talk, vs: 2, at: Tavern}
  - {name: The chase, size: 8, skill: athletics, vs: 3, at: Roof, wins: heroes}
  - {name: The boat, size: 6, skill: athletics, vs: 4, at: Roof, wins: foes, secret: yes}

heroes:
  - name: Arn
    fighting: 4
    might: 3
    grace: 2
    karma: 1
    skills: {athletics: 2, talk: 1}
    weapons: [axe, dagger]
    talents: [{name: Berserk, text: Fights harder when hurt., when: wounded, damage: 1}]
    gear: [{name: Shield, defence: 1}]
  - name: Bea
    fighting: 3
    might: 2
    grace: 4
    karma: 2
    skills: {athletics: 3, stealth: 3, talk: 2}
    weapons: [{name: rapier, damage: 1d6-1, piercing: 1, properties: [{name: Balanced, interrupt: 1}]}]
    gear: [{name: Hook, skill: athletics, successes: 1, uses: 2}, Lockpicks]
  - name: Kir
    fighting: 3
    might: 2
    grace: 3
    karma: 1
    skills: {athletics: 1, perception: 3, talk: 3}
    weapons: [short bow, short sword]
    talents: [{name: Silver tongue, skill: talk, successes: 2, uses: 1}, {name: Keen eye, when: ranged, successes: 1}]
    gear: [{name: Torch, uses: 3}]

foes:
  # The players are shown the alias, until the GM gives the true name back.
  - {name: Sly, alias: Stranger, fighting: 3, might: 2, grace: 4, skills: {athletics: 3, talk: 3}, weapons: [dagger], secret: numbers}
  - {name: Cutthroats, count: 4, rank: 2, toughness: 3, damage: 1d6-1, at: Street, secret: everything}
  - {name: Dockers, count: 3, rank: 2, toughness: 4, weapons: [club], at: Arch, secret: everything}
  - {name: Crossbowman, rank: 3, toughness: 3, weapons: [light crossbow, dagger], at: Roof, secret: everything}
