"""S28: the form of a table's own check.

It is a preset, or dice that each count, or dice that are added up. Each of the last two has fields of its own, such as
`total_dice`, so that trying another choice loses nothing.
"""

from collections.abc import Iterator

from voevoda.core.messages import Facts
from voevoda.games.building import Field
from voevoda.games.skirmish.cells import sum_in
from voevoda.games.skirmish.rules.formula import PRESETS, Formula
from voevoda.games.skirmish.sheets.check import MOST_BANDS, in_full, read_check
from voevoda.locale import text
from voevoda.sheets.values import Problem

USUAL = "reconstruction"
_KEYS = {
    "count": ("dice", "sides", "keep", "success_on", "complication_on", "add"),
    "total": ("dice", "sides", "keep", "add", "complication_on", "every"),
}
_SAMPLES = {"count": PRESETS["pool"], "total": PRESETS["2d6"]}
_SUMS = ("dice", "success_on", "add")
_BAND = ("from", "successes", "complications")
_CHOICE = Field("check", "choice", (*PRESETS, *_KEYS), lambda way, lang: text(f"builder.way_{way}", lang))


def fields(typed: Facts) -> Iterator[Field]:
    yield _CHOICE
    way = typed.get("check", USUAL)
    for key in _KEYS.get(way, ()):
        yield Field(f"{way}_{key}", "text" if key in _SUMS else "number", label=f"check_{key}")
    for row in range(min(MOST_BANDS, max(_bands(typed), default=-1) + 2)) if way == "total" else ():
        for key in _BAND:  # the last row is empty, for one more
            first = key == "from"
            yield Field(f"band_{row}_{key}", "short" if first else "number", label=f"band_{key}", starts_row=first)


def to_fields(check: str | Facts, lang: str) -> Facts:
    if isinstance(check, str):
        return {"check": check}
    way = "total" if "bands" in check else "count"
    typed = {
        f"{way}_{key}": sum_in(lang, check[key]) if key in _SUMS else check[key] for key in _KEYS[way] if key in check
    }
    for row, band in enumerate(check.get("bands", ())):
        typed |= {f"band_{row}_{key}": band.get(key, None if key == "from" else 0) for key in _BAND}
    return typed | {"check": way}


def to_data(typed: Facts) -> str | Facts:
    if (way := typed.get("check", USUAL)) not in _KEYS:
        return str(way)
    said = {key: typed[name] for key in _KEYS[way] if _is_filled(typed.get(name := f"{way}_{key}"))}
    return said | ({"bands": list(_bands(typed).values())} if way == "total" else {})


def prefill(typed: Facts, lang: str) -> None:
    """A way that is chosen for the first time begins as the preset most like it."""
    if (way := typed.get("check")) in _SAMPLES and f"{way}_dice" not in typed:
        typed |= to_fields(in_full(_SAMPLES[way]), lang)


def read(typed: Facts) -> Formula | None:
    """A `Problem` leads to the form's own field."""
    try:
        return read_check(to_data(typed))
    except Problem as problem:
        way, facts = typed["check"], problem.facts
        match problem.path:
            case ("bands", int(place), *rest):
                raise Problem(problem.kind, **facts).at(
                    f"band_{list(_bands(typed))[place]}_{[*rest, 'from'][0]}"
                ) from None
            case (key, *_):
                raise Problem(problem.kind, **facts).at(f"{way}_{key}") from None
        lacking = f"{way}_{facts.get('field', 'success_on')}" if "field" in facts or way == "count" else "band_0_from"
        raise Problem("builder.fault_missing").at(lacking if way in _KEYS else "check") from None


def _bands(typed: Facts) -> dict[int, Facts]:
    """Those that are filled in, by their rows."""
    rows = {
        row: {key: said for key in _BAND if _is_filled(said := typed.get(f"band_{row}_{key}"))}
        for row in range(MOST_BANDS)
    }
    return {row: band for row, band in rows.items() if band}


def _is_filled(value: object) -> bool:
    return value is not None and bool(str(value).strip())
