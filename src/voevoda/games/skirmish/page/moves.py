"""A seat's offers, sorted into the parts of the screen that show them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Self

from voevoda.core.offers import Offer

_REGIONS = {
    "targets": ("attack", "declare_attack"),
    "aimed": ("attack_other", "declare_other"),
    "goals": ("declare_defend", "declare_goal"),
    "stances": ("defend", "hold"),
    "resolutions": ("resolve", "resolve_with", "foil"),
    "blows": ("hit", "hit_with", "boost", "pierce"),
    "effects": ("strip", "knock", "push", "disarm", "disorient", "maim"),
    "risks": ("dare", "karma", "drama_success", "steady"),
    "complications": ("complicate",),
    "verdicts": ("allow", "deny"),
}
_BY_THEMSELVES = (
    *("turn", "turn_early", "interrupt", "pass", "reveal", "check", "wield", "reload"),
    *("improvise", "complicate_in_words", "waive", "switch", "end", "more"),
)
_REGION_OF = {action: region for region, actions in _REGIONS.items() for action in actions}
_REGION_OF |= {action: action for action in _BY_THEMSELVES}

KEYS = {"hit": "H", "boost": "B", "pierce": "P", "dare": "D", "resolve": "R", "foil": "F", "end": "E"}


def key_for(action: str) -> str:
    return KEYS.get(action, "")


class Moves:
    """An action that is not listed above lies in the region `other`, so a new rule's offer is never out of sight."""

    def __init__(self, offers: Iterable[Offer]) -> None:
        self._all = list(offers)
        self._regions: dict[str, list[Offer]] = defaultdict(list)
        for each in self._all:
            self._regions[_REGION_OF.get(each["action"], "other")].append(each)
        self.main = next((each for each in self._all if each["main"]), None)

    def of(self, *regions: str, **fields: object) -> list[Offer]:
        """The offers of these regions that have these fields, such as `target="Rats"`."""
        return [each for region in regions for each in self._regions.get(region, ()) if _has(each, fields)]

    def first(self, *regions: str, **fields: object) -> Offer | None:
        return next(iter(self.of(*regions, **fields)), None)

    def with_action(self, *actions: str) -> list[Offer]:
        return [each for each in self._all if each["action"] in actions]

    def by(self, actor: str | None) -> Self:
        return type(self)(each for each in self._all if _actor(each) == actor)

    def actors(self, *regions: str) -> list[object]:
        """Those who have offers in these regions, with the main offer's maker first."""
        found = dict.fromkeys(_actor(each) for each in self.of(*regions))
        return sorted(found, key=lambda name: self.main is None or name != _actor(self.main))


def _actor(offer: Mapping[str, object]) -> object:
    return offer.get("actor")


def _has(offer: Mapping[str, object], fields: Mapping[str, object]) -> bool:
    return fields.items() <= offer.items()
