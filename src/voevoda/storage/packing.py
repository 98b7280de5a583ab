"""A very large state or patch is kept compressed. Every table waits while one is written, so it must be small."""

import zlib

_FROM = 1_000_000  # characters


def packed(text: str) -> str | bytes:
    return text if len(text) < _FROM else zlib.compress(text.encode(), 1)


def unpacked(kept: str | bytes) -> str:
    try:
        return kept if isinstance(kept, str) else zlib.decompress(kept).decode()
    except zlib.error as error:
        raise ValueError("a damaged value") from error
