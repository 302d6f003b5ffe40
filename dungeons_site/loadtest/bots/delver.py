"""A hero who walks, loots, gives, fights and takes stairs."""

from collections import deque
from functools import lru_cache
from time import monotonic

from dungeons_site.loadtest.bots.base import Bot
from game.core.contract import Json
from game.dungeon.mirror import mirror
from game.dungeon.rules.items import BACKPACK_SIZE
from game.dungeon.rules.layout import FLOOR, Tile
from game.dungeon.rules.travel import STEPS


def _tile(thing: Json) -> Tile:
    return thing["x"], thing["y"]


@lru_cache(maxsize=1024)
def _ways_to(goal: Tile, rows: tuple[str, ...]) -> dict[Tile, str]:
    """The first step from each tile that has a way there."""
    ways: dict[Tile, str] = {}
    edge = deque([goal])
    while edge:
        to_x, to_y = edge.popleft()
        for direction, (dx, dy) in STEPS.items():
            x, y = tile = to_x - dx, to_y - dy
            inside = 0 <= y < len(rows) and 0 <= x < len(rows[0])
            if inside and rows[y][x] == FLOOR and tile != goal and tile not in ways:
                ways[tile] = direction
                edge.append(tile)
    return ways


class Delver(Bot):
    game = "dungeon"
    beat = 0.2

    fights = travels = True
    _goal: Tile | None = None
    sheet: Json = {"experience": 0}
    """The last `you` that it was shown."""

    def place(self, view: Json) -> str:
        return str(view["map"]["slug"])

    def lasting(self, view: Json) -> Json:
        return view

    def on_state(self, state: Json) -> None:
        for minion in self.record.slain.intersection(it["id"] for it in state["minions"]):
            self.flaw(f"met minion {minion} again, which it saw die")
        self._see(state)

    def on_events(self, view: Json, events: list[Json]) -> None:
        now, venue, own = monotonic(), self.venue, view["you"]["slot"]
        for event in events:
            if event["kind"] == "moved" and event["slot"] != own:
                if sent_at := venue.steps.get((view["realm"], event["slot"], *_tile(event))):
                    venue.tally.broadcasts.append(now - sent_at)
            elif event["kind"] == "minion_died" and venue.strict:
                self.record.slain.add(event["id"])
        self._see(mirror(view, events))

    def _see(self, view: Json) -> None:
        before, now = self.sheet["experience"], view["you"]["experience"]
        if now < before:
            self.flaw(f"fell from {before} experience to {now}")
        self.view, self.sheet = view, view["you"]

    async def settle(self, view: Json) -> bool:
        return not any(hero["target"] for hero in view["heroes"])

    async def take_leave(self, view: Json) -> bool:
        return await self.ask("leave") == "ok"

    async def act(self, view: Json) -> None:
        # Not by slot, which a newcomer may have by now.
        me = next((it for it in view["heroes"] if it["name"] == self.account.name), None)
        if me is None:
            return  # It has taken stairs, and the next realm's state is on its way.
        if self.venue.strict and self.chance.random() < 0.03:
            await self.compare_view()
        elif me["target"] or not me["health"]:
            await self.idle()
        elif command := self._business(view, me):
            await self.ask(**command)
        else:
            await self._walk(view, me)

    def _business(self, view: Json, me: Json) -> Json | None:
        """What there is to do on this tile."""
        chance, here, backpack = self.chance, _tile(me), view["you"]["backpack"]
        loaded = len(backpack) >= BACKPACK_SIZE - 1
        if backpack and chance.random() < (0.3 if loaded else 0.03):
            return {"type": chance.choice(["use", "drop"]), "item": chance.choice(backpack)["id"]}
        for treasure in view["treasures"]:
            if _tile(treasure) == here and chance.random() < (0.2 if treasure["item"] else 0.9):
                return {"type": "pick_up", "item": treasure["id"]}
        for hero in view["heroes"]:
            if backpack and hero is not me and _tile(hero) == here and chance.random() < 0.2:
                return {"type": "give", "item": chance.choice(backpack)["id"], "to": hero["slot"]}
        if here != self._goal:
            return None
        self._goal = None
        if self.fights and me["health"] > me["max_health"] / 2:
            for minion in view["minions"]:
                if _tile(minion) == here and minion["level"] <= me["level"] + 1:
                    return {"type": "attack", "minion": minion["id"]}
        if not self.travels:
            return None
        if any(_tile(stairs) == here for stairs in view["map"]["stairs"]):
            return {"type": "take_stairs"}
        if view["map"]["descend"] and chance.random() < 0.03:
            return {"type": "descend"}
        return None

    async def _walk(self, view: Json, me: Json) -> None:
        here, rows = _tile(me), tuple(view["map"]["rows"])
        if self._goal is None or here not in _ways_to(self._goal, rows):
            things = [*view["treasures"], *view["minions"], *view["heroes"], *view["map"]["stairs"]]
            self._goal = _tile(self.chance.choice(things))
        if direction := _ways_to(self._goal, rows).get(here):
            dx, dy = STEPS[direction]
            self.venue.steps[view["realm"], me["slot"], here[0] + dx, here[1] + dy] = monotonic()
            await self.ask("move", direction=direction)
