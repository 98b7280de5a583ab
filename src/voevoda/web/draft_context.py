"""Who may work on a draft: the GM on any, and a player on their own hero."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends
from fastapi.responses import HTMLResponse

from voevoda.app import drafts
from voevoda.builder.drafts import Draft
from voevoda.core.errors import Unreadable
from voevoda.web.access import Forbidden, GameMaster, Id, Viewer, Visitor
from voevoda.web.builder_screen import Screen
from voevoda.web.campaign_context import CampaignContext


@dataclass
class DraftContext:
    """A viewer at one draft. Templates know it as `at`."""

    visitor: Viewer
    draft: Draft

    @property
    def url(self) -> str:
        return f"{self.visitor.base}/drafts/{self.draft.id}"

    @property
    def lang(self) -> str:
        return self.visitor.lang

    @property
    def is_gm(self) -> bool:
        return self.visitor.bearer.seat.is_gm

    @property
    def camp(self) -> CampaignContext:
        """The campaign of a hero's draft."""
        if (campaign := self.draft.row.campaign) is None:
            raise Unreadable("web.not_found")
        return CampaignContext(self.visitor, campaign)

    def page(self, template: str, /, **context: object) -> HTMLResponse:
        return self.visitor.page(f"builder/{template}.html", at=self, **context)

    def bench(self, template: str, opened: Collection[str] | None = None) -> str:
        screen = Screen(drafts.review(self.draft), self.lang, opened)
        return self.visitor.html(f"builder/{template}.html", at=self, screen=screen)


async def _at_draft(visitor: Visitor, draft: Id) -> DraftContext:
    at, bearer = DraftContext(visitor, Draft(visitor.store, draft)), visitor.bearer
    row = at.draft.row
    own = bearer.campaign is not None and (row.campaign, row.hero) == (bearer.campaign, bearer.seat.name)
    if not (at.is_gm or own):
        raise Forbidden("builder.not_your_hero")
    return at


async def _gm_at_draft(visitor: GameMaster, draft: Id) -> DraftContext:
    return await _at_draft(visitor, draft)


AtDraft: TypeAlias = Annotated[DraftContext, Depends(_at_draft)]
GmAtDraft: TypeAlias = Annotated[DraftContext, Depends(_gm_at_draft)]
