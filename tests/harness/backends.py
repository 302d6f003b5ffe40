"""A Redis and a PostgreSQL of a test's own, on loopback."""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from uuid import uuid4

import psycopg
import redis

from tests.harness.needs import need
from tests.harness.waiting import PATIENCE, until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        # Not under pytest's folder, which another user may not enter.
        self.folder = Path(tempfile.mkdtemp(prefix="dungeons-backend-"))
        self.process = None
        self.port = free_port()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def stop(self):
        """`start` brings it back on the same port, with its data."""
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def _run(self, *command):
        log = self.folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                map(str, command), cwd=self.folder, user=self.user, stdout=output, stderr=output
            )

        def ready():
            assert self.process.poll() is None, log.read_text()
            try:
                self.ping()
            except (psycopg.OperationalError, redis.ConnectionError, ConnectionError):
                return False
            return True

        until(ready, f"{command[0]} to start")


class Redis(Server):
    stop_signal = getattr(signal, "SIGKILL", signal.SIGTERM)  # A frozen one must end too.

    def __init__(self, *, durable=False):
        """Unless it is `durable`, it comes back empty from a restart."""
        self._durable = "yes" if durable else "no"
        self._program = need(shutil.which("redis-server"), "install Redis (redis-server)")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        keeping = "--save", "", "--appendonly", self._durable
        self._run(self._program, "--bind", "127.0.0.1", "--port", self.port, *keeping)

    def ask(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)

    def ping(self):
        self.ask("PING")


class Postgres(Server):
    stop_signal = signal.SIGINT  # SIGTERM would wait for its clients.

    def __init__(self, *, fsync=True):
        self._options = "-h", "127.0.0.1", "-k", "", "-c", f"fsync={fsync}"
        packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = packaged[-1] if packaged else shutil.which("initdb")
        self._bin = Path(need(initdb, "install PostgreSQL (initdb, postgres)")).resolve().parent
        super().__init__()
        self.url = f"postgres://dungeons@127.0.0.1:{self.port}/postgres"
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            self.user = "nobody"  # It refuses to run as root.
            shutil.chown(self.folder, self.user)

    def start(self):
        data = self.folder / "data"
        if not data.exists():
            options = "--username=dungeons --auth=trust --encoding=UTF8 --no-locale --no-sync"
            command = [self._bin / "initdb", *options.split(), data]
            quiet = subprocess.DEVNULL
            subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=quiet)
        self._run(self._bin / "postgres", "-D", data, "-p", self.port, *self._options)

    def new_database(self, copy_of="template1"):
        """Its URL, so that several sites can share this server. `copy_of` may be a URL too."""
        name = f"site_{uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as session:
            session.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return f"{self.url.rpartition('/')[0]}/{name}"

    def ping(self):
        psycopg.connect(self.url).close()


@cache
def shared_postgres():
    """One for the whole run, which no test may stop."""
    server = Postgres(fsync=False).__enter__()
    atexit.register(server.__exit__)
    return server
