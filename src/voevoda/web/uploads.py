"""A request's body that is too large to hold in the server's memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import Request

from voevoda.storage.files import blaming


@asynccontextmanager
async def uploaded(request: Request) -> AsyncIterator[Path]:
    with TemporaryDirectory() as folder:
        with blaming(file := Path(folder, "upload")), file.open("wb") as opened:
            async for chunk in request.stream():
                opened.write(chunk)
        yield file
