"""After a match: showing its result, and sending its players to a rematch or another match."""

import logging
from collections.abc import Callable

from game.core.contract import Command, Event, Json, News, Refusal
from game.core.presence import Presence
from game.duel.rules import commands as c
from game.duel.rules.pairing import MatchStarter, Wish
from game.duel.rules.record import MatchRecord

log = logging.getLogger(__name__)


class ResultScreen:
    def __init__(
        self,
        record: MatchRecord,
        news: News,
        starter: MatchStarter,
        seats_by_side: Callable[[], dict[int, Presence]],
    ) -> None:
        self.seen_by: set[int] = set()
        """The sides that have been sent the result."""
        self.next_match: str | None = None
        """The id of the rematch, once it is agreed."""
        self._record, self._news, self._starter = record, news, starter
        self._seats_by_side = seats_by_side
        self._want_rematch: set[int] = set()

    def announce(self) -> None:
        """A player who is away keeps their seat for now, and is sent the result on returning."""
        frame = self._frame()
        log.info(
            "match %s ended (%s), won by %s", self._record.id, frame["reason"], frame["winner"]
        )
        self._news.frames.append(Event(frame))
        self.seen_by = {side for side, seat in self._seats_by_side().items() if seat.connected}

    def show_to(self, side: int) -> None:
        self.seen_by.add(side)
        self._news.frames.append(Event(self._frame(), (self._seats_by_side()[side].slot,)))
        self._start_rematch_if_agreed()

    def rematch_status(self, side: int) -> str | None:
        if not (self._record.duellists[side].computer or side in self._seats_by_side()):
            return "gone"
        return "asked" if side in self._want_rematch else None

    def apply(self, side: int, command: Command) -> None:
        seat = self._seats_by_side()[side]
        match command:
            case c.JoinQueue() | c.Challenge():
                self._starter.send(seat.slot, Wish.of(command).destination)
            case c.PlayComputer():
                self._starter.start_with_computer(seat, command)
            case c.Rematch():
                if self.rematch_status(1 - side) == "gone":
                    raise Refusal("opponent_gone", "The other player has left.")
                self._want_rematch.add(side)
                self._start_rematch_if_agreed()
            case c.LeaveQueue():
                return
            case _:
                raise Refusal("match_over", "This match is over.")
        self._news.restate = True

    def _frame(self) -> Json:
        assert self._record.match.result
        winner, reason = self._record.match.result
        name = None if winner is None else self._record.duellists[winner].name
        return {"type": "game_ended", "winner": name, "reason": reason}

    def _start_rematch_if_agreed(self) -> None:
        """Not while a player is away, who might forfeit it unseen."""
        duellists, seats = self._record.duellists, self._seats_by_side()
        ready = self._want_rematch & {side for side, seat in seats.items() if seat.connected}
        if all(it.computer or side in ready for side, it in enumerate(duellists)):
            computer = duellists[0].computer or duellists[1].computer
            self.next_match = self._starter.start(
                seats.values(), computer, format=self._record.format, opponent=self._record.opponent
            )
            self._news.restate = True
