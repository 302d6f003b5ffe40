"""The fullest map that can be published, on its way to a player with a slow connection."""

import socket
import threading

from game.dungeon.maps.blueprint import MOST_IN_ALL, MOST_MARKS
from game.dungeon.rules.layout import MAX_SIDE
from game.rooms.limits import UNSENT_BYTES


class SlowSocket(socket.socket):
    """Reads only while `reading` is set. Small segments keep the server's own buffer small."""

    def __init__(self, port):
        super().__init__()
        self.reading = threading.Event()
        self.reading.set()
        self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        self.connect(("127.0.0.1", port))

    def recv(self, *arguments):
        self.reading.wait(60)
        return super().recv(*arguments)


def test_a_state_that_is_still_being_sent_does_not_drop_the_player(stage):
    slow = SlowSocket(stage.site.port)
    ann = stage.join(stage.hero("ann"), max_size=None)
    bob = stage.join(stage.hero("bob"), max_size=None, sock=slow)
    marks = ("@" + "MT" * MOST_MARKS).ljust(MOST_IN_ALL, ">").ljust(MAX_SIDE**2, ".")
    rows = [marks[at : at + MAX_SIDE] for at in range(0, len(marks), MAX_SIDE)]
    code = """
        from game.dungeon.maps import blueprint, publishing
        publishing.publish(slug, blueprint.Blueprint.read(fields))
    """
    slow.reading.clear()
    stage.site.shell(
        code, slug=stage.map, fields={"name": "Vast", "rows": rows, "down_to": "crypt"}
    )
    ann.until(lambda: len(ann.state["map"]["rows"]) == MAX_SIDE)
    assert len(str(ann.state)) > UNSENT_BYTES
    ann.walk("south")
    ann.event("moved")
    slow.reading.set()
    bob.event("moved")
    assert len(bob.state["minions"]) == MOST_MARKS
