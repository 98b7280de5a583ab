game: war
name: Ten against ten, and one flight
fronts: [Field]
sides:
  - name: East
    commander: {command: 6, control: 6}
    forces:
      - {name: Reds, units: 10, dice: 5, at: Field}
      - {name: Jets, units: 1, dice: 5, at: Field, moves: air, supports: yes, transport: 3, weapons: 3}
  - name: West
    commander: {command: 6, control: 6}
    forces: [{name: Blues, units: 10, dice: 5, at: Field}]
