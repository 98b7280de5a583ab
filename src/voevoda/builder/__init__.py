"""Building a scenario, or one hero, in the browser.

A draft is a tree of `cards` that hold what was typed, right or wrong. `forms` says which fields each card shows, and
`editing` what a tap or a keystroke does. `scenarios` turns cards into a scenario's data and back; the scenario's own
sheets then say what is valid, and `review` puts their answers beside the fields. `drafts` keeps every step.
"""
