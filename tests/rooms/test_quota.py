import pytest

from game.core.contract import Refusal
from game.rooms import clock, limits
from game.rooms.engine.quota import Quota
from tests.rooms.toy import Wave


def test_a_player_opens_a_burst_of_rooms_and_then_one_at_a_time(monkeypatch):
    quota, now = Quota(), 1000
    monkeypatch.setattr(clock, "now", lambda: now)
    for _ in range(30):
        quota.take(1)
    now += 10
    with pytest.raises(Refusal) as refused:
        quota.take(1)
    assert (refused.value.code, refused.value.details) == ("too_many_rooms", {"seconds": 20})
    quota.take(2)
    now += 20
    quota.take(1)
    with pytest.raises(Refusal):
        quota.take(1)


async def test_only_the_commands_that_open_rooms_are_counted(world, monkeypatch):
    monkeypatch.setattr(limits, "ROOM_BURST", 2)
    monkeypatch.setattr(limits, "ROOM_SECONDS", 3600)
    world.game.opens_rooms = (Wave,)
    ann = await world.join("ann")
    answers = [await ann.tries(command) for command in ("wave", "earn", "wave", "wave", "earn")]
    assert answers == ["ok", "ok", "ok", "too_many_rooms", "ok"]
