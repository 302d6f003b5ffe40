"""How heroes fare beside a client that stops reading, one that floods, and a mass reconnection.

The unruly clients run in a process of their own, so that their work is not timed as the server's.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from time import monotonic

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from dungeons_site.loadtest.bots import Bot, Delver
from dungeons_site.loadtest.bots.base import Venue, open_socket
from dungeons_site.loadtest.bots.notes import Account, Tally
from dungeons_site.loadtest.crowd import Crowd
from dungeons_site.loadtest.measuring import Latency
from dungeons_site.loadtest.site import Scene, Site

BYSTANDERS = 44
"""One short of five full realms, so that the next to come shares one with them."""
RECONNECTING, FLOODS, FRAMES_A_FLOOD = 200, 20, 20_000
TARGET_WORST_SECONDS = 1
_QUIET_SECONDS, _PATIENCE = 8, 120

Cue = Callable[[], Awaitable[None]]
"""Says that the client is ready, and returns when it is to misbehave."""
Mischief = Callable[[int, list[Account], Cue], Awaitable[str]]


async def _join(port: int, account: Account, **options: object) -> ClientConnection:
    """Returns once it has a state. A busy server may first ask it to come back."""
    async with asyncio.timeout(_PATIENCE):
        while True:
            client = await open_socket(port, "dungeon", account, open_timeout=None, **options)
            if json.loads(await client.recv())["type"] == "game_state":
                return client
            await client.close()
            await asyncio.sleep(0.5)


async def stop_reading(port: int, accounts: list[Account], cue: Cue) -> str:
    """It goes on asking for states, nearly as often as is allowed."""
    await cue()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", port))
    client, started = await _join(port, accounts[0], sock=narrow), monotonic()
    client.transport.pause_reading()
    with suppress(ConnectionClosed):
        while monotonic() < started + _PATIENCE:
            await client.send('{"type":"debug_state"}')
            await asyncio.sleep(0.06)
        sys.exit("A client that does not read was never dropped.")
    return f"it was dropped after {monotonic() - started:.0f} s"


async def flood(port: int, accounts: list[Account], cue: Cue) -> str:
    """It comes back each time that it is dropped."""
    await cue()
    sent = dropped = 0
    for _ in range(FLOODS):
        client = await _join(port, accounts[0])
        with suppress(ConnectionClosed):
            for _ in range(FRAMES_A_FLOOD):
                await client.send('{"type":"debug_state"}')
                sent += 1
        with suppress(TimeoutError):
            await asyncio.wait_for(client.wait_closed(), 5)
            dropped += 1
    return f"it sent {sent:,} frames on {FLOODS} sockets, of which {dropped} were dropped"


async def reconnect(port: int, accounts: list[Account], cue: Cue) -> str:
    clients: list[ClientConnection] = []
    for first in range(0, len(accounts), 20):
        clients += await asyncio.gather(*(_join(port, it) for it in accounts[first : first + 20]))
    await cue()
    started = monotonic()
    for client in clients:
        client.transport.abort()
    clients = await asyncio.gather(*(_join(port, account) for account in accounts))
    return f"all {len(clients)} had their states after {monotonic() - started:.1f} s"


CASES: dict[str, Mischief] = {it.__name__: it for it in (stop_reading, flood, reconnect)}


def _misbehave(mischief: Mischief, port: int, accounts: list[Account], pipe: Connection) -> None:
    async def cue() -> None:
        pipe.send("ready")
        await asyncio.to_thread(pipe.recv)

    async def play() -> None:
        pipe.send(await mischief(port, accounts, cue))

    asyncio.run(play())


async def _stand_by(port: int, accounts: list[Account], cases: list[str]) -> list[str]:
    """Returns the cases in which play did not go on."""
    venue, failed = Venue([port], seed=1), []
    bots: list[Bot] = [Delver(account, venue) for account in accounts[:BYSTANDERS]]
    spawn = multiprocessing.get_context("spawn")
    async with Crowd() as crowd:
        await crowd.admit(bots)
        for case in cases:
            pipe, theirs = spawn.Pipe()
            arguments = CASES[case], port, accounts[BYSTANDERS:], theirs
            (unruly := spawn.Process(target=_misbehave, args=arguments, daemon=True)).start()
            theirs.close()
            await asyncio.to_thread(pipe.recv)
            await asyncio.sleep(2)
            venue.tally = before = Tally()
            await asyncio.sleep(_QUIET_SECONDS)
            venue.tally = during = Tally()
            pipe.send("go")
            print(f"{case}: {await asyncio.to_thread(pipe.recv)}")
            await asyncio.sleep(0.5)  # For the answers that it held up.
            venue.tally = Tally()
            unruly.join()
            for name, it in ("before", before), ("during", during):
                worst = f"worst {1000 * max(it.answers):.0f} ms"
                print(f"  {name}: {Latency.of(it.answers)}, {worst}, errors {dict(it.errors)}")
            if during.errors or max(during.answers) > TARGET_WORST_SECONDS:
                failed.append(case)
    return failed + ["a bystander's socket"] * any(bot.sockets_opened > 1 for bot in bots)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    args = parser.parse_args()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it clears up.
    with Site() as site:
        server = site.server(args.server)
        accounts = site.stage(Scene(BYSTANDERS + RECONNECTING))
        server.start()
        failed = asyncio.run(_stand_by(server.port, accounts, args.cases))
    print(f"load average: {os.getloadavg()[0]:.1f}")
    if failed:
        sys.exit(f"An error, or a wait of over {TARGET_WORST_SECONDS} s: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
