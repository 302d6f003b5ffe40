"""`DATABASE_URL` and `REDIS_URL`, on real servers."""

import signal

import pytest

from tests.harness.backends import Postgres, Redis
from tests.harness.site import DATABASE, Site
from tests.harness.stage import Stage, carried
from tests.harness.waiting import until
from tests.server.crash import play_and_crash


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="module")
def backed_site(tmp_path_factory, postgres, redis):
    env = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    with Site(tmp_path_factory.mktemp("backed"), env) as site:
        yield site.start()


@pytest.fixture
def stage(backed_site):
    earlier = len(backed_site.log)
    with Stage(backed_site) as stage:
        stage.draw("@ . . . . . . . . .")
        yield stage
    print(backed_site.log[earlier:])


def test_d17_holds_on_postgresql_and_redis(stage, redis):
    first, second = play_and_crash(stage, names=("Ана", "Боян"))
    first.do("chat_message", text="Здравей\0!")
    assert second.frame("chat_message", text="Здравей !")["from"].startswith("Ана")
    assert redis.ask("PUBSUB", "CHANNELS", "*__group__all")
    assert not (stage.site.folder / DATABASE).exists()
    assert "Traceback" not in stage.site.log


def test_cyrillic_names_differ_by_more_than_case(stage):
    done = stage.site.manage("token", "Жана", "ЖАНА")
    tokens = done.stdout.split()[1::2]
    heroes = [stage.http("/api/v1/me", headers={"Authorization": f"Bearer {it}"}) for it in tokens]
    assert [hero.json["name"] for hero in heroes] == ["Жана", "Жана"]


def pass_to_and_fro(ann, bob):
    [club] = carried(ann.look())
    ann.do("give", item=club, to=bob.slot)
    bob.do("give", item=club, to=ann.slot)


def test_play_goes_on_while_redis_is_stopped_and_as_it_returns(stage, redis):
    ann, bob = stage.join(stage.hero("ann", ["oak-club"])), stage.join(stage.hero("bob"))
    redis.stop()
    try:
        pass_to_and_fro(ann, bob)
        assert stage.join(stage.hero("cat")).slot == 3
        stage.draw("@ .")
        elsewhere = stage.join(stage.hero("dan"))
    finally:
        redis.start()
    # For a while Redis takes messages that no subscriber gets.
    pass_to_and_fro(ann, bob)
    until(lambda: redis.ask("PUBSUB", "CHANNELS", "*__group__all"))
    pass_to_and_fro(ann, bob)
    elsewhere.walk("east")
    assert sum(event["kind"] == "gave" for event in bob.events) == 6
    stage.audit()


def test_play_goes_on_while_redis_hangs(stage, redis):
    ann, bob = stage.join(stage.hero("ann", ["oak-club"])), stage.join(stage.hero("bob"))
    redis.process.send_signal(signal.SIGSTOP)
    try:
        pass_to_and_fro(ann, bob)
    finally:
        redis.process.send_signal(signal.SIGCONT)
    pass_to_and_fro(ann, bob)
    assert sum(event["kind"] == "gave" for event in bob.events) == 4


def test_a_restart_of_postgresql_costs_no_item(stage, postgres):
    ann, bob = stage.join(stage.hero("ann", ["oak-club"])), stage.join(stage.hero("bob"))
    [club] = carried(ann.state)
    ann.expect_reloads = bob.expect_reloads = True
    postgres.stop()
    try:
        assert ann.tries("give", item=club, to=2) in ("unknown", "unavailable")
        for client in ann, bob:
            client.frame("error", code="unavailable", id=None)
    finally:
        postgres.start()
    assert [carried(ann.resumed()), carried(bob.resumed())] == [[club], []]
    pass_to_and_fro(ann, bob)
    stage.audit()
