"""The networks that this computer is on, told apart by their adapters alone. Nothing is contacted to find out."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, TypeAlias, get_args

import ifaddr

Kind: TypeAlias = Literal["home", "friends", "other", "virtual"]
"""Wi-Fi or a cable; a VPN that friends play over; any other VPN, or the open internet; this computer's own machines."""

_FRIENDS = re.compile(r"radmin|hamachi|tailscale|zerotier|^(ham\d|zt|feth)", re.IGNORECASE)
_FRIENDS_RANGES = [IPv4Network(each) for each in ("25.0.0.0/8", "26.0.0.0/8", "100.64.0.0/10")]
_TUNNELS = re.compile(
    r"vpn|wireguard|wintun|tunnel|tap-|anyconnect|fortinet|pangp|warp|amnezia|outline|nordlynx|mullvad|proton|"
    r"^(u?tun|tap|a?wg|ppp|ipsec|cscotun)",
    re.IGNORECASE,
)
_MACHINES = re.compile(
    r"virtualbox|vmware|hyper-v|vethernet|docker|parallels|\bwsl|loopback|"
    r"^(vboxnet|vmnet|virbr|br-|veth|bridge\d|lx[cd]br|podman|cni|vnic)",
    re.IGNORECASE,
)
_OF_MACHINES = [IPv4Address("192.168.56.1"), IPv4Address("172.17.0.1")]  # VirtualBox's and Docker's, however named


@dataclass(frozen=True, slots=True)
class Network:
    address: str
    adapter: str
    kind: Kind = "home"


def present() -> list[Network]:
    """The likeliest to reach the players' phones comes first."""
    found = [
        Network(each.ip, adapter.nice_name, kind_of(address, adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((address := IPv4Address(each.ip)).is_loopback or address.is_link_local or address.is_unspecified)
    ]
    # An address that ends in .1 is a router's: this computer has made that network, and seldom for phones.
    return sorted(found, key=lambda each: (get_args(Kind).index(each.kind), each.address.endswith(".1")))


def kind_of(address: IPv4Address, adapter: str) -> Kind:
    if _FRIENDS.search(adapter) or any(address in each for each in _FRIENDS_RANGES):
        return "friends"
    if _MACHINES.search(adapter) or address in _OF_MACHINES:
        return "virtual"
    return "home" if address.is_private and not _TUNNELS.search(adapter) else "other"
