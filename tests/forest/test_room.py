"""A run in its room: the beat, pauses, parties, and what is saved."""

import json
from dataclasses import dataclass

import msgspec
import numpy as np
import pytest

from game.core.contract import Refusal
from game.forest.rules import stream, waves
from game.forest.rules.commands import Choose, GiveUp, Pause, Resume, Start, Steer
from game.forest.rules.game import Forest
from game.forest.rules.names import TICK
from game.forest.rules.run import SavedRun
from game.rooms.engine import pacing
from tests.forest.glade import PLAIN
from tests.rooms import seats


@dataclass
class Pace:
    stretch: float = 1
    busy: bool = False


class Party:
    """A player's id is their slot."""

    def __init__(self, players, saved_run=None, start=True):
        self.now, self.pace = 0, Pace()
        self.game = Forest("run", saved_run or SavedRun("seed", PLAIN), self.pace, self.now)
        for slot in range(1, players + 1):
            self.come(slot)
        if start and not saved_run:
            self.game.apply(1, Start())

    def come(self, slot):
        seats.join(self.game, slot, (slot, f"hood{slot}"))
        seats.set_away(self.game, slot, False)

    def wait(self, seconds):
        end = self.now + seconds + 1e-6
        while self.game.next_due() <= end:
            self.now = max(self.now, self.game.next_due())
            self.game.advance(self.now)
        self.now = end
        self.game.advance(end)

    def tries(self, slot, command):
        try:
            self.game.apply(slot, command)
        except Refusal as refusal:
            return refusal.code
        return "ok"

    def hood(self, slot):
        return self.game.run.world.heroines[slot - 1]

    def view(self, slot=1):
        return self.game.view(slot)

    def reach_totem(self, slot=1):
        self.hood(slot).at = self.game.run.world.terrain.goal
        self.wait(TICK)

    def choose(self, slot):
        offer = self.view(slot)["offer"]
        return self.tries(slot, Choose(offer["actives"][1], offer["passives"][1]))

    def reloaded(self, players):
        return Party(players, msgspec.convert(json.loads(json.dumps(self.game.unsaved)), SavedRun))


@pytest.mark.parametrize("way", [(1, 0), (9, 0), (1e308, 1e308), (-0.8, 0.8)])
def test_a_direction_is_cut_to_length_1_however_often_it_is_sent(way):
    party = Party(1)
    start = party.hood(1).at
    for _ in range(200):
        party.tries(1, Steer(*way))
        party.wait(0.005)
    assert abs(party.hood(1).at - start) == pytest.approx(200)


def test_a_late_server_runs_one_tick_and_a_slowed_one_stretches_them_all():
    party = Party(1)
    party.game.advance(5)
    assert party.view()["tick"] == 1
    party.now, party.pace.stretch = 5, 2
    party.wait(2)
    assert party.view()["tick"] == 21


def test_the_pacer_holds_ticks_to_their_share_and_turns_new_runs_away_meanwhile(monkeypatch):
    now = 0.0
    monkeypatch.setattr(pacing, "perf_counter", lambda: now)
    pacer = pacing.Pacer()
    for cost, stretch in (0.01, 1), (0.09, 4), (0.005, 1):
        for _ in range(200):
            now += TICK * pacer.stretch
            pacer.spend(cost)
        assert (pacer.stretch, pacer.busy) == (pytest.approx(stretch, abs=0.1), stretch > 1)


def test_a_solo_run_stands_still_on_request_without_its_player_and_at_a_totem():
    party = Party(1)
    for stop, go in [
        (lambda: party.tries(1, Pause()), lambda: party.tries(1, Resume())),
        (lambda: seats.set_away(party.game, 1, True), lambda: seats.set_away(party.game, 1, False)),
        (party.reach_totem, lambda: party.choose(1)),
    ]:
        stop()
        before = party.view()["seconds"]
        party.wait(60)
        assert (party.view()["seconds"], party.game.next_due()) == (before, np.inf)
        go()
        party.wait(1)
        assert party.view()["seconds"] == pytest.approx(before + 1, abs=0.06)


def test_a_run_is_saved_at_a_totem_with_its_offer_and_again_once_it_is_chosen():
    party = Party(1)
    party.wait(2)
    party.reach_totem()
    assert party.tries(1, Choose("stone", "haste")) == "not_offered"
    assert party.reloaded(1).view()["offer"] == party.view()["offer"]
    party.choose(1)
    chosen = party.view()
    party.tries(1, Steer(1, 0))
    party.wait(3)
    assert party.reloaded(1).view() == chosen
    assert (chosen["level"], chosen["score"], chosen["seconds"]) == (2, 500, 2.05)


def test_the_first_in_a_party_starts_it_and_then_nobody_new_joins_or_pauses():
    party = Party(3, start=False)
    assert party.tries(2, Start()) == "not_leader"
    party.game.leave(1, "left")
    party.pace.busy = True
    assert party.tries(2, Start()) == "server_busy"
    party.pace.busy = False
    assert party.tries(2, Start()) == "ok"
    party.come(4)
    assert [it["name"] for it in party.view(2)["party"]] == ["hood2", "hood3"]
    assert party.game.news.vacated == [1, 4]
    assert party.tries(2, Pause()) == party.tries(3, GiveUp()) == "not_alone"


def test_whoever_touches_the_totem_brings_all_there_and_the_slow_get_picks_by_lot():
    party = Party(3)
    party.hood(3).build.health = 0
    party.reach_totem(2)
    goal = party.game.run.world.terrain.goal
    assert all(abs(party.hood(slot).at - goal) < 70 for slot in (1, 2, 3))
    assert (party.choose(1), party.view(1)["offer"], party.hood(3).build.health) == ("ok", None, 50)
    party.wait(29.9)
    assert party.view()["choosing"] == [1, 2]
    party.wait(0.2)
    assert (party.view()["level"], [len(it["actives"]) for it in party.view()["party"]]) == (
        2,
        [1] * 3,
    )


def test_a_fallen_player_gets_up_when_a_friend_stands_by_her_for_3_s():
    party = Party(2)
    party.hood(2).build.health, party.hood(2).at = 0, party.hood(1).at + 200
    party.wait(4)
    party.hood(1).at = party.hood(2).at - 40
    party.wait(2.9)
    assert party.hood(2).build.health == 0
    party.wait(0.15)
    assert party.hood(2).build.health == 50


def test_a_player_who_drops_out_is_set_aside_and_returns_beside_a_friend():
    party = Party(2)
    seats.set_away(party.game, 2, True)
    party.hood(1).at = party.game.run.world.terrain.trail[-3]
    waves.place(party.game.run.world, "dog", np.array([party.hood(2).at + 30]))
    party.wait(1)
    party.game.leave(2, "dropped")
    party.come(2)
    assert (party.hood(2).build.health, party.hood(2).at) == (100, party.hood(1).at)


def test_the_stream_holds_just_what_is_near_each_player():
    party = Party(2)
    party.hood(2).at = party.game.run.world.terrain.trail[-2]
    waves.place(party.game.run.world, "dog", np.array([party.hood(1).at - 350j]))
    party.tries(1, Steer(0, 0, n=7))
    party.wait(2 * TICK)
    near, far = (party.game.news.streams[slot] for slot in (1, 2))
    headers = [stream.HEADER.unpack_from(frame) for frame in (near, far)]
    assert [(it[5], it[8], it[9]) for it in headers] == [(1, 7, 2), (0, 0, 2)]
    [row] = np.frombuffer(near, stream.ENEMY, 1, 32 + 2 * 17 + 1)
    [dog] = party.view()["enemies"]
    assert (row["x"] / 2, row["y"] / 2) == pytest.approx((dog["x"], dog["y"]), abs=0.6)
    assert row["kind_health"] == 7 + 16 * 15
