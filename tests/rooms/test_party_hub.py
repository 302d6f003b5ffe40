"""What open pages cost a server on which nothing happens."""

import pytest
from channels.routing import URLRouter
from django.db import connection

from game.parties import limits
from game.parties.consumers import routes
from game.parties.hub import hub_of
from game.parties.online import Online
from game.rooms.sockets.auth import AuthMiddleware
from tests.rooms.world import Guest


@pytest.mark.parametrize("layer", ["own"])
async def test_an_idle_round_takes_as_many_queries_for_six_pages_as_for_two(world, monkeypatch):
    queries = []

    def count(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    async def open_pair(number):
        for name, other in ("ann", "bob"), ("bob", "ann"):
            account = await world.account(f"{name}{number}")
            await world.account(f"{other}{number}")
            world.guests.append(
                page := Guest(AuthMiddleware(URLRouter(routes)), "/ws/party/", *account)
            )
            await page.connect()
            assert await page.tries("befriend", name=f"{other}{number}") == "ok"

    async def idle_round():
        hub = hub_of(world.runtime)
        await hub.catch_up()
        queries.clear()
        hub._surveyed_at = 0
        await hub.catch_up()
        await world.runtime.poll.once()
        return len(queries)

    monkeypatch.setattr("game.parties.hub.POLL_SECONDS", 3600)
    monkeypatch.setattr("game.rooms.clock.now", lambda: 10_000.0)
    await world.db(lambda: connection.execute_wrappers.append(count))
    await open_pair(1)
    few = await idle_round()
    await open_pair(2)
    await open_pair(3)
    assert await idle_round() == few > 0


def test_a_player_is_online_between_two_pages_and_not_after_their_process_falls_silent():
    online = Online()
    online.hear("other", [2], now=0)
    assert online.update([1], now=0) == {1, 2}
    online.left(1, now=1)
    assert online.update([], now=2) == set()
    assert online.update([], now=1 + limits.LINGER_SECONDS) == {1}
    assert online.update([], now=limits.ONLINE_FORGET_SECONDS) == {2}
