"""Which room a new socket goes to. Each function returns once it is in, or raises `Refusal`."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from game.core.contract import Refusal
from game.rooms.sockets.session import Session
from game.rooms.storage import seating

_TRIES = 5
_entry_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By room. Those who follow a link to it go in one at a time."""


def _full() -> Refusal:
    return Refusal("full", "The room is full.")


async def watch(session: Session, room_id: str) -> None:
    session.watches = True
    await session.check_entry(room_id)
    await session.join(room_id)


async def play_in(session: Session, wanted: str, rejoin: bool) -> None:
    own, database, game = await session.own_room(), session.database, session.game
    if own and (own == wanted or rejoin):
        await session.join(own)
        return
    await session.check_entry(wanted)
    async with _entry_locks.setdefault(wanted, asyncio.Lock()):
        if own:
            # A full room must not cost the player the seat that they have.
            if await database.read(partial(seating.seat_count, wanted)) >= game.slots:
                raise _full()
            await session.release_seat(own)
        claim = partial(seating.claim_seat, game, player_id=session.player)
        if not await database.write(partial(claim, wanted)):
            if own:  # Another process gave the last slot away meanwhile.
                await database.write(partial(claim, own))
            raise _full()
    await session.join(wanted)


async def play_anywhere(session: Session) -> None:
    for tries_left in reversed(range(_TRIES)):
        try:
            await _return_or_pick(session)
            return
        except Refusal as refusal:
            # Another tab of the same player was quicker.
            if not tries_left or refusal.code not in ("full", "seated_elsewhere"):
                raise


async def _return_or_pick(session: Session) -> None:
    own, database, game = await session.own_room(), session.database, session.game
    spent = own is not None and await database.read(partial(game.is_spent, own))
    if own and spent:
        await session.release_seat(own)
        own = None
    own = own or await database.write(partial(seating.claim_any_seat, game, session.player))
    if own is None:
        raise _full()
    await session.join(own)
