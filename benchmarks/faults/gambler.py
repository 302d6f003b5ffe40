"""Two heroes who meet whenever both have something to stake, and settle it at cards."""

import asyncio

from dungeons_site.loadtest.bots import Delver, Duellist
from dungeons_site.loadtest.bots.base import Venue
from dungeons_site.loadtest.bots.notes import Account
from game.core.contract import Json

_MEETING = 0, 1


class _OneMatch(Duellist):
    beat = 0.1

    async def act(self, view: Json) -> None:
        if view["match"] and not view["result"]:
            await super().act(view)
        else:
            self.leave()


class Gambler(Delver):
    fights = travels = False

    def __init__(self, account: Account, venue: Venue, rival: str) -> None:
        super().__init__(account, venue)
        self.at_cards = _OneMatch(account, venue)
        self._rival = rival
        self._playing: asyncio.Task[None] | None = None

    def on_events(self, view: Json, events: list[Json]) -> None:
        super().on_events(view, events)
        # Even at rest, since the rival may have been about to accept.
        if self.view and any(it["kind"] == "duel_started" for it in events):
            self._attend_table(self.view)

    async def settle(self, view: Json) -> bool:
        return not self._attend_table(view) and await super().settle(view)

    async def act(self, view: Json) -> None:
        heroes = {it["name"]: it for it in view["heroes"]}
        me, rival, offer = heroes[self.account.name], heroes.get(self._rival), view["offer"]
        backpack = view["you"]["backpack"]
        if self._attend_table(view):
            await self.idle()
        elif not backpack or len(backpack) > 8:
            await super().act(view)
        elif (me["x"], me["y"]) != _MEETING:
            self._goal = _MEETING
            await self._walk(view, me)
        elif offer and offer["to"] == me["slot"] and not offer["answered"]:
            await self.ask("accept_duel", offer=offer["id"], stake=backpack[0]["id"])
        elif offer and offer["from"] == me["slot"] and offer["answered"]:
            await self.ask("accept_duel", offer=offer["id"])
        elif rival and not offer and me["slot"] < rival["slot"] and self.chance.random() < 0.3:
            await self.ask("offer_duel", to=rival["slot"], stake=backpack[0]["id"])
        else:
            await self.idle()

    def _attend_table(self, view: Json) -> bool:
        """Returns whether the hero is at cards."""
        duel = next(it["duel"] for it in view["heroes"] if it["name"] == self.account.name)
        if self._playing and self._playing.done():
            self._playing.result()
            self._playing = None
        if duel and duel["match"] and not self._playing:
            self._playing = asyncio.create_task(self.at_cards.play())
        return bool(duel)
