"""Many bots at play."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from time import monotonic
from typing import Self

from dungeons_site.loadtest.bots import Bot


class Stuck(Exception):
    """Its text says what did not happen."""


async def until(condition: Callable[[], object], seconds: float, what: str) -> None:
    deadline = monotonic() + seconds
    while not condition():
        if monotonic() > deadline:
            raise Stuck(f"Waited {seconds:g} s for {what}.")
        await asyncio.sleep(0.05)


def games(mix: Mapping[str, int]) -> Iterator[str]:
    """Without end, and so that any first few are as near to the mix as can be."""
    dealt = Counter[str]()
    while True:
        game = min((it for it in mix if mix[it]), key=lambda it: (dealt[it] + 0.5) / mix[it])
        dealt[game] += 1
        yield game


class Crowd:
    """Use it in `async with`, whose end drops every socket and raises any bot's bug."""

    def __init__(self) -> None:
        self._playing: dict[Bot, asyncio.Task[None]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        for task in self._playing.values():
            task.cancel()
        await asyncio.gather(*map(self.vanish, self.bots))

    @property
    def bots(self) -> list[Bot]:
        return list(self._playing)

    def add(self, bot: Bot) -> None:
        self._playing[bot] = asyncio.create_task(bot.play())

    async def admit(self, bots: list[Bot], seconds: float = 60) -> None:
        """A few at a time. Returns once each has had a state, or has been told to wait."""
        for first in range(0, len(bots), 10):
            for bot in (some := bots[first : first + 10]):
                self.add(bot)
            await self._await_arrival(some, seconds)

    async def see_off(self, bot: Bot, seconds: float = 60) -> None:
        """It leaves properly if the game lets it in that time."""
        bot.leave()
        await asyncio.wait([self._playing[bot]], timeout=seconds)
        await self.vanish(bot)

    async def vanish(self, bot: Bot) -> None:
        task = self._playing.pop(bot)
        task.cancel()
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    async def _await_arrival(self, bots: list[Bot], seconds: float) -> None:
        def arrived() -> bool:
            return all(bot.view or bot.sockets_opened > 1 for bot in bots)

        await until(arrived, seconds, "the bots to be let in")
