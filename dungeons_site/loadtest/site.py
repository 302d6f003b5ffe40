"""A temporary site, and its `serve` processes on loopback."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import msgspec
import psutil

from dungeons_site.loadtest.bots.notes import Account
from game.core.contract import Json

MANAGE = "-c", "from dungeons_site.cli import main; main()"
_PATIENCE = 120
# Nothing else is passed on, so that no setting of the real site reaches this one.
_INHERITED = ("PATH", "HOME", "LANG", "LC_", "LD_", "DYLD_", "PYTHON", "SYSTEMROOT", "TMP", "TEMP")


class SiteError(Exception):
    pass


class Scene(msgspec.Struct):
    players: int
    level: int = 1
    numbers: dict[str, float] = {}
    """Of the Dungeon's rules."""
    maps: dict[str, Json] = {}
    """Blueprints by slug. Heroes start on the first."""
    campaigns: list[Json] = []
    party: list[int] = []
    """The numbers of the players, from 0, who are in one."""


class Site:
    """Use it in a `with` block, at whose end its processes, folder and database are gone."""

    def __init__(self, postgres_url: str = "", redis_url: str = "") -> None:
        self._postgres_url, self._redis_url = postgres_url, redis_url
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dungeons-load-"))
            self.folder = Path(folder)
            self.database_url = self._postgres_url and stack.enter_context(
                _new_database(self._postgres_url)
            )
            self._cleanup = stack.pop_all()
        self.env = {name: it for name, it in os.environ.items() if name.startswith(_INHERITED)}
        self.env |= {
            "DUNGEONS_DATA_DIR": folder,
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self._redis_url,
            "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
            "PYTHONUTF8": "1",
        }
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()

    def manage(self, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [sys.executable, *MANAGE, *arguments],
            env=self.env,
            input=given,
            capture_output=True,
            encoding="utf-8",
            timeout=5 * _PATIENCE,
        )

    def stage(self, scene: Scene) -> list[Account]:
        code = "from dungeons_site.loadtest.stage import main; main()"
        given = msgspec.json.encode(scene).decode()
        done = self.manage("shell", "--no-imports", "--command", code, given=given)
        if done.returncode:
            raise SiteError(f"Cannot set up the site: {_last_line(done.stderr)}")
        return msgspec.json.decode(done.stdout.splitlines()[-1], type=list[Account])

    def server(
        self, kind: str = "daphne", launcher: Sequence[str] = MANAGE, log: Path | None = None
    ) -> "Server":
        """Not yet started."""
        server = Server(self.env, kind, launcher, log or self.folder / "serve.log")
        self._cleanup.callback(server.kill)
        return server


class Server:
    """It keeps its port over restarts."""

    def __init__(self, env: dict[str, str], kind: str, launcher: Sequence[str], log: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.log = log
        self._command = [sys.executable, *launcher, "serve", "--server", kind]
        self._env = env
        self._process: psutil.Popen | None = None

    @property
    def process(self) -> psutil.Popen:
        assert self._process, "It has not been started."
        return self._process

    def start(self, core: int | None = None) -> None:
        """Return once it serves."""
        with self.log.open("ab") as output:
            earlier = output.tell()
            self._process = psutil.Popen(
                [*self._command, "--port", str(self.port)],
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        if core is not None:
            self.process.cpu_affinity([core])
        deadline = time.monotonic() + _PATIENCE
        while f"127.0.0.1:{self.port}/" not in (said := self._log_from(earlier)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise SiteError(f"The server did not start: {_last_line(said)}")
            time.sleep(0.05)

    def stop(self) -> int | None:
        """SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(_PATIENCE)

    def kill(self) -> None:
        """With its workers."""
        if self._process and self._process.poll() is None:
            for process in self._family():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._process.wait(_PATIENCE)

    def cpu_seconds(self) -> float:
        """With its workers'."""
        return sum(sum(it.cpu_times()[:2]) for it in self._family())

    def megabytes(self) -> float:
        """Resident, without its workers'."""
        return float(self.process.memory_info().rss / 1e6)

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def _log_from(self, offset: int) -> str:
        with self.log.open("rb") as file:
            file.seek(offset)
            return file.read().decode(errors="replace")


@contextmanager
def _new_database(server_url: str) -> Iterator[str]:
    """Beside the one that the URL names, which is left as it is."""
    try:
        import psycopg
    except ImportError:
        raise SiteError("PostgreSQL needs psycopg. Install it with: pip install psycopg") from None
    name = f"dungeons_load_{secrets.token_hex(4)}"

    def run(statement: str) -> None:
        try:
            with psycopg.connect(server_url, autocommit=True, connect_timeout=5) as connection:
                connection.execute(statement)
        except psycopg.Error as error:
            raise SiteError(f"Cannot {statement}: {error}".splitlines()[0]) from None

    run(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        run(f"DROP DATABASE {name} WITH (FORCE)")


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2]
