"""Simulated games: how likely a win is, what would make it so likely, and what a value is worth.

The names in `__all__` are public. Every function takes its game as a scenario (a file, an example's name, or a
mapping) or as a `Game`, which is played on from where it stands and is never changed.
"""

from voevoda.lab.balancing import Balance, balance
from voevoda.lab.processes import all_cores
from voevoda.lab.simulation import replay, simulate, stream
from voevoda.lab.sweeping import Sweep, sweep
from voevoda.stats.estimates import Estimate

__all__ = ["Balance", "Estimate", "Sweep", "all_cores", "balance", "replay", "simulate", "stream", "sweep"]
