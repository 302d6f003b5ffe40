"""Two heroes who stand by a pedlar on an Adventure map, kill what comes, shop, stash and trade."""

from dungeons_site.loadtest.bots import Delver
from game.core.contract import Json
from game.dungeon.rules.adventure.grid import within

MAP = "yard"
_HOME = 1, 1
BLUEPRINT = {
    "name": "Yard",
    "rows": [".....", ".@...", "....."],
    "rules": "adventure",
    "packs_return_seconds": 5,
    "things": [
        {
            "id": "pedlar",
            "type": "person",
            "x": 0,
            "y": 1,
            "name": "P",
            "shop": "pedlar",
            "stash": True,
        },
        {"id": "rat", "type": "monster", "x": 2, "y": 0, "kind": "rat", "level": 1},
        {"id": "king", "type": "monster", "x": 2, "y": 2, "kind": "rat-king", "level": 1},
    ],
}
NUMBERS = {"monster_health": 1, "monster_health_per_level": 0, "monster_attack": 1}
"""So that a boss falls in a blow or two."""


class Raider(Delver):
    bosses_seen = payments_seen = trades_seen = 0

    def lasting(self, view: Json) -> Json:
        return view | {"adventure": view.get("adventure", {}) | {"now": 0}}

    def on_events(self, view: Json, events: list[Json]) -> None:
        super().on_events(view, events)
        self.bosses_seen += sum(bool(it.get("won") and it.get("boss")) for it in events)
        self.trades_seen += events.count({"kind": "trade_ended", "reason": "done"})
        self.payments_seen += sum(
            it["kind"] == "paid" and it["reason"] == "monsters" for it in events
        )

    async def act(self, view: Json) -> None:
        me = next((it for it in view["heroes"] if it["name"] == self.account.name), None)
        if me is None:
            return
        here = me["x"], me["y"]
        foes = [it for it in view["minions"] if within(here, (it["x"], it["y"]), 1)]
        if view["map"]["slug"] != MAP:
            await self.ask("enter", map=MAP)
        elif self.chance.random() < 0.03:
            await self.compare_view()
        elif not me["health"]:
            await self.ask("return")
        elif here != _HOME:
            self._goal = _HOME
            await self._walk(view, me)
        elif foes and not me["target"]:
            await self.ask("attack", minion=foes[0]["id"])
        else:
            await self.ask(**self._trading(view) or self._shopping(view["you"]))

    def _trading(self, view: Json) -> Json | None:
        """Each side always gives one item, so that half a swap would show."""
        you, trade = view["you"], view["you"]["trade"]
        others = [it["slot"] for it in view["heroes"] if it["slot"] != you["slot"]]
        if not trade:
            offers = you["backpack"] and others and self.chance.random() < 0.15
            return {"type": "offer_trade", "to": others[0]} if offers else None
        own = next(side for side in trade["sides"] if side["slot"] == you["slot"])
        if not you["backpack"]:
            return {"type": "cancel_trade"}
        if not own["items"]:
            gold = self.chance.randint(0, min(9, you["gold"]))
            return {"type": "set_trade", "items": [you["backpack"][0]["id"]], "gold": gold}
        if all(side["items"] for side in trade["sides"]) and not own["agreed"]:
            return {"type": "agree_trade", "revision": trade["revision"]}
        return {"type": "ping"}

    def _shopping(self, you: Json) -> Json:
        sources = {"buy_back": you["sold"], "unstash": you["stash"]}
        if len(you["backpack"]) > 1:
            sources |= dict.fromkeys(["sell", "salvage", "stash"], you["waiting"] + you["backpack"])
        options = [
            {"type": command, "item": self.chance.choice(items)["id"]}
            for command, items in sources.items()
            if items
        ]
        return self.chance.choice([*options, {"type": "buy", "thing": "pedlar", "ware": 0}])
