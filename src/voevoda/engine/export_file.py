"""An export as JSON, an entry to a line. A long war's is larger than memory should hold, so entries stay as bytes."""

import json
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec import Raw

from voevoda.core import limits
from voevoda.core.errors import StorageError
from voevoda.core.messages import Facts
from voevoda.storage.schema import FORMAT

_LISTS = ("missions", "games", "entries")
_CONSOLES = ("cp866", "cp437", "cp850", "cp852", "cp1251", "cp1252")


class _Numbered(msgspec.Struct):
    number: int
    kind: str
    line: str


def write(packed: Facts) -> str:
    """Whatever this writes, `read` reads."""
    data = b"".join(_pieces({"voevoda": FORMAT, **packed}, b"")) + b"\n"
    if len(data) > limits.EXPORT_BYTES:
        raise StorageError("store.too_long_to_export", megabytes=limits.EXPORT_BYTES // 1_000_000)
    return data.decode()


def read(data: bytes, file: str) -> Facts:
    """Plain data, except that each of a game's `entries` is left for the caller to `decode`."""
    try:
        fields = msgspec.json.decode(_in_utf8(data, file), type=dict[str, Raw])
        found = msgspec.json.decode(fields["voevoda"], type=int)
    except (ValueError, KeyError, RecursionError):
        raise StorageError("store.not_an_export", file=file) from None
    if found > FORMAT:
        raise StorageError("store.newer", file=file, found=found, known=FORMAT)
    try:
        return _decoded(fields, file)
    except (ValueError, RecursionError):
        raise StorageError("store.damaged_export", file=file) from None


def decode(piece: Raw | bytes, file: str) -> object:
    """In memory, a value can take fifty times its size in the file."""
    if (data := bytes(piece)).count(b",") > limits.EXPORT_VALUES:
        raise StorageError("store.export_too_large", file=file, most=limits.EXPORT_VALUES)
    return msgspec.json.decode(data)


def _in_utf8(data: bytes, file: str) -> bytes:
    if (encoding := json.detect_encoding(data)) == "utf-8":
        return data
    text = data.decode(encoding)
    # Windows PowerShell reads `export > file` in the console's code page. Only such text turns back into UTF-8.
    for page in () if text.isascii() else _CONSOLES:
        with suppress(UnicodeError):
            text.encode(page).decode()
            raise StorageError("store.garbled_export", file=file)
    return text.encode()


def _decoded(fields: dict[str, Raw], file: str) -> Facts:
    packed: Facts = {}
    for key, value in fields.items():
        if key == "entries":
            msgspec.json.decode(value, type=list[_Numbered])  # stops at the first that is no entry at all
            packed[key] = msgspec.json.decode(value, type=list[Raw])
        elif key == "games":
            packed[key] = [_decoded(each, file) for each in msgspec.json.decode(value, type=list[dict[str, Raw]])]
        else:
            packed[key] = decode(value, file)
    return packed


def _pieces(packed: Facts, margin: bytes) -> Iterator[bytes]:
    for position, key in enumerate(sorted(packed, key=lambda key: key == "entries")):
        yield b'%s\n%s "%s": ' % (b"," if position else b"{", margin, key.encode())
        if key not in _LISTS or not packed[key]:
            yield msgspec.json.encode(packed[key])
            continue
        for place, item in enumerate(packed[key]):
            yield b"%s\n%s  " % (b"," if place else b"[", margin)
            yield from _pieces(item, margin + b"  ") if key == "games" else [msgspec.json.encode(item)]
        yield b"\n%s ]" % margin
    yield b"\n%s}" % margin
