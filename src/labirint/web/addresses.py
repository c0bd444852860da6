"""The addresses at which phones in the same home may reach this machine."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Interface
from pathlib import Path

import ifaddr

# Adapters of VPNs, containers and virtual machines, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(?:u?tun|tap|wg|awg|ppp|ipsec|zt|docker|podman|br-|bridge|veth|virbr|lx[cd]|vmnet|vboxnet)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|warp|virtualbox|vmware|hyper-v",
    re.I,
)
# A tunnel's network has room for its two ends and no more.
_LONGEST_PREFIX = 29
_CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")


def home_network_hosts() -> list[str]:
    """The likeliest first. Under a VPN the way to the internet is not the way to the next room."""
    routed = _routed_host()
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for address in (one for one in adapter.ips if one.is_IPv4):
            own = IPv4Interface((address.ip, address.network_prefix))
            host = str(own.ip)
            if own.is_loopback or own.is_link_local or _VIRTUAL.search(adapter.nice_name):
                continue
            is_tunnel = own.network.prefixlen > _LONGEST_PREFIX
            ranks[host] = (is_tunnel, not own.is_private, not host.startswith("192.168."), host != routed)
    return sorted(ranks, key=ranks.__getitem__) or ([routed] if routed else [])


def is_in_container() -> bool:
    """There, the machine's own addresses mean nothing to anyone outside."""
    return any(Path(mark).exists() for mark in _CONTAINER_MARKS)


def _routed_host() -> str | None:
    """Connecting a UDP socket picks a route and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None
