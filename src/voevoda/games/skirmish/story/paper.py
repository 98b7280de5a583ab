"""A skirmish on paper: where it stands, and its rules."""

from collections.abc import Iterator

from voevoda.core.document import Aside, Block, Paragraph, Rows
from voevoda.games.skirmish.rules.fighters import DOWN_AT
from voevoda.games.skirmish.shown import SkirmishView
from voevoda.games.story import boxes, columns, rules_in_brief
from voevoda.locale import term, text

_BASIC_SKILLS = ("fighting", "might", "grace")


def reference(view: SkirmishView, lang: str) -> Iterator[Block]:
    return rules_in_brief("skirmish", lang, **view["rules"], most=view["drama_limit"], max_wounds=DOWN_AT)


def sheet(view: SkirmishView, lang: str, picture: bytes | None) -> Iterator[Block]:
    yield Paragraph(text("chronicle.fight_stands", lang, **view))
    if declared := view["declaration"]:
        kind = {"attack": "attack", "defend": "defence", "words": "goal"}[declared["goal"]]
        yield Paragraph(text(f"skirmish.declares_{kind}", lang, who=declared["actor"], **declared))
    if (turn := view["turn"]) and turn["check"]:
        yield Paragraph(text("chronicle.in_hand", lang, **turn))
    yield from roster(view, lang)
    for tag, condition in view["conditions"].items():
        if any(tag in fighter["conditions"] for fighter in view["fighters"].values()):
            yield Aside(text("skirmish.defined", lang, tag=tag, **condition))


def roster(view: SkirmishView, lang: str) -> Iterator[Block]:
    rows = []
    for name, one in view["fighters"].items():
        notes = [term("condition", tag, lang) for tag in one["conditions"]] + one.get("tags", [])
        marks = ("karma", "guard", "dual_wield", "extra_damage", "acted", "holding", "finished")
        notes += [text(f"chronicle.{mark}", lang, **one) for mark in marks if one.get(mark)]
        notes += (
            [text(f"chronicle.secret_{one['secret']}", lang)] if one["secret"] != "nothing" and "grace" in one else []
        )
        own = one.get("skills", {}).items()
        notes += [f"{term('field', skill, lang)} {rating}" for skill, rating in own if skill not in _BASIC_SKILLS]
        if one["mook"]:
            health = f"×{one['standing']} {boxes(one['standing'])}"
        elif "wounds" in one:
            health = "☒" * one["wounds"] + boxes(DOWN_AT - one["wounds"])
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
    yield Rows(columns(lang, "fighter", "wounds", "skills", "limits", "armour", "weapons", "notes"), rows)
