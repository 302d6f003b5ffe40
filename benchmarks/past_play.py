"""Writes years of play straight into the tables. Needs Django set up.

Matches and runs are copies of a few that the rules have played. The rates are per year.
"""

import json
import random
import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from importlib import import_module
from itertools import islice, pairwise
from typing import Any

import msgspec
from django.apps import apps
from django.db import connection, models

from accounts.models import Player
from game.core.contract import Json
from game.core.dice import Dice
from game.duel import loading as duel_content
from game.duel import saved
from game.duel.models import Match, Participant, Rating
from game.duel.rules import computer, moves, opening
from game.duel.rules.ratings import Skill
from game.duel.rules.record import Duellist, MatchRecord
from game.dungeon import loading
from game.dungeon.models import DEFAULT_MAP, Hero, Item, ItemKind, LedgerEntry, Reward
from game.dungeon.realms import open_realm
from game.dungeon.rules import effects
from game.forest import loading as forest_content
from game.forest.models import Run, Runner
from game.forest.rules.heroine import Build
from game.forest.rules.run import SavedRun
from game.lobby.models import Total
from game.rooms.models import PendingEffect, Room

PLAYERS = 50
LEDGER_ROWS = 1730 * 870
"""An hour of one hero writes 1,730."""
MATCHES, RUNS = 10_000, 9_400
_CHUNK = 5000
_YEAR = timedelta(days=365)

# An item's ledger, as the reason and the place of each move. Nobody gives anything away, so that
# the search for a player's first gift always takes its longest.
_FOUND = ("appeared", "ground"), ("picked_up", "backpack")
_WIELDED = ("equipped", "hand"), ("unequipped", "backpack")
_LIVES = [
    (*_FOUND, ("drunk", "nowhere")),
    (*_FOUND, ("dropped", "ground"), ("expired", "nowhere")),
    (*_FOUND, *_WIELDED, ("died", "ground"), ("expired", "nowhere")),
]


def make_players(count: int = PLAYERS) -> list[Player]:
    """`veteran0`, `veteran1` and so on, with no password."""
    players = [Player.objects.create_user(f"veteran{number}") for number in range(count)]
    for number, player in enumerate(players):
        level = 5 + number % 10
        experience = loading.tuning().experience_for(level) + number
        Hero.objects.create(player=player, look="bard", level=level, experience=experience)
        Rating.objects.create(player=player, mu=20 + number / 5, sigma=3)
    return players


def add(players: Sequence[Player], years: float) -> None:
    """Play that ends now, as the server would have left it but for what its chores prune."""
    past = _Past(players, years)
    for write, yearly in (past.ledger, LEDGER_ROWS), (past.matches, MATCHES), (past.runs, RUNS):
        write(round(yearly * years))
    Total.objects.all().delete()
    import_module("game.lobby.migrations.0003_count_totals").count_totals(apps, None)


class _Past:
    def __init__(self, players: Sequence[Player], years: float) -> None:
        self._players, self._span = players, years * _YEAR
        self._start = datetime.now(UTC) - self._span
        self._chance = random.Random(Room.objects.count())
        self._rows: dict[type[models.Model], list[Json]] = {}

    def ledger(self, rows: int) -> None:
        realm = open_realm(DEFAULT_MAP).pk
        kinds = list(ItemKind.objects.order_by("pk").values_list("pk", flat=True))
        lives = []
        for player in self._players:
            holders = {"ground": f":{realm}", "nowhere": ""}
            for life in _LIVES:
                places = [place + holders.get(place, f":{player.pk}") for _, place in life]
                steps = zip(life, pairwise(["nowhere", *places]), strict=True)
                lives.append([(*move, reason) for (reason, _), move in steps])
        count = rows * len(lives) // sum(map(len, lives))
        for first in range(0, count, _CHUNK):
            at = self._time(first / count)
            keys = [self._key() for _ in range(min(_CHUNK, count - first))]
            items = [(key, self._chance.choice(kinds), "nowhere", 0) for key in keys]
            _insert(Item, ["id", "kind_id", "place", "rank"], items)
            entries = [(key, *move, at) for key in keys for move in self._chance.choice(lives)]
            _insert(LedgerEntry, ["item_id", "source", "target", "reason", "at"], entries)

    def matches(self, count: int) -> None:
        samples = [_Sample(seed) for seed in range(min(3, 1 + count // 100))]
        for room, at in self._rooms("duel", count):
            pair, sample = self._chance.sample(self._players, 2), self._chance.choice(samples)
            snapshot, replay = sample.between(pair)
            times = {"started_at": at, "finished_at": at}
            self._add(Match, room_id=room, snapshot=snapshot, replay=replay, **times, **sample.row)
            for side, it in enumerate(pair):
                self._add(
                    Participant,
                    match_id=room,
                    side=side,
                    player_id=it.pk,
                    name=it.username,
                    drawn=sample.drawn[side],
                    rating=round(self._chance.gauss(1000, 60)),
                )
                self._pay(it, "duel", room, at)

    def runs(self, count: int) -> None:
        """A fifth are of two players, and a fifth are of the day's forest."""
        content = forest_content.content()
        for room, at in self._rooms("forest", count):
            party = self._chance.sample(self._players, self._chance.choice([1, 1, 1, 1, 2]))
            level, score = self._chance.randint(1, 5), round(self._chance.expovariate(1 / 3000))
            day = at[:10] if self._chance.random() < 0.2 else None
            builds = [Build(it.pk, it.username, 0) for it in party]
            end: Json = {"phase": "ended", "ending": "fallen", "level": level, "score": score}
            end["seconds"] = 90.0 * level
            saved_run = msgspec.json.encode(SavedRun(room, content, builds, **end)).decode()
            times = {"started_at": at, "finished_at": at}
            self._add(
                Run, room_id=room, saved=saved_run, party=len(party) > 1, day=day, **times, **end
            )
            for index, it in enumerate(party):
                result = {"stayed": True, "score": score, "day": day}
                names = {"player_id": it.pk, "name": it.username}
                self._add(Runner, run_id=room, index=index, picks="[]", **names, **result)
                self._pay(it, "forest", room, at)

    def _rooms(self, game: str, count: int) -> Iterator[tuple[str, str]]:
        """The id and time of each. What is added meanwhile is written a chunk at a time."""
        numbers = iter(range(count))
        while chunk := list(islice(numbers, _CHUNK)):
            for number in chunk:
                room, at = self._key(), self._time((number + 1) / count)
                self._add(Room, id=room, game=game, created_at=at)
                yield room, at
            for model, rows in self._rows.items():
                _insert_named(model, rows)
            self._rows.clear()

    def _pay(self, player: Player, game: str, room: str, at: str) -> None:
        self._add(Reward, hero_id=player.pk, game=game, room=room, experience=50, at=at)
        effect = {"body": json.dumps(effects.Reward(game, 50).json), "player_id": player.pk}
        key = f"reward:{room}:{player.pk}"
        self._add(PendingEffect, key=key, game="dungeon", created_at=at, applied_at=at, **effect)

    def _add(self, model: type[models.Model], **values: Any) -> None:
        self._rows.setdefault(model, []).append(values)

    def _key(self) -> str:
        return self._chance.randbytes(8).hex()

    def _time(self, share: float) -> str:
        moment = self._start + share * self._span
        return str(connection.ops.adapt_datetimefield_value(moment))


class _Sample:
    """A match that the easy computer has played against itself."""

    def __init__(self, seed: int) -> None:
        dice, rules = Dice(f"history:{seed}"), duel_content.settings()
        match = opening.classic(duel_content.deck(), rules, dice, logged=True)
        duellists = [Duellist(f"<{n}>", "heroes/bard", 0, Skill()) for n in (0, 1)]
        record = MatchRecord("<match>", match, duellists, True, rules.turn_seconds)
        steps = [record.take_step()]
        while not match.result:
            for move in computer.think(match.as_seen(), "easy", dice.new_id()):
                moves.make(match, move)
                steps.append(record.take_step())
        self.row = {"rated": True, "played": True, "turn": match.turn, **match.result._asdict()}
        self.drawn = [json.dumps(sorted({c.card.slug for c in it.spent})) for it in match.sides]
        self._snapshot = saved.snapshot(record)
        self._replay = saved.unpack_replay(saved.pack_replay(steps))
        self._packed: dict[tuple[int, ...], tuple[str, bytes]] = {}

    def between(self, pair: Sequence[Player]) -> tuple[str, bytes]:
        """Its snapshot and replay, with these players' names."""
        if (key := tuple(it.pk for it in pair)) not in self._packed:
            replay = self._replay
            for side, it in enumerate(pair):
                self._snapshot["duellists"][side] |= {"name": it.username, "player": it.pk}
                replay = replay.replace(b"<%d>" % side, it.username.encode())
            self._packed[key] = json.dumps(self._snapshot), zlib.compress(replay)
        return self._packed[key]


def _insert_named(model: type[models.Model], rows: list[Json]) -> None:
    """Columns that the rows leave out get their defaults."""
    fields = [
        it
        for it in model._meta.fields
        if it.attname in rows[0] or not (it.primary_key or it.db_default is not models.NOT_PROVIDED)
    ]
    defaults = {it.attname: it.get_db_prep_save(it.get_default(), connection) for it in fields}
    values = [[row.get(name, usual) for name, usual in defaults.items()] for row in rows]
    _insert(model, list(defaults), values)


def _insert(model: type[models.Model], columns: list[str], rows: Sequence[Sequence[Any]]) -> None:
    """By the driver, which is over ten times as fast as `bulk_create`."""
    table = f"{model._meta.db_table} ({', '.join(map(connection.ops.quote_name, columns))})"
    if connection.vendor == "sqlite":
        marks = ", ".join("?" * len(columns))
        connection.connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
        return
    with connection.cursor() as cursor, cursor.copy(f"COPY {table} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
