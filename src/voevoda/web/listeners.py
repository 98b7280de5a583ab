"""Where the server listens: on this computer alone, until the GM invites the players' phones."""

import asyncio
import os
import re
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from voevoda.core.errors import Illegal, Unreadable
from voevoda.storage.settings import SettingsFile
from voevoda.web import networks
from voevoda.web.networks import Network

LOOPBACK = "127.0.0.1"
PORT = 8642
_INVITATION_LASTS = 12 * 3600  # seconds: a restart during the evening lets the phones back in
_LOOK_EVERY = 10  # seconds


def listen(address: str, port: int) -> socket.socket:
    # TCP by name, or asyncio leaves Nagle on.
    listening = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":  # there this option would let a second server share the port
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listening.bind((address, port))
        listening.listen(512)
    except OSError:
        listening.close()
        raise
    listening.setblocking(False)
    return listening


async def accept(listening: socket.socket, protocol: Callable[[], asyncio.BaseProtocol]) -> None:
    """In place of asyncio's own server, which on Windows stops for good if a connection is reset as it is accepted.

    CPython knows it as gh-93821.
    """
    loop = asyncio.get_running_loop()
    with listening:
        while True:
            try:
                connection, _ = await loop.sock_accept(listening)
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await loop.connect_accepted_socket(protocol, connection)
            except OSError:
                await asyncio.sleep(0.02)  # the cause may last, as a shortage of files does


def public_address(typed: str) -> str:
    """As a browser sends it: in lower case, in Punycode, and without the scheme's own port."""
    if found := re.fullmatch(r"(https?)://([\w.-]+)(?::(\d{1,5}))?/?", typed.strip().lower()):
        scheme, host, port = found.groups()
        usual = {"http": "80", "https": "443"}[scheme]
        with suppress(UnicodeError):
            return f"{scheme}://{host.encode('idna').decode()}" + ("" if port in (None, usual) else f":{port}")
    raise Unreadable("serve.bad_public_url", value=typed)


class Listeners:
    def __init__(
        self,
        port: int,
        public_url: str | None = None,
        folder: Path | None = None,
        find_networks: Callable[[], list[Network]] = networks.present,
    ) -> None:
        """`folder` keeps the settings and the invitation. A `public_url` given here stands in for the saved one."""
        self.port = port
        self.settings = SettingsFile(folder)
        self.public_url = public_address(public_url) if public_url else self.settings.now.public_url
        self.networks: list[Network] = []
        self.protocol: Callable[[], asyncio.BaseProtocol] = asyncio.Protocol
        """What takes over a connection. The server puts its own here."""
        self.invited = False
        self._marker = folder and folder / "invited"
        self._find_networks = find_networks
        self._open: dict[str, asyncio.Task[None]] = {}

    @property
    def local_url(self) -> str:
        return self._url(LOOPBACK)

    @property
    def urls(self) -> dict[str, Network | None]:
        """Where other devices can reach the table, the likeliest first. The public address is on no network of ours."""
        public: dict[str, Network | None] = {self.public_url: None} if self.public_url else {}
        return public | {self._url(each.address): each for each in self.networks if each.address in self._open}

    @property
    def recently_invited(self) -> bool:
        marker = self._marker
        return marker is not None and marker.exists() and time.time() - marker.stat().st_mtime < _INVITATION_LASTS

    def is_ours(self, host: str) -> bool:
        """Any other name that leads here is another site's trick."""
        ours = {"localhost", LOOPBACK, "::1", *self._open, urlsplit(self.public_url or "//localhost").hostname}
        try:
            return urlsplit(f"//{host}").hostname in ours
        except ValueError:
            return False

    def is_chosen(self, network: Network) -> bool:
        """A VPN joins strangers' computers too, so none is opened unasked. Nor is any, behind a public address."""
        return self.settings.now.networks.get(network.adapter, network.kind == "home" and not self.public_url)

    def choose(self, adapter: str, wanted: bool) -> None:
        self.settings.change(networks=self.settings.now.networks | {adapter: wanted})
        self.invite()

    def set_public_url(self, typed: str) -> None:
        self.settings.change(public_url=public_address(typed) if typed.strip() else "")
        self.public_url = self.settings.now.public_url

    def invite(self) -> None:
        self.invited = True
        self.refresh()
        if self._marker is not None:
            with suppress(OSError):
                self._marker.touch()

    def open_at_start(self, *, lan: bool) -> None:
        """`--lan` asks for the home network by name, so it holds even behind a public address."""
        self.invited = lan or self.recently_invited
        for each in self._find_networks() if lan and self.public_url else ():
            self.settings.now.networks.setdefault(each.adapter, each.kind == "home")
        self.refresh()
        if lan and not self._open:
            raise Illegal("invite.no_network")

    def withdraw(self) -> None:
        self.invited = False
        self.refresh()
        if self._marker is not None:
            self._marker.unlink(missing_ok=True)

    def refresh(self) -> None:
        """Listen on each chosen network that is there now, and on no other."""
        self.networks = self._find_networks() if self.invited else []
        wanted = [each.address for each in self.networks if self.is_chosen(each)]
        for address in self._open.keys() - wanted:
            self._open.pop(address).cancel()
        for address in wanted:
            if address not in self._open:
                with suppress(OSError):  # an adapter that is unplugged may still list its last address
                    self._open[address] = asyncio.create_task(accept(listen(address, self.port), self.protocol))

    async def follow_the_networks(self) -> None:
        try:
            while True:
                await asyncio.sleep(_LOOK_EVERY)
                self.refresh()
        finally:
            self.invited = False
            self.refresh()

    def _url(self, address: str) -> str:
        return f"http://{address}:{self.port}"
