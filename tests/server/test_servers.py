"""Daphne and uvicorn behave alike, down to the bytes."""

import contextlib
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed

from game.rooms import frames
from tests.harness.raw import BINARY, CLOSE, CONTINUATION, PING, PONG, TEXT, RawSocket, frame
from tests.harness.site import ROOT, Site
from tests.harness.stage import Stage, tiles
from tests.harness.waiting import PATIENCE, until
from tests.server.test_commands import refusal

SERVERS = ["daphne", "uvicorn"]
CROWD = 60
HASTY = """
from dungeons_site.cli import main
from django import setup
setup()
from dungeons_site.servers import common
common.PING_AFTER_SECONDS, common.PONG_SECONDS = 1, 2
main()
"""


@pytest.fixture(scope="module", params=SERVERS)
def served(request, tmp_path_factory):
    with Site(tmp_path_factory.mktemp(request.param), server=request.param) as site:
        yield site.start()


@pytest.fixture
def stage(served):
    earlier = len(served.log)
    with Stage(served) as stage:
        stage.draw("@ . . . . . . . . .")
        yield stage
    assert "Traceback" not in served.log[earlier:]


def raw(stage):
    return RawSocket(stage.site.port, stage.hero("raw").token)


def command(id):
    return f'{{"type": "ping", "id": "{id}"}}'.encode()


def test_messages_arrive_however_they_are_cut(stage):
    with raw(stage) as client:
        assert b"deflate" not in client.head
        client.send(frame(TEXT, command("a")), frame(TEXT, command("b") + b" " * 200))
        assert [client.message(type="ok")["id"] for _ in "ab"] == ["a", "b"]

        # Cut inside a letter, and with a ping between the parts.
        text = command("ъ")
        client.send(frame(TEXT, text[:-3], last=False), frame(PING, b"there?"))
        assert client.next(PONG) == b"there?"
        client.send(frame(CONTINUATION, last=False), frame(CONTINUATION, text[-3:]))
        client.message(type="ok", id="ъ")

        for byte in frame(TEXT, command("slow")) + frame(PONG):
            client.send(bytes([byte]))
        client.message(type="ok", id="slow")
        client.send(frame(BINARY, command("c")))
        client.message(code="bad_message")
        client.send(frame(TEXT))
        client.message(code="bad_message")


def test_a_packet_that_looks_like_a_frame_inside_another_is_not_taken_for_one(stage):
    inner = frame(TEXT, command("inner"))
    with raw(stage) as client:
        client.send(frame(PING), frame(BINARY, inner)[:6])
        client.next(PONG)
        client.send(inner)
        assert client.message(id=None)["code"] == "bad_message"


def test_a_frame_against_the_rules_closes_with_its_code(stage):
    half = frame(TEXT, b" " * 140_000, last=False)
    wrong = {
        "not UTF-8": (1007, frame(TEXT, b'"\xff"')),
        "ends inside a letter": (1007, frame(TEXT, b"\xd1", last=False) + frame(CONTINUATION)),
        "no mask": (1002, frame(TEXT, command("a"), masked=False)),
        "compressed": (1002, frame(TEXT, command("a"), reserved=4)),
        "no such opcode": (1002, frame(3)),
        "continues nothing": (1002, frame(CONTINUATION, b"x")),
        "starts twice": (1002, frame(TEXT, b"x", last=False) + frame(TEXT, command("a"))),
        "ping in parts": (1002, frame(PING, last=False)),
        "long ping": (1002, frame(PING, b"x" * 126)),
        "reserved close code": (1002, frame(CLOSE, (1005).to_bytes(2, "big"))),
        "announces too much": (1009, b"\x81\xff" + (1 << 40).to_bytes(8, "big") + b"mask"),
        "too much in parts": (1009, half + frame(CONTINUATION, b" " * 140_000)),
    }
    token, codes = stage.hero("raw").token, {}
    for name, (_, data) in wrong.items():
        with RawSocket(stage.site.port, token) as client:
            client.send(data)
            codes[name] = client.close_code()
    assert codes == {name: code for name, (code, _) in wrong.items()}


def test_a_close_is_answered_and_frees_the_socket(stage):
    neighbour = stage.join(stage.hero("ann"))
    with raw(stage) as client:
        client.send(frame(CLOSE, (1000).to_bytes(2, "big") + b"bye"))
        assert client.close_code() == 1000
        assert client.read() is None
    neighbour.event("hero_changed", slot=2, changes={"away": True})


@pytest.mark.parametrize("served", ["daphne"], indirect=True)
def test_a_client_has_time_to_read_why_it_is_closed(stage):
    """A reset loses the close code, and a replaced tab would then take its seat back."""
    ann = stage.hero("ann")
    with RawSocket(stage.site.port, ann.token) as first:
        began = time.monotonic()
        stage.join(ann)
        assert first.close_code() == frames.REPLACED
        assert first.read() is None
        assert time.monotonic() - began > 1.5


def test_frames_of_every_length_reach_their_readers(stage):
    stage.draw("\n".join(["@" + "." * 99, *["M" * 100] * 14]))  # A state of over 65,535 bytes.
    ann, bob = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    ann.do("chat_message", text="я" * 300)
    bob.frame("chat_message", text="я" * 300)
    ann.walk("east")
    assert tiles(bob.look())[1] == (1, 0)


def test_a_client_that_pings_and_never_reads_is_dropped(stage):
    earlier, pings = len(stage.site.log), frame(PING, b"x" * 125) * 2000
    with raw(stage) as client, contextlib.suppress(ConnectionError):
        for _ in range(200):
            client.send(pings)
    until(lambda: "does not read, and is dropped" in stage.site.log[earlier:])


def test_a_client_that_stops_reading_is_dropped_while_its_neighbour_plays_on(stage):
    # A state of 200 KB, so that a few dozen overflow the kernel's buffers and then ours.
    stage.draw("\n".join(["@" + "." * 99, *["M" * 100] * 14]))
    neighbour, earlier = stage.join(stage.hero("ann")), len(stage.site.log)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
    narrow.connect(("127.0.0.1", stage.site.port))
    stalled = stage.join(stage.hero("bob"), sock=narrow, max_queue=1, close_timeout=0)

    def dropped():
        with contextlib.suppress(ConnectionClosed):
            stalled.send("debug_state")
            stalled.send("debug_state")
        neighbour.walk("east", "west")
        return "does not read, and is dropped" in stage.site.log[earlier:]

    until(dropped)
    neighbour.event("hero_changed", slot=2, changes={"away": True})
    neighbour.walk("east")


@pytest.mark.parametrize("count", [600, 20_000])
def test_a_client_that_floods_is_dropped(stage, count):
    neighbour, flooder = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    with contextlib.suppress(ConnectionClosed):
        for _ in range(count):
            flooder.send("unequip")
    assert flooder.closed() in (frames.FLOODED, None)
    neighbour.event("hero_changed", slot=2, changes={"away": True})
    neighbour.walk("east")


def test_a_crowd_that_reconnects_at_once_gets_its_seats_while_a_neighbour_plays_on(stage):
    def come_back(account):
        """A busy server may ask them to try again."""
        client = stage.connect(account)
        return client if client.receive()["type"] == "game_state" else None

    neighbour, accounts = stage.join(stage.hero("ann")), stage.heroes(CROWD)
    with ThreadPoolExecutor(9) as threads:
        before = list(threads.map(stage.join, accounts))
    for client in before:
        client.socket.socket.shutdown(socket.SHUT_RDWR)
    with ThreadPoolExecutor(CROWD) as threads:
        returning = [threads.submit(until, partial(come_back, it)) for it in accounts]
        neighbour.walk("east", "west")
    after = [it.result() for it in returning]
    assert [(it.realm, it.slot) for it in after] == [(it.realm, it.slot) for it in before]
    assert [hero["away"] for hero in neighbour.look()["heroes"]] == [False] * 9
    assert not [frame for frame in neighbour.frames if frame["type"] == "error"]


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        (b"Content-Length: 40000000\r\n\r\n", 413),
        (b"Transfer-Encoding: chunked\r\n\r\n500001\r\n" + b"x" * 0x500001, 413),
        (b"Cookie: %s\r\n" % (b"x" * 9000) * 2 + b"\r\n", 400),
        (b"Upgrade: websocket\r\nConnection: Upgrade\r\n\r\n", 400),
    ],
    ids=["announced body", "chunked body", "long head", "half a handshake"],
)
def test_a_bad_request_is_refused_early(served, rest, status):
    with socket.create_connection(("127.0.0.1", served.port), PATIENCE) as connection:
        connection.sendall(b"GET /ws/dungeon/ HTTP/1.1\r\nHost: 127.0.0.1\r\n" + rest)
        assert connection.recv(100).startswith(b"HTTP/1.1 %d " % status)


def test_one_connection_carries_many_requests_and_a_large_body(served):
    with contextlib.closing(
        HTTPConnection("127.0.0.1", served.port, timeout=PATIENCE)
    ) as connection:
        for body in [b"x" * 3_000_000] * 2 + [None] * 5:
            connection.request("GET", "/healthz", body, {"Cookie": "c=" + "x" * 6000})
            assert connection.getresponse().read() == b"ok\n"


@pytest.mark.parametrize(
    ("server", "stop"), [("daphne", signal.SIGINT), ("uvicorn", signal.SIGTERM)]
)
def test_a_silent_client_is_dropped_and_a_signal_says_goodbye(new_site, server, stop):
    site = new_site(server=server).start(["-c", HASTY])
    with Stage(site) as stage:
        stage.draw("@ . .")
        ann = stage.join(stage.hero("ann"))  # Its library answers pings.
        with raw(stage) as silent:
            until(lambda: silent.read() is None)
            assert silent.pings
        ann.walk("east")
        site.process.send_signal(stop)
        assert ann.closed() == frames.TRY_AGAIN
        assert site.process.wait(PATIENCE) == 0
    assert "Traceback" not in site.log


def test_uvicorn_refuses_a_port_in_use(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in refusal(new_site().manage("serve", "--port", port, "--server=uvicorn"))


def test_a_missing_uvicorn_is_named_with_the_cure(new_site):
    code = "import sys; sys.modules['uvicorn'] = None; from dungeons_site.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "--server", "uvicorn"],
        cwd=ROOT,
        env=new_site().env,
        capture_output=True,
        text=True,
    )
    assert "dungeons-online[uvicorn]" in refusal(done)
