"""The tactics of a war, by name."""

from voevoda.games.war.tactics.marching import Temper
from voevoda.games.war.tactics.random_play import RandomTactic
from voevoda.games.war.tactics.sensible import Sensible
from voevoda.games.war.tactics.staff import Tactic

DEFAULT = "advance"
TACTICS: dict[str, Tactic] = {
    "advance": Sensible(Temper()),
    "mass": Sensible(Temper(detaches=False)),
    "hold": Sensible(Temper(nerve=2, impatience=0)),
    "random": RandomTactic(),
}
