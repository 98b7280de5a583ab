name: Guns at the ford
about: >-
  The Technocracy's guns command the ford, and the Traditions have two days to take it. Play “Spike the guns” first,
  and confirm its result. Then open the war, send the Traditions against the Crossing, and see the battery's damage
  difficulty: 7 if the cabal won, and 4 if it did not.

heroes:
  - {name: Ada, fighting: 4, might: 3, grace: 3, weapons: [long sword, dagger], karma: 2,
     skills: {craft: 2}}
  - {name: Lev, fighting: 3, might: 2, grace: 4, weapons: [short sword, pistol], karma: 2,
     skills: {craft: 3}, gear: [{name: Iron spikes, skill: craft, successes: 1, uses: 2}]}

war:
  game: war
  name: The ford
  fronts: [Grove, Ford, Depot]
  roads: [Grove - Ford, Ford - Depot]
  layout: {Grove: [16, 70], Ford: [50, 28], Depot: [84, 70]}
  sides:
    - name: Traditions
      commander: {intelligence: 4, manipulation: 1, leadership: 3, academics: 3, willpower: 2}
      forces:
        - {name: Wardens, units: 6, dice: 5, ability: 2, at: Grove}
    - name: Technocracy
      commander: {intelligence: 4, manipulation: 1, leadership: 3, strategy: 5, academics: 5}
      forces:
        - {name: Battery, units: 3, dice: 4, ability: 2, at: Ford, weapons: missiles}
        - {name: Guards, units: 2, dice: 5, ability: 2, at: Depot}
  objectives:
    - {name: Crossing, at: Ford, holder: Technocracy}
  victory:
    - {side: Traditions, hold: [Crossing]}
    - {side: Technocracy, hold: [Crossing], survive: 2}

missions:
  - name: Spike the guns
    about: Slip past the sentries before dawn, and spike the battery's three guns.
    front: Ford
    side: Traditions
    stake: {kind: sabotage, force: Battery}
    price: {kind: modifier, side: Technocracy, roll: control, dice: 1, days: 1}
    encounter:
      places: [Riverbank, Gun pits]
      clocks: [{name: Guns, size: 3, skill: craft, vs: 2, at: Gun pits, wins: heroes}]
      foes:
        - {name: Sentries, count: 3, rank: 2, toughness: 3, damage: 1d6-1, at: Gun pits}
        - {name: Sergeant, fighting: 3, might: 2, grace: 3, weapons: [short sword], at: Gun pits}
  - name: The healing spring
    about: After the first battle, clear the hounds from the spring, so that the wounded can be carried there.
    front: Grove
    side: Traditions
    stake: {kind: healing, force: Wardens, units: 3}
    encounter:
      foes:
        - {name: Steel hounds, count: 2, rank: 3, toughness: 3, damage: 1d6}
