"""What a skirmish's page needs besides the view."""

from collections.abc import Mapping

from voevoda.core.errors import allowed
from voevoda.core.messages import Facts, message
from voevoda.core.offers import Option
from voevoda.core.seats import Seat
from voevoda.games.page import Draft, Page, Panel, Seated
from voevoda.games.skirmish.rules import roster
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.skirmish.sheets import STOCK_SKILLS

_PANELS = {
    "attack": Panel(for_players=True),
    "check": Panel(for_players=True),
    "words": Panel(for_players=True),
    "fighter": Panel(of="fighters"),
    "add": Panel(),
    "turn": Panel(),
    "rules": Panel(),
}


def next_step(view: Facts, offers: dict[str, list[Facts]]) -> Facts | None:
    """The offer to draw largest in a skirmish: the one that the table most likely wants."""
    turn = view["turn"]
    if turn is None:
        order = ["interrupt"] if offers["pass"] else ["resolve", "foil", "declare_attack", "turn", "interrupt"]
    elif turn["request"]:
        order = ["allow", "deny"]
    elif not turn["check"]:
        order = ["attack", "end"]
    else:
        paying = [each for each in offers["pierce"] if each["hint"]]
        paying += [each for each in offers["boost"] if each["hint"] and each["hint"]["facts"].get("short") == 1]
        if paying:
            return paying[0]
        order = ["hit", "reload", "end"]
    return next((offers[action][0] for action in order if offers[action]), None)


def chances(at: Seated[Fight], attacker: str, target: str) -> list[Facts]:
    from voevoda.games.skirmish.odds.previews import (
        attack_odds,  # NumPy is slow to load, and the home page does without it
    )

    odds = attack_odds(at.state, at.seat, attacker, [target])
    return odds["lines"] if odds else []


def like_groups(at: Seated[Fight], name: str) -> list[str]:
    fight = at.state
    return [
        other
        for other, group in fight.fighters.items()
        if allowed(roster.vet_merge, fight, fight.fighters[name], group)
    ]


class SkirmishPage(Page[Fight, Facts]):
    panels = _PANELS
    functions = (next_step, chances, like_groups)

    def panel(self, at: Seated[Fight], view: Facts, name: str) -> Mapping[str, object]:
        return {"weapons": list(STOCK_WEAPONS), "skills": STOCK_SKILLS}

    def preview(self, at: Seated[Fight], draft: Draft) -> Facts | None:
        from voevoda.games.skirmish.odds.previews import attack_odds

        attacker = at.state.fighters.get(draft.by)
        slot = min(draft.weapon - 1, len(attacker.weapons)) if attacker else 0
        return attack_odds(at.state, at.seat, draft.by, draft.targets, slot, draft.offhand)

    def winners(self, view: Facts) -> list[Option]:
        return [{"text": camp, "label": message(f"web.{camp}")} for camp in ("heroes", "foes")]

    def autopilots(self, view: Facts, seat: Seat) -> list[Option]:
        may = seat.is_gm or (view["turn"] and view["turn"]["actor"] == seat.name)
        return [{"text": "", "label": ""}] if may else []


PAGE = SkirmishPage()
