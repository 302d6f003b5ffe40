"""What a run's room leaves in the database."""

import pytest

from accounts.models import Player
from game.forest import models, runs
from game.forest.rules.commands import GiveUp, Steer
from game.forest.rules.names import TICK
from game.forest.signals import Share, run_ended
from game.forest.store import RunStore
from game.rooms.models import Seat
from tests.rooms import seats

pytestmark = pytest.mark.django_db


class Visit:
    """One load of a solo run's room, with its player there."""

    def __init__(self, run, player):
        self.store = RunStore(run)
        self.game = self.store.load({1: player}, 0)
        seats.seat(self.game, 1, player)
        seats.set_away(self.game, 1, False)

    def walk(self):
        self.game.apply(1, Steer(1, 0))
        for n in range(5):
            self.game.advance(n * TICK + 1e-6)
        return self.game.view(1)

    def commit(self):
        write = self.store.changes()
        write()
        return write


@pytest.fixture
def solo():
    player = Player.objects.create(username="ann").pk
    run = runs.open_run(player)
    Seat.objects.create(room_id=run, game="forest", slot=1, player_id=player)
    return run, player


def test_a_run_that_is_left_waits_as_it_is(solo):
    visit = Visit(*solo)
    left = visit.walk()
    visit.game.leave(1, "dropped")
    visit.commit()
    watched = RunStore(solo[0])
    watched.load({}, 0)
    watched.changes()()
    assert Visit(*solo).game.view(1) == left
    assert Visit(*solo).game.view(1)["tick"] == 0


def test_a_snapshot_is_void_once_its_player_is_back_in_the_same_room(solo):
    visit = Visit(*solo)
    visit.game.leave(1, "dropped")
    visit.commit()
    seats.join(visit.game, 1, (solo[1], "ann"))
    visit.commit()
    assert not models.Snapshot.objects.exists()


def test_a_run_whose_snapshot_cannot_be_read_opens_at_its_last_totem(solo, caplog):
    models.Snapshot.objects.create(run_id=solo[0], packed=b"from another release")
    assert Visit(*solo).walk()["tick"] == 5
    assert "goes back to its last totem" in caplog.text
    assert not models.Snapshot.objects.exists()


def test_a_crash_takes_back_the_score_of_the_level_that_it_restarts(solo):
    visit = Visit(*solo)
    world = visit.game.run.world
    world.score, world.heroines[0].at = 7, world.terrain.goal
    at_totem = visit.walk()
    visit.commit()
    visit.game.run.choose_by_lot(0)
    visit.game.run.world.score = 99
    again = Visit(*solo).game.view(1)
    assert (again["score"], again["offer"]) == (507, at_totem["offer"])


def test_an_ending_is_announced_once_and_cannot_be_undone(solo):
    heard = []

    def hear(signal, sender, **details):
        heard.append(details)

    run_ended.connect(hear)
    first, second = Visit(*solo), Visit(*solo)
    first.game.apply(1, GiveUp())
    first.commit()()
    second.game.run.world.heroines[0].at = second.game.run.world.terrain.goal
    second.walk()
    second.commit()
    run_ended.disconnect(hear)
    run, player = solo
    share = Share(player, totems=0, left=False, stayed=True)
    assert heard == [{"run_id": run, "ending": "gave_up", "shares": [share]}]
    assert Visit(*solo).game.view(1)["ending"] == "gave_up"


def test_a_deleted_players_name_is_not_written_back(solo):
    visit = Visit(*solo)
    models.Runner.objects.update(player=None, name="???")
    visit.game.apply(1, GiveUp())
    visit.commit()
    assert "ann" not in str(models.Run.objects.get().saved["builds"])
