import asyncio
import select
import socket

import pytest

from dungeons_site.servers.gathering import Gatherer
from tests.rooms.world import until

pytestmark = pytest.mark.skipif(not hasattr(select, "epoll"), reason="The server reads instead.")


class Source:
    def __init__(self):
        self.socket, self.client = socket.socketpair()
        self.socket.setblocking(False)
        self.descriptor = self.socket.fileno()
        self.server_reads, self.heard = True, b""

    def read_by_server(self, reads):
        self.server_reads = reads

    def take_packet(self, packet):
        self.heard += packet


@pytest.fixture
async def new_source():
    gatherer, sources = Gatherer(), []

    def make():
        sources.append(source := Source())
        gatherer.add(source)
        return source

    yield make
    for source in sources:
        source.socket.close()
        source.client.close()


async def test_all_is_read_in_order_and_the_end_is_left_to_the_server(new_source):
    source, words = new_source(), [b"%d " % n for n in range(30)]
    assert not source.server_reads
    for word in words:
        source.client.send(word)
        await asyncio.sleep(0.003)
    source.client.close()

    await until(lambda: source.server_reads)
    assert source.heard == b"".join(words)


async def test_a_socket_that_is_closed_amid_a_round_is_not_read(new_source):
    pair = new_source(), new_source()

    def close_both(packet):
        heard.append(packet)
        for source in pair:
            source.descriptor = None

    heard = []
    for source in pair:
        source.take_packet = close_both
        source.client.send(b"step")

    await until(lambda: heard)
    assert heard == [b"step"]


async def test_a_descriptor_that_is_used_again_serves_its_new_socket(new_source):
    old = new_source()
    old.socket.close()
    new = new_source()
    assert new.descriptor == old.descriptor
    new.client.send(b"step")

    await until(lambda: new.heard)
    assert (old.heard, new.heard) == (b"", b"step")
