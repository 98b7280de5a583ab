game: war
name: The world war
about: >-
  Three powers fight over six continents, in the fog of war.
  Whoever holds the Pole, the Oasis and the Uplink at once has won.

rules: {fog: yes}

fronts: [America, Europe, Asia, Africa, Australia, Antarctica]
roads:
  - America - Europe
  - America - Africa
  - America - Antarctica
  - Europe - Asia
  - Europe - Africa
  - Asia - Africa
  - Asia - Australia
  - Africa - Antarctica
  - Australia - Antarctica
layout: {America: [14, 35], Europe: [48, 14], Asia: [80, 26], Africa: [48, 50], Australia: [86, 66], Antarctica: [46, 88]}

sides:
  - name: Technocracy
    commander: {intelligence: 4, manipulation: 3, leadership: 3, academics: 4, willpower: 2}
    forces:
      - {name: Marines, people: 600, dice: 5, ability: 2, at: America, transport: helicopters, comms: GPS}
      - {name: Cyborgs, units: 3, dice: 7, talisman: 4, at: Europe, comms: own satellites, weapons: missiles}
  - name: Traditions
    commander: {intelligence: 4, manipulation: 4, leadership: 3, academics: 3, specialities: [control], willpower: 3}
    forces:
      - {name: Akashics, units: 5, dice: 6, sphere: 4, at: Asia}
      - {name: Hermetics, units: 3, dice: 4, sphere: 3, at: Asia, transport: teleportation, weapons: elementals}
      - {name: Militia, units: 4, dice: 2, at: Australia}
      - {name: Sorcerers, units: 2, dice: 3, path: 3}
  - name: Nephandi
    commander: {command: 7, control: 6, willpower: 3}
    forces:
      - {name: Cultists, units: 8, dice: 2, at: Antarctica, weapons: MANPADS}
      - {name: Fallen, units: 3, dice: 5, ability: 3, sphere: 3, at: Antarctica, transport: aircraft}

objectives:
  - {name: Pole, kind: node, at: Antarctica, holder: Nephandi}
  - {name: Oasis, kind: node, at: Africa, reward: control}
  - name: Uplink
    kind: custom
    at: Europe
    holder: Technocracy
    effects: [{roll: control, difficulty: 1, enemies: yes, at: Europe}]
  - {name: Gate, kind: bridge, at: Australia, holder: Traditions}

modifiers:
  - {side: Nephandi, enemies: yes, roll: command, dice: -1, at: Antarctica, days: 3, reason: polar night}

victory:
  - {side: Technocracy, hold: [Pole, Oasis, Uplink]}
  - {side: Traditions, hold: [Pole, Oasis, Uplink]}
  - {side: Nephandi, hold: [Pole, Oasis, Uplink]}
