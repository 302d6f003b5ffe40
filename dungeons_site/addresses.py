"""The names under which this machine can be reached."""

import ipaddress
import socket

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def on_network() -> list[str]:
    """This machine's own IPv4 addresses, as its network cards report them, the likeliest first."""
    found = (ip.ip for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str))
    usable = (ip for ip in found if not is_loopback(ip) and not ip.startswith("169.254."))
    # Home routers hand out 192.168, while 172 is most often a container's bridge.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def names_for(host: str) -> list[str]:
    if host not in EVERYWHERE:
        return [in_url(host)]
    name = socket.gethostname().lower()
    return [host, name, f"{name.split('.')[0]}.local", *on_network()]
