"""The combat rules of Machina Nox, S1 to S22, and our rules for the scene around a fight, S23 to S29.

A rule is a function of the fight and the table. It changes the fight in place; after a refusal the caller puts the
old state back. Where a screen must know whether a rule would refuse, that part stands apart as `vet_<rule>`.
A rule that takes `who` works on that fighter's open free check as well as in a turn.
"""
