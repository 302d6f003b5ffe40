"""What a game reads of its room's seats."""

from game.rooms.engine.outbox import Outbox
from game.rooms.engine.queue import Client
from game.rooms.engine.seats import Seats
from tests.rooms.toy import Toy


class Observer(Toy):
    def set_away(self, slot, away):
        seat = self.presence[slot]
        self.saw = seat.player, seat.previous, seat.status, seat.grace_ends_at


def loaded():
    game = Observer()
    game.join(1, (7, 0))
    return game, Seats(game, {1: 7}, Outbox("room"), now=50)


def test_presence_is_up_to_date_whenever_the_game_is_told_of_a_change():
    game, seats = loaded()
    grace = game.seating.grace_seconds
    assert game.saw == (7, "expected", "expected", 50 + grace)
    seats.connect(Client("first", 7, "ann"), seats.seat_of(7))
    assert game.saw == (7, "expected", "connected", None)
    seats.connect(Client("second", 7, "ann"), seats.seat_of(7))
    assert game.saw == (7, "connected", "connected", None)
    seats.advance(51)
    seats.drop("second")
    assert game.saw == (7, "connected", "dropped", 51 + grace)
    seats.connect(Client("third", 7, "ann"), seats.seat_of(7))
    seats.drop("third", cut_off=True)
    assert game.saw == (7, "connected", "cut_off", 51 + grace)


def test_a_vacated_slot_leaves_seated_at_once_and_presence_after_the_call():
    game, seats = loaded()
    game.news.vacated.append(1)
    assert (list(game.seated()), list(game.presence)) == ([], [1])
    seats.collect()
    assert not game.presence
