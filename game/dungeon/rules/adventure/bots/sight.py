"""What a party of bots knows: the state that players are sent, kept up to date by its events."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from msgspec import UNSET

from game.core.dice import Dice
from game.dungeon.rules import events as base
from game.dungeon.rules import shapes
from game.dungeon.rules.adventure import events
from game.dungeon.rules.adventure.grid import Grid
from game.dungeon.rules.adventure.shapes import Intent, MarkedTiles
from game.dungeon.rules.layout import Layout, Tile

REACTION_SECONDS = 0.35
SLIP_CHANCE, SLIP_SECONDS = 1 / 8, (0.3, 1.3)
"""How often a bot notices a monster's warning late, and by how much more."""


@dataclass(eq=False, slots=True)
class Friend:
    slot: int
    tile: Tile
    health: int
    max_health: int
    target: str | None = None
    fell_at: float = inf


@dataclass(eq=False, slots=True)
class Foe:
    id: str
    tile: Tile
    role: str
    health: int
    known_at: float
    thing: str
    stunned: bool = False


@dataclass(eq=False, slots=True)
class Mark:
    id: int
    tiles: frozenset[Tile]
    intent: Intent
    lingers: bool
    noticed_at: dict[int, float]
    """By slot."""
    until: float
    landed: bool = False


class Sight:
    def __init__(self, state: shapes.Realm, dice: Dice) -> None:
        assert state.adventure
        self.now, self._dice = state.adventure.now, dice
        self.things = {it.id: it for it in state.things}
        doors = {(it.x, it.y) for it in state.things if it.type == "door" and not it.open}
        solid = {(it.x, it.y) for it in state.things if it.blocks} - doors
        self.grid = Grid(Layout(tuple(state.map.rows)), solid, doors)
        self.friends = {
            it.slot: Friend(it.slot, (it.x, it.y), it.health, it.max_health) for it in state.heroes
        }
        self.foes: dict[str, Foe] = {}
        self.awake: dict[str, Foe] = {}
        self.pursuers: set[str] = set()
        """Those that are awake. They are run from, and so are not in `awake`."""
        self.standing: dict[Tile, Foe] = {}
        self.marks: dict[int, Mark] = {}
        self.wiped_at = -inf
        self.falls = 0
        self._volley: tuple[object, dict[int, float]] = None, {}
        for minion in state.minions:
            self._add_foe(minion)

    def hear(self, event: object) -> None:
        if handle := _HANDLERS.get(type(event)):
            handle(self, event)

    def forget_old_marks(self) -> None:
        for mark in [it for it in self.marks.values() if it.until <= self.now]:
            del self.marks[mark.id]

    def _add_foe(self, it: shapes.Minion) -> None:
        if it.ally is UNSET:
            known_at = self.now + REACTION_SECONDS
            foe = Foe(it.id, (it.x, it.y), it.role or "", it.health, known_at, it.thing or "")
            self.foes[it.id] = self.standing[foe.tile] = foe
            if it.awake:
                self._wake(foe)

    def _wake(self, foe: Foe) -> None:
        foe.known_at = self.now + REACTION_SECONDS
        if foe.role == "pursuer":
            self.pursuers.add(foe.id)
        else:
            self.awake[foe.id] = foe

    def _put_to_sleep(self, foe: Foe) -> None:
        self.awake.pop(foe.id, None)
        self.pursuers.discard(foe.id)

    def _appeared(self, event: base.MinionAppeared) -> None:
        self._add_foe(event.minion)

    def _gone(self, event: base.MinionDied | events.MinionVanished) -> None:
        if foe := self.foes.pop(event.id, None):
            del self.standing[foe.tile]
            self._put_to_sleep(foe)

    def _foe_moved(self, event: events.MinionMoved) -> None:
        if foe := self.foes.get(event.id):
            del self.standing[foe.tile]
            foe.tile = event.x, event.y
            self.standing[foe.tile] = foe

    def _foe_changed(self, event: events.MinionChanged) -> None:
        if not (foe := self.foes.get(event.id)):
            return
        changes: Any = event.changes
        if changes.awake is True:
            self._wake(foe)
        elif changes.awake is False:
            self._put_to_sleep(foe)
        if changes.statuses is not UNSET:
            foe.stunned = any(it.kind == "stun" for it in changes.statuses)

    def _hit(self, event: base.Hit) -> None:
        if foe := self.foes.get(event.on.minion or ""):
            foe.health = event.health

    def _friend_moved(self, event: base.Moved | base.Returned) -> None:
        self.friends[event.slot].tile = event.x, event.y

    def _friend_changed(self, event: base.HeroChanged) -> None:
        friend = self.friends[event.slot]
        changes: Any = event.changes
        if changes.max_health is not UNSET:
            friend.max_health = changes.max_health
        if changes.target is not UNSET:
            friend.target = (changes.target and changes.target.minion) or None
        if changes.health is not UNSET:
            friend.health, friend.fell_at = changes.health, inf if changes.health else self.now
            self.falls += not changes.health
            if not any(it.health for it in self.friends.values()):
                self.wiped_at = self.now

    def _thing_changed(self, event: events.ThingChanged) -> None:
        self.things[event.thing.id] = thing = event.thing
        if thing.open:
            self.grid.open_door((thing.x, thing.y))

    def _warned(self, event: events.Warned) -> None:
        # The marks of one move come together, and a bot notices them together.
        if self._volley[0] != (volley := (event.by, event.ends_at)) and event.intent != "friendly":
            due = event.ends_at - event.seconds + REACTION_SECONDS
            self._volley = volley, {slot: due + self._slip() for slot in self.friends}
        self._mark(event, self._volley[1], lingers=False)

    def _slip(self) -> float:
        least, most = SLIP_SECONDS
        slips = self._dice.fraction() < SLIP_CHANCE
        return least + (most - least) * self._dice.fraction() if slips else 0

    def _zone_appeared(self, event: events.ZoneAppeared) -> None:
        due = event.zone.ends_at - event.zone.seconds + REACTION_SECONDS
        self._mark(event.zone, dict.fromkeys(self.friends, due), lingers=True)

    def _mark(
        self, it: events.Warned | MarkedTiles, noticed_at: dict[int, float], lingers: bool
    ) -> None:
        if it.intent != "friendly":
            tiles, until = frozenset(it.tiles), it.ends_at + REACTION_SECONDS
            self.marks[it.id] = Mark(it.id, tiles, it.intent, lingers, noticed_at, until)

    def _mark_ended(self, event: events.WarningEnded | events.ZoneVanished) -> None:
        if mark := self.marks.get(event.id):
            mark.until = min(mark.until, self.now + REACTION_SECONDS)
            mark.landed = isinstance(event, events.WarningEnded) and event.landed


_HANDLERS: dict[type, Callable[..., None]] = {
    base.MinionAppeared: Sight._appeared,
    base.MinionDied: Sight._gone,
    events.MinionVanished: Sight._gone,
    events.MinionMoved: Sight._foe_moved,
    events.MinionChanged: Sight._foe_changed,
    base.Hit: Sight._hit,
    base.Moved: Sight._friend_moved,
    base.Returned: Sight._friend_moved,
    base.HeroChanged: Sight._friend_changed,
    events.ThingChanged: Sight._thing_changed,
    events.Warned: Sight._warned,
    events.ZoneAppeared: Sight._zone_appeared,
    events.WarningEnded: Sight._mark_ended,
    events.ZoneVanished: Sight._mark_ended,
}
