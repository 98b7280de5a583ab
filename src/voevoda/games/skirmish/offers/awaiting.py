"""What the fight is waiting for, in words."""

from voevoda.core.errors import allowed
from voevoda.core.messages import Message, message
from voevoda.core.seats import Seat
from voevoda.games.skirmish.rules import declarations
from voevoda.games.skirmish.rules.check import vet_unused_turn
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import seen


def awaiting(fight: Fight, seat: Seat) -> Message:
    def visible(name: str) -> bool:
        return seat.witnesses(seen(fight.fighters[name]))

    turn, declaration = fight.turn, fight.declaration
    if fight.outcome is not None:
        return message("skirmish.outcome", outcome=fight.outcome)
    if fight.calm:
        return message("scene.await_checks", who=list(fight.asked)) if fight.asked else message("scene.await_calm")
    if turn is not None and visible(turn.actor):
        if turn.request is not None:
            return message("skirmish.await_consent", who=turn.actor)
        if turn.successes or turn.complications:
            return message("skirmish.await_spending", who=turn.actor)
        unused = allowed(vet_unused_turn, fight)
        return message("skirmish.await_action" if unused else "skirmish.await_end", who=turn.actor)
    if declaration is not None and visible(declaration.actor):
        if heroes := list(declarations.asked(fight, declaration)):
            return message("skirmish.await_interrupts", who=[hero.name for hero in heroes])
        return message("skirmish.await_resolution", who=declaration.actor)
    waiting = fight.yet_to_act()
    if foes := [each.name for each in waiting if each.role != "hero" and visible(each.name)]:
        return message("skirmish.await_declaration", who=foes)
    if turn or declaration or any(each.role != "hero" for each in waiting):
        return message("skirmish.await_gm")
    return message("skirmish.await_hero", who=[hero.name for hero in waiting])
