"""What all commands share: the language, help, output, and how a refusal ends the program.

Add a command with `@command()`, or `@command(group)` for one under `group = subcommands("odds", __name__)`. Its
help is in the catalogue named after its module: `about_<command>`, and `option_<parameter>` for each parameter,
or `option_<command>_<parameter>` where commands differ. Options that many commands share are in `cli.toml`.
"""

import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated, Any, TypeAlias, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup

from voevoda import cli
from voevoda.core.errors import Unreadable, VoevodaError
from voevoda.core.names import nearest
from voevoda.locale import LANGUAGES, say, system_language, text
from voevoda.locale.catalogue import template

F = TypeVar("F", bound=Callable[..., object])
Json: TypeAlias = Annotated[bool, typer.Option("--json")]
Seed: TypeAlias = Annotated[int | None, typer.Option("--seed")]

_language: ContextVar[str] = ContextVar("language", default="en")
_areas: dict[str, str] = {}  # the catalogue of each group of commands


def lang() -> str:
    return _language.get()


def words(kind: str, /, **facts: object) -> str:
    return text(kind, lang(), **facts)


def print_json(value: object, *, indent: int | None = None) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=indent), flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column is set left and the figures right. A column with no heading holds bars, and is set left too."""
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="right" if column and heading else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1_000)
    with console.capture() as drawn:
        console.print(table)
    print(*map(str.rstrip, drawn.get().splitlines()), sep="\n")


def bar(share: float, width: int = 20) -> str:
    """In blocks, if the console has them."""
    ink = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
    return ink * round(width * share)


def _describe(ctx: Any, parameter: Any) -> str:
    area = _area(ctx.command)
    keys = (f"{area}.option_{ctx.command.name}_", f"{area}.option_", "cli.option_")
    return words(next((key for key in keys if template(key + parameter.name, "en")), keys[-1]) + parameter.name)


def _area(command: Any) -> str:
    if isinstance(command, TyperGroup):
        return _areas.get(command.name or "", "cli")
    return str(command.callback.__module__.rpartition(".")[2])


def _about(command: Any) -> str:
    return words(f"{_area(command)}.about_{command.name}")


def _spelling(parameter: Any) -> str:
    return str(parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.name.upper())


class _Help:
    """Help in the user's language, which Typer's own cannot give."""

    def format_help(self: Any, ctx: Any, formatter: Any) -> None:
        commands = getattr(self, "commands", {})
        arguments = [_spelling(each) for each in self.params if not each.opts[0].startswith("-")]
        pieces = [words("cli.a_command")] if commands else arguments
        formatter.write_usage(ctx.command_path, " ".join([*pieces, words("cli.options")]), words("cli.usage") + " ")
        formatter.write_paragraph()
        formatter.write_text(_about(self))
        rows = [(name, _about(commands[name])) for name in sorted(commands)]
        rows += [(_spelling(each), _describe(ctx, each)) for each in self.params]
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_dl([*rows, ("--lang", words("cli.option_lang", languages=LANGUAGES))])


class _Command(_Help, TyperCommand):
    pass


class _Group(_Help, TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise Unreadable("cli.no_command", word=args[0], hint=nearest(args[0], self.commands))
        return super().resolve_command(ctx, args)


app = typer.Typer(name="voevoda", cls=_Group, add_completion=False, pretty_exceptions_enable=False)


def command(group: typer.Typer = app, name: str | None = None) -> Callable[[F], F]:
    def register(function: F) -> F:
        return group.command(name or function.__name__, cls=_Command)(function)

    return register


def subcommands(name: str, module: str) -> typer.Typer:
    _areas[name] = module.rpartition(".")[2]
    app.add_typer(group := typer.Typer(name=name, cls=_Group))
    return group


def with_all_commands() -> typer.Typer:
    for module in iter_modules(cli.__path__):
        if not module.ispkg:
            import_module(f"{cli.__name__}.{module.name}")
    return app


def run(arguments: list[str]) -> int:
    _prepare_streams()
    try:
        _language.set(system_language())
        arguments = _take_language(arguments)
        return int(with_all_commands()(arguments, prog_name="voevoda", standalone_mode=False) or 0)
    except VoevodaError as error:
        return _refuse(say(error, lang()), arguments, 1)
    except typer.TyperException as error:
        return _refuse(_misuse(error), arguments, 2)
    except (KeyboardInterrupt, typer.Abort):
        return 130


def _refuse(why: str, arguments: list[str], code: int) -> int:
    if "--json" in arguments:
        print_json({"ok": False, "error": why})
    print(why, file=sys.stderr)
    return code


def _misuse(error: Any) -> str:
    ctx, parameter, option = (getattr(error, each, None) for each in ("ctx", "param", "option_name"))
    if parameter is not None and ctx is not None:
        kind = "cli.bad_value" if error.message else "cli.missing"
        return words(kind, option=_spelling(parameter), about=_describe(ctx, parameter))
    if option is not None and hasattr(error, "possibilities"):
        return say(Unreadable("cli.no_option", option=option, hint=next(iter(error.possibilities or ()), None)), lang())
    if option is not None:
        return words("cli.needs_value", option=option)
    return words("cli.misuse") + ("\n\n" + ctx.get_help() if ctx else "")


def _take_language(arguments: list[str]) -> list[str]:
    """`--lang` may stand anywhere, and is read first, since even a refusal of the other words needs it."""
    rest, given = [], iter(arguments)
    for argument in given:
        name, equals, value = argument.partition("=")
        if name != "--lang":
            rest.append(argument)
        elif (value := (value if equals else next(given, "")).lower()) in LANGUAGES:
            _language.set(value)
        else:
            raise Unreadable("cli.no_language", value=value, languages=LANGUAGES)
    return rest


def _prepare_streams() -> None:
    """Pipes speak UTF-8 everywhere. A console keeps its own encoding, and never fails on a letter that it lacks."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            piped = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else piped, errors="replace")
