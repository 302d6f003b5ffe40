"""A duellist who queues, plays any legal move, and queues again."""

from dungeons_site.loadtest.bots.base import Bot
from game.core.contract import Json

_CLOCKS = {"seconds_left", "waited", "offer_computer", "away"}


def _timeless(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if name not in _CLOCKS}


class Duellist(Bot):
    game = "duel"
    beat = 0.5

    def place(self, view: Json) -> str:
        return str(view["match"] or "hall")

    def lasting(self, view: Json) -> Json:
        return _timeless(view) | {"players": [_timeless(it) for it in view["players"]]}

    def on_state(self, state: Json) -> None:
        self.view = state
        if result := state.get("result"):
            if self.record.results.setdefault(state["match"], result) != result:
                self.flaw(f"saw match {state['match']} end in two ways")
        elif state["match"] in self.record.results:
            self.flaw(f"saw match {state['match']} go on after its end")

    async def settle(self, view: Json) -> bool:
        if view.get("queued"):
            await self.ask("leave_queue")
            return False
        # The computer would go on with its turn.
        waits = view["match"] and not (view["legal"] or view["result"])
        return not (waits and any(it["computer"] for it in view["players"]))

    async def take_leave(self, view: Json) -> bool:
        running = view["match"] and not view["result"]
        return not running or await self.ask("concede") == "ok"

    async def act(self, view: Json) -> None:
        if view.get("legal"):
            await self.ask(**self._move(view["legal"]))
        elif view.get("offer_computer"):
            await self.ask("play_computer", level="easy")
        elif view.get("result") or not (view["match"] or view["queued"]):
            await self.ask("join_queue")
        else:
            await self.idle()

    def _move(self, legal: Json) -> Json:
        moves: list[Json] = []
        for card, play in legal["cards"].items():
            if not play["hindrance"] and play["targets"] != {}:
                moves.append({"type": "play_card", "card": card, "reserve": True})
                if play["targets"]:
                    moves[-1]["target"] = self.chance.choice(list(play["targets"]))
        for attacker, targets in legal["attacks"].items():
            if targets:
                # At the hero when it can, so that matches end.
                target = "hero" if "hero" in targets else self.chance.choice(list(targets))
                moves.append({"type": "attack", "attacker": attacker, "target": target})
        return self.chance.choice(moves) if moves else {"type": "end_turn"}
