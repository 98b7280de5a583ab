"""What may be done next. The games list it, with every legal choice; a screen only draws it, and knows no game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from voevoda.core.messages import Message
from voevoda.core.names import quote

BlankKind: TypeAlias = Literal["one", "several", "flag", "number", "words"]
Label: TypeAlias = Message | str
"""A message, or a name, which is shown as it is."""


class Option(TypedDict):
    text: str
    """As it is written in the command."""
    label: Label
    most: NotRequired[int]
    """It stands for this many like things. To take fewer, write the number and a space ahead of `text`."""


class Blank(TypedDict):
    """A part of a command that a person fills in. A required one with a single option needs no asking."""

    name: str
    kind: BlankKind
    """`one` or `several` of the options; a `flag`, which is its one option or nothing; a `number`; free `words`."""
    label: Label
    before: str
    """The keyword that goes ahead of the answer, such as `with`."""
    options: list[Option]
    least: int
    most: int
    default: str
    required: bool


class Offer(TypedDict):
    action: str
    command: str
    """Ready to send, unless `unfinished`. The answers to the `blanks` follow it: see `filled`."""
    by: str | None
    """The hero or side whose player may do it. The GM always may."""
    subject: str | None
    target: str | None
    cost: int
    hint: Message | None
    unfinished: bool
    label: Label
    """What its button says."""
    blanks: list[Blank]
    main: bool
    """The move that the table most likely wants. A seat has at most one."""
    quick: NotRequired[str]
    """What a screen sends in place of `command`, to spare a tap: a turn with nothing left in it then ends by itself."""
    full_label: NotRequired[Label]
    """For a button with no heading above it, where `label` says too little."""
    opens: list[str]
    """If not empty, it sends nothing, and leads to the further offers of `System.menu` for this path."""


def offer(
    action: str,
    command: str,
    by: str | None = None,
    subject: str | None = None,
    target: str | None = None,
    cost: int = 0,
    hint: Message | None = None,
    *,
    unfinished: bool = False,
    label: Label = "",
    blanks: Sequence[Blank] = (),
    opens: Sequence[str] = (),
) -> Offer:
    return {
        "action": action,
        "command": command,
        "by": by,
        "subject": subject,
        "target": target,
        "cost": cost,
        "hint": hint,
        "unfinished": unfinished or bool(opens) or any(each["required"] for each in blanks),
        "label": label or command,
        "blanks": list(blanks),
        "main": False,
        "opens": list(opens),
    }


def blank(
    name: str,
    kind: BlankKind,
    label: Label,
    options: Iterable[Option] = (),
    *,
    before: str = "",
    least: int = 0,
    most: int = 0,
    default: str = "",
    required: bool = True,
) -> Blank:
    return {
        "name": name,
        "kind": kind,
        "label": label,
        "before": before,
        "options": list(options),
        "least": least,
        "most": most,
        "default": default,
        "required": required and kind != "flag",
    }


def named(names: Iterable[str]) -> list[Option]:
    return [{"text": quote(name), "label": name} for name in names]


def filled(chosen: Offer, answers: Mapping[str, str]) -> str:
    """The whole command. An answer is an option's `text`, several joined by commas, a number, or words as typed."""
    pieces = [chosen["command"]]
    for each in chosen["blanks"]:
        only = each["options"][0]["text"] if each["required"] and len(each["options"]) == 1 else ""
        if answer := answers.get(each["name"], each["default"] or only).strip():
            pieces += [each["before"], quote(answer) if each["kind"] == "words" else answer]
    return " ".join(filter(None, pieces))


def questions(chosen: Offer) -> list[Blank]:
    """The blanks that leave a person something to decide."""
    return [each for each in chosen["blanks"] if not is_settled(each)]


def is_settled(asked: Blank) -> bool:
    """Whether there is only one way to fill it."""
    return asked["required"] and len(asked["options"]) == 1 and asked["options"][0].get("most", 1) == 1
