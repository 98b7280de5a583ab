"""A seat's offers, sorted into the parts of the screen that show them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from voevoda.core.offers import Offer

_REGIONS = {
    "targets": ("attack", "declare_attack"),
    "blows": ("hit", "hit_with", "boost", "pierce"),
    "effects": ("strip", "knock", "push", "disarm", "disorient", "maim"),
    "risks": ("dare", "karma", "drama_success", "steady"),
    "complications": ("complicate",),
    "goals": ("declare_defend", "declare_goal"),
    "stances": ("defend", "hold"),
    "resolutions": ("resolve", "resolve_with", "foil"),
    "aimed": ("attack_other", "declare_other"),
    "verdicts": ("allow", "deny"),
}
_REGION_OF = {action: region for region, actions in _REGIONS.items() for action in actions}


class Moves:
    """An action that belongs to no region is a region by itself."""

    def __init__(self, offers: Iterable[Offer]) -> None:
        self._regions: dict[str, list[Offer]] = defaultdict(list)
        self.main: Offer | None = None
        for each in offers:
            self._regions[_REGION_OF.get(each["action"], each["action"])].append(each)
            if each["main"]:
                self.main = each

    def of(self, *regions: str, **fields: object) -> list[Offer]:
        """The offers of these regions that have these fields, such as `target="Rats"`."""
        return [each for region in regions for each in self._regions.get(region, ()) if _has(each, fields)]

    def first(self, *regions: str, **fields: object) -> Offer | None:
        return next(iter(self.of(*regions, **fields)), None)


def _has(offer: Mapping[str, object], fields: Mapping[str, object]) -> bool:
    return fields.items() <= offer.items()
