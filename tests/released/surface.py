"""What others may rely on, as lines that can be compared from one release to the next."""

import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

import typer
from limits.routes import fields, routes

import voevoda
from voevoda.cli.app import with_all_commands

PROMISES = Path(__file__).with_name("promises.txt")
PACKAGES = ("voevoda", "voevoda.lab", "voevoda.odds")
# The rest of a game serves our own screens.
OF_A_GAME = ("name", "outcome", "players", "send", "view", "menu", "calls", "log", "close")
LINKS = ("GET /s/{token}/", "GET /s/{token}/games/{game}", "GET /s/{token}/campaigns/{campaign}")


def surface():
    return {*python_api(), *flags(), *http()}


def python_api():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            thing, whole = getattr(package, name), f"python {package.__name__}.{name}"
            yield from parameters(whole, thing)
            if inspect.isclass(thing):
                for member in members(thing):
                    yield from parameters(f"{whole}.{member}", getattr(thing, member, None))


def members(kind):
    if kind is voevoda.Game:
        return OF_A_GAME
    named = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    return [name for name in (*named, *vars(kind)) if not name.startswith("_")]


def parameters(name, thing):
    """With its place, if it can be given by place; and once more if it can be left out."""
    yield name
    if inspect.isfunction(thing):
        for place, each in enumerate(
            each for each in inspect.signature(thing).parameters.values() if each.name != "self"
        ):
            said = f"{name}({each.name})" + ("" if each.kind is each.KEYWORD_ONLY else f" at {place}")
            yield from [said] if each.default is each.empty else [said, f"{said} optional"]


def flags():
    def of(name, command):
        yield name
        for place, each in enumerate(command.params):
            spellings = [option for option in (*each.opts, *each.secondary_opts) if option.startswith("-")]
            yield from (f"{name} {spelling}" for spelling in spellings or [f"argument {place + 1}"])
        for word, under in getattr(command, "commands", {}).items():
            yield from of(f"{name} {word}", under)

    return of("command voevoda", typer.main.get_command(with_all_commands()))


def http():
    for name, route in routes().items():
        if name in LINKS or " /api/" in name:  # the other routes belong to the pages
            yield f"route {name}"
        if " /api/" in name:
            yield from (
                f"route {name} takes {each}"
                for each in fields(route.dependant.query_params + route.dependant.body_params)
            )


def standing(game):
    """Where a game stands, in terms that no later rule may change."""
    view, log = game.view(), game.log()
    return {key: view[key] for key in ("game", "round", "day", "window", "outcome") if key in view} | {
        "acting": view.get("turn") and view["turn"]["actor"],
        "orders": sum(len(side["orders"]) for side in view.get("sides", {}).values()),
        "players": game.players,
        "entries": len(log),
        "undone": sum(entry.undone for entry in log),
    }
