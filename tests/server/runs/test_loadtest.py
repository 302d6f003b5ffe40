"""`loadtest`, and the figures that it reports."""

import json
from itertools import islice

import pytest
from django.core.management import CommandError, call_command

from dungeons_site.loadtest import measuring
from dungeons_site.loadtest.crowd import games
from dungeons_site.loadtest.measuring import Figures, Latency
from tests.harness.site import DATABASE, Site


@pytest.mark.slow
def test_bots_play_all_three_games_on_a_site_that_is_not_the_users(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    users = tmp_path / "users.sqlite3"
    env = {"DATABASE_URL": f"sqlite:///{users}", "TMPDIR": str(scratch)}
    with Site(tmp_path / "site", env, fresh=True) as site:
        mix = "dungeon=4,duel=2,forest"
        done = site.manage("loadtest", "--players", 7, "--seconds", 4, "--mix", mix, "--json")

    assert done.returncode == 0, done.stderr
    [figures] = json.loads(done.stdout)["rounds"]
    assert (figures["players"], figures["errors"]) == (7, {})
    assert figures["commands"].keys() >= {"move", "steer"}
    assert figures["commands"].keys() & {"play_card", "end_turn"}
    for latency in figures["answers"], figures["broadcasts"]:
        assert 0 < latency["p50_ms"] <= latency["p99_ms"]
    assert figures["server_cpu_percent"] > 0
    assert figures["server_megabytes"] > 20
    assert not users.exists()
    assert not (site.folder / DATABASE).exists()
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--mix=chess=1", "'chess' is none of dungeon, duel, forest"),
        ("--mix=duel=0", "every share is 0"),
        ("--mix=duel=half", "'half' is not a whole number"),
        ("--players=0", "from 1 to 2000"),
        ("--postgres=mysql://localhost/site", "must look like postgres://"),
    ],
)
def test_bad_input_gets_one_line(option, said):
    with pytest.raises((SystemExit, CommandError), match=said):
        call_command("loadtest", option)


def test_any_first_few_players_keep_to_the_mix():
    dealt = list(islice(games({"dungeon": 3, "duel": 1, "forest": 0}), 40))
    assert [dealt[:count].count("duel") for count in (4, 8, 40)] == [1, 2, 10]
    assert "forest" not in dealt


def test_percentiles_are_by_nearest_rank():
    assert Latency.of([n / 1000 for n in range(200, 0, -1)]) == Latency(200, 100, 198)
    assert Latency.of([]) == Latency(0, None, None)


async def test_a_search_forgives_one_slow_round_and_ends_at_two(monkeypatch):
    class Crowd(measuring.Crowd):
        async def admit(self, bots):
            self._playing |= dict.fromkeys(bots)

        async def __aexit__(self, *error):
            pass

    delays = iter([0.05, 0.2, 0.1, 0.101, 0.3])

    async def measure(crowd, *rest):
        latency = Latency.of([next(delays)])
        return Figures(len(crowd.bots), 1, 1, {}, Latency.of([0.01]), latency, {}, {}, 1, 1, 1, 1)

    monkeypatch.setattr(measuring, "Crowd", Crowd)
    monkeypatch.setattr(measuring, "measure", measure)
    monkeypatch.setattr(measuring, "_SETTLE_SECONDS", 0)
    server = type("Server", (), {"port": 0})
    accounts = [measuring.Account(n, f"bot{n}", "") for n in range(8)]
    rounds = await measuring.climb(server, accounts, [2, 4, 6, 8], {"duel": 1}, 1, 1, print)
    assert [(it.players, it.held) for it in rounds] == [
        *[(2, True), (4, False), (4, True), (6, False), (6, False)]
    ]
