"""A player who sends the party socket's commands, and reads its frames, with no socket."""

import json
from datetime import timedelta

import msgspec
from django.test import Client
from django.utils import timezone

from accounts.models import Player, Sanction
from game.parties import commands, lines, messages, whereabouts
from game.parties.circle import Circle
from game.rooms import frames
from game.rooms.models import Seat
from tests.harness.schema import Inspector


def _checked(frame):
    Inspector("party").check(plain := msgspec.to_builtins(frame))
    return plain


class Person:
    def __init__(self, name):
        joined = timezone.now() - timedelta(days=1)
        self.player = Player.objects.create_user(name, date_joined=joined)
        self.id, self.name = self.player.pk, name

    def tries(self, type, **fields):
        command = frames.reader(messages.COMMANDS).read(json.dumps({"type": type, **fields}))
        if refusal := commands.carry_out(command, self.id):
            return _checked(json.loads(frames.error(refusal)))["code"]
        return "ok"

    def do(self, type, **fields):
        assert self.tries(type, **fields) == "ok"

    def gather(self, *others):
        self.do("make_party")
        key = self.key
        for other in others:
            other.do("join_party", key=key)

    def befriend(self, other):
        self.do("befriend", name=other.name)
        other.do("befriend", name=self.name)

    def sit(self, game, room):
        slot = Seat.objects.filter(room=room).count() + 1
        Seat.objects.create(room_id=room, game=game, slot=slot, player=self.player)

    def sanction(self, kind):
        return Sanction.objects.create(player=self.player, kind=kind)

    def browser(self):
        (client := Client()).force_login(self.player)
        return client

    @property
    def state(self):
        circle = Circle(self.id)
        state = circle.state(whereabouts.of(circle.watched), online=())
        return _checked(messages.PartyState(state))["state"]

    @property
    def party(self):
        return self.state["party"]

    @property
    def key(self):
        return self.party["link"].split("/")[2]

    @property
    def roster(self):
        return [it["name"] for it in (self.party or {"members": []})["members"]]

    @property
    def friends(self):
        return {it["name"]: it for it in self.state["friends"]}

    @property
    def lines(self):
        return _checked(messages.History(lines.read(self.id)))["lines"]

    @property
    def heard(self):
        return [it["text"] for it in self.lines if it["kind"] in ("party", "whisper")]
