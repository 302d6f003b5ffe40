"""A party of two who play the run's campaign over and over."""

from collections import Counter

from benchmarks.faults import pilgrimage
from dungeons_site.loadtest.bots import Delver
from dungeons_site.loadtest.bots.base import Venue
from dungeons_site.loadtest.bots.notes import Account
from game.core.contract import Json
from game.dungeon.rules.campaigns.triggers import HIGHEST_COUNT

_COUNTER_OF = {gold: counter for counter, gold in pilgrimage.GOLD.items()}


class Pilgrim(Delver):
    """One who does not fight gets its teeth only from the other's kills."""

    def __init__(self, account: Account, venue: Venue, fights: bool) -> None:
        super().__init__(account, venue)
        self.fights = fights
        self.paid = Counter[str]()
        """The payments that it was told of, by their trigger's counter."""
        self.claims: list[tuple[str, str]] = []
        """For each command that would run a trigger for it alone: the counter, and the answer."""
        self.chests = set[str]()
        """Those that it was shown as opened."""
        self.editions = set[str]()
        self._chest_due = True

    def place(self, view: Json) -> str:
        """With the edition, since views of two editions cannot be compared."""
        return f"{super().place(view)} {view.get('campaign', {}).get('edition')}"

    def lasting(self, view: Json) -> Json:
        return view | {"adventure": view.get("adventure", {}) | {"now": 0}}

    def on_events(self, view: Json, events: list[Json]) -> None:
        super().on_events(view, events)
        payments = (it for it in events if it["kind"] == "paid" and it["reason"] == "quest")
        self.paid.update(_COUNTER_OF[it["gold"]] for it in payments)

    def _see(self, view: Json) -> None:
        before, you = self.sheet, view["you"]
        if you["gold"] < before.get("gold", 0):
            self.flaw(f"fell from {before['gold']} gold to {you['gold']}")
        if "campaign" in view:
            self.editions.add(view["campaign"]["edition"])
            self.chests.update(you["chests"])
        super()._see(view)

    async def act(self, view: Json) -> None:
        me = next((it for it in view["heroes"] if it["name"] == self.account.name), None)
        if me is None:
            return
        if "campaign" not in view:
            await self.ask("enter", campaign=pilgrimage.SLUG)
        elif self.chance.random() < 0.03:
            await self.compare_view()
        elif not me["health"]:
            await self.ask("return")
        elif (me["x"], me["y"]) != pilgrimage.HOME:
            self._goal = pilgrimage.HOME
            await self._walk(view, me)
        elif view["map"]["name"] == "Den":
            await self._in_the_den(view, me)
        else:
            await self._in_the_hall(view)

    async def _in_the_den(self, view: Json, me: Json) -> None:
        if self.fights and view["minions"] and not me["target"]:
            await self.ask("attack", minion=view["minions"][0]["id"])
        elif view["you"]["quest_items"] and not view["minions"]:
            await self.ask("interact", thing="up")
        else:
            await self.idle()

    async def _in_the_hall(self, view: Json) -> None:
        you = view["you"]
        chests = [it["id"] for it in view["things"] if it["type"] == "chest"]
        sworn = any(not it["done"] for it in you["quests"])
        if you["question"]:
            await self._answer("laps" if you["quest_items"] else "vows")
        elif any(it["name"] == "Token" for it in you["backpack"] + you["waiting"]):
            self.claims.append(("pawned", await self.ask("interact", thing="broker")))
            self._chest_due = True
        elif self._chest_due:
            # One a lap, opened or not, so that new ones last through several faults.
            self._chest_due = False
            await self.ask("interact", thing=self.chance.choice(chests))
        elif sworn and not you["quest_items"]:
            await self.ask("interact", thing="down")
        elif len(self.claims) < 2 * HIGHEST_COUNT:  # A lap makes three. Flags count no higher.
            await self.ask("interact", thing="abbot")
        else:
            await self.idle()

    async def _answer(self, counter: str) -> None:
        self.claims.append((counter, answer := await self.ask("answer", choice=0)))
        twice = answer == "ok" and self.chance.random() < 0.3
        if twice and await self.ask("answer", choice=0) == "ok":
            self.flaw("had two answers to one question taken")
