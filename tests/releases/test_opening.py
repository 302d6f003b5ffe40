"""What each release stored opens whole. Mend a failure with a migration, never in its folder."""

import gzip
import json
from pathlib import Path

import pytest

from tests.harness.site import DATABASE
from tests.harness.stage import Account, Stage, carried
from tests.server import duels, test_forest
from tests.server.deploy.test_backups import everything, succeeds

RELEASES = sorted(it.parent for it in Path(__file__).parent.glob("*/facts.json.gz"))
ADMIN_PAGES = """
    from django.contrib.auth import authenticate
    from django.test import Client, RequestFactory
    from django.urls import reverse
    browser = Client(headers={"host": "localhost"})
    browser.force_login(authenticate(RequestFactory().get("/"), username=name, password=password))
    for model in Hero, Match, Run, Map:
        for row in model.objects.all():
            form = f"admin:{model._meta.label_lower.replace('.', '_')}_change"
            page = reverse(form, args=[row.pk])
            assert browser.get(page, follow=True).status_code == 200, page
"""


def held_in(now, then):
    """Of `now`, as much as `then` had. A later release may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: held_in(now[key], it) for key, it in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(held_in, now, then))
    return now


def from_the_database(release, new_site):
    site = new_site({"DATABASE_URL": ""}, fresh=True)
    (site.folder / DATABASE).write_bytes(gzip.decompress((release / f"{DATABASE}.gz").read_bytes()))
    site.shell("call_command('migrate', verbosity=0)")
    return site


def from_the_backup(release, new_site):
    site = new_site(fresh=True)
    succeeds(site, "restore", release / "site.backup")
    return site


def check_duels(stage, finished, running):
    replay = stage.http(f"/duel/{finished['match']}/replay.json").json
    assert held_in(replay, finished["replay"]) == finished["replay"]
    ann, bob = (Account(*it) for it in running["players"])
    winner, loser = (duels.enters(duels.connect(stage, it)) for it in (ann, bob))
    assert held_in(winner.look(), running["state"]) == running["state"]
    duels.take_turn(winner if winner.state["active"] == ann.name else loser)
    assert winner.look()["turn"] == running["state"]["turn"] + 1
    loser.do("concede")
    realm = stage.join(ann)
    realm.until(lambda: set(running["stakes"]) <= set(carried(realm.look())))


def check_run(stage, saved):
    client = test_forest.connect(stage, Account(*saved["player"])).joined()
    assert held_in(client.state, saved["state"]) == saved["state"]
    client.do("resume")
    test_forest.walk_to_totem(client)


@pytest.mark.parametrize("opened", [from_the_database, from_the_backup])
@pytest.mark.parametrize("release", RELEASES, ids=lambda it: it.name)
def test_a_site_goes_on_from_where_it_was(release, opened, new_site):
    facts = json.loads(gzip.decompress((release / "facts.json.gz").read_bytes()))
    site = opened(release, new_site)
    rows = everything(site)
    rows["rooms_letter"] = rows["rooms_pendingeffect"]  # Its name in 0.1.0.
    assert [table for table, count in facts["rows"].items() if len(rows[table]) < count] == []

    with Stage(site.start()) as stage:
        check_duels(stage, facts["finished_duel"], facts["running_duel"])
        check_run(stage, facts["saved_run"])
        for it in facts["heroes"]:
            state = stage.join(Account(*it["player"])).state
            assert held_in(state["you"], it["hero"]) == it["hero"]
            assert state["map"]["slug"] == facts["map"]["slug"]
        assert [it["slug"] for it in stage.http("/api/v1/campaigns").json] == ["the-last-page"]
        stage.audit()

    digest, png = facts["upload"]
    assert site.query("bytes(Upload.objects.get(pk=pk).png).hex()", pk=digest) == png
    name, password = facts["admin"]
    site.shell(ADMIN_PAGES, name=name, password=password)
    exported = "call_command('export_map', slug)"
    assert site.shell(exported, slug=facts["map"]["slug"]) == facts["map"]["text"]
    site.shell("call_command('import_map', file, slug='copy')", file=str(release / "map.tmj"))
    assert site.shell(exported, slug="copy") == facts["map"]["text"]
    kinds = everything(site)["dungeon_itemkind"]
    site.shell("call_command('import_items', file)", file=str(release / "items.csv"))
    assert everything(site)["dungeon_itemkind"] == kinds
    assert "Traceback" not in site.log


def test_there_is_data_to_open():
    assert RELEASES
