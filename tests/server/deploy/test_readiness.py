"""What commands do about a database, a driver or a disk that is not ready for them."""

import subprocess
import sys
from uuid import uuid4

import psycopg
import pytest

from tests.harness.backends import Redis, shared_postgres
from tests.harness.site import ROOT
from tests.server.deploy.test_backups import FIRST, everything, succeeds
from tests.server.test_commands import refusal

MAIN = "from dungeons_site.cli import main; main()"
NO_PSYCOPG = "import sys; sys.modules['psycopg'] = None"
SERVES_A_PAGE = """
    from django.core.cache import cache
    from django.test import Client
    cache.set("tries", 1)
    print(cache.get("tries"), Client(headers={"host": "localhost"}).get("/").status_code)
"""


def manage_after(code, site, *args, stdout=subprocess.PIPE):
    command = [sys.executable, "-c", f"{code}; {MAIN}", *map(str, args)]
    streams = {"stdout": stdout, "stderr": subprocess.PIPE, "text": True}
    return subprocess.run(command, cwd=ROOT, env=site.env, timeout=120, **streams)


def room_for(size):
    """Like a full disk, this makes a write fail partway through a file."""
    return f"from resource import *; setrlimit(RLIMIT_FSIZE, ({size}, {size}))"


def test_migrate_changes_no_table_under_a_running_server(site):
    assert "No migrations to apply" in succeeds(site, "migrate")
    assert "Stop them all" in refusal(site.manage("migrate", "sessions", "zero"))
    site.shell(
        "from django.db import connection\n"
        "connection.cursor().execute(\"DELETE FROM django_migrations WHERE app = 'sessions'\")"
    )
    assert "Stop them all" in refusal(site.manage("migrate", "--fake"))
    assert "sessions.0001" in succeeds(site, "migrate", "--plan")
    site.stop()
    assert "FAKED" in succeeds(site, "migrate", "--fake")


def test_migrate_alone_makes_a_fresh_folder_ready_to_serve(new_site):
    with Redis() as redis:
        site = new_site({"REDIS_URL": redis.url}, fresh=True)
        succeeds(site, "migrate")
        assert site.query("[it.objects.exists() for it in (Map, Card, Enemy)]") == [True] * 3
        assert site.shell(SERVES_A_PAGE).split() == ["1", "200"]


def database_in(encoding):
    server, name = shared_postgres().url, f"site_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as session:
        session.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
    return f"{server.rpartition('/')[0]}/{name}"


@pytest.mark.slow
def test_a_site_in_another_encoding_moves_out_by_a_backup(new_site, tmp_path):
    old, new = new_site({"DATABASE_URL": database_in("SQL_ASCII")}), new_site()
    code = """
        from django.db.backends.signals import connection_created
        from dungeons_site.apps import require_utf8
        from game.dungeon.content import adventure
        # As release 0.1.0 made it.
        connection_created.disconnect(require_utf8)
        adventure.install = lambda: None
        call_command("migrate", verbosity=0)
        Player.objects.create_user("ann")
    """
    old.shell(code)
    succeeds(old, "backup", file := tmp_path / "site.backup")
    succeeds(new, "restore", file)
    assert new.query("Player.objects.get().username") == "ann"


@pytest.mark.parametrize(
    ("encoding", "command"),
    [
        ("SQL_ASCII", ["serve", "--port", 0]),
        ("SQL_ASCII", ["migrate"]),
        ("LATIN1", ["restore", FIRST]),
        ("LATIN1", ["showmigrations"]),
    ],
)
def test_a_postgresql_database_that_is_not_utf8_is_refused(new_site, encoding, command):
    site = new_site({"DATABASE_URL": (url := database_in(encoding))})
    assert f"{encoding}, and has to be UTF8" in refusal(site.manage(*command))
    with psycopg.connect(url) as session:
        assert not session.execute("SELECT 1 FROM pg_stat_user_tables").fetchall()


def test_only_postgresql_needs_psycopg(new_site):
    site = new_site({"DATABASE_URL": ""})
    commands = (
        "from django.core.management import get_commands, load_command_class;"
        "import django; django.setup();"
        "[load_command_class(app, it) for it, app in get_commands().items()]"
    )
    assert site.start(("-c", f"{NO_PSYCOPG}; {commands}; {MAIN}")).stop() == 0
    assert "Traceback" not in site.log
    site.env["DATABASE_URL"] = shared_postgres().url
    assert "needs psycopg" in refusal(manage_after(NO_PSYCOPG, site, "audit"))


def test_a_disk_that_fills_gets_one_line_and_loses_nothing(new_site, tmp_path):
    site, file = new_site({"DATABASE_URL": ""}), tmp_path / "site.backup"
    file.write_bytes(b"the last one")
    before = everything(site)
    done = manage_after(room_for(300_000), site, "restore", FIRST)
    assert "Nothing was restored" in refusal(done)
    assert everything(site) == before
    assert not [*site.folder.glob("*.backup"), *site.folder.glob(".*.part")]

    site.shell("import os; [Upload(n, os.urandom(9_000)).save() for n in range(500)]")
    assert "File too large" in refusal(manage_after(room_for(10**6), site, "backup", file))
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"the last one"]


def test_every_command_reports_a_full_disk_in_one_line(new_site, tmp_path):
    done = manage_after(room_for(50_000), new_site({"DATABASE_URL": ""}, fresh=True), "migrate")
    assert "Cannot use the database" in refusal(done)
    site = new_site({"DATABASE_URL": ""})
    (file := tmp_path / "items.csv").write_bytes(bytes(10**7))
    with file.open("ab") as full:
        done = manage_after(room_for(10**7), site, "export_items", stdout=full)
    assert "File too large" in refusal(done)
