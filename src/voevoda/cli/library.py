"""The library, and spreadsheets into it and out of it."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from voevoda.cli.app import Json, command, lang, print_json, subcommands, words
from voevoda.core.errors import ScenarioError, StorageError, Unreadable
from voevoda.core.names import quote
from voevoda.locale import say

if TYPE_CHECKING:
    from voevoda.library import Entry
    from voevoda.rosters import Kind, Roster

_PREVIEWED = 30
group = subcommands("library", __name__)


@command(group)
def search(
    query: Annotated[list[str] | None, typer.Argument()] = None,
    kind: str | None = None,
    deleted: Annotated[bool, typer.Option("--deleted")] = False,
    as_json: Json = False,
) -> None:
    from voevoda import library
    from voevoda.storage.store import Store

    found = library.search(Store.at_home(), " ".join(query or ()), _kind(kind), lang(), limit=None, deleted=deleted)
    if as_json:
        print_json([{"kind": each.kind, "starter": each.starter, "sheet": each.sheet} for each in found])
        return
    for entry in found:
        print(_line(entry, words("library.starter") if entry.starter else ""))
    if not found:
        print(words("library.nothing_found"))
    elif any(entry.starter for entry in found):
        print("\n" + words("library.starter_about"))


@command(group, "import")
def import_(
    file: str,
    role: str | None = None,
    skip: Annotated[list[str] | None, typer.Option()] = None,
    yes: Annotated[bool, typer.Option("--yes")] = False,
    as_json: Json = False,
) -> None:
    from voevoda import library
    from voevoda.storage.store import Store

    store = Store.at_home()
    roster = read_roster(file, skip or [], role=_kind(role, ("hero", "foe")), armoury=library.armoury(store))
    outcomes = library.save_all(store, roster.items) if yes else library.outcomes(store, roster.items)
    counts = {each: Counter(outcomes)[each] for each in ("new", "replaces", "same")}
    notes = [say(note, lang()) for note in roster.notes]
    if as_json:
        print_json({"saved": yes, **counts, "notes": notes, "roster": roster.normal_form()})
        return
    for item, outcome in zip(roster.items[:_PREVIEWED], outcomes, strict=False):
        print(_line(library.Entry("", item.kind, item.sheet.normal_form()), words(f"library.outcome_{outcome}")))
    if len(outcomes) > _PREVIEWED:
        print(words("library.and_more", count=len(outcomes) - _PREVIEWED))
    print("", *notes, words("library.counts", **counts), sep="\n")
    if not yes and sys.stdin.isatty() and (yes := _agreed()):
        library.save_all(store, roster.items)
    print(words("library.imported" if yes else "library.only_previewed"))


@command(group)
def export(
    file: Path,
    query: Annotated[list[str] | None, typer.Argument()] = None,
    kind: str | None = None,
    starter: Annotated[bool, typer.Option("--starter")] = False,
) -> None:
    from voevoda import library
    from voevoda.rosters import writing
    from voevoda.storage.store import Store

    if (form := file.suffix.lower()[1:]) not in ("csv", "xlsx"):
        raise Unreadable("library.export_format", file=str(file))
    found = library.search(Store.at_home(), " ".join(query or ()), _kind(kind), lang(), limit=None)
    if not (sheets := [(each.kind, each.sheet) for each in found if each.starter == starter]):
        raise StorageError("library.nothing_to_export")
    data = writing.write(sheets, cast(writing.Format, form), lang())
    try:
        with file.open("xb") as opened:
            opened.write(data)
    except OSError as error:
        why = "games.file_exists" if isinstance(error, FileExistsError) else "games.cannot_write"
        raise StorageError(why, file=str(file)) from error
    print(words("library.exported", count=len(sheets), file=str(file)))


@command(group)
def delete(name: str, kind: str | None = None) -> None:
    from voevoda import library
    from voevoda.storage.store import Store

    store = Store.at_home()
    library.delete(store, entry := library.named(store, name, _kind(kind), lang()))
    print(words("library.deleted_command", name=entry.title(lang()), quoted=quote(entry.title(lang()))))


@command(group)
def undelete(name: str, kind: str | None = None) -> None:
    from voevoda import library
    from voevoda.storage.store import Store

    store = Store.at_home()
    entry = library.restore(store, library.named(store, name, _kind(kind), lang(), deleted=True))
    print(words("library.restored", name=entry.title(lang())))


def read_roster(file: str, skip: list[str], **options: Any) -> "Roster":
    """A file, or standard input for `-`."""
    from voevoda import rosters
    from voevoda.rosters.grid import FILE_BYTES
    from voevoda.sheets.source import read_bytes

    data = sys.stdin.buffer.read(FILE_BYTES + 1) if file == "-" else read_bytes(Path(file), FILE_BYTES)
    try:
        return rosters.read(data, "" if file == "-" else file, skip=skip, **options)
    except ScenarioError as error:
        if error.facts.get("unknown"):
            error.facts["usage"] = "library.how_to_skip"
        raise


def _kind(typed: str | None, among: "tuple[Kind, ...] | None" = None) -> "Kind | None":
    from voevoda.rosters import KINDS, headings

    if typed is None:
        return None
    for kind in among or KINDS:
        if headings.is_word(f"word_{kind}", typed):
            return kind
    raise Unreadable("library.no_such_kind", value=typed, among=list(among or KINDS))


def _line(entry: "Entry", mark: str) -> str:
    facts = {"name": entry.title(lang()), "what": words(f"library.kind_{entry.kind}"), "mark": mark}
    return words("library.line", summary=entry.summary(lang()), **facts)


def _agreed() -> bool:
    from voevoda.locale import meaning

    try:
        answer = input(words("library.ask") + " ")
    except EOFError:
        return False
    return meaning("value", answer, ("yes",)) is not None or answer.strip().lower() == words("library.yes_letter")
