"""The channel layer for a site with no Redis."""

import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):
    """Like Redis's pub/sub layer, it has no capacity and nothing expires.

    The stock layer scans every group, starts a task and deep-copies at each message. Here a
    message is shared, so nobody may change one that they have sent or received.
    """

    def _queue(self, channel: str) -> asyncio.Queue[Any]:
        queue: asyncio.Queue[Any] | None = self.channels.get(channel)
        if queue is None:
            queue = self.channels[channel] = asyncio.Queue()
        return queue

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        self._queue(channel).put_nowait(message)

    async def receive(self, channel: str) -> Any:
        return await self._queue(channel).get()

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            self._queue(channel).put_nowait(message)
