"""The tactics of a war, by name."""

from voevoda.tactics.war.aimless import Aimless
from voevoda.tactics.war.sensible import Sensible
from voevoda.tactics.war.staff import Tactic

DEFAULT = "advance"
TACTICS: dict[str, Tactic] = {
    "advance": Sensible(),
    "mass": Sensible(raids=False),
    "hold": Sensible(nerve=2, impatience=0),
    "random": Aimless(),
}
