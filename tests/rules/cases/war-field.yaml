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
  - about: "W7: with roads a unit travels one a day, either way, except by teleportation"
    scenario:
      <<: *field
      roads: [[Valley, Base], [Valley, Chantry]]
      sides: [{<<: *union, forces: [*garrison, {<<: *garrison, name: Jumpers, transport: teleportation}]}, *far]
      objectives: [{name: Gate, at: Base, holder: Union}]
    script: |
      ! Union: move Garrison to Chantry
      ! Union: intercept Chantry with Garrison
      ! Council: assault Gate with Monks
      Union: move Jumpers to Chantry
      Council: move Monks to Valley
      resolve
      ? forces.Jumpers.at = {"Chantry": 1}
      ! Union: retreat Garrison to Chantry
      resolve
      cut road Base to Valley
      ! Council: assault Gate with Monks
      add road Valley to Base
      Council: assault Gate with Monks

  - about: "W7, W19: allies never fight, each has its own commander, and the first names their victory"
    scenario:
      <<: *field
      sides: [{<<: *union, alliance: Pact, forces: [{<<: *marines, at: reserve}]}, {<<: *c, alliance: pact}, {<<: *cult, forces: [*ghouls]}]
      objectives: [*hill]
    script: |
      ! Council: assault Hill with Monks
      resolve
      resolve [7 2 2 2 2] [2 2 2] [=2] [2 2 2 2] [2 2 2 2 2 2]
      ? outcome = "Union"

  - about: "W7: allies share a front in peace, and do not intercept each other"
    scenario: {<<: *field, sides: [{<<: *u, alliance: Pact}, {<<: *far, alliance: Pact}, {<<: *cult, forces: [{<<: *ghouls, at: Base}]}]}
    script: |
      Union: intercept Valley with Marines
      Council: move Monks to Valley
      resolve
      ? window = "strategy"
      ? forces.Monks.at = {"Valley": 2}
      resolve
      set Council alliance none
      resolve
      ? window = "battle"

  - about: "W7: units in reserve are on no front"
    scenario: {<<: *siege, sides: [{<<: *union, forces: [*marines, {name: Cyborgs, units: 3, dice: 8}]}, *far]}
    script: |
      ? sides.Union.standing = 2
      ? forces.Cyborgs.at = {}
      ? forces.Cyborgs.people = 0
      ! Union: defend Hill with Cyborgs

  - about: "W7: fog hides nothing from the Storyteller, and changes no fight"
    scenario: {<<: *siege, rules: {fog: true}}
    script: |
      Council: assault Hill with Monks
      resolve [=1] [=0] [=1] [=0] [=0]
      ? forces.Marines.at = {"Valley": 1}
      ? fronts.Base.in_sight = true

  - about: "W11: a unit has one march order a day, and units are chosen by count, number or front"
    scenario: {<<: *siege, sides: [{<<: *union, forces: [{<<: *marines, units: 6}]}, *far]}
    script: |
      Union: move Marines#2-3 to Base
      ! Union: defend Hill with Marines#3
      ! Union: move 5 Marines to Base
      Union: move 1 Marines to Base
      resolve
      resolve
      ! Union: move Marines#4 from Base to Chantry
      Union: move 2 Marines from Base, Marines#6 to Chantry
      Council: move Monks to Base
      Council: clear
      resolve
      ? forces.Marines.at = {"Base": 1, "Valley": 2, "Chantry": 3}
      ? forces.Monks.at = {"Chantry": 2}

  - about: "W11: interceptors cannot be stopped, and do not catch those already there"
    scenario: {<<: *field, sides: [{<<: *union, forces: [{<<: *marines, at: Base}]}, {<<: *council, forces: [*monks, {<<: *monks, name: Rear, at: Chantry}]}]}
    script: |
      Union: intercept Valley with Marines
      Council: intercept Valley with Rear
      resolve
      ? window = "battle"
      ? forces.Marines.at = {"Valley": 2}
      ? forces.Rear.at = {"Valley": 2}

  - about: "W11, W18: all of a side's units bound for a front form one column, whose fallen lie where they started"
    scenario: {<<: *siege, sides: [*u, {<<: *council, forces: [{<<: *monks, at: Chantry}, {<<: *monks, name: Raiders, at: Base}]}]}
    script: |
      Union: intercept Valley with Marines
      Council: assault Hill with Monks
      Council: move Raiders to Valley
      resolve [7 2 2 2 2 2 2] [=0] [7 7 2 2 2] [=1] [=0] [=1]
      heal Monks
      ? forces.Monks.at = {"Valley": 1, "Chantry": 1}
      ? forces.Raiders.at = {"Valley": 2}
      ? objectives.Hill.holder = "Union"

  - about: "W11, W7: a column that meets no standing interceptor keeps its orders"
    scenario: {<<: *siege, sides: [*u, *far, {<<: *cult, forces: [{<<: *ghouls, at: Base}]}]}
    script: |
      Union: intercept Valley with Marines
      Council: move Monks to Valley
      Cult: assault Hill with Ghouls
      resolve [=1] [=0] [=2] [=0] [=0]
      ? objectives.Hill.holder = "Cult"

  - about: "W11, W7: a column clashes with each hostile side's interceptors in turn, and its survivors go on"
    scenario: {<<: *field, sides: [*u, *far, {<<: *cult, forces: [*ghouls]}]}
    script: |
      Union: intercept Valley with Marines
      Cult: intercept Valley with Ghouls
      Council: move Monks to Valley
      resolve [=1] [=0] [=2] [=1] [=0] [=1] [=1] [=0] [7 2] [2 2 2 2 2 2] [=0]
      ? forces.Marines.standing = 0
      ? forces.Ghouls.standing = 1
      ? forces.Monks.at = {"Chantry": 1}

  - about: "W11, W12: a column that has broken through does not defend as if it had no order"
    scenario:
      <<: *siege
      sides: [{<<: *union, forces: [{<<: *marines, at: Base}]}, {<<: *council, forces: [*monks]}]
    script: |
      Union: defend Hill with Marines
      Council: intercept Valley with Monks#1
      Council: assault Hill with Monks#2
      resolve [=1] [=0] [=1] [=0] [=0]
      ? forces.Marines.at = {"Valley": 2}
      ? objectives.Hill.holder = "Council"

  - about: "W12: only those ordered to defend do so, when there are any"
    scenario: *siege
    script: |
      ! Council: defend Hill with Monks
      ! Union: assault Hill with Marines
      Union: defend Hill with 1 Marines
      Council: assault Hill with Monks
      resolve [7 2 2 2 2 2 2] [=0] [=3] [=0] [=0]
      ? objectives.Hill.holder = "Council"
      ? forces.Marines.standing = 1

  - about: "W12: units with no order take the first objective, and the next falls without a roll"
    scenario: {<<: *siege, objectives: [*hill, {<<: *hill, name: Mill}]}
    script: |
      Council: assault Mill with Monks#1
      Council: assault Hill with Monks#2
      resolve [=0] [=0] [=0] [=0]
      ? objectives.Hill.holder = "Union"
      ? objectives.Mill.holder = "Council"

  - about: "W12, W13: taking an undefended objective is not fighting; units that only move there do not defend it"
    scenario: {<<: *siege, sides: [{<<: *union, forces: [{<<: *marines, at: Base}]}, *far]}
    script: |
      Union: move Marines to Valley
      Council: assault Hill with Monks
      resolve
      ? objectives.Hill.holder = "Council"
      ? window = "battle"
      ? sides.Council.command = 5
      resolve [=0] [=0] [2 2 2 2 2] [=0]
      ? sides.Council.command = 6

  - about: "W12: an objective is not won if no attacker stands either"
    scenario: *siege
    script: |
      Council: assault Hill with Monks
      resolve [=1] [=0] [=2] [=1] [=0] [=2]
      ? objectives.Hill.holder = "Union"

  - about: "W12, W7: hostile sides at one objective clash pair by pair, and neither wins while both stand"
    scenario: {<<: *siege, sides: [*u, *far, {<<: *cult, forces: [{<<: *ghouls, at: Base}]}]}
    script: |
      Council: assault Hill with Monks
      Cult: assault Hill with Ghouls
      resolve [=1] [=0] [=2] [=0] [=0] [2 2 2 2 2] [2 2 2] [2 2 2 2] [2 2 2 2 2 2]
      ? objectives.Hill.holder = "Union"
      undo
      resolve [=1] [=0] [=2] [=0] [=0] [=0] [=0] [=1] [=0] [=2]
      ? objectives.Hill.holder = "Cult"

  - about: "W12: among allies the first in scenario order takes it"
    scenario:
      <<: *siege
      sides: [{<<: *union, forces: [*garrison]}, {<<: *far, alliance: Pact}, {<<: *cult, alliance: Pact, forces: [*ghouls]}]
    script: |
      Cult: assault Hill with Ghouls
      Council: assault Hill with Monks
      resolve
      ? objectives.Hill.holder = "Council"

  - about: "W12, W17: an award counts as a win, from phase 5; revoking ends the bonus at once"
    scenario: *siege
    script: |
      award Hill to Council
      ? objectives.Hill.holder = "Council"
      ? sides.Council.command = 5
      resolve
      ? sides.Council.command = 6
      revoke Hill
      ? objectives.Hill.holder = null
      ? sides.Council.command = 5
      award Hill to Union
      resolve
      ? sides.Union.command = 6
      resolve
      ? sides.Union.command = 7

  - about: "W14: fates stay open without holding up the day, and may be decided later"
    scenario: {<<: *field, sides: [*u, {<<: *council, forces: [{<<: *monks, units: 4}]}]}
    script: |
      ! fate Monks killed
      resolve
      resolve [=1] [=0] [=3] [=0] [=0]
      resolve
      ? day = 2
      ? forces.Monks.lost = {"open": 3}
      fate 1 Monks killed
      fate 1 Monks fled
      ? forces.Monks.lost = {"killed": 1, "fled": 1, "open": 1}
      heal Monks
      ? forces.Monks.standing = 2
      ! heal Monks

  - about: "W15: an approved retreat happens as the window closes; consent is for one day"
    scenario: *siege
    script: |
      resolve
      approve Union
      Union: retreat 1 Marines to Chantry
      ? forces.Marines.at = {"Valley": 2}
      resolve
      ? forces.Marines.at = {"Valley": 1, "Chantry": 1}
      resolve
      resolve [=0] [=0] [=0] [=0]
      Union: retreat Marines from Valley to Base
      resolve
      ? forces.Marines.at = {"Valley": 1, "Chantry": 1}

  - about: "W15: fled units may come back as reinforcements, and no other lost ones"
    scenario: {<<: *field, sides: [*u, {<<: *council, forces: [{<<: *monks, units: 4}]}]}
    script: |
      resolve
      resolve [=1] [=0] [=3] [=0] [=0]
      ! Council: reinforce Monks to Chantry
      fate Monks#1 wounded
      fate Monks#2 fled
      Council: reinforce Monks to Chantry
      approve Council
      resolve
      ? forces.Monks.at = {"Valley": 1, "Chantry": 1}

  - about: "W15, W7: the Storyteller brings new forces, fronts and objectives into a war"
    scenario: *siege
    script: |
      add front Harbour
      add objective Docks at Harbour reward control
      add force Council Sailors units 3 dice 3
      ! add force Union Sailors units 1 dice 3
      resolve
      Council: reinforce Sailors to Harbour
      approve Council
      resolve
      Council: assault Docks with Sailors
      resolve
      ? sides.Council.standing = 5
      ? sides.Council.control = 7

  - about: "W17: the bonus ends the moment a point is lost"
    scenario: {<<: *field, sides: [*u, *c], objectives: [{name: Mill, at: Base}]}
    script: |
      Union: assault Mill with 1 Marines
      resolve
      resolve [=0] [=0] [=0] [=0]
      ? sides.Union.command = 7
      resolve
      Union: move Marines from Base to Valley
      Council: assault Mill with 1 Monks
      resolve
      ? window = "battle"
      ? sides.Union.command = 6
      ? sides.Council.command = 5

  - about: "W17: a bridge's penalty starts at phase 5, counts once for each bridge, and spares the destroyer's allies"
    scenario:
      <<: *field
      sides: [{<<: *union, forces: [{<<: *marines, units: 4}]}, {<<: *council, alliance: Pact, forces: [{<<: *monks, at: Chantry}]}, {<<: *cult, alliance: Pact, forces: [{<<: *ghouls, units: 4}]}]
      objectives: [{name: Old, kind: bridge, at: Base}, {name: New, kind: bridge, at: Chantry}]
    script: |
      Council: assault Old with Monks#1
      Council: assault New with Monks#2
      resolve
      resolve [7 2 2 2 2 2] [=0] [=0] [=0] [=0]
      resolve
      resolve
      resolve [9 8 8 8 8 8] [=0] [7 2 2 2 2] [7 2 2 2] [7 7 2 2 2]
      ? forces.Ghouls.standing = 3
      resolve
      ! Council: defend Old with Monks

  - about: "W17: a node held at the start splits at once, but not a unit of one, a reserve, or those who cannot use it"
    scenario:
      <<: *field
      sides:
        - {<<: *union, forces: [*garrison]}
        - <<: *council
          forces:
            - {<<: *monks, sphere: 4}
            - {<<: *monks, name: Masters, dice: 8, sphere: 5}
            - {<<: *monks, name: Cut, sphere: 4, quintessence: false}
            - {<<: *monks, name: Sorcerers, path: 3, quintessence: true}
            - {<<: *monks, name: Hedge, path: 3}
            - {name: Reserve, units: 1, dice: 6, sphere: 4}
      objectives: [{name: Spring, kind: node, at: Valley, holder: Council}]
    script: |
      ? forces.Monks.standing = 4
      ? forces.Monks.size = 8
      ? forces.Masters.standing = 2
      ? forces.Cut.standing = 2
      ? forces.Sorcerers.standing = 4
      ? forces.Hedge.standing = 2
      ? forces.Reserve.reserve = 1
      ? sides.Council.command = 5

  - about: "W17: a new half takes the next number, a pair keeps the lower, and an odd half stays a unit"
    scenario:
      <<: *field
      sides: [{<<: *union, forces: [*garrison]}, {<<: *council, forces: [{<<: *monks, sphere: 4}]}]
      objectives: [{name: Spring, kind: node, at: Valley, holder: Council}]
    script: |
      Council: move Monks#2-4 to Chantry
      resolve
      ? forces.Monks.at = {"Valley": 1, "Chantry": 2}
      ? forces.Monks.people = 16
      resolve
      ! Council: move Monks#3 to Valley
      Council: move Monks#4 to Valley
      resolve
      ? forces.Monks.at = {"Valley": 2, "Chantry": 1}
      destroy Monks#2
      ? forces.Monks.people = 8

  - about: "W17: halves pair up when their node is lost"
    scenario:
      <<: *field
      sides: [{<<: *union, forces: [*garrison]}, {<<: *council, forces: [{<<: *monks, sphere: 4}]}]
      objectives: [{name: Spring, kind: node, at: Valley, holder: Council}]
    script: |
      award Spring to Union
      ? forces.Monks.standing = 4
      resolve
      ? forces.Monks.standing = 2

  - about: "W17: a custom objective's effects serve its holder from phase 5, each for its days"
    scenario:
      <<: *field
      sides: [{<<: *union, forces: [*marines, *garrison]}, *c]
      objectives:
        - name: Radar
          kind: custom
          at: Base
          reward: none
          effects: [{roll: command, dice: 2, days: 1}, {roll: control, dice: -1, enemies: true, at: Valley}]
    script: |
      Union: assault Radar with Garrison
      resolve
      resolve [2 2 2 2 2 2] [2 2 2 2 2 2] [=0] [=0]
      resolve
      resolve
      resolve [2 2 2 2 2 2 2 2] [2 2 2 2 2] [=0] [=0]
      resolve
      resolve
      resolve [2 2 2 2 2 2] [2 2 2 2 2] [=0] [=0]
      ? sides.Union.command = 6

  - about: "W19: the war is judged at phase 5, reserves do not save a side, and no new day begins"
    scenario: {<<: *field, sides: [*u, {<<: *council, forces: [*monks, {name: Novices, units: 1, dice: 3}]}]}
    script: |
      destroy Monks
      ? outcome = null
      resolve
      ? outcome = "Union"
      ! resolve
      ? day = 1

  - about: "W19: healing in that window reopens the war"
    scenario: *even
    script: |
      resolve
      resolve [=1] [=0] [=2] [=0] [=0]
      ? outcome = "Union"
      heal 1 Monks
      ? outcome = null
      resolve
      ? day = 2

  - about: "W19: a reinforcement reopens the war only once it is approved"
    scenario: {<<: *field, sides: [*u, {<<: *council, forces: [*monks, {name: Novices, units: 1, dice: 3}]}]}
    script: |
      resolve
      resolve [=1] [=0] [=2] [=0] [=0]
      Council: reinforce Novices to Chantry
      ? outcome = "Union"
      approve Council
      ? outcome = null
      Council: clear
      ? outcome = "Union"
      Council: reinforce Novices to Chantry
      resolve
      ? day = 2
      ? sides.Council.standing = 1

  - about: "W19: victory by holding objectives"
    scenario: {<<: *siege, objectives: [*hill, {name: Mill, at: Base}], victory: [{side: Union, hold: [Hill, Mill]}]}
    script: |
      resolve
      ? outcome = null
      resolve
      Union: assault Mill with 1 Marines
      resolve
      ? outcome = "Union"

  - about: "W19: victory by surviving, which the Storyteller may play past"
    scenario: {<<: *siege, victory: [{side: Council, survive: 2}]}
    script: |
      resolve
      resolve
      ? outcome = null
      resolve
      ? outcome = "Council"
      continue
      resolve
      resolve
      ? outcome = null
      ? day = 3

  - about: "W19: the Storyteller may end the war, or go on, at any time"
    scenario: *even
    script: |
      stop Council
      ? outcome = "Council"
      ! Union: move Marines to Base
      continue
      resolve
      ? window = "battle"

  - about: "W3, W5, W7: the Storyteller may override any value"
    scenario: *siege
    script: |
      set Union command 9
      ? sides.Union.command = 9
      set Union willpower 2
      ? sides.Union.willpower = 2
      set Marines units 5
      ? forces.Marines.at = {"Valley": 5}
      set Marines sphere 1
      ? forces.Marines.people = 250
      set Marines transport tanks
      ? forces.Marines.transport = 2
      deploy 2 Marines to Base
      deploy Marines#5 to reserve
      ? forces.Marines.at = {"Base": 2, "Valley": 2}
      set Hill holder Council
      ? sides.Council.command = 5
      set Hill reward control
      set Hill bonus yes
      ? sides.Council.control = 7
      set game day 9
      ? day = 9

  - about: "W12: an assault finds nothing where the Storyteller has taken its objective away"
    scenario: {<<: *siege, sides: [{<<: *union, forces: [*garrison]}, *far]}
    script: |
      Council: assault Hill with Monks
      set Hill at Chantry
      resolve
      ? forces.Monks.at = {"Valley": 2}
      ? objectives.Hill.holder = "Union"
