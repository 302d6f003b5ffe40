"""Bots play a boss or a map from the admin, in a real worker process."""

import pytest

from game.dungeon import models
from game.dungeon.admin import simulating
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.catalog import Monster, Phase
from tests.harness.forms import game_master, words

BOSS, MAP = "/admin/dungeon/monster/straw/", "/admin/dungeon/map/den/"


@pytest.fixture
def master(client, monkeypatch):
    """The boss has no moves and little health, so every try is won at once."""
    phases = tuple(Phase(below=it) for it in (100, 60, 30))
    straw = Monster(slug="straw", name="Straw", picture="rat", role="boss", phases=phases, health=5)
    models.Monster.of(straw).save()
    monkeypatch.setattr(simulating, "RUNS", 1)
    return game_master(client)


def test_a_boss_that_is_too_weak_is_out_of_bounds(master):
    assert f"{BOSS}simulate/" in master.get(f"{BOSS}change/").text
    page = master.post(f"{BOSS}simulate/")
    assert "100% out of bounds" in words(page)


def test_a_maps_draft_is_played_and_a_classic_map_is_not(master):
    classic = Blueprint("Den", ("@......",))
    publishing.publish("den", classic)
    assert "this one is Classic" in words(master.post(f"{MAP}simulate/"))

    boss = things.PlacedMonster(id="b", x=6, y=0, kind="straw")
    publishing.save_draft("den", classic.but(rules="adventure", things=[boss]), None, None)
    assert f"{MAP}simulate/" in master.get(f"{MAP}change/").text
    rows = master.post(f"{MAP}simulate/").context["rows"]
    assert {"Straw", "Knight"} <= {row["subject"] for row in rows}


def test_bots_that_run_out_of_time_say_so_and_stop(master, monkeypatch):
    monkeypatch.setattr(simulating, "SECONDS", 0)
    assert "did not finish in time" in words(master.post(f"{BOSS}simulate/"))
    assert simulating._running.acquire(timeout=60)
    simulating._running.release()


def test_one_simulation_runs_at_a_time(master):
    with simulating._running:
        assert "Another simulation is running" in words(master.post(f"{BOSS}simulate/"))
