"""The present state on paper, with boxes to tick, so that a table can finish without the program."""

from collections.abc import Iterator

from voevoda.core.document import Aside, Block, Heading, Map, Paragraph, Rows
from voevoda.core.messages import Facts
from voevoda.games.skirmish.rules.fighters import DOWN_AT
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.locale import say, term, text

_MOST_BOXES = 20
_BASIC_SKILLS = ("fighting", "might", "grace")


def sheet(view: Facts, lang: str, picture: bytes | None) -> Iterator[Block]:
    return _fight(view, lang) if view["game"] == "skirmish" else _war(view, lang, picture)


def fighters(shown: Facts, lang: str) -> Rows:
    rows = []
    for name, one in shown.items():
        notes = [term("condition", tag, lang) for tag in one["conditions"]] + one.get("tags", [])
        marks = ("karma", "guard", "dual_wield", "extra_damage", "acted", "holding", "finished")
        notes += [text(f"chronicle.{mark}", lang, **one) for mark in marks if one.get(mark)]
        notes += (
            [text(f"chronicle.secret_{one['secret']}", lang)] if one["secret"] != "nothing" and "grace" in one else []
        )
        own = one.get("skills", {}).items()
        notes += [f"{term('field', skill, lang)} {rating}" for skill, rating in own if skill not in _BASIC_SKILLS]
        if one["mook"]:
            health = f"×{one['standing']} {_boxes(one['standing'])}"
        elif "wounds" in one:
            health = "☒" * one["wounds"] + _boxes(DOWN_AT - one["wounds"])
        else:
            health = "?" if one["standing"] else "☒" * DOWN_AT
        known = "grace" in one
        rows.append(
            [
                text("chronicle.fighter", lang, name=name, role=one["role"]),
                health,
                f"{one['fighting']} / {one['grace']}" if known else "?",
                f"{one['defence']} / {one['toughness']}" if known else "?",
                "" if one["armour"] == "none" else term("value", one["armour"], lang),
                "; ".join(text("chronicle.weapon", lang, **weapon) for weapon in one.get("weapons", ())),
                ", ".join(notes),
            ]
        )
    return Rows(_columns(lang, "fighter", "wounds", "skills", "limits", "armour", "weapons", "notes"), rows)


def _fight(view: Facts, lang: str) -> Iterator[Block]:
    yield Paragraph(text("chronicle.fight_stands", lang, **view))
    if declared := view["declaration"]:
        kind = {"attack": "attack", "defend": "defence", "words": "goal"}[declared["goal"]]
        yield Paragraph(text(f"skirmish.declares_{kind}", lang, who=declared["actor"], **declared))
    if (turn := view["turn"]) and turn["check"]:
        yield Paragraph(text("chronicle.in_hand", lang, **turn))
    yield fighters(view["fighters"], lang)
    for tag, condition in view["conditions"].items():
        if any(tag in fighter["conditions"] for fighter in view["fighters"].values()):
            yield Aside(text("skirmish.defined", lang, tag=tag, **condition))


def _war(view: Facts, lang: str, picture: bytes | None) -> Iterator[Block]:
    yield Paragraph(text("chronicle.war_stands", lang, **view))
    yield Map(view, picture)
    if view["roads"]:
        yield Aside(text("chronicle.roads", lang, roads=[" – ".join(road) for road in view["roads"]]))
    if unseen := [name for name, front in view["fronts"].items() if not front["in_sight"]]:
        yield Aside(text("chronicle.unseen", lang, fronts=unseen))
    for name, side in view["sides"].items():
        yield Heading(name, 3)
        yield Paragraph(text("chronicle.side", lang, **side))
        own = {title: force for title, force in view["forces"].items() if force["side"] == name}
        if rows := [row for title, force in own.items() for row in _force(title, force, lang)]:
            yield Rows(_columns(lang, "force", "front", "units", "equipment", "notes"), rows)
        for front, gear in side["support"].items():
            yield Aside(text("war.support", lang, side=name, front=front, **gear))
        for order in side.get("orders", ()):
            yield Aside(text("war.ordered", lang, side=name, order=order))
    if view["objectives"]:
        yield Heading(text("chronicle.objectives", lang), 3)
        rows = [_objective(name, each, view, lang) for name, each in view["objectives"].items()]
        yield Rows(_columns(lang, "objective", "front", "holder", "notes"), rows)
    for modifier in view["modifiers"]:
        yield Paragraph(text("chronicle.modifier", lang, modifier=modifier, **modifier))
    for victory in view["victory"]:
        yield Paragraph(text("chronicle.victory", lang, **victory))


def _force(name: str, force: Facts, lang: str) -> Iterator[list[str]]:
    gear = " / ".join(str(force[kind]) for kind in EQUIPMENT)
    for front, count in force["at"].items():
        marks = {mark: force[mark].get(front) for mark in ("fought", "extra", "sabotaged", "veiled")}
        notes = [text(f"chronicle.{mark}", lang, count=some) for mark, some in marks.items() if some]
        notes += [term("field", "quintessence", lang)] if force["quintessence"] else []
        yield [name, front, f"{count} {_boxes(count)}", gear, ", ".join(notes)]
    if force["reserve"]:
        yield [name, term("keyword", "reserve", lang), f"{force['reserve']} {_boxes(force['reserve'])}", gear, ""]
    if force["lost"]:
        fates = [text(f"chronicle.fate_{fate}", lang, count=count) for fate, count in force["lost"].items()]
        yield [name, text("chronicle.lost", lang), str(sum(force["lost"].values())), "", ", ".join(fates)]


def _objective(name: str, objective: Facts, view: Facts, lang: str) -> list[str]:
    notes = [text("chronicle.objective", lang, **objective)]
    notes += [say({"kind": "war.modifier", "facts": effect}, lang) for effect in objective["effects"]]
    holder = objective["holder"] or ("—" if view["fronts"][objective["at"]]["in_sight"] else "?")
    return [name, objective["at"], holder, "; ".join(notes)]


def _columns(lang: str, *columns: str) -> list[str]:
    return [text(f"chronicle.column_{column}", lang) for column in columns]


def _boxes(count: int) -> str:
    return "☐" * count if count <= _MOST_BOXES else ""
