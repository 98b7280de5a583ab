"""Building a scenario, or one hero.

A draft is a tree of cards that hold what was typed, right or wrong. A game's `Blueprint` (`games/building.py`) says
which cards and fields there are. `editing` does what a tap or a keystroke asks. `conversion` turns cards into a
scenario's data and back; the scenario's own sheets then say what is valid, and `review` puts their answers beside the
fields. `drafts` keeps every step.
"""
