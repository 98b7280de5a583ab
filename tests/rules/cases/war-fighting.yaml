cast:
  - &field {game: war, fronts: [Base, Valley, Chantry]}
  - &union {name: Union, commander: {command: 6, control: 5}}
  - &council {name: Council, commander: {command: 5, control: 6}}
  - &cult {name: Cult, commander: {command: 4, control: 3}}
  - &marines {name: Marines, units: 2, dice: 5, ability: 2, at: Valley}
  - &garrison {name: Garrison, units: 1, dice: 3, at: Base}
  - &monks {name: Monks, units: 2, dice: 6, at: Valley}
  - &ghouls {name: Ghouls, units: 2, dice: 3, at: Valley}
  - &hill {name: Hill, kind: point, at: Valley, holder: Union}
  - &u {<<: *union, forces: [*marines]}
  - &c {<<: *council, forces: [*monks]}
  - &far {<<: *council, forces: [{<<: *monks, at: Chantry}]}
  - &even {<<: *field, sides: [*u, *c]}
  - &siege {<<: *field, sides: [*u, *far], objectives: [*hill]}

cases:
  - about: "W1: difficulty"
    scenario: {<<: *even, rules: {difficulty: 5}}
    script: |
      resolve
      resolve [5 4 4 4 4 4] [4 4 4 4 4 4] [5 4 4] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W1: a modifier on a single roll is spent by it"
    scenario: *even
    script: |
      modify Union once damage dice 2 difficulty -2 reason ambush
      resolve
      resolve [=1] [=0] [5 2 2 2 2] [=0] [=0]
      ? forces.Monks.standing = 1
      ? modifiers = []

  - about: "W1, W17: a timed modifier lasts its days, on its front"
    scenario: *even
    script: |
      modify Union command dice 1 at Valley days 2
      modify Union command dice 3 at Base
      resolve
      resolve [2 2 2 2 2 2 2] [=0] [=0] [=0]
      resolve
      resolve
      resolve [2 2 2 2 2 2 2] [=0] [=0] [=0]
      resolve
      resolve
      resolve [2 2 2 2 2 2] [=0] [=0] [=0]
      ? day = 3

  - about: "W1: a modifier may fall on a side's enemies, on every roll, until it is lifted"
    scenario: *even
    script: |
      modify Union enemies dice -2
      resolve
      resolve [2 2 2 2 2 2] [2 2 2 2] [2 2 2] [2 2 2 2 2]
      lift 1
      resolve
      resolve
      resolve [=0] [2 2 2 2 2 2] [=0] [=0]
      ? window = "strategy"

  - about: "W2: difficulty stays within 2 to 10"
    scenario: *even
    script: |
      modify Union difficulty -9
      modify Council difficulty 9
      resolve
      resolve [2 2 1 1 2 1] [9 9 9 9 9 9] [10 9 9 9 9] [1 1 1 1 1] [10 9 9]
      ? forces.Marines.standing = 1
      undo
      resolve [2 2 2 2 1 1] [=1] [2 2 1] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W2: ones never take a roll below 0, so a botched Control adds nothing to the damage"
    scenario: *even
    script: |
      resolve
      resolve [=1] [1 1 1 2 2 2] [7 7 1] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W2: ones_cancel never"
    scenario: {<<: *even, rules: {ones_cancel: never}}
    script: |
      resolve
      resolve [7 1 1 1 1 1] [=0] [7 1 1] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W2: a pool of 0 rolls nothing and scores 0"
    scenario: {<<: *field, sides: [*u, {<<: *c, commander: {command: 0, control: 0}}]}
    script: |
      resolve
      ! resolve [=1] [=0] [=1] [=0] [=0]
      resolve [=1] [7 2 2] [=0]
      ? forces.Monks.standing = 1

  - about: "W2: tens are ordinary without a speciality, and a total that the pool could not give is refused"
    scenario: *even
    script: |
      resolve
      ! resolve [10 2 2 2 2 2 7] [=2] [=0] [=0]
      ! resolve [=7] [=6] [=0] [=0] [=0]
      ! resolve [=1/1] [=1] [=0] [=0]
      resolve [10 2 2 2 2 2] [=1] [=0] [=0]
      ? window = "strategy"

  - about: "W2: with a speciality tens are rolled again, new tens too, and new ones cancel"
    scenario: {<<: *field, sides: [{<<: *u, commander: {command: 3, control: 2, specialities: [command]}}, *c]}
    script: |
      resolve
      ! resolve [10 7 2] [=2] [=0] [=0]
      resolve [10 7 2 10 1] [=0] [10 2 2 2] [=0] [10 2]
      ? forces.Monks.standing = 1

  - about: "W2: under reroll_safe only the first ones cancel"
    scenario: {<<: *field, rules: {tens: reroll_safe}, sides: [{<<: *u, commander: {command: 3, control: 2, specialities: [command]}}, *c]}
    script: |
      resolve
      resolve [10 10 1 1 7] [=0] [7 2 2 2] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W2: under double a ten counts twice"
    scenario: {<<: *field, rules: {tens: double}, sides: [*u, {<<: *c, commander: {command: 3, control: 2, specialities: [control]}}]}
    script: |
      resolve
      ! resolve [=3] [=5] [=0] [=0]
      resolve [=3] [10 7] [=0] [=0]
      ? window = "strategy"

  - about: "W2: Willpower adds one success that ones cannot cancel, to the order's first roll only"
    scenario: {<<: *siege, sides: [*u, {<<: *far, commander: {command: 5, control: 6, willpower: 1}}]}
    script: |
      Council: assault Hill with 1 Monks willpower
      ! Council: assault Hill with 1 Monks willpower
      Council: assault Hill with 1 Monks
      resolve [1 1 2 2 2] [=0] [7 2 2] [=1] [2 2 2 2 2 2] [7 2 2]
      ? forces.Marines.standing = 1
      ? forces.Monks.standing = 1
      ? sides.Council.willpower = 0

  - about: "W2: a defender's Willpower goes to Control; an order taken back costs none"
    scenario: {<<: *siege, sides: [{<<: *u, commander: {command: 6, control: 5, willpower: 2}}, *far]}
    script: |
      Union: defend Hill with Marines willpower
      Union: clear
      Union: defend Hill with Marines willpower
      Council: assault Hill with Monks
      resolve [=1] [2 2 2 2 2] [2 2 2 2 2 2] [=0]
      ? sides.Union.willpower = 1

  - about: "W2, W16: Willpower on an extra attack goes to that attack, not to a Control roll made before it"
    scenario: {<<: *field, sides: [*u, {<<: *c, commander: {command: 5, control: 6, willpower: 1}}]}
    script: |
      resolve
      resolve [=4] [=0] [=0] [=4] [=0] [=0]
      Council: attack Marines with Monks at Valley willpower
      resolve [=0] [=0] [=0] [=0] [=1]
      ? forces.Marines.standing = 1

  - about: "W3: without military Academics Command is Intelligence alone; Control never uses Strategy"
    scenario:
      <<: *field
      sides:
        - {<<: *u, commander: {intelligence: 3, manipulation: 2, leadership: 1, strategy: 5}}
        - {<<: *c, commander: {intelligence: 3, manipulation: 2, leadership: 4, strategy: 1, academics: 5, adviser_academics: 1}}
      objectives: [{<<: *hill, holder: Council}]
    script: |
      ? sides.Union.command = 3
      ? sides.Union.control = 3
      ? sides.Council.command = 7
      award Hill to Union
      resolve
      resolve [=0] [=0] [=0] [=0]
      ? sides.Union.command = 4

  - about: "W4, W5: ranks at the edges of the table"
    scenario:
      <<: *field
      sides:
        - *u
        - <<: *council
          forces:
            - {name: One, units: 1, dice: 1}
            - {name: Three, units: 1, dice: 3, ability: 3}
            - {name: Elite, units: 1, dice: 5, ability: 3}
            - {name: Six, units: 1, dice: 6}
            - {name: Seven, units: 1, dice: 7}
            - {name: Novices, units: 1, dice: 2, path: 1, talisman: 1}
            - {name: Adepts, units: 1, dice: 7, sphere: 1, path: 2, talisman: 5}
            - {name: Oracles, units: 1, dice: 7, sphere: 9}
    script: |
      ? forces.Marines.rank = 3
      ? forces.One.rank = 1
      ? forces.Three.rank = 2
      ? forces.Elite.rank = 4
      ? forces.Six.rank = 4
      ? forces.Seven.size = 20
      ? forces.Novices.rank = 1
      ? forces.Adepts.rank = 7
      ? forces.Adepts.size = 12
      ? forces.Oracles.size = 1

  - about: "W5: a headcount makes whole units, and the people left over are reported"
    scenario: {<<: *field, sides: [{<<: *union, forces: [{name: Police, people: 750, dice: 3, at: Base}]}, *c]}
    script: |
      ? forces.Police.standing = 3
      ? forces.Police.people = 600
      ? forces.Police.left_over = 150

  - about: "W6: equipment by name"
    scenario:
      <<: *field
      sides:
        - *c
        - <<: *union
          forces:
            - {<<: *marines, name: A, transport: IFVs, comms: satellite phones, weapons: MANPADS}
            - {<<: *marines, name: B, transport: helicopters, comms: GPS, weapons: missiles}
            - {<<: *marines, name: C, transport: teleportation, comms: own satellites, weapons: lasers}
            - {<<: *marines, name: D, transport: armoured cars, comms: AI}
    script: |
      ? forces.A.transport = 1
      ? forces.A.comms = 1
      ? forces.A.weapons = 1
      ? forces.B.transport = 2
      ? forces.B.comms = 2
      ? forces.B.weapons = 3
      ? forces.C.transport = 4
      ? forces.C.comms = 3
      ? forces.C.weapons = 4
      ? forces.D.transport = 1
      ? forces.D.comms = 4

  - about: "W6: the mean is over the whole front, not only the strikers, and a third rounds down"
    scenario: {<<: *field, sides: [{<<: *union, forces: [*marines, {<<: *marines, name: Guns, units: 1, weapons: 4}]}, *c]}
    script: |
      resolve
      Union: attack Monks with Marines at Valley
      Council: stand down at Valley
      resolve [=1] [6 5 5]
      ? forces.Monks.standing = 1

  - about: "W6: the mean is taken as the phase begins, whoever falls in it"
    scenario:
      <<: *field
      rules: {losses: sequential}
      sides: [*u, {<<: *council, forces: [{<<: *monks, units: 1}, {<<: *monks, name: Guns, units: 1, weapons: 4}]}]
    script: |
      resolve
      resolve [=1] [=0] [=1] [=1] [=0] [5 4]
      ? forces.Monks.standing = 0
      ? forces.Marines.standing = 1

  - about: "W6: a unit counts the better of its own level and the support's, which lasts until changed"
    scenario: {<<: *field, sides: [{<<: *union, forces: [{<<: *marines, units: 1}, {<<: *marines, name: Guns, units: 1, weapons: 4}]}, {<<: *council, forces: [{<<: *monks, units: 3}]}]}
    script: |
      support Union at Valley weapons 2
      support Union at Base weapons 4
      resolve
      resolve [=0] [=0] [=0] [=0]
      resolve
      resolve
      resolve [=1] [=0] [4 3 3] [=0] [=0]
      ? forces.Monks.standing = 2
      support Union at Valley weapons 0
      resolve
      resolve
      resolve [=1] [=0] [5 4 4] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W6, W11: a column's mean is its own, with its destination's support; interceptors count those about to leave"
    scenario:
      <<: *field
      sides:
        - {<<: *union, forces: [{<<: *marines, at: Base}, {<<: *marines, name: Guns, weapons: 4}]}
        - {<<: *council, forces: [{<<: *monks, at: Chantry}, {<<: *monks, name: Scouts}]}
    script: |
      support Council at Valley weapons 1
      support Council at Chantry weapons 4
      set Scouts weapons 4
      Union: intercept Valley with Marines
      Union: move Guns to Base
      Council: move Monks to Valley
      resolve [=1] [=0] [6 5 5] [=1] [=0] [5 4 4]
      ? forces.Marines.standing = 1
      ? forces.Monks.standing = 1

  - about: "W8: the worst equipped fall first, then in scenario order and by number; kills beyond the targets are lost"
    scenario:
      <<: *field
      sides:
        - {<<: *union, forces: [{<<: *marines, units: 4}]}
        - {<<: *council, forces: [{<<: *monks, name: Riders, units: 1, transport: 1}, {<<: *monks, name: Zealots, units: 1}, *monks]}
    script: |
      resolve
      Council: stand down at Valley
      resolve [=1] [=2]
      ? forces.Zealots.standing = 0
      ? forces.Riders.standing = 1
      ! fate Monks#2 killed
      fate Monks#1 killed
      resolve
      resolve
      Union: attack Monks with Marines at Valley
      Council: stand down at Valley
      resolve [=1] [=5]
      ? sides.Council.standing = 1

  - about: "W8: the Storyteller may reassign casualties"
    scenario: {<<: *field, sides: [*u, {<<: *council, forces: [{<<: *monks, units: 1}, {<<: *monks, name: Riders, units: 1, transport: 1}]}]}
    script: |
      resolve
      resolve [=1] [=0] [=1] [=0] [=0]
      ! reassign Monks to Marines#1
      reassign Monks to Riders
      ? forces.Monks.standing = 1
      ? forces.Riders.standing = 0

  - about: "W8, W18: a strike splits when some strikers are veiled, the opposed part first"
    scenario: {<<: *field, sides: [{<<: *union, forces: [{<<: *marines, units: 4}]}, *c]}
    script: |
      veil Marines#1
      resolve
      resolve [7 2 2 2 2 2 2] [2 2 2 2 2 2] [2 2 2 2] [7 2 2 2 2 2] [7 2] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W9: any lead gives one die, and three times as many or more give three"
    scenario: {<<: *field, sides: [{<<: *union, forces: [{<<: *marines, units: 11}]}, {<<: *council, forces: [{<<: *monks, units: 6}]}]}
    script: |
      resolve
      Council: stand down at Valley
      resolve [2 2 2 2 2 2 2]
      undo
      Union: attack 2 Monks with 6 Marines at Valley
      resolve [2 2 2 2 2 2 2 2 2]
      undo 2
      Union: attack 1 Monks with Marines at Valley
      resolve [2 2 2 2 2 2 2 2 2]
      ? window = "strategy"

  - about: "W9: by default the side that hits back gets the dice for numbers too"
    scenario: *siege
    script: |
      Council: assault Hill with 1 Monks
      resolve [=0] [=0] [2 2 2 2 2 2 2 2] [=0]
      ? objectives.Hill.holder = "Union"

  - about: "W9: under numbers attacker it does not, though in the battle both sides attack"
    scenario: {<<: *siege, rules: {numbers: attacker}}
    script: |
      Council: assault Hill with 1 Monks
      resolve [=0] [=0] [2 2 2 2 2 2] [=0]
      resolve
      resolve
      resolve [2 2 2 2 2 2 2 2] [=0] [=0] [=0]
      ? window = "strategy"

  - about: "W10: under sequential losses each strike of the battle uses those left by the one before"
    scenario: {<<: *even, rules: {losses: sequential}}
    script: |
      resolve
      resolve [=1] [=0] [=1] [=1] [=0] [7 2]
      ? forces.Marines.standing = 1

  - about: "W10, W19: under simultaneous losses both sides may fall, which is a draw"
    scenario: *even
    script: |
      resolve
      resolve [=1] [=0] [=2] [=1] [=0] [7 7 2]
      ? outcome = "draw"

  - about: "W10: orders belong to their windows, and the battle window opens only when someone could act"
    scenario: *siege
    script: |
      ! Union: stand down at Valley
      ! Union: retreat Marines to Base
      ! Council: seize Hill
      ! approve Union
      resolve
      ? window = "strategy"
      ! Union: move Marines to Base

  - about: "W10: fights resolve by front, in scenario order"
    scenario:
      <<: *field
      sides:
        - {<<: *union, forces: [*marines, *garrison]}
        - {<<: *council, forces: [*monks, {<<: *garrison, name: Raiders}]}
    script: |
      resolve
      resolve [=1] [=0] [=1] [=0] [=0] [=0] [=0] [=0] [=0]
      ? forces.Raiders.standing = 0
      ? forces.Monks.standing = 2

  - about: "W10: with auto_resolve a window closes when the last side is ready"
    scenario: {<<: *siege, rules: {auto_resolve: true}}
    script: |
      Union: ready
      Union: move Marines to Base
      Council: ready
      ? window = "march"
      Union: ready
      ? window = "strategy"
      ? forces.Marines.at = {"Base": 2}

  - about: "W13: units that fought in phase 2 neither strike nor can be named"
    scenario:
      <<: *siege
      sides: [{<<: *union, forces: [{<<: *marines, units: 3}]}, {<<: *council, forces: [{<<: *monks, units: 3}]}]
    script: |
      Union: defend Hill with 2 Marines
      Council: assault Hill with 2 Monks
      resolve [=0] [=0] [=0] [=0]
      ! Union: attack Monks#1 with Marines at Valley
      ! Union: attack Monks with Marines#1 at Valley
      resolve [=1] [=0] [7 7] [=0] [=0]
      ? forces.Monks.standing = 2
      fate Monks#3 killed

  - about: "W13: one attack per front on each enemy side, and a unit joins one attack"
    scenario: {<<: *field, sides: [*u, *c, {<<: *cult, forces: [*ghouls]}]}
    script: |
      resolve
      ! Union: attack Monks, Ghouls with Marines at Valley
      ! Union: attack Marines#2 with Marines#1 at Valley
      Union: attack Ghouls with Marines#1 at Valley
      ! Union: attack Ghouls with Marines#2 at Valley
      ! Union: attack Monks with Marines#1 at Valley
      Union: attack Monks with Marines at Valley
      Council: stand down at Valley
      Cult: stand down at Valley
      resolve [=1] [7 2] [=0]
      ? forces.Monks.standing = 1

  - about: "W13, W7: with no orders, a tie for the largest enemy goes to the next side in order, wrapping round"
    scenario: {<<: *field, sides: [*u, *c, {<<: *cult, forces: [*ghouls]}]}
    script: |
      resolve
      # Nobody has named its attacker, so nobody rolls Control.
      resolve [=0] [=1] [=1] [=1] [=2]
      ? forces.Ghouls.standing = 1
      ? forces.Marines.standing = 0
      ? forces.Monks.standing = 2

  - about: "W13: with no orders, a side attacks the enemy that has most"
    scenario: {<<: *field, sides: [*u, *c, {<<: *cult, forces: [{<<: *ghouls, units: 3}]}]}
    script: |
      resolve
      Council: stand down at Valley
      Cult: stand down at Valley
      resolve [=1] [=1]
      ? forces.Ghouls.standing = 2

  - about: "W16: three successes are never critical, nor is an unopposed strike"
    scenario: *even
    script: |
      resolve
      resolve [=3] [=0] [=0] [=0] [=0]
      ? window = "strategy"
      undo
      Council: stand down at Valley
      resolve [=6] [=0]
      ? window = "strategy"

  - about: "W16: unopposed_criticals"
    scenario: {<<: *even, rules: {unopposed_criticals: true}}
    script: |
      resolve
      Council: stand down at Valley
      resolve [=4] [=0]
      ? window = "extra"

  - about: "W16, W18: a wholly veiled strike is critical against a Control of 0, and stays unopposed"
    scenario: *even
    script: |
      veil Marines
      resolve
      resolve [=4] [=0] [=4] [=0] [=0]
      ? window = "extra"
      resolve [=1] [=1] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W16: only survivors act, so the window does not open for the fallen"
    scenario: {<<: *field, sides: [{<<: *union, forces: [*marines, *garrison]}, *c]}
    script: |
      resolve
      resolve [=4] [=0] [=0] [=1] [=0] [=2]
      ? window = "strategy"

  - about: "W16: only the units involved act, after the battle, against any standing enemy there"
    scenario: {<<: *siege, sides: [{<<: *union, forces: [{<<: *marines, units: 3}]}, {<<: *council, forces: [{<<: *monks, units: 3}]}]}
    script: |
      Union: defend Hill with 2 Marines
      Council: assault Hill with 2 Monks
      resolve [=4] [=2] [=0] [=0] [=0]
      ? window = "battle"
      resolve [=0] [=0] [=0] [=0]
      ? window = "extra"
      ! Council: attack Marines with Monks#3 at Valley
      Council: attack Marines#1 with Monks at Valley
      resolve [7 2 2 2 2 2 2] [7 7 7]
      ? forces.Marines.standing = 2

  - about: "W16: a critical scored anywhere lets a side oppose, and lasts only the day"
    scenario: {<<: *field, sides: [{<<: *union, forces: [*marines, *garrison]}, {<<: *council, forces: [*monks, {<<: *garrison, name: Raiders}]}]}
    script: |
      resolve
      resolve [=0] [=4] [=0] [=0] [=4] [=0] [=0] [=0] [=0]
      Council: stand down at Base
      resolve [=1] [=1]
      resolve
      resolve
      resolve [=0] [=0] [=0] [=0] [=4] [=0] [=0] [=0] [=0]
      resolve [=1] [=1]
      ? forces.Monks.standing = 1

  - about: "W16, W11: a column turned back takes its extra action where it stands"
    scenario: {<<: *siege, objectives: [{name: Shrine, at: Chantry}, *hill]}
    script: |
      Union: intercept Valley with Marines
      Council: move Monks to Valley
      resolve [=4] [=0] [=0] [=0] [=0]
      ? window = "extra"
      ! Council: seize Hill
      Council: seize Shrine
      resolve
      ? objectives.Shrine.holder = "Council"

  - about: "W16: a holder that scored a critical opposes the seizure, which is won only if all its units fall"
    scenario: {<<: *siege, sides: [{<<: *union, forces: [*marines, *garrison]}, *far]}
    script: |
      Council: assault Hill with Monks
      resolve [=4] [=0] [=0] [=4] [=0] [=0]
      Union: stand down at Valley
      Council: seize Hill
      ! Council: attack Marines with Monks at Valley
      resolve [=2] [=1] [=1]
      ? objectives.Hill.holder = "Union"
      undo
      resolve [=2] [=1] [=2]
      ? objectives.Hill.holder = "Council"

  - about: "W16: if hostile sides seize the same objective, neither wins it"
    scenario: {<<: *even, objectives: [{name: Hill, at: Valley}]}
    script: |
      resolve
      resolve [=4] [=0] [=0] [=4] [=0] [=0]
      Union: seize Hill
      Council: seize Hill
      resolve
      ? objectives.Hill.holder = null

  - about: "W16, W10: extra actions follow the rule for losses"
    scenario: {<<: *even, rules: {losses: sequential}}
    script: |
      resolve
      resolve [=4] [=0] [=0] [=4] [=0] [=0]
      resolve [=1] [=0] [=2]
      ? outcome = "Union"
      undo
      set game losses simultaneous
      resolve [=1] [=0] [=2] [=1] [=0] [=2]
      ? outcome = "draw"

  - about: "W18: sabotage lasts until it is restored, and makes a unit fall sooner"
    scenario: {<<: *field, sides: [{<<: *union, forces: [{<<: *marines, weapons: 2}]}, {<<: *council, forces: [{<<: *monks, units: 3}]}]}
    script: |
      sabotage Marines#2
      resolve
      resolve [=0] [=0] [=0] [=0]
      resolve
      resolve
      resolve [=1] [=0] [6 5 5] [=1] [=0] [=1]
      ? forces.Monks.standing = 2
      heal Marines#2
      restore Marines
      resolve
      resolve
      resolve [=1] [=0] [5 4 4] [=0] [=0]
      ? forces.Monks.standing = 1

  - about: "W18: a veil cast in the strategy window is for the next day"
    scenario: *even
    script: |
      resolve
      resolve [=0] [=0] [=0] [=0]
      veil Marines
      resolve
      resolve
      resolve [=0] [=0] [=0]
      resolve
      resolve
      resolve [=0] [=0] [=0] [=0]
      ? day = 3
