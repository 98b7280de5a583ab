"""The tactics of a skirmish, by name."""

from voevoda.games.skirmish.tactics.play import Tactic
from voevoda.games.skirmish.tactics.random_play import RandomTactic
from voevoda.games.skirmish.tactics.sensible import Sensible

DEFAULT = "focus"
TACTICS: dict[str, Tactic] = {
    "focus": Sensible(),
    "ruthless": Sensible(picks="softest", dare_price=0.1, karma_price=0.3, drama_points=3),
    "cautious": Sensible(dare_price=0.55, defends_from=4),
    "spread": Sensible(picks="anyone", drama_points=0),
    "random": RandomTactic(),
}
