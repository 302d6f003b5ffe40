"""A player's socket, which checks every frame for sequence gaps and repeated answers."""

import itertools
import json
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.waiting import PATIENCE, until


def matches(frame, fields):
    return all(name in frame and frame[name] == value for name, value in fields.items())


def _room_of(state):
    return state.get("realm") or state.get("match") or state.get("run")


class Client:
    """Frames are read only while a method waits. All that were read are kept in `frames`."""

    def __init__(self, site, token=None, path="/ws/dungeon/", headers=None, **options):
        self.frames = []
        self.events = []
        self.streams = []
        self.state = None
        """The last `game_state`. Events are not applied to it: `look` gets a new one."""
        self.seq = None
        self.expect_reloads = False
        """Whether its room may be loaded anew, after which `seq` starts again."""
        self._ids = itertools.count(1)
        self._answers = {}
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        scheme = "wss" if "ssl" in options else "ws"
        self.socket = connect(
            f"{scheme}://127.0.0.1:{site.port}{path}",
            additional_headers=bearer | (headers or {}),
            proxy=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            # Unbounded by default, so that a client which a test ignores still answers pings.
            **{"max_queue": None, "close_timeout": 2} | options,
        ).__enter__()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.socket.close()

    def receive(self, timeout=PATIENCE):
        if isinstance(data := self.socket.recv(timeout), bytes):
            self.streams.append(data)
            return data
        frame = json.loads(data)
        self.frames.append(frame)
        if frame["type"].endswith("_state"):
            same_room = self.state and _room_of(self.state) == _room_of(frame["state"])
            if same_room and not self.expect_reloads:
                assert self.seq == frame["seq"], f"a state at {frame['seq']} after {self.seq}"
            self.state, self.seq = frame["state"], frame["seq"]
        elif frame["type"] == "events":
            assert self.seq is not None, "events before any state"
            assert frame["seq"] == self.seq + 1, f"seq {frame['seq']} after {self.seq}"
            self.seq += 1
            self.events += frame["events"]
        elif frame["type"] in ("ok", "error") and frame["id"] is not None:
            assert frame["id"] not in self._answers, f"a second answer: {frame}"
            self._answers[frame["id"]] = frame
        return frame

    def until(self, condition):
        """Read frames until `condition()` is true, and return its value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            try:
                self.receive(max(0, deadline - time.monotonic()))
            except (TimeoutError, ConnectionClosed) as error:
                last = "".join(f"\n  {frame!s:.200}" for frame in self.frames[-5:])
                raise AssertionError(f"{error!r} after frames that start:{last}") from None
        return value

    def frame(self, type, **fields):
        """The first such frame, whether it has come or is yet to."""
        fields["type"] = type
        return self.until(lambda: next((it for it in self.frames if matches(it, fields)), None))

    def event(self, kind, **fields):
        """The first such event, whether it has come or is yet to."""
        fields["kind"] = kind
        return self.until(lambda: next((it for it in self.events if matches(it, fields)), None))

    def joined(self):
        self.until(lambda: self.state)
        return self

    def closed(self):
        """Read to the end, and return the close code: None if the server just hung up."""
        deadline = time.monotonic() + PATIENCE
        try:
            while True:
                self.receive(max(0, deadline - time.monotonic()))
        except ConnectionClosed as end:
            return end.rcvd and end.rcvd.code

    def send(self, type, **fields):
        """Send a command without waiting, and return its id."""
        command = {"type": type, "id": next(self._ids), **fields}
        self.socket.send(json.dumps(command, ensure_ascii=False))
        return command["id"]

    def answer(self, command_id):
        """Wait for a command's answer: "ok", or the code of the error."""
        return self.until(lambda: self._answers.get(command_id)).get("code", "ok")

    def tries(self, type, **fields):
        return self.answer(self.send(type, **fields))

    def do(self, type, **fields):
        answer = self.tries(type, **fields)
        assert answer == "ok", f"{type} {fields}: {answer}"

    def walk(self, *directions):
        for direction in directions:
            self.do("move", direction=direction)

    def travel(self, command="take_stairs"):
        """Returns the state of the realm that it leads to."""
        before = self.realm
        self.do(command)
        self.until(lambda: self.realm != before)
        return self.state

    def look(self):
        """A fresh state. All that the room did before it has been read by then."""
        self.do("debug_state")
        return self.state

    def resumed(self):
        """As `look`, but it waits for a room that is out of reach."""
        until(lambda: self.tries("debug_state") == "ok" or time.sleep(0.1), "the room to be back")
        return self.state

    @property
    def realm(self):
        return self.state["realm"]

    @property
    def slot(self):
        return self.state["you"]["slot"]
