# Games for freeze.py, with the events that neither the casebook nor random play comes to. `NAME> ` is a player's seat.
- scenario: alley
  script: |
    Arn> write GM a word in private
    Arn> note my own
    Arn> undo
    turn Arn anyway
    Arn> attack Marked [=4/1]
    Arn> undo please
    undo no
    Arn> mark Marked soaked own -1 for success
    Arn> withdraw
    end
    end round
    rename Ringleader to Stranger publicly
    rename Kir to Kirill
    add place Cellar
    add place Attic
    remove Attic
    add clock Fuse size 3
    remove Fuse
    add gear Bea Rope uses 2
    set Bea uses Rope 1
    remove Bea Rope
    calm
    ask all athletics vs 2
    jot the evening's notes
    roll 2d6 secretly
- scenario: strait
  script: |
    seal
    unseal
    Traditions: auto always
    Traditions: auto never
    add side Rebels command 5 control 5
    add victory Rebels survive 30
    add front Reef2
    add objective Port2 at Reef2
    rename front Reef2 to Port2
    rename Nephandi to Fallen
    remove objective Port2
    remove front Port2
    remove force Marines
