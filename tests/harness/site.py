"""A real `serve` process on a data folder of its own."""

import atexit
import json
import multiprocessing
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import textwrap
from functools import cache
from pathlib import Path

from dungeons_site.environment import VARIABLES
from tests.choice import ON_POSTGRESQL
from tests.harness import console, template_database
from tests.harness.backends import free_port, shared_postgres
from tests.harness.forks import Fork, python
from tests.harness.waiting import PATIENCE, until

ROOT = Path(__file__).resolve().parents[2]
DATABASE = "dungeons.sqlite3"
QUICK_HASHES = (
    "-c",
    "from django.contrib.auth.hashers import PBKDF2PasswordHasher as it; it.iterations = 1000;"
    "from dungeons_site.cli import main; main()",
)
"""A launcher for tests that type many passwords."""
_GREETING = re.compile(r"is at http://127\.0\.0\.1:(\d+)/.*Ctrl\+C", re.DOTALL)


class Site:
    """Use it in a `with` block, or call `close`. With `fresh`, nothing is migrated beforehand.

    Its database is of the run's kind (see `tests.choice`), or SQLite if `DATABASE_URL` is "".
    It stands for one process. `sibling` gives further ones of the same site.
    """

    launcher = ("manage.py",)

    def __init__(self, folder, env=None, *, fresh=False, server="daphne", log="serve.log"):
        self.folder = Path(folder)
        self.server = server
        self.port = 0
        self.process = None
        self._console = None
        self._siblings = []
        self._log_file = self.folder / log
        inherited = {name: it for name, it in os.environ.items() if name not in VARIABLES}
        self.env = inherited | {
            "DUNGEONS_DATA_DIR": str(self.folder),
            "DJANGO_SETTINGS_MODULE": "dungeons_site.settings",
            "PYTHONUTF8": "1",
            **(env or {}),
        }
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log_file.touch()
        if fresh or self.env.get("DATABASE_URL") or (self.folder / DATABASE).exists():
            return
        if ON_POSTGRESQL and "DATABASE_URL" not in self.env:
            self.env["DATABASE_URL"] = migrated_postgresql()
        else:
            shutil.copy(sqlite_template(), self.folder / DATABASE)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """The output of every run so far."""
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def logs(self):
        """Of this process and its siblings."""
        return "\n".join([self.log, *(sibling.logs for sibling in self._siblings)])

    def sibling(self, env=None, *, server=None, folder=None):
        """Another process of this site, not started yet, with its own port and log.

        It is closed with this one. A variable that is set to "" counts as not set.
        """
        folder = folder or self.folder
        env = self.env | {"DUNGEONS_DATA_DIR": str(folder)} | (env or {})
        log = f"{self._log_file.stem}-{len(self._siblings) + 2}.log"
        self._siblings.append(Site(folder, env, fresh=True, server=server or self.server, log=log))
        return self._siblings[-1]

    def start(self, launcher=None):
        """Return once it serves. A restart keeps the port."""
        return self.launch(launcher).ready()

    def launch(self, launcher=None):
        """Start without waiting, so that several can start at once. Then call `ready`."""
        self._earlier = len(self.log)
        options = ["--port", str(self.port), "--server", self.server]
        launcher, log = launcher or self.launcher, self._log_file
        self.process = self._fork(python, *launcher, "serve", *options, stdout=log, stderr=log)
        return self

    def start_stock(self):
        """As `start`, but by the server's own command and `asgi.py`."""
        self.port = self.port or free_port()
        command = [sys.executable, "-m", self.server, "--port", str(self.port)]
        with self._log_file.open("ab") as log:
            options = {"cwd": ROOT, "env": self.env, "stdout": log, "stderr": log}
            self.process = subprocess.Popen([*command, "dungeons_site.asgi:application"], **options)

        def listens():
            with socket.socket() as probe:
                refused = probe.connect_ex(("127.0.0.1", self.port))
            return not refused or self.process.poll() is not None

        until(listens, "the server to start")
        return self

    def ready(self):
        def greeting():
            assert self.process.poll() is None, f"The server exited:\n{self.log}"
            return _GREETING.search(self.log, self._earlier)

        # A first start migrates, which on PostgreSQL and a busy machine can take over 30 s.
        self.port = int(until(greeting, "the server to start", patience=120)[1])
        return self

    def stop(self):
        """SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)

    def terminate(self):
        """SIGTERM, without waiting for the exit."""
        self.process.terminate()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def close(self):
        for sibling in self._siblings:
            sibling.close()
        for process in self.process, self._console:
            if process:
                process.kill()
                process.wait(PATIENCE)
        self.process = self._console = None

    def manage(self, *args):
        """Run a command to its end, and return the `CompletedProcess` whatever its status."""
        command, patience = ["manage.py", *map(str, args)], 4 * PATIENCE
        if "PYTHONIOENCODING" in self.env:  # Only a new interpreter reads it.
            options = {"capture_output": True, "encoding": "utf-8", "timeout": patience}
            return subprocess.run([sys.executable, *command], cwd=ROOT, env=self.env, **options)
        with tempfile.TemporaryDirectory() as folder:
            stdout, stderr = Path(folder, "stdout"), Path(folder, "stderr")
            process = self._fork(python, *command, stdout=stdout, stderr=stderr)
            try:
                status = process.wait(patience)
            finally:
                process.kill()
            printed = (file.read_text(encoding="utf-8") for file in (stdout, stderr))
            return subprocess.CompletedProcess(command, status, *printed)

    def tokens(self, *names):
        """A token for each name, by name. Accounts are made as needed."""
        code = """
            for name in names:
                player = Player.named(name) or Player.objects.create_user(name)
                print(name, Token.issue(player, "test"))
        """
        return dict(line.split() for line in self.shell(code, names=names).splitlines())

    def shell(self, code, **values):
        """Run code against the site's database, and return what it printed.

        It sees every model by name, `call_command`, and `values`, which have to fit JSON.
        """
        if self._console is None:
            self._pipe, its_end = multiprocessing.Pipe()
            with its_end:
                self._console = self._fork(console.serve, its_end)
        self._pipe.send(json.dumps([textwrap.dedent(code), values]))
        printed, failure = self._pipe.recv()
        assert failure is None, failure
        return printed

    def query(self, expression, **values):
        """The value of an expression, as `shell` would run it. It has to fit JSON."""
        return json.loads(self.shell(f"import json; print(json.dumps({expression}))", **values))

    def tune(self, **numbers):
        """Change numbers of the rules. Running realms follow in about a second."""
        code = """
            for name, value in numbers.items():
                number = Number.objects.get(name=name)
                number.value = value
                number.save()
        """
        self.shell(code, numbers=numbers)

    def _fork(self, work, *values, **output):
        return Fork(work, *values, cwd=ROOT, env=self.env, **output)


def migrated_postgresql():
    """The URL of a new site's database."""
    return shared_postgres().new_database(copy_of=_postgresql_template())


@cache
def _postgresql_template():
    _migrate({"DATABASE_URL": (url := shared_postgres().new_database())})
    return url


@cache
def sqlite_template():
    """A migrated database, to be copied and never opened for writing."""
    return template_database.cached(ROOT, build=lambda: _migrate({}) / DATABASE)


def _migrate(env):
    folder = Path(tempfile.mkdtemp(prefix="dungeons-migrated-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    done = Site(folder, env, fresh=True).manage("migrate", "--skip-checks")
    assert done.returncode == 0, done.stderr
    return folder
