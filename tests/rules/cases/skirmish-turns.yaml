cast:
  - &arn {name: Arn, fighting: 4, might: 3, grace: 2, weapons: [long sword, dagger]}
  - &bea {name: Bea, fighting: 3, might: 2, grace: 4, weapons: [short sword], skills: {athletics: 3}}
  - &marked {name: Marked, count: 5, rank: 2, toughness: 3, damage: 1d6-1}
  - &brute {name: Brute, fighting: 2, might: 2, grace: 1, weapons: [axe]}
  - &duel {game: skirmish, heroes: [*arn], foes: [*brute]}
  - &party {game: skirmish, heroes: [*arn, *bea], foes: [*marked, *brute]}

cases:
  - about: "S1: a sheet may override Toughness and Defence, and karma is 0 unless it says more"
    scenario: {<<: *duel, foes: [{<<: *brute, toughness: 6, defence: 5}]}
    script: |
      ? fighters.Arn.karma = 0
      turn Arn anyway
      attack Brute [4 4 4]
      ? turn.successes = 2
      ! karma
      hit Brute [5]
      ? fighters.Brute.wounds = 0
      hit Brute [6]
      ? fighters.Brute.wounds = 1

  - about: "S1: wounds carry no penalty and never exceed five"
    scenario: {<<: *duel, heroes: [{<<: *arn, wounds: 4}], foes: [{<<: *brute, wounds: 4}]}
    script: |
      turn Arn anyway
      attack Brute [4 2 2]
      ? turn.successes = 3
      hit Brute [6]
      ? fighters.Brute.wounds = 5

  - about: "S1: the fallen stay down round after round, until brought round or finished off"
    scenario: {<<: *duel, heroes: [*arn, {<<: *bea, wounds: 5}]}
    script: |
      ! revive Arn
      ! finish Arn
      ! declare Brute attack Bea
      declare Brute goal gloats
      ! interrupt Bea
      foil
      turn Arn
      end
      ? round = 2
      ? fighters.Bea.standing = 0
      finish Bea
      ! revive Bea
      ? fighters.Bea.finished = true

  - about: "S1, S4: a hero who is brought round takes the turn that was left"
    scenario: {<<: *duel, heroes: [*arn, {<<: *bea, wounds: 5}]}
    script: |
      declare Brute goal gloats
      foil
      turn Arn
      revive Bea
      end
      ? round = 1
      turn Bea
      end
      ? round = 2

  - about: "S1: a skill that the sheet does not list is 0"
    scenario: *party
    script: |
      turn Arn anyway
      check athletics vs 1 [4 4 4]
      ? turn.successes = 2
      end
      turn Bea anyway
      check athletics vs 1 [4 4 4]
      ? turn.successes = 5

  - about: "S1: only heroes have karma, and a point buys one success"
    scenario: {<<: *duel, heroes: [{<<: *arn, karma: 2}]}
    script: |
      ! set Brute karma 1
      turn Arn anyway
      ! karma
      attack Brute [=0]
      karma
      karma
      ? turn.successes = 2
      ? fighters.Arn.karma = 0

  - about: "S2: rank stands for Fighting, Grace, Defence and any other skill; a mook dies at its first wound"
    scenario: {<<: *duel, foes: [{<<: *marked, count: 1, rank: 3}]}
    script: |
      ? fighters.Marked.defence = 3
      declare Marked goal climbs the wall
      ! interrupt Arn [6]
      resolve
      check climbing vs 1 [2 2 2]
      ? turn.successes = 2
      end
      turn Arn
      attack Marked [2 2 2]
      ? turn.successes = 1
      hit Marked [3]
      ? fighters.Marked.standing = 0
      end
      ! revive Marked

  - about: "S2: each of a mook's numbers may be tuned apart, and the others stay at its rank"
    scenario: {<<: *duel, foes: [{<<: *marked, count: 1, fighting: 6, grace: 1, skills: {stealth: 5}}, {<<: *marked, name: Wall, defence: 4}]}
    script: |
      ? fighters.Marked.defence = 2
      ? fighters.Wall.defence = 4
      ? fighters.Wall.fighting = 2
      declare Marked attack Arn
      interrupt Arn
      end
      resolve [2 2 2]
      ? turn.successes = 2

  - about: "S3: a group rolls a die more for each member after the first, and one condition holds for all"
    scenario: {<<: *duel, foes: [{<<: *marked, count: 3, conditions: [blinded]}]}
    script: |
      declare Marked attack Arn
      ! resolve [4 4 4]
      resolve [4 4 4 4 4]
      ? turn.successes = 2

  - about: "S3: only mooks with the same numbers merge"
    scenario:
      <<: *duel
      foes:
        - *marked
        - *brute
        - {<<: *marked, name: Tough, toughness: 4}
        - {<<: *marked, name: Clawed, damage: 1d6}
        - {<<: *marked, name: Mailed, armour: light}
        - {<<: *marked, name: Quick, grace: 3}
        - {<<: *marked, name: Hungry, tags: [hungry]}
      allies: [{<<: *marked, name: Tame}]
    script: |
      ! merge Tough into Marked
      ! merge Clawed into Marked
      ! merge Mailed into Marked
      ! merge Quick into Marked
      ! merge Brute into Marked
      ! merge Tame into Marked
      ! merge Marked into Marked
      merge Hungry into Marked
      ? fighters.Marked.standing = 10

  - about: "S3: a merged group has both sets of conditions and the higher guard, and has acted if either part had"
    scenario: {<<: *duel, foes: [{<<: *marked, conditions: [burning]}, {<<: *marked, name: Rear, conditions: [hidden]}]}
    script: |
      set Marked guard 1
      declare Rear defend
      resolve [=3]
      ! merge Rear into Marked
      end
      merge Rear into Marked
      ? fighters.Marked.conditions = ["burning", "hidden"]
      ? fighters.Marked.guard = 3
      ? fighters.Marked.acted = true
      turn Arn

  - about: "S3: a part that splits off keeps the conditions and whether it has acted, but no guard"
    scenario: {<<: *duel, foes: [{<<: *marked, conditions: [burning]}]}
    script: |
      ! split 5 from Marked as All
      ! split 1 from Marked as Arn
      declare Marked defend
      resolve [=2]
      ! split 2 from Marked as Flank
      end
      split 2 from Marked as Flank
      ? fighters.Flank.conditions = ["burning"]
      ? fighters.Flank.acted = true
      ? fighters.Flank.guard = 0
      ? fighters.Marked.guard = 2

  - about: "S3, S4, S22: allies take turns as foes do, on the heroes' side"
    scenario: {<<: *duel, allies: [{<<: *marked, name: Watch, count: 2}]}
    script: |
      ? drama = 1
      ! turn Watch
      ! declare Watch attack Arn
      declare Brute attack Arn
      ! interrupt Watch
      resolve [=2]
      hit Arn [6]
      hit Arn [6]
      end
      ? fighters.Arn.standing = 0
      ? outcome = null
      declare Watch attack Brute
      resolve [4 2 2 2]
      drama success
      hit Brute [6]
      hit Brute [6]
      end
      ? drama = 0
      ? outcome = "heroes"

  - about: "S4: the GM's fighters go first in any order, allies too, and everyone has one turn"
    scenario: {<<: *party, allies: [{<<: *brute, name: Squire}]}
    script: |
      declare Brute goal waits
      foil
      ! declare Brute goal waits
      declare Marked goal wait
      foil
      ! turn Bea
      declare Squire goal waits
      foil
      turn Bea
      ! turn Arn
      end
      ! turn Bea
      ! turn Bea anyway
      turn Arn
      ? round = 1
      ? fighters.Arn.acted = false
      end
      ? round = 2

  - about: "S4, S22: a foe who joins in the middle of a round has a turn in it"
    scenario: {<<: *duel, heroes: [*arn, *bea]}
    script: |
      declare Brute goal waits
      foil
      turn Arn
      end
      add foe Ghouls count 2 rank 3 toughness 2 damage 1d6
      ! turn Bea
      declare Ghouls attack Bea
      resolve [4 2 2 2]
      hit Bea [3]
      end
      ? fighters.Bea.wounds = 1
      ? round = 1

  - about: "S4: fighters leave in the middle of a turn, a declaration or a round"
    scenario: {<<: *party, foes: [*marked, *brute, {<<: *brute, name: Other}]}
    script: |
      declare Marked attack Arn
      interrupt Bea
      attack Marked, Brute [=3]
      hit Marked [6]
      remove Marked
      ? declaration = null
      ! boost
      hit Brute [4]
      remove Bea
      ? turn = null
      ? fighters.Brute.wounds = 1
      declare Brute goal waits
      foil
      turn Arn anyway
      end
      remove Other
      ? round = 2

  - about: "S5: a goal in words rolls nothing, and a check may follow"
    scenario: *duel
    script: |
      ! declare Arn attack Brute
      ! resolve
      declare Brute goal bars the door
      ! declare Brute defend
      ! resolve [4 4 4]
      resolve
      ? turn.successes = 0
      ! attack Arn [=1]
      check might vs 1 [4 2 2]
      ? turn.successes = 2
      ! hit Arn [6]

  - about: "S6: a tie is won on 4, and may be tried afresh against the next declaration"
    scenario: {<<: *duel, foes: [*marked, {<<: *marked, name: Rear}]}
    script: |
      declare Marked attack Arn
      interrupt Arn [3]
      foil
      declare Rear attack Arn
      interrupt Arn [4]
      ? turn.actor = "Arn"

  - about: "S6: higher Grace needs no d6; nobody interrupts a hero, or a turn that has begun"
    scenario: *party
    script: |
      ! interrupt Bea
      declare Brute attack Arn
      ! interrupt Bea [6]
      interrupt Arn
      ! interrupt Bea
      ! resolve [=1]
      end
      resolve [=1]
      ! interrupt Bea

  - about: "S6: a hero who has acted cannot interrupt, and passing gives up no right"
    scenario: *party
    script: |
      turn Bea anyway
      end
      declare Brute attack Arn
      ! interrupt Bea
      pass Arn
      interrupt Arn
      ? turn.actor = "Arn"

  - about: "S7: an attack is never turned on a new target when its own has fallen"
    scenario: *party
    script: |
      declare Brute attack Bea
      set Bea wounds 5
      ! resolve [=2]
      foil
      ? fighters.Brute.acted = true

  - about: "S7, S10: an attack goes on against the named targets that still stand"
    scenario: *party
    script: |
      declare Brute attack Arn, Bea
      set Arn wounds 5
      resolve [4 4 4]
      ? turn.successes = 2

  - about: "S7, S16: a foe's turn begins at its resolution, so its guard still stands against an interrupt"
    scenario: *duel
    script: |
      declare Brute defend
      resolve [=2]
      condition Brute +exposed
      end
      turn Arn
      end
      declare Brute attack Arn
      ? fighters.Brute.guard = 2
      ? fighters.Brute.conditions = ["exposed"]
      interrupt Arn
      attack Brute [=1]
      ? turn.successes = 0
      end
      resolve [=0]
      ? fighters.Brute.guard = 0
      ? fighters.Brute.conditions = []

  - about: "S7, S20: a foiled turn still begins and ends"
    scenario: {<<: *duel, foes: [{<<: *brute, conditions: [prone, exposed]}]}
    script: |
      set Brute guard 2
      declare Brute attack Arn
      foil
      ? fighters.Brute.conditions = []
      ? fighters.Brute.guard = 0

  - about: "S8: drawing another weapon is free, and serves that turn's goal"
    scenario: {<<: *duel, foes: [{<<: *brute, weapons: [dagger, two-handed weapon]}]}
    script: |
      declare Brute attack Arn
      resolve with two-handed weapon [=1]
      hit Arn [2]
      ? fighters.Arn.wounds = 1
      end
      turn Arn
      attack Brute with dagger [2 2 2]
      ? turn.successes = 2
      hit Brute [5]
      ? fighters.Brute.wounds = 1
      end
      turn Arn anyway
      attack Brute [=1]
      hit Brute [3]
      ? fighters.Brute.wounds = 2

  - about: "S8: a weapon that is taken in hand stays there"
    scenario: *duel
    script: |
      wield Arn dagger
      turn Arn anyway
      attack Brute [=1]
      ! wield Arn long sword
      hit Brute [5]
      ? fighters.Brute.wounds = 1

  - about: "S9: the result is never below 0, and what is added afterwards counts in full"
    scenario: {<<: *duel, foes: [{<<: *brute, fighting: 9}]}
    script: |
      turn Arn anyway
      attack Brute [4 1 1]
      ? turn.successes = 0
      ? turn.complications = 2
      ! steady
      dare
      ? turn.successes = 1
      steady
      ? turn.complications = 2

  - about: "S9: steadying stops at the number of dares"
    scenario: *duel
    script: |
      turn Arn anyway
      ! dare
      attack Brute [=4/2]
      dare
      steady
      steady
      ! steady
      ? turn.successes = 3
      ? turn.complications = 1

  - about: "S9: a foe who is a key character may dare"
    scenario: *duel
    script: |
      declare Brute attack Arn
      resolve [2 2 2]
      dare
      ? turn.successes = 1

  - about: "S9: a turn has at most one check"
    scenario: *duel
    script: |
      turn Arn anyway
      check might vs 0 [=1]
      ! attack Brute [=1]
      ! defend [=1]
      ! check grace vs 0 [=1]
      ! hold

  - about: "S9: totals replace the dice, the skills and the conditions, but not the guard"
    scenario: {<<: *duel, rules: {own_check: true}, heroes: [{<<: *arn, conditions: [blinded]}]}
    script: |
      set Brute guard 1
      turn Arn anyway
      attack Brute with dagger offhand [=7/5]
      ? turn.successes = 6
      ? turn.complications = 5

  - about: "S9: check_dice"
    scenario: {<<: *duel, rules: {check_dice: 2}, foes: [{<<: *marked, count: 3}]}
    script: |
      declare Marked attack Arn
      ! resolve [4 4 4 4 4]
      resolve [4 4 4 4]
      ? turn.successes = 2

  - about: "S9: dares"
    scenario: {<<: *duel, rules: {dares: 1}}
    script: |
      turn Arn anyway
      attack Brute [=0]
      dare
      ! dare

  - about: "S9: complication_on takes that face or lower, and 0 takes none"
    scenario: {<<: *party, rules: {complication_on: 3, success_on: 3}}
    script: |
      turn Arn anyway
      check might vs 3 [1 2 3]
      ? turn.complications = 3
      ? turn.successes = 1
      end
      set game complication_on 0
      turn Bea anyway
      check might vs 2 [1 1 1]
      ? turn.complications = 0

  - about: "S10: of several targets, the one that leaves the fewest successes sets Defence and conditions"
    scenario: {<<: *duel, foes: [{<<: *brute, fighting: 3, conditions: [prone, exposed]}, {<<: *marked, rank: 1, conditions: [hidden]}]}
    script: |
      turn Arn anyway
      ! attack Brute, Brute [=1]
      ! attack Arn [=1]
      attack Brute, Marked [2 2 2]
      ? turn.successes = 2

  - about: "S10, S16: the targets' guards are used in the order named"
    scenario: *party
    script: |
      set Marked guard 2
      set Brute guard 2
      turn Arn anyway
      attack Brute, Marked [=3]
      ? fighters.Brute.guard = 0
      ? fighters.Marked.guard = 1
      ? turn.successes = 0

  - about: "S10: effects are bought only on named targets that still stand"
    scenario: {<<: *party, foes: [*marked, {<<: *brute, wounds: 4}]}
    script: |
      turn Arn anyway
      attack Brute [=5]
      ! knock Marked
      hit Brute [3]
      ! hit Brute [3]
      ! boost
      ! knock Brute

  - about: "S10: the GM may allow an attack on one's own side"
    scenario: *party
    script: |
      turn Arn anyway
      ! attack Bea [=1]
      attack Bea anyway [=1]
      hit Bea [3]
      ? fighters.Bea.wounds = 1

  - about: "S21: drama_points sets both the start and the limit"
    scenario: {<<: *duel, rules: {drama_points: 3}}
    script: |
      ? drama = 3
      turn Arn anyway
      drama special splits in two
      ? drama = 2
      end
      ? drama = 3
      declare Brute goal waits
      foil
      turn Arn anyway
      end
      ? drama = 3

  - about: "S21: heroes who are down count towards the limit, and only a hero's turn refills"
    scenario: {<<: *party, heroes: [*arn, {<<: *bea, wounds: 5}]}
    script: |
      ? drama = 2
      drama special howls
      ! drama success
      declare Brute goal waits
      resolve
      ! drama success
      end
      ? drama = 1
      turn Arn anyway
      hold
      ? drama = 2

  - about: "S21: the GM never holds more points than there are heroes"
    scenario: *party
    script: |
      remove Bea
      ? drama = 1

  - about: "S22: a side wins as the turn ends, and no new round starts"
    scenario: {<<: *duel, heroes: [{<<: *arn, wounds: 4}]}
    script: |
      turn Arn anyway
      end
      declare Brute attack Arn
      resolve [=1]
      hit Arn [4]
      ? outcome = null
      end
      ? outcome = "foes"
      ? round = 1
      ! declare Brute goal gloats

  - about: "S22: if nobody stands it is a draw"
    scenario: {<<: *duel, foes: [{<<: *brute, wounds: 4}]}
    script: |
      turn Arn anyway
      attack Brute [=1]
      hit Brute [6]
      set Arn wounds 5
      end
      ? outcome = "draw"

  - about: "S22: new fighters reopen a fight that was won"
    scenario: {<<: *duel, heroes: [*arn, *bea], foes: [{<<: *brute, wounds: 4}]}
    script: |
      turn Arn anyway
      attack Brute [=1]
      hit Brute [6]
      end
      ? outcome = "heroes"
      ! turn Bea
      ! continue
      add foe {name: Ghoul, rank: 1, toughness: 2}
      ? outcome = null
      declare Ghoul attack Bea

  - about: "S22: the GM may end the fight early, and go on after all"
    scenario: *duel
    script: |
      ! continue
      stop foes
      ? outcome = "foes"
      ! turn Arn anyway
      continue
      ? outcome = null
      turn Arn anyway

  - about: "S1, S2: the GM may override any value"
    scenario: *party
    script: |
      set Arn might 5
      ? fighters.Arn.toughness = 6
      set Arn fighting 2
      ? fighters.Arn.defence = 2
      set Arn defence 7
      ? fighters.Arn.defence = 7
      set Arn defence none
      ? fighters.Arn.defence = 2
      set Arn toughness 2
      ? fighters.Arn.toughness = 2
      set Arn armour heavy
      ? fighters.Arn.armour = "heavy"
      set Arn karma 3
      ? fighters.Arn.karma = 3
      ! set Arn wounds 6
      set Marked count 2
      ? fighters.Marked.standing = 2
      set Marked rank 4
      ? fighters.Marked.defence = 4
      set game round 7
      ? round = 7
      set game drama 0
      ? drama = 0
      set Arn skill riding 2
      set Arn damage 2d6
      turn Arn anyway
      attack Brute [=0]
      set Arn successes 1
      hit Brute [1 2]
      ? fighters.Brute.wounds = 1
