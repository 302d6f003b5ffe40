"""Plays a little of everything on a real server, and keeps what it stored.

Run `python -m tests.releases.make` once for a release that changes a stored format.
"""

import gzip
import json
import tempfile
import tomllib
from pathlib import Path

from tests.harness.site import DATABASE, ROOT, Site
from tests.harness.stage import Stage, carried
from tests.server import duels, test_forest
from tests.server.deploy.test_backups import EDIT, everything, succeeds
from tests.server.test_wagers import agree, gamblers

PASSWORD = "torch and tallow"
WORKSHOP = """
    from game.dungeon.maps import publishing
    from game.dungeon.maps.blueprint import Spot
    admin = Player.objects.create_superuser("admin", password=password)
    first = publishing.published(Map.objects.get(pk=slug))
    edited = first.but(name="Погреб", rows=["@..#.", "...#T"], spots=[Spot(4, 1, item="spark")])
    publishing.publish(slug, edited, admin)
    publishing.save_draft(slug, edited.but(name="A draft"), admin, None)
    Phrase.objects.create(language="ru", source="Spark", text="Искорка")
"""
LOBBY = """
    from game.lobby import achievements
    for player in Player.objects.all():
        achievements.review(player.pk)
"""


def finished_duel(stage):
    _, clients = duels.start(stage, "join_queue")
    match = duels.play_out(*clients)["match"]
    for client in clients:
        client.close()
    return {"match": match, "replay": stage.http(f"/duel/{match}/replay.json").json}


def running_duel(stage):
    """For stakes, so that two heroes are seated in a realm and two items are in escrow."""
    ann, bob = gamblers(stage, potions=2)
    agree(ann, bob)
    ann.sit_down()
    bob.sit_down()
    duels.take_turn((ann if ann.table.state["active"] == ann.account.name else bob).table)
    state = ann.table.look()
    return {
        "players": [ann.account, bob.account],
        "stakes": [ann.stake, bob.stake],
        "state": {name: state[name] for name in ("match", "turn", "active", "players")},
    }


def saved_run(stage):
    """Paused on the second level, after a run that has ended."""
    test_forest.shorten(stage)
    account = stage.hero("red")
    for last_word in "give_up", "pause":
        client = test_forest.connect(stage, account).joined()
        test_forest.walk_to_totem(client)
        client.do("steer", x=0, y=0)
        test_forest.choose(client)
        client.do(last_word)
    state = client.look()
    return {"player": account, "state": {it: state[it] for it in ("run", "level", "you", "score")}}


def heroes(stage):
    ana = stage.hero("Ана", ["oak-club", "spark", "iron-mace", "health-potion"], experience=40)
    boris = stage.hero("boris")
    giver, taker = stage.join(ana), stage.join(boris)
    club, spark, mace, _ = carried(giver.state)
    for item in club, spark:
        giver.do("use", item=item)
    giver.do("give", item=mace, to=taker.slot)
    giver.walk("east")
    taker.do("leave")
    lasting = "name", "level", "experience", "weapon", "spells", "backpack"
    return [
        {"player": it, "hero": {name: stage.me(it)[name] for name in lasting}}
        for it in (ana, boris)
    ]


def make(site, folder):
    with Stage(site.start()) as stage:
        stage.map = stage.publish("cellar", "@ . .")
        site.shell(WORKSHOP, slug=stage.map, password=PASSWORD)
        digest, png = site.shell(EDIT).split()
        duels.set_rules(stage)
        facts = {
            "admin": ["admin", PASSWORD],
            "upload": [digest, png],
            "map": {"slug": stage.map, "text": succeeds(site, "export_map", stage.map)},
            "heroes": heroes(stage),
            "finished_duel": finished_duel(stage),
            "saved_run": saved_run(stage),
            "running_duel": running_duel(stage),
        }
        site.shell(LOBBY)
        assert site.stop() == 0
    facts["rows"] = {table: len(rows) for table, rows in everything(site).items() if rows}
    folder.mkdir()  # It fails if the release has its data, which must never be made anew.
    succeeds(site, "backup", folder / "site.backup")
    tiled = succeeds(site, "export_map", stage.map, "--format", "tmj")
    (folder / "map.tmj").write_text(tiled, encoding="utf-8")
    (folder / "items.csv").write_text(succeeds(site, "export_items"), encoding="utf-8")
    site.shell("from django.db import connection; connection.close()")  # It folds the log in.
    (folder / f"{DATABASE}.gz").write_bytes(gzip.compress((site.folder / DATABASE).read_bytes()))
    (folder / "facts.json.gz").write_bytes(gzip.compress(json.dumps(facts).encode()))


if __name__ == "__main__":
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with tempfile.TemporaryDirectory() as data, Site(data, {"DATABASE_URL": ""}) as site:
        make(site, Path(__file__).parent / version)
