"""Chances as messages, so that each language writes them its own way."""

from voevoda.core.messages import Message, message

_ROUNDING = 1e-12


def percent(chance: float, *, tenths: bool = False) -> Message:
    """Only what is certain reads 100%, and only what is impossible reads 0%."""
    if not _ROUNDING < chance < 1 - _ROUNDING:
        return message("odds.percent", sign="", value=round(chance))
    least = 0.001 if tenths else 0.01
    sign = "<" if chance < least else ">" if chance > 1 - least else ""
    shown = min(max(float(chance), least), 1 - least)
    return message("odds.percent_tenths" if tenths else "odds.percent", sign=sign, value=shown)
