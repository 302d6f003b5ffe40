"""Pages and chores on a site that has years of play behind it."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F
from django.utils import timezone

from accounts.models import Player
from benchmarks import past_play
from game.duel import pruning as duel_pruning
from game.duel.lobby import chart
from game.duel.models import Match, Participant
from game.dungeon import audit
from game.dungeon.game_type import edit_hero
from game.dungeon.models import Item, LedgerEntry, Reward
from game.lobby import boards, deletion, pruning, totals, traces
from game.lobby.models import Total
from game.rooms.models import PendingEffect, Seat
from tests.harness import past
from tests.harness.effort import sqlite_steps


@pytest.fixture
def veterans(monkeypatch):
    monkeypatch.setattr(past_play, "LEDGER_ROWS", 100_000)
    players = past_play.make_players(2)
    past_play.add(players, years=0.005)
    return players


def test_no_page_does_more_work_as_a_player_plays_on(client, veterans, monkeypatch):
    monkeypatch.setattr(boards, "EXACT", 5)
    monkeypatch.setattr(chart, "MATCHES", 20)
    client.force_login(veterans[0])
    paths = ["/", "/profile/", "/players/veteran1/", "/leaderboards/runs/", "/duel/", "/forest/"]

    def steps(path):
        client.get(path)  # The first look at a profile stores its achievements.
        with sqlite_steps() as counted:
            assert client.get(path).status_code == 200
        return len(counted)

    before = {path: steps(path) for path in paths}
    past_play.add(veterans, years=0.05)

    assert {path: now for path in paths if (now := steps(path)) > 1.3 * before[path]} == {}, before


def test_a_step_of_erasing_does_no_more_work_for_a_longer_history(veterans, monkeypatch):
    monkeypatch.setattr(traces, "ROWS", 10)

    def longest_step(player):
        deletion.close([player.pk])
        steps, more = [], True
        while more:
            with sqlite_steps() as counted:
                more = deletion.chore()
            steps.append(len(counted))
        assert not Player.objects.filter(pk=player.pk).exists()
        return max(steps)

    short = longest_step(veterans[0])
    past_play.add([veterans[1], *past_play.make_players(1)], years=0.02)

    assert longest_step(veterans[1]) < 1.3 * short
    assert audit.audit()[1] == []


def test_an_erasure_that_outlasts_the_request_hides_the_name_and_is_finished_by_the_chore(
    client, veterans, monkeypatch
):
    monkeypatch.setattr(deletion, "REQUEST_SECONDS", 0)
    gone, match = veterans[0], Match.objects.latest("finished_at").pk
    Match.objects.update(snapshot=None)
    deletion.close([gone.pk])

    assert not deletion.finish([gone.pk])
    for path in "/players/veteran1/", f"/duel/{match}/replay/", f"/duel/{match}/replay.json":
        assert "veteran0" not in client.get(path).text
    while deletion.chore():
        pass
    assert not Participant.objects.filter(name="veteran0").exists()
    assert {*Reward.objects.values_list("hero", flat=True)} == {veterans[1].pk}
    assert Player.named("veteran0") is None


def test_an_older_site_gets_the_totals_that_it_would_have_kept(ann, bob):
    for winner, loser in (ann, bob), (ann, bob), (bob, ann):
        past.duel(winner, loser, rated=True)
    past.duel(ann, computer="hard")
    past.duel(ann, computer="easy")
    past.duel(ann, bob, finished=False)
    past.end_duel(past.duel(ann, bob, rated=True, finished=False), None, "abandoned")
    past.run(ann, bob, level=2)
    past.run(ann, bob, left=[bob], level=6, ending="won")
    past.run(bob, ending=None)
    kept = [totals.of(it.pk) for it in (ann, bob)]
    assert [(it["wins"], it["losses"], it["runs"]) for it in kept] == [(4, 1, 2), (1, 2, 1)]
    Total.objects.all().delete()

    import_module("game.lobby.migrations.0003_count_totals").count_totals(apps, None)

    assert [totals.of(it.pk) for it in (ann, bob)] == kept


def test_an_older_sites_wagers_are_marked_before_their_snapshots_go(ann, bob):
    staked, _plain = past.duel(ann, bob), past.duel(ann, bob)
    Match.objects.filter(pk=staked).update(
        snapshot=Match.objects.first().snapshot | {"wager": True}
    )

    import_module("game.duel.migrations.0004_long_histories").mark_wagers(apps, None)

    assert [it.pk for it in Match.objects.filter(wager=True)] == [staked]


def test_a_snapshot_is_dropped_once_no_room_needs_it(client, ann, bob, monkeypatch):
    monkeypatch.setattr(duel_pruning, "SNAPSHOTS_A_BATCH", 1)
    *old, seated = [past.duel(ann, bob) for _ in range(3)]
    Seat.objects.create(room_id=seated, game="duel", slot=1, player=ann)
    Match.objects.update(finished_at=F("finished_at") - timedelta(hours=25))
    kept = {seated, past.duel(ann, bob), past.duel(ann, bob, finished=False)}
    replay = client.get(f"/duel/{old[0]}/replay.json").json()

    assert [duel_pruning.drop_snapshots() for _ in range(3)] == [True, True, False]

    assert {it.pk for it in Match.objects.all() if it.snapshot} == kept
    assert client.get(f"/duel/{old[0]}/replay.json").json() == replay
    client.force_login(ann)
    assert client.get(f"/duel/{old[0]}/replay/").status_code == 200


def test_effects_are_dropped_a_month_after_they_were_applied_and_never_before(ann):
    for level in 2, 3, 4:
        edit_hero(ann.pk, {"level": level})
    old, recent, waiting = PendingEffect.objects.order_by("pk")
    long_ago = timezone.now() - timedelta(days=31)
    PendingEffect.objects.update(created_at=long_ago)
    PendingEffect.objects.filter(pk=old.pk).update(applied_at=long_ago)
    PendingEffect.objects.filter(pk=waiting.pk).update(applied_at=None)

    assert not pruning.drop_effects()

    assert list(PendingEffect.objects.order_by("pk")) == [recent, waiting]


def test_the_audit_misses_nothing_between_its_batches(ann, monkeypatch):
    monkeypatch.setattr(audit, "BATCH", 2)
    for key in "bdfh":
        Item.objects.create(id=key, kind_id="spark", place="nowhere")
    for key in "acegi":
        LedgerEntry.objects.create(item_id=key, source="nowhere", target="nowhere", reason="drunk")

    count, faults = audit.audit()
    monkeypatch.setattr(audit, "MOST_FAULTS", 3)
    cut_short = audit.audit()
    LedgerEntry.objects.all().delete()  # Or the test's end would find their broken keys.

    assert (count, sorted(it.split()[1] for it in faults)) == (4, list("abcdefghi"))
    assert cut_short == (2, faults[:3])
