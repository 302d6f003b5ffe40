"""A site in mid-play moves from SQLite to PostgreSQL, by the steps of docs/deploying.md."""

import pytest
from django.urls import reverse

from tests.harness.backends import shared_postgres
from tests.harness.site import DATABASE
from tests.harness.stage import Stage
from tests.harness.waiting import until
from tests.server import duels, test_forest
from tests.server.deploy.test_backups import EDIT, everything, succeeds
from tests.server.test_wagers import agree, gamblers, ledger

PAST = """
    from game.lobby import achievements
    from tests.harness import past
    ann, bob = Player.objects.filter(pk__in=ids)
    past.duel(ann, bob, rated=True)
    past.run(ann, bob, daily=True)
    achievements.review(ann.pk)
    Phrase.objects.create(language="bg", source="Spark", text="Искрица")
    Milestone.objects.create(board="daily-2020-01-02", rank=100, score=0.1)
    Report.objects.create(accused=bob, by=ann, reason="Грубост")
    ann.set_password("torch and tallow")
    ann.save()
"""
LATE = """
    from django.utils import timezone
    Process.objects.create(name="one that was killed", beat_at=timezone.now())
    Room.objects.update(process="one that was killed")
    gone = Player.objects.create_user("gone")
    print(gone.pk)
    gone.delete()
"""
SEQUENCES_BEHIND = """
    from django.apps import apps
    from django.db import connection
    for model in apps.get_models(True):
        if model._meta.auto_field and (last := model._base_manager.order_by("pk").last()):
            names = model._meta.db_table, model._meta.auto_field.column
            with connection.cursor() as cursor:
                cursor.execute("SELECT nextval(pg_get_serial_sequence(%s, %s))", names)
                if cursor.fetchone()[0] <= last.pk:
                    print(*names)
"""
FILLED = (
    "dungeon_reward dungeon_wager dungeon_stake dungeon_ledgerentry languages_phrase lobby_award "
    "lobby_milestone workshop_upload duel_match forest_run rooms_seat rooms_pendingeffect "
    "django_session"
)


@pytest.mark.slow
def test_every_row_login_and_game_under_way_moves_to_postgresql(new_site, tmp_path):
    site, file = new_site({"DATABASE_URL": ""}).start(), tmp_path / "site.backup"
    with Stage(site) as stage:
        stage.draw("@ . .")
        duels.set_rules(stage)
        ann, bob = gamblers(stage)
        digest, _ = site.shell(EDIT).split()
        site.shell(PAST, ids=[ann.account.id, bob.account.id])
        cookie = stage.log_in(bob.account)
        agree(ann, bob)
        ann.sit_down()
        bob.sit_down()
        duels.take_turn((ann if ann.table.state["active"] == ann.account.name else bob).table)
        table = ann.table.look()
        runner = test_forest.connect(stage, eve := stage.hero("eve")).joined()
        runner.do("steer", x=0, y=1)
        runner.until(lambda: runner.look()["enemies"])
        runner.do("pause")
        run = runner.look()
        site.stop()
    gone, held = int(site.shell(LATE)), everything(site)
    assert [name for name in FILLED.split() if not held[name]] == []

    succeeds(site, "backup", file)
    moved = new_site({"DATABASE_URL": shared_postgres().new_database()})
    succeeds(moved, "restore", file)

    assert everything(moved) == held | {"rooms_process": []}
    assert moved.query("Player.objects.create_user('next').pk") == gone + 1
    assert moved.shell(SEQUENCES_BEHIND) == ""
    password = "Player.objects.get(pk=pk).check_password('torch and tallow')"
    assert moved.query(password, pk=ann.account.id)
    with Stage(moved.start()) as stage:
        assert stage.http("/api/v1/me", headers={"Cookie": cookie}).json["name"] == bob.account.name
        assert stage.http(reverse("upload", args=[digest]), "HEAD").status == 200
        assert test_forest.connect(stage, eve).joined().state == run
        for gambler in ann, bob:
            gambler.stage = stage
            gambler.sit_down()
        now = ann.table.look()
        for name in "match", "turn", "active", "players", "wager":
            assert now[name] == table[name]
        bob.table.do("concede")
        ann.return_to_realm()
        until(lambda: ann.holds() == [ann.stake, bob.stake], "both stakes to arrive")
        assert ledger(stage, bob.stake) == ["staged", "staked", "won", "delivered"]
        stage.audit()
    assert not (moved.folder / DATABASE).exists()
    assert "Traceback" not in site.log + moved.log
