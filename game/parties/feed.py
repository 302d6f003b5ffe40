"""What one socket has been sent, and what it is still owed."""

from collections.abc import Container

from game.parties import lines, messages
from game.parties.circle import Circle
from game.parties.models import Change
from game.parties.whereabouts import Whereabouts
from game.rooms import frames
from game.rooms.sockets.transport import Transport


class Feed:
    def __init__(self, player: int, transport: Transport) -> None:
        self.player = player
        self.circle: Circle | None = None
        self._transport = transport
        self._state = b""
        self._last_line = 0
        self._had_news = False

    @property
    def watched(self) -> set[int]:
        return self.circle.watched if self.circle else set()

    def read(self, parts: set[str]) -> tuple[Circle | None, list[messages.Line]]:
        """On the database thread: those parts, as `Change` names them."""
        circle = Circle(self.player) if Change.STATE in parts else self.circle
        if Change.HISTORY in parts:
            return circle, lines.read(self.player)
        return circle, lines.read(self.player, self._last_line) if Change.LINES in parts else []

    def send_state(self, where: Whereabouts, online: Container[int]) -> None:
        """Unless it is the same as the last."""
        if self.circle:
            state = frames.encode(messages.PartyState(self.circle.state(where, online)))
            if state != self._state:
                self._state = state
                self._transport.send(state)

    def forget_state(self) -> None:
        self._state = b""

    def send_lines(self, said: list[messages.Line], whole: bool) -> None:
        for frame in [messages.History(said)] if whole else map(messages.NewLine, said):
            self._transport.send(frames.encode(frame))
        if said:
            self._last_line = max(self._last_line, said[-1].id)

    def send_news(self, games: list[str]) -> None:
        """The same list is sent again, since what a game has to show may have changed."""
        if games or self._had_news:
            self._transport.send(frames.encode(messages.News(games)))
        self._had_news = bool(games)
