"""A runner who follows the Forest's trail alone, and dodges nothing."""

from dungeons_site.loadtest.bots.base import Bot
from game.core.contract import Json
from game.forest.rules.stream import HEADER, HEROINE

_SLOWDOWN = 10
"""Its place in the stream's header."""
_NEAR = 60


class Runner(Bot):
    game = "forest"
    beat = 0.25

    _at = 0j
    _trail: list[complex]

    def place(self, view: Json) -> str:
        return str(view["run"])

    def lasting(self, view: Json) -> Json:
        parts = "phase", "level", "ending", "paused", "ground", "offer"
        return {part: view[part] for part in parts}

    def on_state(self, state: Json) -> None:
        self.view = state
        self._at = complex(state["you"]["x"], state["you"]["y"])
        trail = [complex(*it) for it in state["ground"]["trail"]]
        nearest = min(range(len(trail)), key=lambda n: abs(trail[n] - self._at))
        self._trail = [*trail[nearest:], complex(state["goal"]["x"], state["goal"]["y"])]
        if state["ending"]:
            self.record.results[state["run"]] = {"ending": state["ending"], "score": state["score"]}

    def on_stream(self, frame: bytes) -> None:
        tally = self.venue.tally
        tally.slowdown = max(tally.slowdown, HEADER.unpack_from(frame)[_SLOWDOWN] / 10)
        self._at = complex(*HEROINE.unpack_from(frame, HEADER.size)[:2])

    async def settle(self, view: Json) -> bool:
        return view["phase"] != "running" or await self.ask("pause") == "ok"

    async def take_leave(self, view: Json) -> bool:
        return await self.ask("leave") == "ok"

    async def act(self, view: Json) -> None:
        if view["ending"]:
            await self.ask("leave")  # The next socket starts another run.
        elif offer := view["offer"]:
            active, passive = (self.chance.choice(offer[it]) for it in ("actives", "passives"))
            await self.ask("choose", active=active, passive=passive)
        else:
            while len(self._trail) > 1 and abs(self._trail[0] - self._at) < _NEAR:
                del self._trail[0]
            way = self._trail[0] - self._at
            way /= abs(way) or 1
            await self.ask("steer", x=round(way.real, 2), y=round(way.imag, 2))
