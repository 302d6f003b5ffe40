"""B9: the queue, and the other ways to a match."""

from typing import get_args

import pytest

from game.core.dice import Dice
from game.duel.rules.commands import Challenge, EndTurn, Format, JoinQueue, LeaveQueue, PlayComputer
from game.duel.rules.hall import Hall, HallPlayer
from game.rooms.engine.queue import Client
from game.rooms.frames import Chat
from tests.duel.room import Room


class Lobby(Room):
    """A player's id is their rating."""

    def come(self, name, rating, command=None):
        self.table.sit(
            Client(name, rating, name),
            len(self.frames) + 1,
            HallPlayer(name, dict.fromkeys(get_args(Format), rating)),
        )
        self.flush()
        assert self.send(name, command or JoinQueue()) == "ok"

    @property
    def pairs(self):
        return [sorted(pairing.players) for pairing in self.game.starter.unsaved]


@pytest.fixture
def hall():
    return Lobby(Hall(Dice("hall"), now=0))


def test_b9_the_match_starts_by_itself_when_an_opponent_is_found(hall):
    hall.come("ann", 1000)
    assert hall.pairs == []
    hall.come("bob", 1001)
    [pairing] = hall.game.starter.unsaved
    assert pairing.rated
    for name in "ann", "bob":
        assert hall.of_type(name, "game_started") == [
            {"type": "game_started", "match": pairing.match}
        ]
        assert hall.of_type(name, "game_state") == []


def test_near_ratings_are_paired_first_and_the_window_widens_with_waiting(hall):
    for name, rating in ("low", 500), ("high", 1500), ("peer", 1450), ("middle", 1000):
        hall.come(name, rating)
    hall.wait(3)
    assert hall.pairs == [[1450, 1500]]
    hall.wait(4)
    assert hall.pairs == [[1450, 1500], [500, 1000]]


def test_nobody_is_paired_with_themselves(hall):
    hall.come("ann", 1000)
    hall.table.connect(Client("second-tab", 1000, "ann"), hall.table.seat_of(1000))
    assert hall.send("second-tab", JoinQueue()) == "ok"
    hall.wait(60)
    assert hall.pairs == []


@pytest.mark.parametrize("command", [JoinQueue(), Challenge("abcd")])
@pytest.mark.parametrize("how", ["leaves", "drops"])
def test_nobody_is_paired_with_someone_who_has_left(hall, command, how):
    hall.come("ann", 1000, command)
    if how == "leaves":
        hall.send("ann", LeaveQueue())
    else:
        hall.drop("ann")
    hall.come("bob", 1001, command)
    hall.wait(60)
    assert hall.pairs == []


def test_the_computer_is_offered_after_10_s_alone(hall):
    hall.come("ann", 1000)
    hall.wait(9.9)
    hall.send("ann", JoinQueue())
    assert not hall.state("ann")["offer_computer"]
    hall.wait(0.1)
    assert hall.state("ann")["offer_computer"]
    hall.send("ann", PlayComputer("hard"))
    assert [(it.computer, it.rated) for it in hall.game.starter.unsaved] == [("hard", False)]


def test_a_challenge_pairs_only_those_with_its_code_whatever_their_ratings(hall):
    hall.come("ann", 100, Challenge("abcd"))
    hall.come("eve", 101, Challenge("other"))
    hall.come("queued", 102)
    hall.come("bob", 3000, Challenge("abcd"))
    hall.wait(60)
    assert (hall.pairs, hall.game.starter.unsaved[0].rated) == ([[100, 3000]], False)


def test_the_hall_has_no_moves_and_no_chat(hall):
    hall.come("ann", 1000)
    assert (hall.send("ann", EndTurn()), hall.send("ann", Chat("hi"))) == ("no_match", "no_chat")
