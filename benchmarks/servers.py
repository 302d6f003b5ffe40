"""Starting and ending the servers that are measured, on loopback."""

import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from dungeons_site.loadtest.site import MANAGE, Scene, Server, Site


class Peer(NamedTuple):
    port: int
    pid: int


@contextmanager
def running(command: Sequence[str], **options: Any) -> Iterator[Peer]:
    """Run `command`, with PORT in it standing for a free port, until the block ends."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = [word.replace("PORT", str(port)) for word in command]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(words, stdout=quiet, stderr=quiet, **options) as process:
        try:
            _await_port(port)
            yield Peer(port, process.pid)
        finally:
            process.terminate()


@contextmanager
def serving(
    players: int, launcher: Sequence[str] = MANAGE
) -> Iterator[tuple[Site, Server, list[str]]]:
    """A fresh site, its one process, and its players' tokens."""
    with Site() as site:
        tokens = [it.token for it in site.stage(Scene(players))]
        server = site.server(launcher=launcher)
        server.start()
        yield site, server, tokens


def _await_port(port: int) -> None:
    for _ in range(300):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionRefusedError:
            time.sleep(0.1)
        else:
            return
    raise TimeoutError("The server did not start.")
