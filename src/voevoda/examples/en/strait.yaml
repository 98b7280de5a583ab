game: war
name: The strait
about: >-
  Three powers fight by land, sea and air, by post: one sheet of orders a day, and no Storyteller needed.
  From day 5, whoever holds all three harbours has won; the Lighthouse commands the waters between them.

rules: {pace: day, consent: routine, auto_resolve: yes, fog: yes}

fronts: [Capital, Port, Highlands, Bay, Wastes, Reef, Strait, Isle]
terrain: {Port: coast, Bay: coast, Reef: coast, Strait: sea, Isle: coast}
roads:
  - Capital - Port
  - Highlands - Bay
  - Wastes - Reef
  - Port - Bay
  - Bay - Reef
  - Reef - Port
  - Port - Strait
  - Bay - Strait
  - Reef - Strait
  - Strait - Isle
layout: {Capital: [15, 11], Port: [15, 42], Highlands: [85, 11], Bay: [85, 42],
         Wastes: [15, 87], Reef: [54, 87], Strait: [50, 54], Isle: [50, 15]}

sides:
  - name: Technocracy
    commander: {command: 6, control: 6, willpower: 2}
    forces:
      - {name: Marines, units: 5, dice: 5, ability: 2, at: Capital, transport: armoured cars}
      - {name: Destroyers, units: 4, dice: 6, at: Port, moves: sea, size: 1, noun: [destroyer, destroyers], comms: GPS}
      - {name: Strike aircraft, units: 1, dice: 6, at: Capital, moves: air, size: 4, noun: [jet, jets],
         supports: yes, weapons: artillery}
      - {name: Conscripts, units: 2, dice: 3}
  - name: Traditions
    commander: {command: 6, control: 6, willpower: 3}
    forces:
      - {name: Akashics, units: 5, dice: 6, sphere: 4, at: Highlands, comms: 1}
      - {name: Sea serpents, units: 3, dice: 8, at: Bay, moves: sea, size: 2, noun: [serpent, serpents], transport: 1}
      - {name: Wyverns, units: 2, dice: 7, at: Highlands, moves: air, size: 3, noun: [wyvern, wyverns],
         transport: 2, weapons: 1}
      - {name: Pilgrims, units: 2, dice: 2}
  - name: Nephandi
    commander: {command: 6, control: 6, willpower: 2}
    forces:
      - {name: Cultists, units: 6, dice: 2, at: Wastes, weapons: MANPADS}
      - {name: Krakens, units: 4, dice: 9, at: Reef, moves: sea, size: 1, noun: [kraken, krakens],
         transport: 1, weapons: 2}
      - {name: Harpies, units: 1, dice: 5, at: Wastes, moves: air, size: 30, noun: [harpy, harpies], transport: 2}
      - {name: Drowned, units: 2, dice: 4}

objectives:
  - {name: Docks, at: Port, holder: Technocracy}
  - {name: Shrine, at: Bay, holder: Traditions}
  - {name: Grotto, at: Reef, holder: Nephandi}
  - {name: Lighthouse, at: Isle, effects: [{roll: command, dice: 2, at: Strait}]}

victory:
  - {side: Technocracy, hold: [Docks, Shrine, Grotto], survive: 5}
  - {side: Traditions, hold: [Docks, Shrine, Grotto], survive: 5}
  - {side: Nephandi, hold: [Docks, Shrine, Grotto], survive: 5}
