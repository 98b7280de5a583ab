"""A guest's place in a campaign, as `access` gives a place at a game."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from fastapi import Depends
from fastapi.responses import HTMLResponse, JSONResponse

from voevoda.campaign import campaigns
from voevoda.campaign.overview import overview
from voevoda.campaign.sources import Source
from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.seats import Seat
from voevoda.engine.game import Game
from voevoda.games import scenarios
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store
from voevoda.web.access import Forbidden, GameMaster, Id, Viewer, Visitor, go


@dataclass
class CampaignContext:
    visitor: Viewer
    id: int

    @property
    def store(self) -> Store:
        return self.visitor.store

    @property
    def seat(self) -> Seat:
        return self.visitor.bearer.seat

    @property
    def url(self) -> str:
        return f"{self.visitor.base}/campaigns/{self.id}"

    @property
    def war(self) -> Game:
        if (journal := campaigns.war(self.store, self.id)) is None:
            raise Illegal("campaigns.no_war")
        return self.visitor.open_games.room(journal.game).game

    def page(self, template: str, /, **context: Any) -> HTMLResponse:
        shown = overview(self.store, self.id, self.seat)
        return self.visitor.page(f"campaigns/{template}.html", camp=self, campaign=shown, **context)

    def changed(self, then: Journal | None = None) -> JSONResponse:
        """Redraw the campaign's games wherever they are open, and answer; with a game, by going to it."""
        for row in campaigns.games(self.store, self.id):
            self.visitor.open_games.changed(row["id"])
        return JSONResponse({}) if then is None else go(f"{self.visitor.base}/games/{then.game}")


async def _in_camp(visitor: Visitor, campaign: Id) -> CampaignContext:
    if not visitor.bearer.seat.is_gm and visitor.bearer.campaign != campaign:
        raise Forbidden("web.not_your_game")
    campaigns.row_of(visitor.store, campaign)
    return CampaignContext(visitor, campaign)


async def _gm_in_camp(visitor: GameMaster, campaign: Id) -> CampaignContext:
    return await _in_camp(visitor, campaign)


InCamp: TypeAlias = Annotated[CampaignContext, Depends(_in_camp)]


GmInCamp: TypeAlias = Annotated[CampaignContext, Depends(_gm_in_camp)]


def source_of(visitor: Viewer, choice: str) -> Source:
    """An example's name, or a saved game's id. Never a path: a page does not get to name this computer's files."""
    if choice in scenarios.EXAMPLES:
        return scenarios.read_example(choice, visitor.lang).model_copy(deep=True)
    if not (choice.isascii() and choice.isdigit() and len(choice) < 18):
        raise Unreadable("web.not_found")
    return Journal(visitor.store, int(choice))


def chosen(heroes: list[str]) -> list[str]:
    if not heroes:
        raise Illegal("campaigns.choose_heroes")
    return heroes
