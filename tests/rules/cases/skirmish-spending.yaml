cast:
  - &arn {name: Arn, fighting: 4, might: 3, grace: 2, weapons: [long sword, dagger]}
  - &bea {name: Bea, fighting: 3, might: 2, grace: 4, weapons: [short sword], skills: {athletics: 3}}
  - &marked {name: Marked, count: 5, rank: 2, toughness: 3, damage: 1d6-1}
  - &brute {name: Brute, fighting: 2, might: 2, grace: 1, weapons: [axe]}
  - &duel {game: skirmish, heroes: [*arn], foes: [*brute]}
  - &party {game: skirmish, heroes: [*arn, *bea], foes: [*marked, *brute]}

cases:
  - about: "S11: knock, push, disarm, disorient and maim cost one each and give their conditions"
    scenario: *duel
    script: |
      turn Arn anyway
      ! knock Brute
      attack Brute [=5]
      knock Brute
      push Brute
      disarm Brute
      disorient Brute
      maim Brute
      ! knock Brute
      ? fighters.Brute.conditions = ["disarmed", "disoriented", "maimed", "prone", "pushed"]
      ? fighters.Brute.wounds = 0

  - about: "S11: boosts go to the latest hit, and may be repeated"
    scenario: *party
    script: |
      turn Arn anyway
      attack Marked, Brute [=5]
      hit Marked [2]
      hit Brute [2]
      boost
      boost
      ? fighters.Brute.wounds = 2
      ? fighters.Marked.standing = 5

  - about: "S11: the GM may charge more for an improvised effect; successes left over are lost"
    scenario: *duel
    script: |
      turn Arn anyway
      attack Brute [=4]
      ! improvise brings the roof down cost 5
      improvise brings the roof down cost 3
      ? turn.successes = 1
      end
      ? fighters.Arn.guard = 0
      ! boost

  - about: "S11: stripping lasts and holds for a whole group; light armour cannot be stripped"
    scenario: {<<: *party, foes: [{<<: *marked, armour: heavy}]}
    script: |
      turn Arn anyway
      attack Marked [=4]
      strip Marked
      ! strip Marked
      hit Marked [6]
      pierce Marked
      end
      turn Bea anyway
      attack Marked [=2]
      hit Marked [6]
      pierce Marked
      ? fighters.Marked.standing = 3

  - about: "S11, S13: stripping lets only later hits of a piercing weapon through"
    scenario: {<<: *duel, heroes: [{<<: *arn, weapons: [{name: pick, damage: 1d6, piercing: 1}]}], foes: [{<<: *brute, armour: heavy}]}
    script: |
      turn Arn anyway
      attack Brute [=4]
      hit Brute [4]
      strip Brute
      ? fighters.Brute.wounds = 0
      hit Brute [3]
      ? fighters.Brute.wounds = 1
      pierce Brute
      ? fighters.Brute.wounds = 3
      ? turn.successes = 0

  - about: "S11, S15: a hit made before stripping still takes two successes to pierce"
    scenario: {<<: *duel, foes: [{<<: *brute, armour: heavy}]}
    script: |
      turn Arn anyway
      attack Brute [=4]
      hit Brute [4]
      strip Brute
      pierce Brute
      ? turn.successes = 0
      ? fighters.Brute.wounds = 2
      undo
      hit Brute [3]
      pierce Brute
      ? fighters.Brute.wounds = 1

  - about: "S12: weak rounds down, and applies in order with boosts"
    scenario: {<<: *duel, foes: [{<<: *brute, toughness: 2}]}
    script: |
      turn Arn anyway
      attack Brute [=4/3]
      ! complicate weak
      hit Brute [5]
      complicate weak
      ? fighters.Brute.wounds = 1
      boost
      boost
      ? fighters.Brute.wounds = 3
      complicate weak
      ? fighters.Brute.wounds = 1

  - about: "S12, S14: a weak hit spares the mook that it had felled"
    scenario: *party
    script: |
      turn Arn anyway
      attack Marked [=2/1]
      hit Marked [6]
      hit Marked [4]
      ? fighters.Marked.standing = 3
      complicate weak
      ? fighters.Marked.standing = 4

  - about: "S12, S13: a broken weapon leaves bare hands or a spare, until the GM mends it"
    scenario: {<<: *duel, heroes: [{<<: *arn, weapons: [long sword, club]}], foes: [{<<: *brute, toughness: 4}]}
    script: |
      ! mend Arn
      turn Arn anyway
      attack Brute [=1/2]
      complicate break
      ! complicate break
      hit Brute [6]
      ? fighters.Brute.wounds = 1
      waive
      end
      set Arn acted no
      turn Arn anyway
      attack Brute with club [=1]
      hit Brute [5]
      ? fighters.Brute.wounds = 2
      end
      mend Arn
      set Arn acted no
      turn Arn anyway
      attack Brute [=1]
      hit Brute [4]
      ? fighters.Brute.wounds = 3

  - about: "S12, S20: stumble, attention and exposed give conditions; a drop is a note; being noticed ends hidden"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [hidden]}]}
    script: |
      turn Arn anyway
      attack Brute [=0/4]
      complicate drop
      ? fighters.Arn.conditions = ["hidden"]
      complicate stumble
      complicate attention
      complicate exposed
      ! waive
      end
      ? fighters.Arn.conditions = ["exposed", "noticed", "off-balance"]

  - about: "S12: a waived complication costs nothing, and one left unnamed exposes"
    scenario: *duel
    script: |
      turn Arn anyway
      attack Brute [=0/2]
      waive
      end
      ? fighters.Arn.conditions = ["exposed"]

  - about: "S12: an unnamed complication gives off-balance to one who is already exposed"
    scenario: *duel
    script: |
      turn Arn anyway
      attack Brute [=0/2]
      complicate exposed
      end
      ? fighters.Arn.conditions = ["exposed", "off-balance"]

  - about: "S12: conditions that end with the turn end before unnamed complications bite"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [off-balance]}]}
    script: |
      turn Arn anyway
      attack Brute [=0/2]
      end
      ? fighters.Arn.conditions = ["exposed", "off-balance"]

  - about: "S13: the table of weapons"
    scenario:
      <<: *duel
      heroes:
        - <<: *arn
          weapons: [dagger, cudgel, club, short sword, short bow, light crossbow, long sword, axe, long bow,
                    bastard sword, heavy crossbow, pistol, two-handed weapon, rifle]
    script: |
      ? fighters.Arn.weapons.0.damage = "1d6-2"
      ? fighters.Arn.weapons.1.damage = "1d6-2"
      ? fighters.Arn.weapons.2.damage = "1d6-1"
      ? fighters.Arn.weapons.3.damage = "1d6-1"
      ? fighters.Arn.weapons.4.damage = "1d6-1"
      ? fighters.Arn.weapons.5.damage = "1d6-1"
      ? fighters.Arn.weapons.6.damage = "1d6"
      ? fighters.Arn.weapons.7.damage = "1d6"
      ? fighters.Arn.weapons.8.damage = "1d6"
      ? fighters.Arn.weapons.9.damage = "1d6+1"
      ? fighters.Arn.weapons.10.damage = "1d6+1"
      ? fighters.Arn.weapons.11.damage = "1d6+1"
      ? fighters.Arn.weapons.12.damage = "1d6+2"
      ? fighters.Arn.weapons.13.damage = "1d6+2"

  - about: "S13: a talent adds to damage, and Might never does"
    scenario: {<<: *duel, heroes: [{<<: *arn, might: 9, talents: [extra damage 2]}]}
    script: |
      turn Arn anyway
      attack Brute [=1]
      hit Brute [2]
      ? fighters.Brute.wounds = 2

  - about: "S13: a table's own weapons, which may replace stock ones or use a skill of their own"
    scenario:
      <<: *duel
      weapons: [{name: axe, damage: 2d6}, {name: sling, damage: 1d6+1, skill: throwing}]
      heroes: [{<<: *arn, weapons: [sling], skills: {throwing: 6}}]
    script: |
      declare Brute attack Arn
      resolve [=1]
      ! hit Arn [4]
      hit Arn [2 3]
      ? fighters.Arn.wounds = 2
      end
      turn Arn
      attack Brute [2 2 2]
      ? turn.successes = 4
      hit Brute [2]
      ? fighters.Brute.wounds = 1

  - about: "S13, S15: at a cost of 0 the armour is simply ignored"
    scenario: {<<: *duel, heroes: [{<<: *arn, weapons: [{name: lance, damage: 1d6, piercing: 2}]}], foes: [{<<: *brute, armour: heavy}]}
    script: |
      turn Arn anyway
      attack Brute [=2]
      hit Brute [3]
      ? fighters.Brute.wounds = 1
      ! pierce Brute

  - about: "S13, S6: a weapon's interrupt bonus adds to Grace, the declarer's too"
    scenario:
      <<: *duel
      weapons: [{name: rapier, damage: 1d6-1, interrupt: 1}]
      heroes: [{<<: *arn, weapons: [rapier]}]
      foes: [*marked, {<<: *brute, grace: 3, weapons: [rapier]}]
    script: |
      declare Brute attack Arn
      ! interrupt Arn [6]
      foil
      declare Marked attack Arn
      interrupt Arn
      ? turn.actor = "Arn"

  - about: "S13: an empty weapon stays empty, may attack but not hit, and a whole turn reloads it"
    scenario: {<<: *duel, heroes: [{<<: *arn, weapons: [light crossbow]}]}
    script: |
      turn Arn anyway
      ! reload
      attack Brute [=1]
      hit Brute [1]
      ! reload
      end
      set Arn acted no
      turn Arn anyway
      attack Brute [=2]
      ! hit Brute [6]
      push Brute
      end
      set Arn acted no
      turn Arn anyway
      reload
      ! attack Brute [=1]
      end
      set Arn acted no
      turn Arn anyway
      attack Brute [=1]
      hit Brute [4]
      ? fighters.Brute.wounds = 1

  - about: "S13: crossbows and firearms empty, and bows do not"
    scenario: {<<: *duel, heroes: [{<<: *arn, talents: [dual wield], weapons: [long bow, heavy crossbow, pistol]}]}
    script: |
      turn Arn anyway
      attack Brute [=9]
      hit Brute [1]
      hit Brute [1]
      hit Brute with heavy crossbow [1]
      ! hit Brute with heavy crossbow [1]
      hit Brute with pistol [1]
      ! hit Brute with pistol [1]
      reload pistol
      hit Brute with pistol [1]
      ? turn.successes = 3

  - about: "S13: a rolled damage below 0 is 0 before any boost"
    scenario: {<<: *duel, foes: [{<<: *brute, toughness: 1}]}
    script: |
      turn Arn anyway
      attack Brute with dagger [=2]
      hit Brute [1]
      ? fighters.Brute.wounds = 0
      boost
      ? fighters.Brute.wounds = 1

  - about: "S13: bare hands do 1d6-2, for the unarmed and for those who choose them"
    scenario: {<<: *duel, foes: [{<<: *brute, weapons: []}]}
    script: |
      declare Brute attack Arn
      resolve [=1]
      hit Arn [6]
      ? fighters.Arn.wounds = 1
      end
      turn Arn
      attack Brute with bare hands [=1]
      hit Brute [5]
      ? fighters.Brute.wounds = 1

  - about: "S13, S20: the disarmed use bare hands or a spare weapon, until their next turn ends"
    scenario: {<<: *duel, heroes: [{<<: *arn, weapons: [long sword, club], conditions: [disarmed]}]}
    script: |
      turn Arn anyway
      attack Brute with club [=2]
      hit Brute [4]
      ? fighters.Brute.wounds = 1
      disarm Brute
      end
      ? fighters.Arn.conditions = []
      declare Brute attack Arn
      resolve [=1]
      hit Arn [6]
      ? fighters.Arn.wounds = 1
      end
      declare Brute attack Arn
      resolve [=1]
      hit Arn [6]
      ? fighters.Arn.wounds = 4

  - about: "S14: hits are never added together, and the excess on a mook is lost"
    scenario: *party
    script: |
      turn Arn anyway
      attack Marked [=4]
      hit Marked [2]
      hit Marked [2]
      ? fighters.Marked.standing = 5
      hit Marked [6]
      boost
      ? fighters.Marked.standing = 4

  - about: "S14: wounds are final when the turn ends"
    scenario: *party
    script: |
      turn Arn anyway
      attack Brute [=1]
      hit Brute [4]
      end
      turn Bea anyway
      attack Brute [=1/1]
      ! boost
      ! complicate weak
      ? fighters.Brute.wounds = 2

  - about: "S15: light armour stops everything until one success pierces it, for earlier and later hits"
    scenario: {<<: *party, foes: [*marked, {<<: *brute, armour: light}]}
    script: |
      turn Arn anyway
      attack Brute, Marked [=6]
      ! pierce Marked
      hit Brute [3]
      hit Brute [3]
      ? fighters.Brute.wounds = 0
      pierce Brute
      ? fighters.Brute.wounds = 2
      ! pierce Brute
      hit Brute [3]
      ? fighters.Brute.wounds = 3
      ? turn.successes = 2

  - about: "S15: per turn, piercing may come before the hit, and covers one member of a group"
    scenario: {<<: *duel, foes: [{<<: *marked, armour: light}]}
    script: |
      turn Arn anyway
      attack Marked [=5]
      pierce Marked
      hit Marked [1]
      hit Marked [6]
      ? fighters.Marked.standing = 4
      hit Marked [6]
      ? fighters.Marked.standing = 4
      pierce Marked
      ? fighters.Marked.standing = 3

  - about: "S15: per hit, piercing covers only the latest hit on that creature"
    scenario: {<<: *party, rules: {pierce: per_hit}, foes: [*marked, {<<: *brute, armour: light}]}
    script: |
      turn Arn anyway
      attack Brute, Marked [=7]
      ! pierce Brute
      hit Brute [6]
      hit Brute [3]
      hit Marked [1]
      pierce Brute
      ? fighters.Brute.wounds = 1
      ! pierce Brute
      hit Brute [6]
      ? fighters.Brute.wounds = 1

  - about: "S16: full defence is against the highest Fighting among standing enemies, and guards with what is left"
    scenario: {<<: *duel, foes: [*brute, {<<: *marked, rank: 1, fighting: 3}, {<<: *brute, name: Fallen, fighting: 9, wounds: 5}]}
    script: |
      turn Arn anyway
      defend [4 4 1]
      ? turn.successes = 3
      ? fighters.Arn.guard = 0
      steady
      end
      ? fighters.Arn.guard = 2

  - about: "S16, S9: a guard does not cancel the successes added after the roll"
    scenario: *duel
    script: |
      set Brute guard 3
      turn Arn anyway
      attack Brute [=1]
      dare
      ? turn.successes = 1
      ? fighters.Brute.guard = 2

  - about: "S17: without the talent one weapon serves the whole attack"
    scenario: *duel
    script: |
      turn Arn anyway
      attack Brute with dagger offhand [2 2 2]
      ? turn.successes = 1
      ! hit Brute with long sword [6]

  - about: "S17: with dual wield each hit may use either weapon, with no penalty"
    scenario: {<<: *duel, heroes: [{<<: *arn, talents: [dual wield]}]}
    script: |
      turn Arn anyway
      attack Brute with dagger offhand [2 2 2]
      ? turn.successes = 2
      hit Brute [5]
      hit Brute with long sword [5]
      ? fighters.Brute.wounds = 4

  - about: "S18: a held action needs no d6, and using it takes that round's turn"
    scenario: {<<: *duel, foes: [*marked, {<<: *marked, name: Rear}]}
    script: |
      turn Arn anyway
      hold
      ? fighters.Arn.acted = true
      declare Marked attack Arn
      ! interrupt Arn
      foil
      declare Rear goal wait
      foil
      declare Marked goal wait
      foil
      declare Rear attack Arn
      ! interrupt Arn [6]
      interrupt Arn
      end
      foil
      ? round = 3

  - about: "S18: a held action that is not used lapses; it does not beat an ally; foes never hold"
    scenario: {<<: *duel, allies: [{<<: *brute, name: Scout, grace: 5}], foes: [{<<: *brute, grace: 5}]}
    script: |
      set Scout acted yes
      declare Brute goal waits
      resolve
      ! hold
      end
      turn Arn
      hold
      declare Scout goal scouts
      ! interrupt Arn
      foil
      declare Brute goal waits
      foil
      turn Arn
      end
      declare Brute attack Arn
      ! interrupt Arn

  - about: "S19: condition_cap"
    scenario: {<<: *duel, rules: {condition_cap: 1}, heroes: [{<<: *arn, conditions: [hidden, empowered]}]}
    script: |
      turn Arn anyway
      attack Brute [2 2 2]
      ? turn.successes = 3

  - about: "S19: conditions cancel before the cap is applied"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [blinded, burning, maimed, stunned, empowered]}]}
    script: |
      turn Arn anyway
      attack Brute [4 4 4]
      ? turn.successes = 2

  - about: "S20: what each stock condition does and when it ends"
    scenario: *duel
    script: |
      ? conditions.prone = {"own": -1, "attacks": 1, "ends": "end_of_turn"}
      ? conditions.disoriented = {"own": -1, "attacks": 0, "ends": "end_of_turn"}
      ? conditions.stunned = {"own": -1, "attacks": 0, "ends": "end_of_turn"}
      ? conditions.pushed = {"own": -1, "attacks": 0, "ends": "end_of_turn"}
      ? conditions.off-balance = {"own": -1, "attacks": 0, "ends": "end_of_turn"}
      ? conditions.disarmed = {"own": 0, "attacks": 0, "ends": "end_of_turn"}
      ? conditions.exposed = {"own": 0, "attacks": 1, "ends": "start_of_turn"}
      ? conditions.noticed = {"own": 0, "attacks": 0, "ends": "start_of_turn"}
      ? conditions.blinded = {"own": -1, "attacks": 1, "ends": "gm"}
      ? conditions.burning = {"own": -1, "attacks": 0, "ends": "gm"}
      ? conditions.maimed = {"own": -1, "attacks": 0, "ends": "gm"}
      ? conditions.hidden = {"own": 1, "attacks": -1, "ends": "gm"}
      ? conditions.high ground = {"own": 1, "attacks": 0, "ends": "gm"}
      ? conditions.empowered = {"own": 1, "attacks": 0, "ends": "gm"}

  - about: "S20: a condition bears on every own check, but an enemy's only on attacks"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [burning]}], foes: [{<<: *brute, conditions: [prone]}]}
    script: |
      turn Arn anyway
      defend [2 2 2]
      ? turn.successes = 1

  - about: "S20: a tag never counts twice, and gaining it again restarts its clock"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [stunned]}]}
    script: |
      turn Arn anyway
      condition Arn +stunned
      attack Brute [2 2 2]
      ? turn.successes = 1
      end
      ? fighters.Arn.conditions = ["stunned"]
      declare Brute goal waits
      foil
      turn Arn anyway
      ? fighters.Arn.conditions = ["stunned"]
      end
      ? fighters.Arn.conditions = []

  - about: "S20: a new tag has no effect and is ended by the GM"
    scenario: *duel
    script: |
      condition Arn +soaked through +high ground
      turn Arn anyway
      attack Brute [2 2 2]
      ? turn.successes = 3
      end
      ? fighters.Arn.conditions = ["high ground", "soaked through"]
      condition Arn -"Soaked Through" -high ground
      ? fighters.Arn.conditions = []
      ! condition Arn -prone

  - about: "S20: a table's own conditions, and its own settings for stock ones"
    scenario:
      <<: *duel
      conditions: [{name: blessed, own: 2, ends: end_of_turn}, {name: prone, attacks: 0}]
      heroes: [{<<: *arn, conditions: [blessed]}]
      foes: [{<<: *brute, conditions: [prone]}]
    script: |
      turn Arn anyway
      attack Brute [2 2 2]
      ? turn.successes = 4
      end
      ? fighters.Arn.conditions = []
      define cursed attacks 2
      condition Arn +cursed
      declare Brute attack Arn
      resolve [4 4 4]
      ? turn.successes = 2

  - about: "S20: the GM switches a condition on or off for one check"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [blinded]}], foes: [{<<: *brute, conditions: [prone]}]}
    script: |
      turn Arn anyway
      ! switch blinded off
      attack Brute [2 2 2]
      ? turn.successes = 2
      switch blinded off
      ? turn.successes = 3
      switch Brute prone off
      ? turn.successes = 2
      switch high ground on
      ? turn.successes = 3
      switch slippery floor -1
      ? turn.successes = 2
      ? fighters.Arn.conditions = ["blinded"]
      push Brute
      push Brute
      ! switch blinded on

  - about: "S20, S16: switching a condition gives back the guard that is no longer used"
    scenario: {<<: *duel, heroes: [{<<: *arn, conditions: [hidden]}]}
    script: |
      set Brute guard 3
      turn Arn anyway
      attack Brute [2 2 2]
      ? fighters.Brute.guard = 0
      switch hidden off
      ? fighters.Brute.guard = 1
      ? turn.successes = 0
