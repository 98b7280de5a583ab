"""The combat rules of Machina Nox, S1 to S22.

A rule is a function of the fight and the table. It changes the fight in place; after a refusal the caller puts the
old state back. Where a screen must know whether a rule would refuse, that part stands apart as `vet_<rule>`.
"""
