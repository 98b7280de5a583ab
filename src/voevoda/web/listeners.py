"""Where the server listens: on this computer alone, until the GM invites the players' phones."""

import asyncio
import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from voevoda.core.errors import Illegal

_INVITATION_LASTS = 12 * 3600  # seconds: a restart during the evening lets the phones back in


def lan_addresses() -> list[str]:
    """Read from the interfaces, with the likeliest home network first. Nothing is contacted."""
    import ifaddr

    found = [
        ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)
    ]
    usable = [
        str(address)
        for address in found
        if address.is_private and not address.is_loopback and not address.is_link_local
    ]
    return sorted(
        set(usable), key=lambda address: (not address.startswith("192.168."), address.startswith("172."), address)
    )


def listen(address: str, port: int) -> socket.socket:
    door = socket.socket(
        socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP
    )  # TCP by name, or asyncio leaves Nagle on
    try:
        if os.name != "nt":  # there this option would let a second server share the port
            door.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        door.bind((address, port))
        door.listen(512)
    except OSError:
        door.close()
        raise
    return door


class _SideServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is the main server's


class Listeners:
    def __init__(
        self,
        port: int,
        public_url: str | None = None,
        marker: Path | None = None,
        addresses: Callable[[], list[str]] = lan_addresses,
    ) -> None:
        self.port = port
        self.public_url = public_url and public_url.rstrip("/")
        self.config: uvicorn.Config | None = None
        self._marker = marker
        self._addresses = addresses
        self._open: dict[str, tuple[uvicorn.Server, asyncio.Task[None]]] = {}

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def urls(self) -> list[str]:
        """Where other devices can reach the table."""
        return [*filter(None, [self.public_url]), *(f"http://{address}:{self.port}" for address in self._open)]

    @property
    def on_lan(self) -> bool:
        return bool(self._open)

    @property
    def recently_invited(self) -> bool:
        marker = self._marker
        return marker is not None and marker.exists() and time.time() - marker.stat().st_mtime < _INVITATION_LASTS

    def is_ours(self, host: str) -> bool:
        """Any other name that leads here is another site's trick."""
        ours = {"localhost", "127.0.0.1", "::1", *self._open, urlsplit(self.public_url or "//localhost").hostname}
        try:
            return urlsplit(f"//{host}").hostname in ours
        except ValueError:
            return False

    def open(self) -> None:
        assert self.config is not None
        for address in self._addresses():
            if address not in self._open:
                with suppress(OSError):
                    door, server = listen(address, self.port), _SideServer(self.config)
                    self._open[address] = server, asyncio.create_task(server.serve([door]))
        if not self._open:
            raise Illegal("web.no_network")

    def invite(self) -> None:
        self.open()
        if self._marker is not None:
            with suppress(OSError):
                self._marker.touch()

    def withdraw(self) -> None:
        if self._marker is not None:
            self._marker.unlink(missing_ok=True)
        self._close()

    async def shut(self) -> None:
        await asyncio.gather(*self._close())

    def _close(self) -> list[asyncio.Task[None]]:
        closing, self._open = self._open.values(), {}
        for server, _ in closing:
            server.should_exit = True
        return [task for _, task in closing]
