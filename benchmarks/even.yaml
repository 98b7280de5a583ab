game: war
name: Ten against ten
fronts: [Field]
sides:
  - name: East
    commander: {command: 6, control: 6}
    forces: [{name: Reds, units: 10, dice: 5, at: Field}]
  - name: West
    commander: {command: 6, control: 6}
    forces: [{name: Blues, units: 10, dice: 5, at: Field}]
