"""The smallest game that uses the whole contract. Players earn coins, which are of value."""

import json
from math import inf

from django.db import connection

from game.core.contract import Command, Event, Game, News, NotYet, Seating
from game.rooms.games import GameType, Store
from game.rooms.models import Room

HOP_SECONDS, GRACE_SECONDS, IDLE_SECONDS = 1, 100, 1000


class Earn(Command, tag="earn", frozen=True):
    then_crash: bool = False


class Wave(Command, tag="wave", frozen=True):
    to: int | None = None


class Hop(Command, tag="hop", frozen=True):
    pass


class Quit(Command, tag="quit", frozen=True):
    pass


class Toy(Game):
    seating = Seating(GRACE_SECONDS, IDLE_SECONDS)

    def __init__(self):
        self.news = News()
        self.now = 0
        self.players, self.coins, self.unsaved = {}, {}, []
        self.next_hop_at = 0
        self.locked_until = 0

    def advance(self, now):
        self.now = now

    def next_due(self):
        return inf

    def apply(self, slot, command):
        match command:
            case Earn():
                self.receive(slot, {"coins": 1})
                if command.then_crash:
                    raise RuntimeError("the toy broke")
            case Wave():
                only = None if command.to is None else [command.to]
                self.news.events.append(Event({"kind": "waved", "to": command.to}, only))
            case Hop():
                if self.now < self.next_hop_at:
                    raise NotYet(self.next_hop_at)
                self.next_hop_at = self.now + HOP_SECONDS
                self.news.events.append(Event({"kind": "hopped", "at": self.now}))
            case Quit():
                self.leave(slot, "left")

    def may_wait(self, command):
        return 2

    def join(self, slot, player):
        self.players[slot], self.coins[slot] = player

    def leave(self, slot, reason):
        if self.now < self.locked_until:
            raise NotYet(self.locked_until)
        del self.players[slot], self.coins[slot]
        self.news.vacated.append(slot)
        self.news.events.append(Event({"kind": "left", "reason": reason, "at": self.now}))

    def set_away(self, slot, away):
        pass

    def receive(self, slot, effect):
        self.coins[slot] += effect["coins"]
        self.unsaved.append((self.players[slot], effect["coins"]))
        self.news.of_value = True
        self.news.events.append(Event({"kind": "earned", "coins": self.coins[slot]}))

    def view(self, slot):
        return {"slot": slot, "coins": self.coins.get(slot)}


def frames_in(parts):
    """The text frames among a session's own parts of a broadcast."""
    texts = (it[1] if kind == "answer" else it for kind, it in parts if kind in ("answer", "frame"))
    return [json.loads(it) for it in texts]


def sql(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchone() if cursor.description else None


def saved_coins(player):
    """A sum over rows, so that a commit which is repeated shows."""
    return sql("SELECT COALESCE(SUM(coins), 0) FROM toy_coins WHERE player = %s", player)[0]


class ToyStore(Store):
    def __init__(self, game_type, room_id):
        self._type, self._room_id = game_type, room_id

    def load(self, slots, now):
        self._type.before_load(self._room_id)
        self._game = Toy()
        for slot, player in slots.items():
            self._game.join(slot, self.load_player(player))
        return self._game

    def load_player(self, player_id):
        return player_id, saved_coins(player_id)

    def changes(self):
        earnings, self._game.unsaved = self._game.unsaved, []

        def write():
            for player, coins in earnings:
                self._type.deliver(player, {"coins": coins})
            self._type.before_commit(self._room_id)

        return write if earnings else None


class ToyType(GameType):
    name = "toy"
    slots = 3
    commands = (Earn, Wave, Hop, Quit)

    def before_load(self, room_id):
        """Tests replace this and the next, to fail or wait on the database thread."""

    def before_commit(self, room_id):
        pass

    def store(self, room_id):
        return ToyStore(self, room_id)

    def pick_room(self, player_id):
        return Room.objects.create(game=self.name).id

    def deliver(self, player_id, effect):
        sql("INSERT INTO toy_coins VALUES (%s, %s)", player_id, int(effect["coins"]))

    def content_revision(self):
        return 0
