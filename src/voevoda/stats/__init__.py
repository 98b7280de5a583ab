"""Distributions and estimates, with nothing of either game."""
