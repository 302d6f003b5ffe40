"""A temporary site with years of play, and what one of its players can ask of it."""

import secrets
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from urllib.parse import urlencode

import psycopg

from dungeons_site.loadtest.site import Site, SiteError

_PATIENCE = 1800
_LOG_IN = """
from django.test import Client
from accounts.models import Player
(client := Client()).force_login(Player.named(input()))
print(client.session.session_key)
"""


class OldSite:
    def __init__(self, site: Site, years: float, server: str) -> None:
        options = "--years", str(years), "--postgres", site.database_url
        make = sys.executable, "-m", "benchmarks.history", str(site.folder), *options
        subprocess.run(make, env=site.env, check=True)
        self.site, self.years, self._kind = site, years, server
        self._name = self._session = ""
        self._csrf = secrets.token_hex(16)

    def serve(self) -> None:
        self.server = self.site.server(self._kind)
        self.server.start()

    def log_in(self, name: str) -> None:
        done = self.site.manage("shell", "--no-imports", "--command", _LOG_IN, given=name)
        if done.returncode:
            raise SiteError(done.stderr)
        self._name, self._session = name, done.stdout.split()[-1]

    def fetch(self, path: str, form: dict[str, str] | None = None) -> None:
        """The body is read and thrown away."""
        headers = {
            "Cookie": f"sessionid={self._session}; csrftoken={self._csrf}",
            "X-CSRFToken": self._csrf,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection("127.0.0.1", self.server.port, timeout=_PATIENCE)) as http:
            http.request("POST" if form else "GET", path, urlencode(form or {}), headers)
            response = http.getresponse()
            while response.read(1 << 16):
                pass
        if response.status != (302 if form else 200):
            raise SiteError(f"{path} answered {response.status}.")

    def download(self) -> None:
        self.fetch("/profile/data.json")

    def delete_account(self) -> None:
        self.fetch("/profile/delete/", {"name": self._name})
        self._await_none(f"accounts_player WHERE username = '{self._name}'")

    def await_pruning(self) -> None:
        before = (datetime.now(UTC) - timedelta(days=32)).date()
        self._await_none(f"duel_match WHERE snapshot IS NOT NULL AND finished_at < '{before}'")
        self._await_none(f"rooms_pendingeffect WHERE applied_at < '{before}'")

    def _await_none(self, rows: str) -> None:
        url, deadline = self.site.database_url, time.monotonic() + _PATIENCE
        database = (
            psycopg.connect(url, autocommit=True)
            if url
            else sqlite3.connect(self.site.folder / "dungeons.sqlite3")
        )
        with closing(database):
            while database.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchall():
                if time.monotonic() > deadline:
                    raise SiteError(f"Rows are still left in {rows}.")
                time.sleep(0.5)
