"""The hall or a match at the runtime's real table, with a clock that the test turns."""

import json
from dataclasses import replace

import msgspec

from game.core.dice import Dice
from game.duel.content import starting
from game.duel.rules import opening
from game.duel.rules.drafts import new_draft
from game.duel.rules.game import Duel
from game.duel.rules.ratings import Skill
from game.duel.rules.record import Duellist, MatchRecord
from game.duel.rules.settings import Settings
from game.rooms.engine.outbox import Outbox
from game.rooms.engine.queue import Client
from game.rooms.engine.seats import Seats
from tests.rooms.toy import frames_in

NAMES = {1: "ann", 2: "bob"}


class Room:
    """A socket's id is its player's name."""

    def __init__(self, game, slots=None):
        self.game, self.now = game, 0
        self.table = Seats(game, slots or {}, Outbox("room"), self.now)
        self.frames = {}

    def flush(self):
        envelope = self.table.outbox.seal(self.table.view, self.table.listener)
        for socket, frames in self.frames.items():
            if envelope["public"]:
                frames.append(json.loads(envelope["private"].get(socket, envelope["public"])))
            frames += [json.loads(it) for it, deaf in envelope["chat"] if socket not in deaf]
        for socket, parts in envelope["direct"].items():
            self.frames.setdefault(socket, []).extend(frames_in(parts))

    def connect(self, player):
        name = NAMES[player]
        self.table.connect(Client(name, player, name), self.table.seat_of(player))
        self.flush()

    def watch(self, name="eve", player=9):
        self.table.watch(Client(name, player, name))
        self.flush()

    def drop(self, name, cut_off=False):
        self.table.drop(name, cut_off)
        self.flush()

    def wait(self, seconds):
        self.now += seconds
        self.table.advance(self.now)
        self.flush()

    def send(self, name, command):
        """Returns "ok", or the code of the error."""
        self.table.apply(name, msgspec.structs.replace(command, id=1))
        self.flush()
        return next(it for it in reversed(self.frames[name]) if it.get("id")).get("code", "ok")

    def of_type(self, name, frame_type):
        return [frame for frame in self.frames[name] if frame["type"] == frame_type]

    def state(self, name):
        """The last that was sent unasked."""
        return next(it["state"] for it in reversed(self.frames[name]) if "state" in it)


def new_record(seed=0, deck=starting.DECK, computer=None, rated=True, **numbers):
    """Ann goes first."""
    settings = replace(Settings(), **numbers)
    match = opening.classic(deck, settings, Dice(str(seed)), logged=True)
    duellists = [Duellist(name, "", player, Skill()) for player, name in NAMES.items()]
    if computer:
        duellists[1] = Duellist("Computer", "", computer=computer)
    record = MatchRecord("m1", match, duellists, rated, float(settings.turn_seconds))
    record.take_step()
    return record


def opening_record(seed=0, decks=None, pool=(), computer=None, **numbers):
    """Before the first turn: with `decks` a constructed match, and else a draft from `pool`."""
    record = new_record(computer=computer, **numbers)
    dice = Dice(str(seed))
    record.match = opening.empty_table(record.match.settings, dice, logged=True)
    if decks:
        record.format = "constructed"
        opening.deal(record.match, decks)
    else:
        record.format, record.drafts = "draft", [new_draft(pool, dice), new_draft(pool, dice)]
    record.prepare()
    record.reset_clock()
    record.take_step()
    return record


def load(record):
    duel = Duel(record, Dice("room"), now=0)
    slots = {it.player: it.player for it in record.duellists if it.player}
    return Room(duel, slots)


def match_room(record=None, **options):
    room = load(record or new_record(**options))
    for player in list(room.table.by_slot):
        room.connect(player)
    return room
