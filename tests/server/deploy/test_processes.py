"""Two servers on one Redis and one PostgreSQL are one site, whichever a player reaches."""

from copy import copy

import psycopg
import pytest

from tests.harness.backends import Postgres, Redis
from tests.harness.site import Site
from tests.harness.stage import Stage, carried, tiles
from tests.harness.waiting import PATIENCE
from tests.server import duels, test_forest


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with Redis() as redis, Postgres() as postgres:
        env = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with Site(tmp_path_factory.mktemp("processes"), env) as first:
            second = first.sibling(server="uvicorn")
            yield [it.ready() for it in [first.launch(), second.launch()]]


@pytest.fixture
def stages(servers):
    """The same stage twice, connecting to each server."""
    for server in servers:
        if server.process.poll() is not None:
            server.start()
    with Stage(servers[0]) as here:
        here.draw("@ . . . . . . . . .")
        there = copy(here)
        there.site = servers[1]
        yield here, there
    print(logs := servers[0].logs)
    assert "Traceback" not in logs


def test_a_realm_and_its_chat_map_and_bans_span_both(stages):
    here, there = stages
    here.map = here.publish("hall", "@ . .")
    ann = here.join(here.hero("ann", ["oak-club"]))
    bob = there.join(account := here.hero("bob"))
    ann.do("give", item=(club := carried(ann.state)[0]), to=bob.slot)
    bob.do("chat_message", text="thanks")
    ann.frame("chat_message", text="thanks")
    assert carried(bob.look()) == [club]

    here.publish("hall", "@ . . .", theme="frost")
    bob.until(lambda: bob.state["map"]["theme"] == "frost")
    here.site.shell("Sanction.objects.create(player_id=pk, kind=Sanction.BAN)", pk=account.id)
    assert bob.closed() == 4006
    ann.event("left", slot=bob.slot)


def test_stairs_lead_to_a_realm_in_the_other_process(stages):
    here, there = stages
    below = here.link_floors()
    waiting = there.join(here.hero("ann", map_id=below))
    bob = here.join(here.hero("bob"))
    bob.walk("east")
    assert bob.travel()["realm"] == waiting.realm
    bob.walk("east")
    waiting.event("moved", slot=bob.slot)


def test_the_queue_pairs_across_processes_and_the_match_can_be_watched(stages):
    duels.set_rules(here := stages[0])
    *accounts, watcher = here.heroes(3, "duellist")
    clients = [duels.connect(*pair) for pair in zip(stages, accounts, strict=True)]
    for client in clients:
        client.do("join_queue")
    [match] = {duels.enters(client).state["match"] for client in clients}
    gallery = duels.connect(stages[1], watcher, match).joined()
    duels.play_out(*sorted(clients, key=lambda client: client.state["you"]))
    assert len({it.frame("game_ended")["winner"] for it in [*clients, gallery]}) == 1


def test_a_party_in_the_forest_spans_both(stages):
    accounts = stages[0].heroes(2)
    run = test_forest.open_party(stages[0], accounts[0])
    ann, bob = [
        test_forest.connect(stage, account, run).joined()
        for stage, account in zip(stages, accounts, strict=True)
    ]
    ann.do("start")
    bob.until(lambda: bob.streams)
    _, x = test_forest.tick_and_x(bob.streams[-1])
    for client in ann, bob:
        client.do("steer", x=1, y=0)
    bob.until(lambda: test_forest.tick_and_x(bob.streams[-1])[1] > x)


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_socket_on_the_other_process_outlives_the_rooms_owner(stages, ending):
    here, there = stages
    ann = here.join(account := here.hero("ann", ["oak-club"]))
    bob = there.join(here.hero("bob"))
    bob.expect_reloads = True
    ann.do("give", item=(club := carried(ann.state)[0]), to=bob.slot)
    bob.walk("east")

    getattr(here.site, ending)()

    assert carried(state := bob.resumed()) == [club]
    if ending == "stop":
        assert (tiles(state)[bob.slot], ann.closed()) == ((1, 0), 4000)
    back = there.join(account)
    assert (back.realm, back.slot) == (ann.realm, ann.slot)
    there.audit()


def test_a_process_that_is_declared_dead_loses_its_connections_and_so_its_locks(stages):
    site = stages[0].site
    url, signed = site.env["DATABASE_URL"], "SELECT application_name FROM pg_stat_activity"
    with psycopg.connect(url, application_name="dungeons-online 0ff1ce", autocommit=True) as frozen:
        names = {name for (name,) in frozen.execute(signed)}
        [(newest,)] = frozen.execute("SELECT name FROM rooms_process ORDER BY beat_at DESC LIMIT 1")
        assert f"dungeons-online {newest.rpartition(':')[2]}" in names
        frozen.execute("INSERT INTO rooms_process VALUES ('host:1:0ff1ce', '2020-01-01', '')")
        with pytest.raises(psycopg.errors.AdminShutdown):
            frozen.execute("SELECT pg_sleep(%s)", [PATIENCE])
