"""A match's `Game`: it maps seats to sides, and passes calls to the live match or its result."""

from math import ceil

from game.core.contract import Command, Game, Json, News, NotYet, Refusal, Seating
from game.core.dice import Dice
from game.core.presence import Presence
from game.duel.rules import commands as c
from game.duel.rules import previews
from game.duel.rules.live import LiveMatch
from game.duel.rules.pairing import MatchStarter
from game.duel.rules.record import MatchRecord
from game.duel.rules.results import ResultScreen

_IDLE_SECONDS = 600


class Duel(Game):
    def __init__(self, record: MatchRecord, dice: Dice, now: float) -> None:
        self.record, self._match = record, record.match
        self.news = News()
        self.starter = MatchStarter(self.news, dice)
        self._result = ResultScreen(record, self.news, self.starter, self._seats_by_side)
        self.live = LiveMatch(
            record, self.news, dice, now, self._seats_by_side, on_end=self._result.announce
        )

    @property
    def seating(self) -> Seating:
        settings = self._match.settings
        return Seating(settings.return_seconds, _IDLE_SECONDS, settings.spectators, "gallery_apart")

    def next_due(self) -> float:
        return self.live.agenda.next_due

    def advance(self, now: float) -> None:
        self.live.advance(now)

    def apply(self, slot: int, command: Command) -> None:
        side = self._side(slot)
        if self._match.result:
            self._result.apply(side, command)
        elif isinstance(command, c.Concede):
            self.live.end(1 - side, "conceded")
        elif isinstance(command, c.Pick | c.Mulligan):
            self.live.choose(side, command)
        elif not isinstance(command, c.Move | c.AutoAttack):
            raise Refusal("in_match", "This match is still running.")
        elif not self._match.turn:
            raise Refusal("not_your_turn", "The first turn has not begun.")
        elif side != self._match.active:
            raise Refusal("not_your_turn", "It is the other player's turn.")
        else:
            self.live.act(command)

    def join(self, slot: int, player: None) -> None:
        """The record already has both players."""

    def leave(self, slot: int, reason: str) -> None:
        side = self._side(slot)
        if not self._match.result:
            if reason in ("idle", "moved"):
                raise NotYet(self.live.now + _IDLE_SECONDS)
            both_away = sum(not seat.connected for seat in self.seated().values()) == 2
            if reason == "dropped" and self.live.paused and both_away:
                self.live.end(None, "abandoned")  # Neither came back after a restart.
            else:
                self.live.end(1 - side, "kicked" if reason == "kicked" else "absent")
        elif reason == "moved" and side not in self._result.seen_by:
            raise NotYet(self.live.now + _IDLE_SECONDS)
        self.news.vacated.append(slot)
        self.news.restate = True

    def set_away(self, slot: int, away: bool) -> None:
        seat, side = self.presence[slot], self._side(slot)
        if seat.connected != (seat.previous == "connected"):
            self.news.restate = True
        if away:
            return
        if self.record.duellists[side].awaited:
            self.record.duellists[side].awaited, self.news.of_value = False, True
        if self._match.result:
            self._result.show_to(side)
        else:
            self.live.resume(side)

    def cut_off(self, slot: int) -> None:
        if self._side(slot) in self.record.to_act:
            self.live.stop_clock()

    def receive(self, slot: int, effect: Json) -> None:
        if not self._match.result:
            # It began between the summons and this effect, so little was played. It cannot be a
            # wager's or a tournament's, since nobody in a running match is summoned.
            self.live.end(None, "abandoned")
        self.starter.follow_summons(slot, effect)
        self.news.restate = True

    def view(self, slot: int | None) -> Json:
        match, side = self._match, None if slot is None else self._side(slot)
        view = self.record.view(hands=() if side is None else (side,))
        for index, seat in self._seats_by_side().items():
            if seat.grace_ends_at is not None:
                view["players"][index]["away"] = max(0, ceil(seat.grace_ends_at - self.live.now))
        if match.result:
            for index, entry in enumerate(view["players"]):
                entry["rematch"] = self._result.rematch_status(index)
        elif side is not None and self.record.phase == "draft":
            view["draft"] = self.record.drafts[side].view()
        elif match.turn and side == match.active:
            view["legal"] = previews.legal(match)
        next_match = self._result.next_match
        return view | {"you": side, "paused": self.live.paused, "next_match": next_match}

    def _side(self, slot: int) -> int:
        return [it.player for it in self.record.duellists].index(self.presence[slot].player)

    def _seats_by_side(self) -> dict[int, Presence]:
        return {self._side(slot): seat for slot, seat in self.seated().items()}
