game: war
name: The valley
about: >-
  The Traditions must take the Spring and blow the Bridge; the Technocracy need only hold the Spring until day 5.
  A first war: march, fight, and see what a node does for the Akashics.

fronts: [Base, River, Valley, Chantry]
roads: [Base - River, River - Valley, River - Chantry, Valley - Chantry]
layout: {Base: [12, 30], River: [42, 70], Valley: [60, 22], Chantry: [88, 65]}

sides:
  - name: Technocracy
    commander: {intelligence: 4, manipulation: 3, leadership: 3, academics: 3, willpower: 1}
    forces:
      - {name: Marines, units: 4, dice: 5, ability: 2, at: Valley, transport: armoured cars}
      - {name: Tanks, units: 2, dice: 4, ability: 2, at: Base, transport: tanks, comms: GPS, weapons: artillery}
  - name: Traditions
    commander:
      intelligence: 3
      manipulation: 4
      leadership: 2
      strategy: 4
      adviser_academics: 3
      specialities: [command]
      willpower: 3
    forces:
      - {name: Akashics, units: 4, dice: 6, sphere: 4, at: Chantry}
      - {name: Militia, units: 4, dice: 2, at: Chantry, weapons: MANPADS}
      - {name: Pilgrims, units: 2, dice: 2}  # on no front: in reserve

objectives:
  - {name: Spring, kind: node, at: Valley, holder: Technocracy, reward: control}
  - {name: Bridge, kind: bridge, at: River, holder: Technocracy}

victory:
  - {side: Traditions, hold: [Spring, Bridge]}
  - {side: Technocracy, hold: [Spring], survive: 5}
