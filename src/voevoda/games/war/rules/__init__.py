"""Large-scale warfare for Mage: the Ascension, W1 to W24.

A rule is a function of the war and the table. It changes the war in place; after a refusal the caller puts the old
state back.
"""
