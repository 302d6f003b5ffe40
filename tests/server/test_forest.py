"""Runs on a real server."""

import time

from game.forest.rules.stream import HEADER, HEROINE
from tests.harness.client import Client


def shorten(stage):
    """Levels of a few seconds, with nothing in the way."""
    code = """
        from game.forest.models import ForestSettings, Level
        for row in Level.objects.all():
            row.numbers |= {"length": 20, "winding": 0, "trees": 0, "thickets": 0, "waves": []}
            row.save()
        settings = ForestSettings.objects.get()
        settings.numbers["speed"] = 400
        settings.save()
    """
    stage.site.shell(code)


def connect(stage, account, path=""):
    stage.clients.append(client := Client(stage.site, account.token, f"/ws/forest/{path}"))
    return client


def open_party(stage, founder):
    code = "from game.forest import runs; print(runs.open_run(pk, party=True))"
    return stage.site.shell(code, pk=founder.id).strip() + "/"


def walk_to_totem(client):
    state = client.look()
    client.do("steer", **{axis: state["goal"][axis] - state["you"][axis] for axis in "xy"})
    return client.until(lambda: client.state["offer"])


def choose(client):
    offer = client.until(lambda: client.state["offer"])
    client.do("choose", active=offer["actives"][0], passive=offer["passives"][0])


def tick_and_x(frame):
    return HEADER.unpack_from(frame)[4], HEROINE.unpack_from(frame, HEADER.size)[0]


def test_a_run_resumes_from_its_last_totem_after_sigkill_with_its_own_numbers(own_stage):
    stage, site = own_stage, own_stage.site
    shorten(stage)
    client = connect(stage, ann := stage.hero("ann")).joined()
    walk_to_totem(client)
    client.do("steer", x=0, y=0)
    choose(client)
    before = client.look()
    client.do("steer", x=1, y=0)
    site.kill()
    site.shell("from game.forest.models import Ability; Ability.objects.update(numbers={})")

    site.start()
    after = connect(stage, ann).joined().state
    for name in "run", "level", "you", "score", "abilities", "ground":
        assert after[name] == before[name]
    assert (after["level"], len(after["you"]["actives"])) == (2, 1)
    assert "Traceback" not in site.log


def test_a_run_goes_on_from_the_very_tick_after_sigterm_but_only_once(own_stage):
    stage, site = own_stage, own_stage.site
    client = connect(stage, ann := stage.hero("ann")).joined()
    client.do("steer", x=0, y=1)
    client.until(lambda: client.look()["enemies"])
    client.do("pause")
    before = client.look()
    site.stop()

    site.start()
    client = connect(stage, ann).joined()
    assert client.state == before
    client.do("resume")
    client.until(lambda: client.look()["tick"] > before["tick"])
    site.kill()

    site.start()
    after = connect(stage, ann).joined().state
    assert (after["run"], after["enemies"], after["tick"] < 3) == (before["run"], [], True)
    assert "Traceback" not in site.log


def test_a_forged_direction_or_a_flood_of_inputs_gains_no_speed(stage):
    shorten(stage)
    started = time.monotonic()
    client = connect(stage, stage.hero("ann")).joined()
    client.socket.send('{"type": "steer", "x": NaN, "y": 1e999, "id": "nan"}')
    assert client.answer("nan") == "bad_message"
    for _ in range(90):
        client.send("steer", x=1e300, y=0)
    client.until(lambda: len(client.streams) > 12)
    steps = [tick_and_x(frame) for frame in client.streams]
    moved = [b[1] - a[1] for a, b in zip(steps, steps[1:], strict=False)]  # noqa: RUF007
    assert 19.9 < max(moved) < 20.1
    assert steps[-1][0] <= 20 * (time.monotonic() - started) + 1


def test_a_party_goes_on_when_its_founder_leaves_and_takes_her_back_but_nobody_new(stage):
    shorten(stage)
    ann, bob, eve = stage.heroes(3)
    party = open_party(stage, ann)
    founder = connect(stage, ann, party).joined()
    friend = connect(stage, bob, party).joined()
    founder.do("start")
    founder.do("leave")
    walk_to_totem(friend)
    friend.do("steer", x=0, y=0)
    choose(friend)
    assert friend.look()["level"] == 2

    connect(stage, eve, party).frame("error", code="run_started")
    watcher = connect(stage, eve, party + "?watch=1").joined()
    watcher.until(lambda: watcher.streams)
    assert (watcher.state["you"], watcher.tries("steer", x=1, y=0)) == (None, "watching")
    assert len(connect(stage, ann, party).joined().state["you"]["actives"]) == 1


def test_a_tenth_is_told_that_the_party_is_full(stage):
    *nine, tenth = stage.heroes(10)
    party = open_party(stage, tenth)
    for account in nine:
        connect(stage, account, party).joined()
    connect(stage, tenth, party).frame("error", code="party_full")


def test_a_finished_run_is_kept_and_the_next_socket_starts_another(stage):
    shorten(stage)
    client = connect(stage, ann := stage.hero("ann")).joined()
    walk_to_totem(client)
    choose(client)
    client.do("give_up")
    query = (
        "list(Runner.objects.filter(player=pk).values_list('run__level', 'run__score', 'picks'))"
    )
    [(level, score, picks)] = stage.site.query(query, pk=ann.id)
    assert (level, score, len(picks)) == (2, client.state["score"], 2)
    state = connect(stage, ann).joined().state
    assert (state["level"], state["run"] != client.state["run"]) == (1, True)
