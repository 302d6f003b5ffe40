"""Who is really asking, when a request comes through a proxy."""

import logging
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any

log = logging.getLogger(__name__)


class BehindProxies:
    """Takes a request's address and scheme from the headers of trusted proxies, and no others.

    Daphne's own option believes anyone, and uvicorn's is not there without uvicorn.
    """

    def __init__(self, application: Any, trusted: Sequence[IPv4Network | IPv6Network]) -> None:
        self._application, self._trusted = application, trusted
        self._warned = False

    def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> Any:
        # Not a coroutine, whose frame every open socket would keep.
        peer = _address((scope.get("client") or [""])[0])
        hops = _values(scope, b"x-forwarded-for")
        if peer and self._trusts(peer):
            scope = scope | {"client": (str(self._client(peer, hops)), 0)}
            if _values(scope, b"x-forwarded-proto")[-1:] == ["https"]:
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        elif hops and not self._warned:
            self._warned = True
            log.warning("%s acts as a proxy, but TRUSTED_PROXIES does not name it", peer)
        return self._application(scope, receive, send)

    def _trusts(self, address: IPv4Address | IPv6Address) -> bool:
        return any(address in network for network in self._trusted)

    def _client(
        self, address: IPv4Address | IPv6Address, hops: list[str]
    ) -> IPv4Address | IPv6Address:
        """Each proxy appends its client. Entries before an untrusted address may be forged."""
        for hop in reversed(hops):
            if not (self._trusts(address) and (earlier := _address(hop))):
                break
            address = earlier
        return address


def _values(scope: dict[str, Any], header: bytes) -> list[str]:
    lines = (value.decode("latin1") for name, value in scope["headers"] if name == header)
    return [value.strip().lower() for line in lines for value in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port.
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
