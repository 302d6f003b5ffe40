"""Starting and ending the servers that are measured, on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]


class Server(NamedTuple):
    port: int
    pid: int


@contextmanager
def running(command: Sequence[str], **options: Any) -> Iterator[Server]:
    """Run `command`, with PORT in it standing for a free port, until the block ends."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = [word.replace("PORT", str(port)) for word in command]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(words, stdout=quiet, stderr=quiet, **options) as process:
        try:
            _await_port(port)
            yield Server(port, process.pid)
        finally:
            process.terminate()


@contextmanager
def site(players: int, launcher: Sequence[str]) -> Iterator[tuple[Server, Path]]:
    """A server on a fresh data folder, and the file there that holds its players' tokens."""
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"DUNGEONS_DATA_DIR": folder}
        tokens = Path(folder, "tokens.txt")
        make = [sys.executable, "manage.py", "token", *(f"load{n}" for n in range(players))]
        tokens.write_bytes(subprocess.check_output(make, cwd=ROOT, env=env))
        with running([*launcher, "serve", "--port", "PORT"], cwd=ROOT, env=env) as server:
            yield server, tokens


def _await_port(port: int) -> None:
    for _ in range(300):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionRefusedError:
            time.sleep(0.1)
        else:
            return
    raise TimeoutError("The server did not start.")
