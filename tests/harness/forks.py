"""Processes forked from one that has imported the libraries, which is most of the site's start.

Each loads the site itself, with its own environment. Where there is no fork, they start afresh.
"""

import gc
import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path

# None may read the settings on import, or every process would have those of the tests.
_LIBRARIES = """
    allauth.core.internal.ratelimit asgiref.typing autobahn.twisted.websocket channels.consumer
    channels.routing concurrent.futures.process csp.middleware defusedxml.ElementTree
    django.contrib.admin django.contrib.admin.templatetags.admin_list django.contrib.auth
    django.contrib.auth.apps django.core.handlers.asgi django.core.management.commands.migrate
    django.db.backends.sqlite3.base django.db.migrations.executor django.db.models.sql.compiler
    django.views.defaults django.views.generic django_stubs_ext environ filelock ifaddr msgspec
    numpy numpy.random openskill.models PIL.Image PIL.ImageOps polib precis_i18n prometheus_client
    psycopg redis.asyncio reversion servestatic.middleware tests.harness.forks
    twisted.internet.asyncioreactor twisted.internet.endpoints twisted.web.http uvicorn
    websockets.server
"""
if "forkserver" in multiprocessing.get_all_start_methods():
    _context = multiprocessing.get_context("forkserver")
    _context.set_forkserver_preload(_LIBRARIES.split())
else:
    _context = multiprocessing.get_context("spawn")


class Fork:
    """Runs `work(*values)`, and has the methods of a `Popen`. Output is appended to the files."""

    def __init__(self, work, *values, cwd, env, stdout=None, stderr=None):
        setting = cwd, env, stdout, stderr
        self._process = _context.Process(target=_run, args=(work, values, *setting), daemon=True)
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return status

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def python(*arguments):
    """As `python SCRIPT ...` or `python -c CODE ...` would."""
    if arguments[0] == "-c":
        sys.argv = ["-c", *arguments[2:]]
        exec(arguments[1], {"__name__": "__main__"})
    else:
        sys.argv = list(arguments)
        sys.path.insert(0, str(Path(arguments[0]).resolve().parent))
        runpy.run_path(arguments[0], run_name="__main__")


def _run(work, values, cwd, env, stdout, stderr):
    gc.freeze()  # A collection would touch, and so copy, every inherited page.
    multiprocessing.current_process().daemon = False  # A server starts a process of its own.
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream, path in (sys.stdout, stdout), (sys.stderr, stderr):
        if path:
            with path.open("ab") as file:
                os.dup2(file.fileno(), stream.fileno())
            stream.reconfigure(encoding="utf-8")
    work(*values)
