"""The cards of a war."""

from functools import partial
from typing import get_args

from voevoda.games.building import ABOUT, NAME, CardKind, Field, choice, house_rules, numbers, pick, rare
from voevoda.games.war.rules.commanders import Speciality
from voevoda.games.war.rules.state import HouseRules, ObjectiveKind, Reward, RollKind, Terrain
from voevoda.games.war.rules.units import Moves
from voevoda.games.war.sheets import EQUIPMENT_LEVELS
from voevoda.games.war.tactics import TACTICS
from voevoda.locale import term, text


def _level(kind: str, chosen: str, lang: str) -> str:
    names = (name for name, level in EQUIPMENT_LEVELS[kind].items() if str(level) == chosen)
    return f"{chosen} · {', '.join(term('equipment', name, lang) for name in names)}"


def _autopilot(tactic: str, lang: str) -> str:
    return text("builder.by_autopilot", lang, tactic=tactic)


_EQUIPMENT = tuple(
    Field(kind, "choice", tuple(map(str, sorted({*names.values()}))), partial(_level, kind))
    for kind, names in EQUIPMENT_LEVELS.items()
)
_AUTOPILOT = Field("autopilot", "choice", tuple(TACTICS), _autopilot, blank="builder.by_a_player")
_PLACE = rare(*(Field(axis, summed_up=False) for axis in "xy"))
_EFFECT = (
    *(choice("roll", RollKind, "builder.all_rolls"), Field("dice", "short"), Field("difficulty", "short")),
    *(pick("at", "fronts", "builder.everywhere"), Field("days"), Field("enemies", "tick")),
)

KINDS = {
    "war": CardKind(
        (NAME, ABOUT, Field("roads", "unseen", refers="fronts")),
        holds=("rules", "fronts", "sides", "objectives", "modifiers", "victory"),
    ),
    "rules": CardKind(house_rules(HouseRules), single=True, rule="W2"),
    "fronts": CardKind((NAME, choice("terrain", Terrain), *_PLACE), fresh={"fronts": {}}, rule="W7"),
    "sides": CardKind(
        (NAME, Field("alliance", "text"), _AUTOPILOT),
        holds=("commander", "forces"),
        fresh={"sides": {"commander": {"intelligence": 3, "manipulation": 3, "leadership": 2, "academics": 2}}},
        rule="W3",
    ),
    "commander": CardKind(
        (
            *numbers("intelligence", "manipulation", "leadership", "strategy", "academics", "willpower"),
            *rare(*numbers("adviser_academics", "command", "control")),
            *rare(Field("specialities", "ticks", get_args(Speciality))),
        ),
        single=True,
    ),
    "forces": CardKind(
        (
            *(NAME, *numbers("units", "people", "dice", "ability", "sphere"), pick("at", "fronts", "builder.reserve")),
            *(choice("moves", Moves), *_EQUIPMENT),
            *rare(*numbers("path", "talisman"), Field("quintessence", "tick")),
            *rare(*numbers("speed", "size"), Field("noun", "text", summed_up=False), Field("supports", "tick")),
        ),
        fresh={"forces": {"units": 4, "dice": 4}},
        entries=("force",),
        rivals=("forces",),
    ),
    "objectives": CardKind(
        (
            *(NAME, choice("kind", ObjectiveKind), pick("at", "fronts")),
            *(pick("holder", "sides", "builder.nobody"), choice("reward", Reward)),
        ),
        holds=("effects",),
        fresh={"objectives": {}},
        rule="W17",
    ),
    "effects": CardKind(_EFFECT),
    "modifiers": CardKind((pick("side", "sides"), *_EFFECT, Field("once", "tick"), Field("reason", "text")), rule="W1"),
    "victory": CardKind(
        (pick("side", "sides"), Field("survive"), Field("hold", "ticks", refers="objectives")), rule="W19"
    ),
}
