"""A campaign's missions: the form that pins one, its dialog, and its place on the pages of the war and the fight."""

from fastapi.responses import Response
from pydantic import BaseModel

from voevoda.app import missions
from voevoda.campaign import sources, stakes
from voevoda.campaign.missions import foresee, get, read
from voevoda.campaign.overview import backdrop, known_missions
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Event, Facts
from voevoda.web.access import GameContext, Id, go, seated_router
from voevoda.web.campaign_context import CampaignContext, GmInCamp, campaign_of, chosen, source_of
from voevoda.web.render import expose

router = seated_router()
_KEEP_FOES = "same"


class Sent(BaseModel):
    heroes: list[str] = []


class Result(BaseModel):
    won: bool


class Retraction(BaseModel):
    later: int = 0


@expose
def campaign_at(at: GameContext) -> Facts | None:
    """What a game's page shows of its campaign."""
    if (camp := campaign_of(at)) is None:
        return None
    shown = backdrop(camp.store, camp.id, camp.war_if_any, camp.seat, at.game)
    if at.seat.is_gm and shown["war"] == at.id:
        # The war's own undo writes to a fight's log too, and this is the first to hear of it.
        for fight in filter(None, (mission["fight"] for mission in shown["missions"])):
            at.visitor.open_games.changed(fight)
    return {"camp": camp, **shown}


@expose
def foreseen(camp: CampaignContext, mission: int, won: bool) -> list[Event]:
    return foresee(camp.war, get(camp.war, mission).plan, won)


@router.get("/campaigns/{campaign}/mission-form")
def ask_plan(camp: GmInCamp, mission: int | None = None, front: str = "") -> Response:
    plan = None if mission is None else get(camp.war, mission).plan
    choices = {"war": camp.war.view(), "kinds": stakes.FIELDS, "rolls": stakes.ROLLS}
    return camp.page("plan_panel", plan=plan, id=mission, front=front, **choices)


@router.post("/campaigns/{campaign}/missions")
def pin(camp: GmInCamp, form: dict[str, str], mission: int | None = None) -> Response:
    war, foes = camp.war, form.get("foes")
    if foes == _KEEP_FOES and mission is not None:
        encounter = get(war, mission).plan.encounter
    else:
        encounter = sources.encounter(source_of(camp.visitor, foes)) if foes else None
    data: Facts = {"name": "", "front": "", "side": "", **form}
    data |= {"stake": _stake(form, "stake"), "price": _stake(form, "price"), "clock": _clock(form)}
    missions.pin(war, read(data, war.state, encounter), mission)
    return camp.changed()


@router.get("/campaigns/{campaign}/missions/{mission}")
def open_mission(camp: GmInCamp, mission: Id) -> Response:
    shown = next((each for each in known_missions(camp.war, camp.id) if each["id"] == mission), None)
    if shown is None:
        raise Unreadable("campaigns.mission_gone")
    return camp.page("mission_panel", mission=shown)


@router.post("/campaigns/{campaign}/missions/{mission}/play")
def play(camp: GmInCamp, mission: Id, sent: Sent) -> Response:
    return camp.changed(missions.play(camp.store, camp.id, mission, chosen(sent.heroes)))


@router.post("/campaigns/{campaign}/missions/{mission}/confirm")
def confirm(camp: GmInCamp, mission: Id, result: Result) -> Response:
    missions.confirm(camp.war, mission, result.won)
    return camp.changed()


@router.post("/campaigns/{campaign}/missions/{mission}/retract")
def retract(camp: GmInCamp, mission: Id, retraction: Retraction) -> Response:
    missions.retract(camp.war, mission, retraction.later)
    return camp.changed()


@router.post("/campaigns/{campaign}/missions/{mission}/unpin")
def unpin(camp: GmInCamp, mission: Id) -> Response:
    missions.unpin(camp.war, mission)
    camp.changed()
    return go(f"{camp.url}#missions")


@router.post("/campaigns/{campaign}/missions/{mission}/pin")
def pin_again(camp: GmInCamp, mission: Id) -> Response:
    missions.pin_again(camp.war, mission)
    return camp.changed()


def _clock(form: dict[str, str]) -> Facts:
    said = {field: value for field in ("name", "size", "skill", "vs") if (value := form.get(f"clock.{field}"))}
    return said if "name" in said else {}


def _stake(form: dict[str, str], prefix: str) -> Facts:
    """The form holds the fields of every kind, and only those of the chosen one count."""
    if not (word := form.get(f"{prefix}.kind")):
        return {}
    kind = stakes.kind_of(word)
    return {"kind": kind} | {field: form.get(f"{prefix}.{field}", "") for field in stakes.FIELDS[kind]}
