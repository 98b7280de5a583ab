# W20 to W24, sentence by sentence, where long-war.yaml leaves off.
cast:
  - &union {name: Union, commander: {command: 2, control: 2}}
  - &council {name: Council, commander: {command: 2, control: 2}}
  - &marines {name: Marines, units: 2, dice: 5, at: Hills}
  - &krakens {<<: *council, forces: [{name: Krakens, units: 2, dice: 9, at: Gulf, moves: sea}]}
  - &coast
    game: war
    fronts: [Hills, Inland, Port, Gulf]
    terrain: {Port: coast, Gulf: sea}
    roads: [Hills - Inland, Inland - Port, Port - Gulf]
  - &shore {<<: *coast, sides: [{<<: *union, forces: [*marines]}, *krakens]}
  - &duel
    game: war
    fronts: [Valley, Base]
    sides:
      - {name: Union, commander: {command: 4, control: 2, willpower: 1}, forces: [{<<: *marines, at: Valley}]}
      - {<<: *council, forces: [{name: Monks, units: 2, dice: 6, at: Valley}]}

cases:
  - about: "W20: a unit put on the wrong ground acts there and leaves, but cannot come back"
    scenario: {<<: *shore, objectives: [{name: Wreck, at: Gulf}]}
    script: |
      destroy 1 Krakens
      deploy Krakens to Inland
      deploy Marines to Gulf
      Union: assault Wreck with 1 Marines
      Union: route 1 Marines to Hills
      Council: move Krakens to Port
      resolve
      ? objectives.Wreck.holder = "Union"
      ? forces.Marines.at = {"Port": 1, "Gulf": 1}
      Union: stand down at Port
      Council: stand down at Port
      resolve
      ! Union: retreat Marines from Port to Gulf
      ! Council: retreat Krakens to Inland

  - about: "W20: deploy drops today's march order, and keeps a route, which ends if that is where it led"
    scenario: *shore
    script: |
      Union: move Marines#1 to Inland
      Union: route Marines#2 to Port
      deploy Marines to Inland
      ? sides.Union.orders.0.kind = "war.order_route"
      ? forces.Marines.routed = {"Port": 1}
      ? forces.Marines.free = {"Inland": 1}
      deploy Marines#2 to Port
      ? forces.Marines.routed = {}
      ? sides.Union.orders = []

  - about: "W20: with no roads every front is a day away, for those who may stand there"
    scenario: {<<: *shore, roads: null}
    script: |
      ! Union: move Marines to Gulf
      ! Union: intercept Gulf with Marines
      ! add force Union Boats units 1 dice 3 moves sea at Hills
      add force Union Boats units 1 dice 3 moves sea size 2 at Port
      ? forces.Boats.people = 2
      Union: route Marines to Port
      resolve
      ? forces.Marines.at = {"Port": 2}
      ? forces.Marines.routed = {}

  - about: "W20: a retreat is a second move of the same length"
    scenario: {<<: *shore, sides: [{<<: *union, forces: [{<<: *marines, speed: 2}]}, *krakens]}
    script: |
      resolve
      Union: retreat Marines to Port
      approve Union
      resolve
      ? forces.Marines.at = {"Port": 2}
      set Marines speed none
      ! Union: move Marines to Hills
      set Gulf terrain coast
      Union: move Marines to Gulf
      set Gulf terrain sea
      resolve
      ? forces.Marines.at = {"Port": 2}

  - about: "W20, W17: any two halves pair into a whole unit, and a headcount goes by the force's own size"
    scenario:
      <<: *coast
      sides: [{<<: *union, forces: [{name: Adepts, people: 11, dice: 6, sphere: 2, size: 5, at: Hills}]}, *krakens]
      objectives: [{name: Spring, kind: node, at: Hills, holder: Union}]
    script: |
      ? forces.Adepts.left_over = 1
      Union: move Adepts#1-2 to Inland
      resolve
      ? forces.Adepts.at = {"Hills": 2, "Inland": 1}
      ? forces.Adepts.people = 9

  - about: "W21: support that replaces one kind for good leaves the other's days"
    scenario: *shore
    script: |
      ! support Union at Hills days 2 weapons 9
      support Union at Hills transport 1 weapons 2 days 1
      support Union at Hills weapons 3
      resolve
      ? sides.Union.support.Hills = {"transport": 1, "comms": 0, "weapons": 3}
      resolve
      ? sides.Union.support.Hills = {"transport": 0, "comms": 0, "weapons": 3}

  - about: "W21: the best source counts for each kind, and an ally's supporter lends nothing"
    scenario:
      game: war
      fronts: [Valley]
      sides:
        - <<: *union
          alliance: Pact
          forces:
            - {<<: *marines, at: Valley}
            - {name: Guns, units: 1, dice: 5, at: Valley, supports: yes, transport: 1, weapons: 3}
        - {<<: *council, forces: [{name: Monks, units: 3, dice: 6, at: Valley}]}
        - {<<: *union, name: Guild, alliance: Pact, forces: [{name: Djinn, units: 1, dice: 5, at: Valley, supports: yes, transport: 4}]}
    script: |
      support Union at Valley transport 2 weapons 1
      Council: posture at Valley stand down
      Guild: posture at Valley stand down
      resolve
      # Command is at 5, and damage at 4.
      resolve [5 4] [4 3 3 3]
      ? forces.Monks.standing = 2

  - about: "W22: of two ways as short, each step takes the first front in scenario order"
    scenario:
      game: war
      fronts: [Goal, South, North, Start, Far]
      roads: [Start - North, Start - South, North - Goal, South - Goal]
      sides:
        - {<<: *union, forces: [{<<: *marines, at: Start}]}
        - {<<: *council, forces: [{name: Monks, units: 1, dice: 6, at: Far}]}
    script: |
      ! Union: route Marines to Far
      ! Union: route Marines to Start
      Union: route Marines to Goal
      ? routes.0.way = ["South", "Goal"]
      resolve
      ? forces.Marines.at = {"South": 2}

  - about: "W22, W12: a routed unit counts as ordered, unless its road is cut: then it waits, and defends"
    scenario:
      <<: *coast
      sides:
        - {<<: *union, forces: [*marines]}
        - {<<: *council, forces: [{name: Monks, units: 2, dice: 6, at: Hills}]}
      objectives: [{name: Fort, at: Hills, holder: Union}]
    script: |
      Union: route Marines to Port
      cut road Inland to Port
      Council: assault Fort with Monks
      resolve [=0] [=0] [=0] [=0]
      ? objectives.Fort.holder = "Union"
      ? forces.Marines.at = {"Hills": 2}
      ? forces.Marines.routed = {"Port": 2}
      resolve
      add road Inland to Port
      Council: assault Fort with Monks
      resolve
      ? objectives.Fort.holder = "Council"
      ? forces.Marines.at = {"Inland": 2}

  - about: "W22: clear takes back today's route and leaves yesterday's; a halt is not taken back, and frees the unit"
    scenario: *shore
    script: |
      ! Union: halt Marines
      Union: route Marines to Port
      resolve
      ! Union: halt Marines
      resolve
      Union: route Marines to Hills
      ? forces.Marines.routed = {"Hills": 2}
      Union: clear
      ? forces.Marines.routed = {"Port": 2}
      Union: route Marines to Hills
      Union: halt 1 Marines
      Union: intercept Inland with Marines
      Union: clear
      ? forces.Marines.routed = {"Port": 1}
      resolve
      ? forces.Marines.at = {"Inland": 1, "Port": 1}

  - about: "W22: a route ends with a loss, though the unit is healed, and with a retreat that is carried out"
    scenario: {<<: *shore, sides: [{<<: *union, forces: [{<<: *marines, units: 3}]}, *krakens]}
    script: |
      Union: route Marines to Port
      destroy Marines#1
      heal Marines
      ? forces.Marines.routed = {"Port": 2}
      resolve
      Union: retreat Marines#2 to Hills
      approve Union
      resolve
      ? forces.Marines.routed = {"Port": 1}

  - about: "W22, W24, W17: a new half shares its unit's route and retreat, and a pair keeps its lower number's"
    scenario:
      <<: *coast
      rules: {pace: day}
      sides: [{<<: *union, forces: [{name: Adepts, units: 2, dice: 6, sphere: 2, at: Hills}]}, *krakens]
      objectives: [{name: Spring, kind: node, at: Inland, holder: Union}]
    script: |
      Union: route Adepts to Port
      Union: retreat Adepts#2 to Hills
      approve Union
      resolve
      ? forces.Adepts.at = {"Hills": 2, "Inland": 2}
      ? forces.Adepts.routed = {"Port": 2}
      Union: retreat Adepts#3 to Inland
      Union: retreat Adepts#2 to Inland
      approve Union
      resolve
      ? forces.Adepts.at = {"Inland": 1, "Port": 1}

  - about: "W23: a posture names only enemies and objectives of its front, and a side wins over its namesake"
    scenario:
      <<: *duel
      sides:
        - {<<: *union, forces: [{<<: *marines, at: Valley}, {name: Council, units: 1, dice: 2}]}
        - {<<: *council, forces: [{name: Monks, units: 2, dice: 6, at: Valley}]}
      objectives: [{name: Radar, at: Base}]
    script: |
      ! Union: posture at Valley attack Marines
      ! Union: posture at Valley attack Union
      ! Union: posture at Valley seize Radar
      ! Union: posture at Valley attack willpower
      Union: posture at Valley attack Council
      Union: clear
      ? sides.Union.postures.Valley.facts.whom = "Council"
      Union: posture at Valley attack
      ? sides.Union.postures = {}

  - about: "W23, W2: a posture's Willpower goes to its first attack, and only once"
    scenario: *duel
    script: |
      Union: posture at Valley attack Monks willpower
      ! Union: move Marines to Base willpower
      Council: posture at Valley stand down
      resolve
      ? sides.Union.willpower = 1
      resolve [2 2 2 2] [7 2 2]
      ? sides.Union.willpower = 0
      ? forces.Monks.standing = 1

  - about: "W23, W2: a posture's Willpower is kept if it leads to no attack that day"
    scenario: *duel
    script: |
      Union: posture at Valley attack willpower
      Council: posture at Valley stand down
      resolve
      Union: stand down at Valley
      resolve
      resolve
      resolve
      resolve [2 2 2 2]
      ? sides.Union.willpower = 1

  - about: "W23, W16: a posture stands down in the extra window too, which still opens"
    scenario: *duel
    script: |
      resolve
      resolve [=4] [=0] [=0] [=0] [=0]
      ? window = "extra"
      Union: posture at Valley stand down
      resolve
      ? window = "strategy"

  - about: "W24: a retreat that cannot reach its place in the evening does not happen, and refuse leaves the marches"
    scenario: {<<: *shore, rules: {pace: day}}
    script: |
      Union: retreat Marines to Port
      ! Union: retreat Marines to Inland
      Union: move Marines#1 to Inland
      approve Union
      resolve
      ? forces.Marines.at = {"Hills": 1, "Port": 1}
      Union: move Marines#2 to Inland
      Union: retreat Marines#1 to Inland
      refuse Union
      resolve
      ? forces.Marines.at = {"Inland": 1, "Port": 1}

  - about: "W24: at the other pace there are no requests in the march, and a change of pace drops them"
    scenario: *shore
    script: |
      ! Union: retreat Marines to Inland
      ! approve Union
      set game pace day
      Union: retreat Marines to Inland
      set game pace windows
      ? sides.Union.orders = []

  - about: "W24: those who retreat are all counted before any of them goes"
    scenario: {<<: *duel, rules: {pace: day}}
    script: |
      Union: posture at Valley stand down
      Council: posture at Valley stand down
      Union: retreat 1 Marines to Base
      Union: retreat 1 Marines to Base if outnumbered
      approve Union
      resolve
      ? forces.Marines.at = {"Valley": 1, "Base": 1}

  - about: "W24, W19: a routine reinforcement saves the day where the side began it with an objective, and not among enemies"
    scenario:
      <<: *duel
      rules: {pace: day, consent: routine, auto_resolve: yes}
      sides:
        - {<<: *union, forces: [{<<: *marines, at: Valley}]}
        - {<<: *council, forces: [{name: Monks, units: 1, dice: 6, at: Valley}, {name: Militia, units: 2, dice: 2}]}
      objectives: [{name: Radar, at: Base, holder: Council}]
    script: |
      destroy Monks
      Council: reinforce Militia#1 to Base
      Council: reinforce Militia#2 to Valley
      Council: ready
      Union: ready
      ? day = 2
      ? forces.Militia.at = {"Base": 1}

  - about: "W10: nothing changes while the orders are sealed, until the Storyteller unseals them"
    scenario: *duel
    script: |
      ! unseal
      Union: move Marines to Base
      Union: ready
      seal
      ? sealed = true
      ! Union: clear
      ! Union: cancel 1
      ! Council: intercept Base with Monks
      ! Council: posture at Valley stand down
      ! Council: auto
      ! destroy Monks
      ! set Union command 9
      unseal
      ? sides.Union.ready = false
      Council: intercept Base with Monks
      seal
      resolve [=0] [=0] [=0] [=0]
      ? sealed = false
      ? forces.Marines.at = {"Valley": 2}

  - about: "W10, W15: a window is sealed when all are ready, and played when no request waits; a routine one never does"
    scenario: {<<: *shore, rules: {auto_resolve: yes, consent: routine}, sides: [{<<: *union, forces: [*marines, {name: Clerks, units: 1, dice: 2}]}, *krakens]}
    script: |
      resolve
      Union: reinforce Clerks to Hills
      Union: ready
      Council: ready
      ? day = 2
      resolve
      Union: retreat Marines to Inland
      Union: ready
      Council: ready
      ? sealed = true
      ? awaiting.kind = "war.await_consent"
      approve Union
      ? day = 3
      ? forces.Marines.at = {"Inland": 2}

  - about: "W7: none, or нет, is no alliance"
    scenario: {<<: *coast, sides: [{<<: *union, alliance: None, forces: [*marines]}, {<<: *krakens, alliance: нет}]}
    script: |
      ? sides.Union.alliance = null
      ? sides.Council.alliance = null
      set Union alliance без союза
      set Council alliance без союза
      resolve
      ? outcome = null
