"""`backup` and `restore` on real servers and databases."""

import gzip
import json
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from django.urls import reverse

from tests.harness.backends import Postgres
from tests.harness.client import Client
from tests.harness.site import DATABASE, migrated_postgresql
from tests.harness.stage import Stage, carried
from tests.server import campaigns
from tests.server.test_commands import refusal

# Made once and never again: every release has to restore it. It is from before the second
# migration of any of the site's apps.
FIRST = Path(__file__).parents[1] / "backups" / "version-1.backup"
FIRST_TOKEN = "dgn_of_the_first_release"

EDIT = """
    from io import BytesIO
    from PIL import Image
    from game.workshop import uploads
    Image.new("RGB", (9, 9), "teal").save(png := BytesIO(), "PNG")
    club = ItemKind.objects.get(pk="oak-club")
    club.name, club.attack, club.picture = 'Тояга "🌳"', 77, uploads.keep(png.getvalue())
    club.save()
    ItemKind.objects.get(pk="grand-mana-potion").delete()
    print(Upload.objects.get().digest, bytes(Upload.objects.get().png).hex())
"""
# Through the ORM, so that it shares no code with a backup.
EVERYTHING = """
    import json
    from django.apps import apps
    def text(value):
        return bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)
    def rows(model):
        values = model._base_manager.values()
        return sorted(json.dumps(row, default=text, sort_keys=True) for row in values)
    print(json.dumps({it._meta.db_table: rows(it) for it in apps.get_models(True)}))
"""
WRITE_MEANWHILE = """
    from concurrent.futures import ThreadPoolExecutor
    from unittest.mock import patch
    from django.db import connection
    from dungeons_site.backups import archive

    def rename():
        ItemKind.objects.filter(pk="spark").update(name="Too late")
        connection.close()

    def write(*args, write=archive.write):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(rename).result()
        return write(*args)

    with patch.object(archive, "write", write):
        call_command("backup", file)
"""
BULKY = r"""
    from datetime import UTC, datetime
    from game.dungeon.models import Campaign
    Campaign.objects.all().delete()  # Its one row of 2 MB has to be read whole.
    Upload.objects.bulk_create(Upload(digest=n, png=bytes(50_000)) for n in range(400))
    for digest, microsecond in enumerate([0, 1, 120_000]):
        at = datetime(2020, 1, 2, 3, 4, 0, microsecond, UTC)
        Upload.objects.filter(pk=digest).update(created_at=at)
    for rank, score in enumerate([float("inf"), 0.1 + 0.2, 1e-300]):
        Milestone.objects.create(board="\\N\t'\n\u2028", rank=rank, score=score)
    call_command("backup", file)
"""
ODD_VALUES = """
    print(*Milestone.objects.order_by("pk").values_list())
    for upload in Upload.objects.filter(pk__in="012").order_by("pk"):
        print(upload.created_at, Upload.objects.get(created_at=upload.created_at).pk)
"""
MEMORY_OF_LOADING = """
    import io, tracemalloc
    from unittest.mock import patch
    from dungeons_site.backups import schema

    def rebuild(*args, rebuild=schema.rebuild):
        models = rebuild(*args)
        tracemalloc.start()
        return models

    def catch_up(catch_up=schema.catch_up):
        print(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        catch_up()

    with patch.multiple(schema, rebuild=rebuild, catch_up=catch_up):
        call_command("restore", file, stdout=io.StringIO())
"""
DRAFT = """
    from game.dungeon.campaigns import publishing
    publishing.save_draft("tale", "Tale", {"name": "Half"}, Player.objects.get(pk=author), None)
"""
SHEET = """
    import json
    from game.dungeon.views import saved_sheet
    print(json.dumps(saved_sheet(player)))
"""
CONSTRAINTS = """
    from django.db import connection
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            print(table, sorted(connection.introspection.get_constraints(cursor, table).items()))
"""


def everything(site):
    return json.loads(site.shell(EVERYTHING))


def back_up_one_moment(site, file):
    """A write that comes after the backup has begun neither waits for it nor gets into it."""
    site.shell(WRITE_MEANWHILE, file=str(file))
    assert site.query("ItemKind.objects.get(pk='spark').name") == "Too late"
    assert b'"spark","Spark"' in gzip.decompress(file.read_bytes())


def succeeds(site, *args):
    done = site.manage(*args)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def finish_a_campaign(site):
    """It then has a second version, with a renamed flag, and a draft. Returns the player's id."""
    with Stage(site) as stage:
        site.tune(**campaigns.QUICK)
        campaigns.publish(site, tale := campaigns.tale("tale"))
        client = stage.join(cat := stage.hero("cat"))
        campaigns.goes(client, "enter", campaign="tale")
        campaigns.takes_the_job(client)
        campaigns.fetches_the_bell(client)
        client.do("interact", thing="ann")
        campaigns.publish(site, json.loads(json.dumps(tale).replace('"paid"', '"thanked"')))
        site.shell(DRAFT, author=cat.id)
    return cat.id


def test_a_backup_taken_amid_play_restores_into_an_empty_folder(own_stage, new_site, tmp_path):
    old, file = own_stage, tmp_path / "site.backup"
    old.draw("@ . . T")
    ann, bob = old.hero("Ана", ["oak-club", "spark", "iron-mace"]), old.hero("bob", level=4)
    digest, png = old.site.shell(EDIT).split()
    cookie = old.log_in(bob)
    giver, taker = old.join(ann), old.join(bob)
    club, spark, mace = carried(giver.state)
    giver.do("use", item=club)
    giver.do("drop", item=mace)
    with ThreadPoolExecutor(1) as thread:
        backup = thread.submit(succeeds, old.site, "backup", file)
        while wait([backup], timeout=0.1).not_done:  # Within the limit on commands.
            giver.do("give", item=spark, to=taker.slot)
            taker.do("give", item=spark, to=giver.slot)
    backup.result()
    assert sum(event["kind"] == "gave" for event in taker.events) >= 2
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [file]
    assert "Stop it first" in refusal(old.site.manage("restore", file))
    giver.walk("east")

    site = new_site(fresh=True)
    assert "saved in" not in succeeds(site, "restore", file)
    with Stage(site.start()) as new:
        hers, his = new.join(ann).state, new.join(bob).state
        assert hers["realm"] == his["realm"] == giver.realm
        assert (hers["map"]["slug"], his["you"]["level"]) == (old.map, 4)
        weapon = hers["you"]["weapon"]
        assert (weapon["id"], weapon["name"], weapon["attack"]) == (club, 'Тояга "🌳"', 77)
        assert carried(hers) + carried(his) == [spark]
        assert mace in [treasure["id"] for treasure in hers["treasures"]]
        assert new.http("/api/v1/me", headers={"Cookie": cookie}).json["name"] == bob.name
        address = reverse("upload", args=[digest])
        with build_opener(ProxyHandler({})).open(site.url + address) as picture:
            assert picture.read().hex() == png
        assert not site.query("ItemKind.objects.filter(pk='grand-mana-potion').exists()")
        new.audit()
    assert "Traceback" not in site.log + old.site.log


@pytest.mark.slow
def test_an_old_backup_goes_through_postgresql_and_back_with_every_row(new_site, tmp_path):
    file = tmp_path / "site.backup"
    with Postgres() as postgres:
        site = new_site({"DATABASE_URL": postgres.url})
        succeeds(site, "restore", FIRST)
        with Client(site.start(), FIRST_TOKEN) as ann:
            assert ann.joined().state["you"]["weapon"]["name"] == "Дъбова тояга"
            ann.do("unequip")  # A new line in the ledger needs the sequences to be right.
            site.shell(EDIT)
            cat = finish_a_campaign(site)
            back_up_one_moment(site, file)
            elsewhere = new_site({"DATABASE_URL": postgres.url})
            assert "using the database" in refusal(elsewhere.manage("restore", file))
        site.stop()
        site.shell("Player.objects.create_user('late')")
        assert "saved in" in site.shell("call_command('restore', file)", file=str(file))
        held = everything(site)
    assert len(held["accounts_player"]) == 3
    assert (len(held["dungeon_campaignversion"]), len(held["dungeon_campaigndraft"])) == (3, 1)
    assert len(held["workshop_upload"]) == 1

    plain = new_site(fresh=True)
    plain.shell("call_command('restore', file); call_command('audit')", file=str(file))
    assert everything(plain) == held
    you = json.loads(plain.shell(SHEET, player=cat))
    assert (you["gold"], you["keys"], campaigns.steps(you)) == (37, ["iron"], [("errand", 3, True)])
    assert "Hook" in [it["name"] for it in you["backpack"]]
    back_up_one_moment(plain, file)


def test_restoring_over_a_site_keeps_what_it_held_and_brings_old_data_up_to_date(new_site):
    site = new_site()
    site.shell(EDIT)
    site.tokens("cat", "dan", "eve")
    site.shell("Player.named('eve').delete()")
    before, key = everything(site), (site.folder / "secret_key").read_text()
    shipped = site.query("Shipped.objects.count()")

    kept = succeeds(site, "restore", FIRST).split()[-1]
    assert site.query("sorted(map(str, Player.objects.all()))") == ["bob.1", "Ана.1"]
    assert site.query("ItemKind.objects.get(pk='oak-club').attack") == 12
    assert site.query("Shipped.objects.count()") == shipped
    assert (site.folder / "secret_key").read_text() == "the key of a test's site"
    site.shell("call_command('audit')")

    succeeds(site, "restore", kept)
    assert everything(site) == before
    assert (site.folder / "secret_key").read_text() == key
    assert site.query("Player.objects.create_user('fay').pk") == 4  # Not that of eve.


def test_a_backup_that_fails_halfway_in_changes_nothing(new_site, tmp_path):
    site, file = new_site(), tmp_path / "edited.backup"
    site.tokens("cat")
    text = gzip.decompress(FIRST.read_bytes())
    file.write_bytes(gzip.compress(text.replace(b'["oak-club",', b'["elm-club",')))
    before, key = everything(site), (site.folder / "secret_key").read_text()
    assert "Nothing was restored" in refusal(site.manage("restore", file))
    assert everything(site) == before
    assert (site.folder / "secret_key").read_text() == key
    assert not [*site.folder.glob("*.backup"), *site.folder.glob(".*.part")]


def test_the_writes_made_during_a_backup_are_not_left_for_a_server_to_checkpoint(
    new_site, tmp_path
):
    site = new_site({"DATABASE_URL": ""})
    with closing(sqlite3.connect(site.folder / DATABASE)) as server:
        server.execute("SELECT 1 FROM django_migrations").fetchall()  # Keeps the log from closing.
        back_up_one_moment(site, tmp_path / "site.backup")
        assert b"Too late" in (site.folder / DATABASE).read_bytes()


@pytest.mark.parametrize("on_postgresql", [False, True], ids=["sqlite", "postgresql"])
@pytest.mark.slow
def test_a_restore_keeps_no_rows_in_memory_and_leaves_out_no_index(
    new_site, tmp_path, on_postgresql
):
    def site():
        return new_site({"DATABASE_URL": migrated_postgresql() if on_postgresql else ""})

    old, new, file = site(), site(), str(tmp_path / "site.backup")
    old.shell(BULKY, file=file)
    assert int(new.shell(MEMORY_OF_LOADING, file=file)) < 10_000_000
    assert new.query("Upload.objects.count()") == 400
    assert new.shell(CONSTRAINTS) == old.shell(CONSTRAINTS)
    assert new.shell(ODD_VALUES) == old.shell(ODD_VALUES)


@pytest.mark.slow
def test_backup_works_on_a_fresh_folder_and_leaves_out_a_key_that_was_given(new_site, tmp_path):
    site, file = new_site({"SECRET_KEY": "the operator's own"}, fresh=True), tmp_path / "new"
    succeeds(site, "backup", file)
    text = gzip.decompress(file.read_bytes())
    assert b"Rusty Sword" in text
    assert b"operator" not in text
