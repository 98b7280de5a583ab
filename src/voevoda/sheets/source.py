"""Bytes into text, and YAML into plain data that remembers its lines."""

import re
from os.path import isdir  # unlike `Path.is_dir`, it never raises
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from voevoda.core import limits
from voevoda.core.errors import ScenarioError
from voevoda.core.messages import Message, message
from voevoda.sheets.values import Problem

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = (*_UNICODE, "cp1251", "cp1252", "cp866", "koi8-r", "mac-cyrillic", "mac-roman")
_BETWEEN_VALUES = (",", ":", "\n")
_FENCE = re.compile(r"^```\w*(?=[ \r]*$)", re.MULTILINE)  # copied along with a block of code; its line stays, empty


class Block(dict[str, object]):
    """A mapping, with the line of each key."""

    lines: dict[object, int]


class Items(list[object]):
    """A list, with the line of each item."""

    lines: dict[object, int]


class BadYaml(Problem):
    line: int | None = None

    def on(self, line: int) -> "BadYaml":
        self.line = line
        return self


def read_bytes(file: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with file.open("rb") as opened:
            data = opened.read(most + 1)
    except (OSError, ValueError) as error:
        kind = "scenario.no_file" if isinstance(error, FileNotFoundError) else "scenario.cannot_read"
        raise ScenarioError("scenario.is_folder" if isdir(file) else kind, file=str(file)) from error  # noqa: PTH112
    vet_size(data, str(file), most)
    return data


def vet_size(data: str | bytes, file: str, most: int = limits.FILE_BYTES) -> None:
    if len(data) > most:
        raise ScenarioError("scenario.too_large", file=file, megabytes=most // 1_000_000)


def decode(data: bytes) -> str:
    """Text as Notepad or Excel saved it."""
    return data.decode(_encoding(data), "replace")


def guessed_encoding(data: bytes) -> list[Message]:
    """A note for the user, unless it is Unicode: a few names are too little to be sure of a code page by."""
    found = _encoding(data)
    return [] if data.isascii() or found.lower().startswith("utf") else [message("scenario.encoding", encoding=found)]


def _encoding(data: bytes) -> str:
    import chardet  # slow to import, and a saved game is resumed without it

    if (found := chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]) is None:
        raise Problem("value.not_text")
    return found


def parse_yaml(source: str) -> object:
    """Every single value comes back as text, so `no`, `007` and `1-6` are never taken for something else."""
    source = source.replace("\xa0", " ")  # pasted from a page or a chat, it looks like a space and is meant as one
    source = _FENCE.sub("", source)
    if sum(map(source.count, _BETWEEN_VALUES)) > limits.VALUES:  # the parser would take a minute to find that out
        raise BadYaml("value.too_many_values", most=limits.VALUES)
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = limits.NESTING + 1
    try:
        root = yaml.compose(source)
    except MaxDepthExceededError as error:
        raise BadYaml("value.too_deep", most=limits.NESTING).on(error.problem_mark.line + 1) from None
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        unclosed = error.context_mark is not None and "flow" in (error.context or "")
        line = (error.context_mark if unclosed or "scanning" in (error.context or "") else mark) or mark
        lines = source.splitlines()
        tabbed = mark.line < len(lines) and "\t" in lines[mark.line]
        kind = "value.yaml_tab" if tabbed else "value.yaml_brackets" if unclosed else "value.yaml_syntax"
        raise BadYaml(kind).on((mark if tabbed else line).line + 1) from None
    except (YAMLError, ValueError, AssertionError):
        raise BadYaml("value.not_text") from None
    return None if root is None else _Unpacker().unpack(root, 0)


class _Unpacker:
    def __init__(self) -> None:
        self.values = 0  # counted as aliases unfold, since a few lines of them can stand for billions

    def unpack(self, node: Node, depth: int) -> object:
        self.values += 1
        if self.values > limits.VALUES:
            raise BadYaml("value.too_many_values", most=limits.VALUES)
        if depth > limits.NESTING:
            raise BadYaml("value.too_deep", most=limits.NESTING).on(_line(node))
        if isinstance(node, ScalarNode):
            return None if str(node.tag).endswith(":null") else node.value
        if isinstance(node, MappingNode):
            return self._block(node, depth)
        items = Items(self.unpack(each, depth + 1) for each in node.value)
        items.lines = {position: _line(each) for position, each in enumerate(node.value)}
        return items

    def _block(self, node: MappingNode, depth: int) -> Block:
        block, own = Block(), set()
        block.lines = {}
        for key_node, value_node in node.value:
            key, value = key_node.value, self.unpack(value_node, depth + 1)
            if not isinstance(key_node, ScalarNode):
                raise BadYaml("value.yaml_syntax").on(_line(key_node))
            if key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    if not isinstance(merged, Block):
                        raise BadYaml("value.yaml_syntax").on(_line(key_node))
                    block.update(merged | block)
                    block.lines = merged.lines | block.lines
            elif key in own:
                raise BadYaml("value.key_twice", key=key).on(_line(key_node))
            else:
                own.add(key)
                block[key], block.lines[key] = value, _line(key_node)
        return block


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1
