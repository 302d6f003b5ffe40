"""What a room has in hand comes back when it is loaded from what it saved."""

import pytest
from msgspec import to_builtins

from accounts.models import Player
from game.duel.game_type import DuelType
from game.duel.rules.commands import Challenge, JoinQueue, LeaveQueue
from game.dungeon.game_type import DungeonType
from game.dungeon.models import Map
from game.dungeon.realms import open_realm
from game.dungeon.rules.commands import Attack, Move
from game.dungeon.rules.events import Hit
from game.rooms.models import Seat
from tests.rooms import seats


class Room:
    def __init__(self, game_type, room_id, players):
        self.type, self.id, self.now = game_type, room_id, 1000
        self.slots = {n: Player.objects.create_user(f"p{n}").pk for n in range(1, players + 1)}
        for slot, player in self.slots.items():
            Seat.objects.create(game=game_type.name, room_id=room_id, slot=slot, player_id=player)
        self.load()
        self.connect(*self.slots)

    def load(self):
        self.store = self.type.store(self.id)
        self.game = self.store.load(self.slots, self.now)
        for slot, player in self.slots.items():
            seats.seat(self.game, slot, player)
            seats.set_away(self.game, slot, True)

    def reload(self):
        self.game.hand_over()
        self.store.changes()()
        self.now += 100
        self.load()

    def connect(self, *slots):
        for slot in slots:
            seats.set_away(self.game, slot, False)

    def wait(self, seconds):
        """Returns who struck meanwhile."""
        self.now += seconds
        self.game.news.events.clear()
        self.game.advance(self.now)
        return [to_builtins(it.by) for it, _ in self.game.news.events if isinstance(it, Hit)]


@pytest.fixture
def realm():
    """Two heroes on a minion's tile."""
    Map.objects.filter(pk="default").update(text="@ M .", max_level=1)
    room = Room(DungeonType(), open_realm("default").pk, players=2)
    for slot in room.slots:
        room.game.apply(slot, Move("east"))
    room.wait(6)
    return room


def test_a_fight_waits_for_both_players_and_goes_on_in_the_same_order(realm):
    realm.game.apply(1, Attack(hero=2))
    realm.wait(0.1)
    realm.reload()
    realm.connect(1)
    assert realm.wait(8) == []
    realm.connect(2)
    assert realm.wait(1.3) == [{"hero": 2}, {"hero": 1}]


def test_a_restart_is_no_escape_for_a_player_who_stays_away(realm):
    realm.game.apply(1, Attack(hero=2))
    realm.reload()
    realm.connect(1)
    assert realm.wait(9.9) == []
    assert realm.wait(1) == [{"hero": 2}, {"hero": 1}]


def test_damage_dealt_before_a_reload_earns_its_share(realm):
    (minion,) = realm.game.view(None)["minions"]
    realm.game.apply(1, Attack(minion=minion["id"]))
    realm.game.apply(1, Move("east"))
    realm.reload()
    realm.connect(1, 2)
    realm.game.apply(2, Attack(minion=minion["id"]))
    realm.wait(3)
    first, second = (realm.game.view(slot)["you"]["experience"] for slot in (1, 2))
    assert (first - 2) + second == 20
    assert 0 < second < 20


def test_the_hall_keeps_what_each_player_is_waiting_for():
    hall = Room(DuelType(), DuelType().pick_room(0), players=3)
    hall.game.apply(3, JoinQueue())
    hall.reload()
    hall.game.apply(3, LeaveQueue())
    hall.game.apply(1, JoinQueue())
    hall.game.apply(2, Challenge("abcd"))
    hall.reload()
    hall.load()
    wishes = [(it["queued"], it["challenge"]) for it in map(hall.game.view, hall.slots)]
    assert wishes == [(True, None), (False, "abcd"), (False, None)]
