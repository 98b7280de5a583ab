"""Who may work on a draft: the GM on any, and a player on their own hero."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends

from voevoda.builder import heroes
from voevoda.builder.cards import Card
from voevoda.builder.drafts import Draft
from voevoda.builder.review import Review
from voevoda.campaign import party_store
from voevoda.core.errors import Unreadable
from voevoda.web.access import Forbidden, GameMaster, Id, Viewer, Visitor
from voevoda.web.builder_screen import Screen
from voevoda.web.campaign_context import CampaignContext


@dataclass
class DraftContext:
    """A guest's place at one draft."""

    visitor: Viewer
    draft: Draft

    @property
    def url(self) -> str:
        return f"{self.visitor.base}/drafts/{self.draft.id}"

    @property
    def is_gm(self) -> bool:
        return self.visitor.bearer.seat.is_gm

    @property
    def camp(self) -> CampaignContext:
        """The campaign of a hero's draft."""
        if (campaign := self.draft.row["campaign"]) is None:
            raise Unreadable("web.not_found")
        return CampaignContext(self.visitor, campaign)

    def review(self, cards: Card) -> Review:
        if cards.kind != "hero":
            return Review(cards)
        return Review(cards, heroes.armoury(party_store.present(self.visitor.store, self.camp.id)))

    def html(self, template: str, opened: Collection[str] | None = None) -> str:
        screen = Screen(self.review(self.draft.read()), self.visitor.lang, opened)
        return self.visitor.html(f"builder/{template}.html", desk=self, screen=screen)


async def _at_desk(visitor: Visitor, draft: Id) -> DraftContext:
    desk, bearer = DraftContext(visitor, Draft(visitor.store, draft)), visitor.bearer
    row = desk.draft.row
    if not desk.is_gm and (
        bearer.campaign is None or (row["campaign"], row["hero"]) != (bearer.campaign, bearer.seat.name)
    ):
        raise Forbidden("builder.not_your_hero")
    return desk


async def _gm_at_desk(visitor: GameMaster, draft: Id) -> DraftContext:
    return await _at_desk(visitor, draft)


AtDesk: TypeAlias = Annotated[DraftContext, Depends(_at_desk)]
GmAtDesk: TypeAlias = Annotated[DraftContext, Depends(_gm_at_desk)]
