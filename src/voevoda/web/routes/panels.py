"""The dialogs of a game's page. They only draw forms; what a form sends is a command like any other."""

from collections.abc import Collection
from importlib import import_module
from typing import Annotated, Literal, TypeAlias, get_args, get_origin

from annotated_types import Interval
from fastapi import Query
from fastapi.responses import Response
from markdown_it import MarkdownIt
from markupsafe import Markup
from pydantic import BaseModel, Field

from voevoda.core import limits
from voevoda.core.errors import Unreadable, VoevodaError
from voevoda.core.names import free_name
from voevoda.games.page import Draft, Panel
from voevoda.locale.refusals import for_a_tap
from voevoda.locale.rules import rule
from voevoda.sheets import values
from voevoda.web.access import AtTable, Forbidden, GameContext, Visitor, in_room, seated_router
from voevoda.web.render import expose

router = seated_router()
MenuPath: TypeAlias = Annotated[list[str], Query(max_length=limits.NESTING)]


class Drafted(BaseModel):
    command: str = Field(max_length=limits.COMMAND)
    by: str = Field(max_length=limits.NAME)
    targets: list[Annotated[str, Field(max_length=limits.NAME)]] = Field([], max_length=limits.FIGHTERS)
    weapon: int = Field(1, ge=1)
    offhand: bool = False


@router.get("/rules/{number}")
async def rule_text(visitor: Visitor, number: str) -> Response:
    if (found := rule(number, visitor.lang)) is None:
        raise Unreadable("web.not_found")
    return visitor.page("panels/rule.html", rule=found, body=Markup(MarkdownIt("js-default").render(found.body)))


@router.get("/games/{game}/panels/{panel}")
@in_room
def open_panel(at: AtTable, panel: str, name: str = "", what: str = "", force: str = "", origin: str = "") -> Response:
    view = at.game.view(at.seat)
    page = at.game.system.page
    found = Panel(for_players=True) if panel == "menu" else page.panels.get(panel)
    if not at.seat.is_gm and not (found and found.for_players):
        raise Forbidden("game.gm_only")
    if found is None or (found.of and name not in view[found.of]):
        raise Unreadable("web.not_found")
    template = "panels/menu.html" if panel == "menu" else f"{at.game.system.name}/{panel}_panel.html"
    asked = {"name": name, "what": what, "force": force, "origin": origin}
    return at.page(template, view=view, moment=at.game.moment(view), **asked, **page.panel(at, view, panel))


@router.get("/games/{game}/offers")
@in_room
def open_menu(at: AtTable, path: MenuPath) -> Response:
    view = at.game.view(at.seat)
    return at.page("panels/offers.html", view=view, moment=at.game.moment(view), menu=at.game.menu(path, at.seat))


@router.post("/games/{game}/preview")
@in_room
def preview(at: AtTable, draft: Drafted) -> Response:
    """The odds of an attack or an order, before it is committed."""
    try:
        odds = at.game.system.page.preview(at, Draft(**dict(draft)))
    except VoevodaError as error:
        return at.page("panels/preview.html", refusal=for_a_tap(error, at.visitor.lang))
    return at.page("panels/preview.html", odds=odds)


expose(free_name)


@expose
def tactics(game: str) -> list[str]:
    return list(import_module(f"voevoda.games.{game}.tactics").TACTICS)


@expose
def switches(at: GameContext, apart: Collection[str]) -> dict[str, tuple[str, ...] | Interval]:
    """Each house rule, with the values that it can take, or a number's bounds."""
    kinds = values.switches(type(at.game.state.rules))
    return {name: _range(kind) for name, kind in kinds.items() if name not in apart}


def _range(kind: object) -> tuple[str, ...] | Interval:
    if kind is bool:
        return ("yes", "no")
    if get_origin(kind) is Literal:
        return get_args(kind)
    if get_origin(kind) is Annotated:
        return next(each for each in get_args(kind) if isinstance(each, Interval))
    return _range(get_args(kind)[0])
