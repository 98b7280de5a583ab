"""What offers are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voevoda.core import limits
from voevoda.core.messages import Message, message
from voevoda.core.names import quote
from voevoda.core.offers import Blank, Label, Option, blank, named, offer
from voevoda.core.seats import Seat
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter, seen
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, Weapon
from voevoda.games.skirmish.sheets import STOCK_SKILLS
from voevoda.games.skirmish.shown import Act

USUAL_OPPOSITION = 2


@dataclass(slots=True)
class Chooser:
    """Makes one fighter's offers to one seat."""

    fight: Fight
    seat: Seat
    actor: Fighter

    @property
    def name(self) -> str:
        return quote(self.actor.name)

    @property
    def player(self) -> str | None:
        return self.actor.name if self.actor.role == "hero" else None

    def sees(self, other: Fighter) -> bool:
        return self.seat.witnesses(seen(other))

    def enemies(self) -> list[Fighter]:
        return [enemy for enemy in self.fight.enemies(self.actor) if self.sees(enemy)]

    def offer(
        self,
        action: str,
        command: str,
        *,
        subject: str | None = None,
        target: str | None = None,
        cost: int = 0,
        hint: Message | None = None,
        label: Label = "",
        blanks: Sequence[Blank] = (),
        gm: bool = False,
    ) -> Act:
        label = label or message(f"acts.{action}", who=self.actor.name, subject=subject, target=target)
        by = None if gm else self.player
        made = offer(action, command, by, subject, target, cost, hint, label=label, blanks=blanks)
        return {**made, "actor": self.actor.name}


def words(asking: str = "acts.what_happens", *, before: str = "", required: bool = True) -> Blank:
    return blank("words", "words", message(asking), before=before, most=limits.TEXT, required=required)


def number(name: str, least: int, most: int, default: int, *, before: str = "", required: bool = True) -> Blank:
    label = message(f"acts.{name}")
    return blank(name, "number", label, before=before, least=least, most=most, default=str(default), required=required)


def price(most: int) -> Blank:
    """What the GM charges for an effect."""
    return number("cost", 0, min(most, limits.RATING), min(1, most), before="cost", required=False)


def terms(group: str, among: Iterable[str]) -> list[Option]:
    return [{"text": quote(word), "label": message("acts.term", group=group, word=word)} for word in among]


def weapon_label(weapon: Weapon) -> Message:
    return message("acts.weapon_option", weapon=weapon.name, damage=weapon.damage, empty=weapon.empty)


def attack_blanks(chooser: Chooser) -> list[Blank]:
    """Whom to attack, with what, and with which hand. Only the GM may turn a fighter on its own side."""
    actor, targets = chooser.actor, chooser.enemies()
    weapons: list[Option] = [
        {"text": str(slot + 1), "label": weapon_label(weapon)}
        for slot, weapon in enumerate(actor.weapons)
        if actor.can_use(slot)
    ]
    weapons.append({"text": quote(BARE_HANDS.name), "label": weapon_label(BARE_HANDS)})
    only = quote(targets[0].name) if len(targets) == 1 else ""
    leave: list[Blank] = []
    if chooser.seat.is_gm:
        targets += [each for each in chooser.fight.friends(actor) if each is not actor]
        leave = [blank("anyway", "one", "", [{"text": "anyway", "label": "anyway"}])]
    offhand = message("acts.offhand")
    return [
        blank("targets", "several", message("acts.targets"), named(each.name for each in targets), default=only),
        blank("weapon", "one", message("acts.weapon"), weapons, before="with", default=weapons[0]["text"]),
        blank("offhand", "flag", offhand, [{"text": "offhand", "label": offhand}]),
        *leave,
    ]


def check_blanks(actor: Fighter) -> list[Blank]:
    skills: list[Option] = [
        {"text": quote(skill), "label": message("acts.skill_option", skill=skill, rating=actor.skill(skill))}
        for skill in dict.fromkeys([*actor.skills, *STOCK_SKILLS])
    ]
    against = number("against", 0, limits.RATING, USUAL_OPPOSITION, before="vs")
    return [blank("skill", "one", message("acts.skill"), skills), against]
