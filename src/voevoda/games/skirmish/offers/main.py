"""Which of a seat's offers the table most likely wants."""

from voevoda.core.seats import Seat
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.shown import Act


def mark_main(fight: Fight, seat: Seat, offers: list[Act]) -> None:
    if best := _best(fight, offers):
        best["main"] = True


def _best(fight: Fight, offers: list[Act]) -> Act | None:
    def first(*actions: str) -> Act | None:
        return next((each for action in actions for each in offers if each["action"] == action), None)

    turn = fight.turn
    if fight.free:
        return first("allow", "asked_check", "calm")
    if turn is None:
        return first("resolve", "foil", "declare_attack", "turn") or (first("pass") and first("interrupt"))
    if turn.request is not None:
        return first("allow", "deny")
    if turn.check is None:
        return first("attack", "end")
    hinted = [(each, each["hint"]["facts"]) for each in offers if each["hint"]]
    paying = [each for each, _ in hinted if each["action"] == "pierce"]
    paying += [each for each, facts in hinted if each["action"] == "boost" and facts.get("short") == 1]
    return paying[0] if paying else first("hit", "reload", "end")
