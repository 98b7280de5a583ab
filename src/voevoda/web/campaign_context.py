"""A viewer at a campaign, as `access` has one at a game."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends
from fastapi.responses import HTMLResponse, JSONResponse

from voevoda.app import campaigns
from voevoda.campaign import sources
from voevoda.campaign.overview import overview
from voevoda.campaign.sources import Source
from voevoda.core.errors import Illegal
from voevoda.core.seats import Seat
from voevoda.engine.game import Game
from voevoda.games.war.rules.state import War
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store
from voevoda.web.access import Forbidden, GameContext, GameMaster, Id, Viewer, Visitor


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
    def board(self) -> str:
        """The campaign's own page. A player's link shows the scene instead."""
        return self.url if self.seat.is_gm else f"{self.url}?board=1"

    @property
    def war_if_any(self) -> Game[War] | None:
        journal = campaigns.war(self.store, self.id)
        return self.visitor.open_games.room(journal.game).game if journal else None

    @property
    def war(self) -> Game[War]:
        if (war := self.war_if_any) is None:
            raise Illegal("campaigns.no_war")
        return war

    def page(self, template: str, /, **context: object) -> HTMLResponse:
        shown = overview(self.store, self.id, self.seat, self.war_if_any)
        return self.visitor.page(f"campaigns/{template}.html", camp=self, campaign=shown, **context)

    def changed(self, then: Journal | None = None) -> JSONResponse:
        """Redraw the campaign's games wherever they are open, and answer; with a game, by going to it."""
        for chapter in campaigns.chapters(self.store, self.id):
            self.visitor.open_games.changed(chapter.game.id)
        return JSONResponse({} if then is None else {"go": f"{self.visitor.base}/games/{then.game}", "stay": True})


def campaign_of(at: GameContext) -> CampaignContext | None:
    """A link to the one game, or a borrowed seat, has no part in its campaign."""
    campaign = campaigns.of_game(at.visitor.store, at.id)
    if campaign is None or not (at.seat.is_gm or at.visitor.bearer.campaign == campaign):
        return None
    return CampaignContext(at.visitor, campaign)


async def _in_camp(visitor: Visitor, campaign: Id) -> CampaignContext:
    if not visitor.bearer.seat.is_gm and visitor.bearer.campaign != campaign:
        raise Forbidden("web.not_your_game")
    campaigns.row(visitor.store, campaign)
    return CampaignContext(visitor, campaign)


async def _gm_in_camp(visitor: GameMaster, campaign: Id) -> CampaignContext:
    return await _in_camp(visitor, campaign)


InCamp: TypeAlias = Annotated[CampaignContext, Depends(_in_camp)]
GmInCamp: TypeAlias = Annotated[CampaignContext, Depends(_gm_in_camp)]


def source_of(visitor: Viewer, choice: str) -> Source:
    return sources.chosen(visitor.store, choice, visitor.lang)


def chosen(heroes: list[str]) -> list[str]:
    if not heroes:
        raise Illegal("campaigns.choose_heroes")
    return heroes
