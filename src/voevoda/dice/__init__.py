"""Dice: where faces come from, and how a pool of d10s is read."""
