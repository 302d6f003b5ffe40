"""Opening, replacing, ending and pruning runs, and whom a run pays."""

import zlib
from datetime import timedelta
from importlib import import_module

import msgspec
import pytest
from django.apps import apps
from django.db.models import F
from django.test import Client

from accounts.models import Player
from game.dungeon.models import Reward
from game.forest import runs
from game.forest.models import Run, Runner, Snapshot
from game.forest.rules import hunter
from game.forest.rules.commands import Leave, Start
from game.forest.rules.names import TICK
from game.forest.store import RunStore
from game.rooms import limits
from game.rooms.games import chores
from game.rooms.models import Seat
from tests.forest.test_room import Party
from tests.harness import past
from tests.rooms import seats


class Stored(Party):
    """A run of these players, which is committed as a room would do it."""

    def __init__(self, *players):
        self.id = runs.open_run(players[0].pk, party=len(players) > 1)
        self.players = dict(enumerate(players, 1))
        self.load(*self.players)
        if len(players) > 1:
            self.tries(1, Start())
        self.commit()

    def load(self, *slots):
        self.now, self.store = 0, RunStore(self.id)
        self.game = self.store.load({}, 0)
        for slot in slots:
            self.come(slot)

    def come(self, slot):
        player = self.players[slot]
        Seat.objects.create(room_id=self.id, game="forest", slot=slot, player=player)
        seats.join(self.game, slot, self.store.load_player(player.pk))
        seats.set_away(self.game, slot, False)

    def commit(self):
        if write := self.store.changes():
            write()
        Seat.objects.filter(room=self.id, slot__in=self.game.news.vacated).delete()
        seats.free_vacated(self.game)

    def leave(self, *slots):
        for slot in slots:
            self.tries(slot, Leave())
            self.commit()

    def cross(self, levels):
        for _ in range(levels):
            self.wait(4 * TICK)
            self.reach_totem()
            for slot in self.players:
                if self.view(slot)["offer"]:
                    self.choose(slot)
            self.commit()

    def win(self):
        world = self.game.run.world
        world.pack.health[hunter.index_of(world)] = 0
        self.wait(TICK)
        self.commit()

    def results(self):
        """By player: the experience or why there was none, an axe, and whether it counts."""
        rewards = Reward.objects.filter(room=self.id).order_by("hero")
        stayed = Runner.objects.filter(run=self.id).values_list("stayed", flat=True)
        return [
            (it.withheld or it.experience, bool(it.item), counts)
            for it, counts in zip(rewards, stayed, strict=True)
        ]


def logged_in(player):
    client = Client()
    client.force_login(player)
    return client


def names_on(page, board):
    return [row["names"] for row in page.context[board]]


def test_the_last_one_standing_is_not_paid_for_leaving(ann, bob):
    party = Stored(ann, bob)
    party.cross(2)
    party.hood(1).build.health = 0
    party.leave(2)
    assert party.results() == [(80, False, True), ("run_abandoned", False, False)]


def test_one_who_returns_for_the_last_blow_is_paid_for_the_levels_that_they_played(ann, bob):
    party = Stored(ann, bob)
    party.cross(3)
    party.leave(2)
    party.cross(2)
    party.wait(1)
    party.leave(1)
    party.load(1, 2)  # The absence outlasts the room.
    party.win()
    assert party.results() == [(400, True, True), (120, False, False)]


def test_one_who_comes_only_for_the_last_level_has_not_reached_the_house(ann, bob):
    party = Stored(ann, bob)
    party.leave(2)
    party.cross(5)
    party.come(2)
    party.wait(1)
    party.win()
    assert party.results()[1] == ("run_abandoned", False, False)


def test_a_short_absence_costs_nothing_and_a_missed_level_only_its_totem(ann, bob):
    party = Stored(ann, bob)
    party.leave(2)
    party.cross(1)
    party.wait(2 * TICK)
    party.come(2)
    party.cross(4)
    party.win()
    assert party.results()[1] == (360, True, True)


def test_one_who_left_is_on_no_board(ann, bob):
    party = Stored(ann, bob)
    party.leave(2)
    party.cross(5)
    party.win()
    page = logged_in(bob).get("/forest/")
    assert (names_on(page, "best"), names_on(page, "own_best")) == ([[ann.username]], [])
    Runner.objects.update(stayed=False)
    assert names_on(logged_in(bob).get("/forest/"), "best") == []


def test_a_run_shows_its_players_present_names(client, ann):
    run = past.run(ann)
    Player.objects.update(username="Annabel")
    assert names_on(client.get("/forest/"), "best") == [["Annabel"]]
    assert RunStore(run).load({}, 0).view(None)["party"][0]["name"] == "Annabel"


@pytest.mark.parametrize("fields", [{}, {"daily": ""}])
def test_a_saved_run_is_replaced_only_by_an_answer_that_names_it(ann, fields):
    saved, client = past.run(ann, level=3, ending=None), logged_in(ann)
    for stale in {}, {"replace": "another"}:
        question = client.post("/forest/new/", fields | stale, follow=True)
        assert [it.pk for it in Run.objects.all()] == [saved]
    assert f'name="replace" value="{saved}"' in question.text
    assert ('name="daily"' in question.text) == bool(fields)
    client.post("/forest/new/", fields | {"replace": saved})
    new = Run.objects.get()
    assert (new.level, bool(new.day)) == (1, bool(fields))


def test_a_run_that_is_replaced_while_it_is_open_does_not_come_back(ann):
    Stored(ann)
    past.run(ann)
    assert runs.saved_solo(ann.pk) is None


def test_a_party_replaces_no_saved_run(ann):
    saved = past.run(ann, level=3, ending=None)
    logged_in(ann).post("/forest/new/", {"party": ""})
    assert (runs.saved_solo(ann.pk).pk, Run.objects.count()) == (saved, 2)


def test_a_partys_members_meet_in_one_new_lobby(ann, bob):
    ended, eve = past.run(ann, bob), Player.objects.create_user("eve")
    clients = [logged_in(it) for it in (ann, bob, eve)]

    def new_party(client):
        return client.post("/forest/new/", {"party": "", "after": ended}).url

    lobby = new_party(clients[0])
    assert [new_party(it) == lobby for it in clients] == [True, True, False]
    assert clients[1].get(lobby).status_code == 200
    Run.objects.filter(follows=ended).update(phase="running")
    assert new_party(clients[1]) != lobby


def test_a_player_who_opens_too_many_runs_is_told_to_wait_and_keeps_the_saved_one(ann, monkeypatch):
    monkeypatch.setattr(limits, "ROOM_BURST", 1)
    client = logged_in(ann)
    client.post("/forest/new/")
    saved = Run.objects.get().pk
    page = client.post("/forest/new/", {"replace": saved}, follow=True)
    assert "You have started too many games. Try again in" in page.text
    assert Run.objects.get().pk == saved


def age(days):
    Run.objects.update(started_at=F("started_at") - timedelta(days=days))


def test_only_runs_that_were_never_played_are_pruned():
    players = [Player.objects.create_user(f"p{n}") for n in range(8)]
    unopened, lobby = runs.open_run(players[0].pk), runs.open_run(players[0].pk, party=True)
    glanced_at, played, seated = (Stored(it) for it in players[1:4])
    for run, seconds in (glanced_at, 1), (played, 11):
        run.hood(1).safe_until = 60
        run.wait(seconds)
        run.leave(1)
    played.load()  # A watcher's load takes the snapshot away for a while.
    at_totem, on_level_2 = (Stored(it) for it in players[4:6])
    at_totem.reach_totem()
    on_level_2.cross(1)
    at_totem.leave(1)
    on_level_2.leave(1)
    kept = {played.id, seated.id, at_totem.id, on_level_2.id, past.run(players[6], score=0)}

    for days, left in (0, {unopened, glanced_at.id, lobby}), (2, {lobby}), (6, set()):
        age(days)
        assert not runs.prune_unplayed()
        assert {it.pk for it in Run.objects.all()} == kept | left


def test_pruning_is_a_chore_that_says_whether_more_is_left(ann, monkeypatch):
    monkeypatch.setattr(runs, "PRUNE_BATCH", 2)
    for _ in range(3):
        runs.open_run(ann.pk, party=True)
    age(8)
    assert runs.prune_unplayed in chores
    assert (runs.prune_unplayed(), Run.objects.count()) == (True, 1)
    assert (runs.prune_unplayed(), Run.objects.count()) == (False, 0)


def test_a_party_that_was_saved_in_the_first_format_goes_on_and_is_paid_in_full(ann, bob):
    party = Stored(ann, bob)
    party.cross(5)
    party.wait(11)
    party.leave(1, 2)
    saved_run = Run.objects.get().saved | {"version": 1}
    for build in saved_run["builds"]:
        del build["missed"], build["left"], build["by_lot"]
    Run.objects.update(saved=saved_run)
    moment = msgspec.msgpack.decode(zlib.decompress(Snapshot.objects.get().packed))
    for heroine in moment["heroines"]:
        del heroine["ticks_away"]
    Snapshot.objects.update(packed=zlib.compress(msgspec.msgpack.encode(moment | {"version": 1})))

    party.load(1, 2)
    assert party.view()["tick"] == moment["tick"] > 200
    party.win()
    assert (party.results(), Run.objects.get().saved["version"]) == ([(400, True, True)] * 2, 2)


def test_the_migration_tells_who_stayed_by_their_rewards(ann, bob):
    party = Stored(ann, bob)
    party.hood(1).build.health = 0
    party.leave(2)
    past.run(ann, ending="gave_up")
    past.run(bob, ending=None)
    Runner.objects.update(stayed=False)
    import_module("game.forest.migrations.0003_runner_stayed").mark_who_stayed(apps, None)
    assert [it.stayed for it in Runner.objects.order_by("pk")] == [True, False, True, False]


def test_the_migration_keeps_a_first_level_in_play_from_being_pruned(ann):
    run = Stored(ann)
    run.hood(1).safe_until = 60
    run.wait(11)
    run.leave(1)
    Run.objects.update(seconds=0)
    import_module("game.forest.migrations.0004_runner_results").count_the_level_in_play(apps, None)
    assert Run.objects.get().seconds == pytest.approx(11, abs=0.1)
