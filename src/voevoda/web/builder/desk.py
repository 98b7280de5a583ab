"""Who may work on a draft: the GM on any, and a player on their own hero."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends

from voevoda.campaign import parties
from voevoda.core.errors import Unreadable
from voevoda.web.access import Forbidden, GameMaster, Guest, Id, Visitor
from voevoda.web.builder import heroes
from voevoda.web.builder.cards import Card
from voevoda.web.builder.drafts import Draft
from voevoda.web.builder.review import Review
from voevoda.web.builder.screen import Screen
from voevoda.web.camp import Camp


@dataclass
class Desk:
    """A guest's place at one draft."""

    visitor: Guest
    draft: Draft

    @property
    def url(self) -> str:
        return f"{self.visitor.base}/drafts/{self.draft.id}"

    @property
    def is_gm(self) -> bool:
        return self.visitor.bearer.seat.is_gm

    @property
    def camp(self) -> Camp:
        """The campaign of a hero's draft."""
        if (campaign := self.draft.cover["campaign"]) is None:
            raise Unreadable("web.not_found")
        return Camp(self.visitor, campaign)

    def review(self, cards: Card) -> Review:
        if cards.kind != "hero":
            return Review(cards)
        return Review(cards, heroes.armoury(parties.present(self.visitor.store, self.camp.id)))

    def html(self, template: str, opened: Collection[str] | None = None) -> str:
        screen = Screen(self.review(self.draft.read()), self.visitor.lang, opened)
        return self.visitor.html(f"builder/{template}.html", desk=self, screen=screen)


async def _at_desk(visitor: Visitor, draft: Id) -> Desk:
    desk, bearer = Desk(visitor, Draft(visitor.store, draft)), visitor.bearer
    cover = desk.draft.cover
    if not desk.is_gm and (
        bearer.campaign is None or (cover["campaign"], cover["hero"]) != (bearer.campaign, bearer.seat.name)
    ):
        raise Forbidden("builder.not_your_hero")
    return desk


async def _gm_at_desk(visitor: GameMaster, draft: Id) -> Desk:
    return await _at_desk(visitor, draft)


AtDesk: TypeAlias = Annotated[Desk, Depends(_at_desk)]
GmAtDesk: TypeAlias = Annotated[Desk, Depends(_gm_at_desk)]
