"""The command line."""

import re
import socket

import pytest

from tests.harness.client import Client
from tests.harness.stage import Stage


def refusal(done):
    """The one line with which a command failed."""
    assert done.returncode == 1, done.stdout + done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def test_token_works_on_a_fresh_folder_and_only_its_hash_is_kept(new_site):
    site = new_site(fresh=True)
    done = site.manage("token", "ann", "Боян", "ANN")
    assert (done.returncode, done.stderr) == (0, "")
    tokens = dict(line.split() for line in done.stdout.splitlines())
    assert list(tokens) == ["ann", "Боян", "ANN"]
    kept = b"".join(file.read_bytes() for file in site.folder.iterdir() if file.is_file())
    assert not any(token.encode() in kept for token in tokens.values())

    site.start()
    for token, name in zip(tokens.values(), ["ann", "Боян", "ann"], strict=True):
        with Client(site, token) as client:
            assert client.joined().state["you"]["name"] == name


@pytest.mark.slow
def test_audit_works_on_a_fresh_folder(new_site):
    done = new_site(fresh=True).manage("audit")
    assert (done.returncode, done.stderr) == (0, "")
    assert "0 items" in done.stdout


def test_audit_names_each_item_that_was_tampered_with(new_site):
    site = new_site()
    stage = Stage(site)
    ann, bob = stage.hero("ann", ["oak-club"] * 5), stage.hero("bob", ["spark"] * 10)
    stage.audit()
    moved, unlisted, doubled, lost = (f"{ann.id}-{99 - rank}" for rank in range(4))
    code = """
        from django.db import connection
        Item.objects.filter(pk=moved).update(hero=bob)
        LedgerEntry.objects.filter(item=unlisted).delete()
        LedgerEntry.objects.create(item_id=doubled, source="nowhere", target=f"backpack:{ann}")
        with connection.constraint_checks_disabled(), connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                cursor.execute("SET session_replication_role = replica")
            cursor.execute(f"DELETE FROM {Item._meta.db_table} WHERE id = %s", [lost])
    """
    items = {"moved": moved, "unlisted": unlisted, "doubled": doubled, "lost": lost}
    site.shell(code, ann=ann.id, bob=bob.id, **items)

    done = site.manage("audit")
    assert "Faults found: 5" in refusal(done)
    assert set(re.findall(r"Item (\S+)", done.stdout)) == {moved, unlisted, doubled, lost}
    assert f"Hero {bob.id} has 11 items" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "env", "says"),
    [
        (["token"], {}, "NAME"),
        (["token", "ann", "two\nlines"], {}, "no spaces"),
        (["token", "a" * 31], {}, "30"),
        (["audit", "--wrong"], {}, "--wrong"),
        (["serve", "--port", "many"], {}, "--port"),
        (["serve", "--port", "65536"], {}, "65535"),
        (["serve", "--port", "0", "--server", "other"], {}, "--server"),
        (["audit"], {"DATABASE_URL": "nonsense"}, "DATABASE_URL"),
        (["audit"], {"REDIS_URL": "nonsense"}, "REDIS_URL"),
    ],
)
def test_bad_input_gets_one_line_and_status_1(new_site, arguments, env, says):
    assert says in refusal(new_site(env).manage(*arguments))


@pytest.mark.parametrize(
    ("name", "url", "says"),
    [
        ("DATABASE_URL", "postgres://me@127.0.0.1:{}/game", "Cannot use the database"),
        ("REDIS_URL", "redis://127.0.0.1:{}/0", "Cannot use Redis"),
    ],
)
def test_serve_says_which_backend_is_down(new_site, name, url, says):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        site = new_site({name: url.format(deaf.getsockname()[1])})
        assert says in refusal(site.manage("serve", "--port", 0))


def test_a_file_that_is_no_database_is_refused(new_site):
    site = new_site(fresh=True)
    (site.folder / "dungeons.sqlite3").write_text("Not a database. " * 100)
    assert "Cannot use the database" in refusal(site.manage("audit"))


def test_serve_refuses_a_port_in_use(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = new_site().manage("serve", "--port", port)
    assert str(port) in refusal(done)
    assert done.stdout == ""


def test_a_second_serve_on_one_folder_is_refused_and_the_first_plays_on(stage):
    client = stage.join(stage.hero("ann"))
    assert "Another server" in refusal(stage.site.manage("serve", "--port", 0))
    client.do("leave")


def test_serve_on_a_fresh_folder_prints_a_link_that_makes_one_admin(new_site):
    site = new_site(fresh=True).start()
    stage = Stage(site)
    assert "--host 0.0.0.0" in site.log
    [link] = re.findall(rf"{site.url}(/setup/\S+)", site.log)
    csrf = "c" * 32
    headers = {"Cookie": f"csrftoken={csrf}", "Content-Type": "application/x-www-form-urlencoded"}

    def register(name, path):
        password = "lantern-moss-9"
        form = f"csrfmiddlewaretoken={csrf}&username={name}&look=knight"
        stage.http(path, "POST", headers, f"{form}&password1={password}&password2={password}")

    register("guesser", "/setup/guess/")
    register("first", link)
    register("second", link)
    assert site.query("list(Player.objects.values_list('username', 'is_superuser'))") == [
        ["first", True]
    ]
    site.stop()
    assert site.start().log.count("/setup/") == 1
