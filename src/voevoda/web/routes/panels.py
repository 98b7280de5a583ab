"""The dialogs of a game's page. They only draw forms; what a form sends is a command like any other."""

from importlib import import_module
from itertools import groupby
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from annotated_types import Interval
from fastapi.responses import Response
from markdown_it import MarkdownIt
from markupsafe import Markup
from pydantic import BaseModel, Field

from voevoda.core.errors import Unreadable, VoevodaError, allowed
from voevoda.core.names import free_name
from voevoda.games.skirmish.rules import roster
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.skirmish.sheets import STOCK_SKILLS
from voevoda.games.war.choices import Choice, Stack, choices, stacks
from voevoda.games.war.rules.day import can_fight
from voevoda.games.war.rules.intelligence import known
from voevoda.games.war.sheets import EQUIPMENT_LEVELS
from voevoda.locale import say
from voevoda.locale.rules import rule
from voevoda.web.access import AtTable, Forbidden, GameContext, Visitor, seated_router
from voevoda.web.render import expose

router = seated_router()

_FOR_PLAYERS = {"menu", "attack", "check", "words", "front", "force", "forces"}
_PANELS = {
    "skirmish": {"menu", "rules", "attack", "check", "words", "fighter", "add", "turn"},
    "war": {"menu", "rules", "front", "force", "forces", "side", "objective", "add", "modifier"},
}
_NAMED_IN = {
    "fighter": "fighters",
    "front": "fronts",
    "force": "forces",
    "forces": "sides",
    "side": "sides",
    "objective": "objectives",
}


class Draft(BaseModel):
    command: str
    by: str
    targets: list[str] = []
    weapon: int = Field(1, ge=1)
    offhand: bool = False


@router.get("/rules/{number}")
async def rule_text(visitor: Visitor, number: str) -> Response:
    if (found := rule(number, visitor.lang)) is None:
        raise Unreadable("web.not_found")
    return visitor.page("panels/rule.html", rule=found, body=Markup(MarkdownIt("js-default").render(found.body)))


@router.get("/games/{game}/panels/{panel}")
async def open_panel(
    at: AtTable, panel: str, name: str = "", what: str = "", force: str = "", origin: str = ""
) -> Response:
    view = at.game.view(at.seat)
    if panel not in _FOR_PLAYERS and not at.seat.is_gm:
        raise Forbidden("game.gm_only")
    if panel not in _PANELS[view["game"]] or (panel in _NAMED_IN and name not in view[_NAMED_IN[panel]]):
        raise Unreadable("web.not_found")
    folder = "panels" if panel in ("menu", "rules") else view["game"]
    known_lists = {"weapons": list(STOCK_WEAPONS), "skills": STOCK_SKILLS, "equipment": EQUIPMENT_LEVELS}
    asked = {"name": name, "what": what, "force": force, "origin": origin}
    template = f"{folder}/{panel}.html" if folder == "panels" else f"{folder}/{panel}_panel.html"
    return at.page(template, view=view, moment=at.game.moment(view), **asked, **known_lists)


@router.post("/games/{game}/preview")
async def preview(at: AtTable, draft: Draft) -> Response:
    """The odds of an attack or an order, before it is committed."""
    from voevoda.odds.previews import attack_odds, order_odds

    try:
        if at.game.system.name == "skirmish":
            attacker = at.game.state.fighters.get(draft.by)
            slot = min(draft.weapon - 1, len(attacker.weapons)) if attacker else 0
            odds = attack_odds(at.game.state, at.seat, draft.by, draft.targets, slot, draft.offhand)
        else:
            odds = order_odds(at.game.rehearse(draft.command, at.seat), at.seat, draft.by)
    except VoevodaError as error:
        return at.page("panels/preview.html", refusal=say(error, at.visitor.lang).partition("\n")[0])
    return at.page("panels/preview.html", odds=odds)


@expose
def order_choices(at: GameContext, side: str, front: str, force: str, origin: str) -> list[Choice]:
    """What a side could order for a front; with a force, only what its units at `origin` could take."""
    war = known(at.game.state, at.seat)
    found = choices(war, war.sides[side], front) if at.seat.speaks_for(side) else []
    return [choice for choice in found if not force or _takes(choice, force, origin)]


def _takes(choice: Choice, force: str, origin: str) -> bool:
    # Those who fled lie where they fell, yet they are listed with the reserves.
    return any(
        stack.force == force and (not origin if choice.kind == "reinforce" else stack.at == origin)
        for stack in choice.units
    )


@expose
def stacks_of(at: GameContext, force: str) -> list[Stack]:
    """For the Storyteller: this shows what is secret."""
    return stacks(at.game.state, at.game.state.forces[force].units.values())


@expose
def spans(numbers: list[int]) -> str:
    """`1-3,7-7`, from which forms.js takes as many as were asked for."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" for run in runs)


expose(free_name)


@expose
def tactics(game: str) -> list[str]:
    return list(import_module(f"voevoda.games.{game}.tactics").TACTICS)


@expose
def like_groups(at: GameContext, name: str) -> list[str]:
    fight = at.game.state
    return [
        other
        for other, group in fight.fighters.items()
        if allowed(roster.vet_merge, fight, fight.fighters[name], group)
    ]


@expose
def switches(at: GameContext) -> dict[str, tuple[str, ...] | Interval]:
    """Each house rule, with the values that it can take, or a number's bounds."""
    return {name: _range(kind) for name, kind in get_type_hints(type(at.game.state.rules), include_extras=True).items()}


def _range(kind: Any) -> Any:
    if kind is bool:
        return ("yes", "no")
    if get_origin(kind) is Literal:
        return get_args(kind)
    return get_args(kind)[1] if get_origin(kind) is Annotated else _range(get_args(kind)[0])


@expose
def destinations(at: GameContext, side: str, force: str, origin: str) -> list[str]:
    """The fronts for which these units could be given an order."""
    war = known(at.game.state, at.seat)
    return [
        front
        for front in (war.fronts if at.seat.speaks_for(side) else ())
        if any(_takes(choice, force, origin) for choice in choices(war, war.sides[side], front))
    ]


@expose
def fighting_fronts(at: GameContext, side: str) -> list[str]:
    war = known(at.game.state, at.seat)
    return [
        front for front, present in war.deployment().items() if side in present and can_fight(war, side, front, present)
    ]
