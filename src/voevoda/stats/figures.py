"""Numbers as messages, so that each language writes them its own way."""

from voevoda.core.messages import Facts, message
from voevoda.games.war.rules.pools import Reckoning

_ROUNDING = 1e-12


def percent(chance: float, places: int = 0) -> Facts:
    """Only what is certain reads 100%, and only what is impossible reads 0%."""
    least = 10.0**-places
    if chance < _ROUNDING or chance > 1 - _ROUNDING:
        return message("odds.percent", value=round(100 * chance))
    if 100 * chance < least:
        return message("odds.percent_under", value=decimal(least, places))
    if 100 * chance > 100 - least:
        return message("odds.percent_over", value=decimal(100 - least, places))
    return message("odds.percent", value=decimal(100 * chance, places))


def decimal(value: float, places: int = 1) -> Facts | str:
    whole, _, fraction = f"{max(0.0, value):.{places}f}".partition(".")
    return message("odds.decimal", whole=whole, fraction=fraction) if fraction else whole


def explained(reckoning: Reckoning) -> Facts:
    """A pool with the reason for every term, under the names that the event of a real roll uses."""
    pool = reckoning.pool
    return {
        "dice": pool.dice,
        "difficulty": pool.difficulty,
        "dice_parts": [list(part) for part in reckoning.dice],
        "difficulty_parts": [list(part) for part in reckoning.difficulty],
        "tens": pool.tens,
        "willpower": pool.willpower,
    }
