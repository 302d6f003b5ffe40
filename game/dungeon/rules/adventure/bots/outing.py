"""A party of bots in one realm. It stands in for the room."""

from math import ceil

from game.core.contract import Command, NotYet, Refusal
from game.core.dice import Dice
from game.dungeon.rules import views
from game.dungeon.rules.adventure.bots.errands import Errands
from game.dungeon.rules.adventure.bots.fighting import Fighter
from game.dungeon.rules.adventure.bots.player import Player
from game.dungeon.rules.adventure.bots.sight import REACTION_SECONDS, Sight
from game.dungeon.rules.adventure.commands import Return
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.realm import Unsaved

_MOMENTS_A_SECOND = 40
_WAITS_FOR_HELP_SECONDS = 40


class Outing:
    """The bots fight by states and events alone, as players do."""

    def __init__(
        self, game: Dungeon, heroes: list[Hero], seed: str, dodges: bool, returns: bool
    ) -> None:
        self._game, self._realm, self._returns = game, game.realm, returns
        for slot, hero in enumerate(heroes, start=1):
            game.join(slot, hero)
        game.news.events.clear()
        states = {hero.slot: views.state(game.realm, hero) for hero in heroes}
        self.first_state = states[1]
        self.sight = Sight(states[1], Dice(f"{seed}:slips"))
        self.players = {
            slot: Player(slot, state, self.sight, self._send) for slot, state in states.items()
        }
        self._bots = [(it, Fighter(it, dodges)) for it in self.players.values()]
        self.wipes = 0
        self.pack_fights: list[float] = []
        self.boss_fights: list[float] = []
        self._fight: tuple[float, bool] | None = None
        """When it began, and whether a boss is in it."""

    def run(self, errands: Errands, lives: int, until: float) -> None:
        """Until the errands are done, all have been down `lives` times, or the time is up."""
        sight, wiped_at = self.sight, self.sight.wiped_at
        while not errands.finished and self.wipes < lives:
            due = min([it.acts_at for it in self.players.values()])
            if due > until:
                break
            # Bots whose moments are close act in one pass, which is much quicker.
            now = max(due, ceil(due * _MOMENTS_A_SECOND - 0.1) / _MOMENTS_A_SECOND)
            self._pass(errands, now)
            self._time_fights(errands)
            if sight.wiped_at > wiped_at:
                wiped_at, self.wipes = sight.wiped_at, self.wipes + 1

    def _pass(self, errands: Errands, now: float) -> None:
        sight = self.sight
        sight.now = now
        self._game.advance(now)
        self._deliver()
        if sight.marks:
            sight.forget_old_marks()
        for player, fighter in self._bots:
            if player.acts_at > now:
                continue
            # No longer than this, so that it is looking when its reaction to any mark is due.
            player.acts_at = now + REACTION_SECONDS
            if not player.me.health:
                fell_at = player.me.fell_at
                hopeless = sight.wiped_at >= fell_at or now >= fell_at + _WAITS_FOR_HELP_SECONDS
                if hopeless and self._returns and now >= fell_at + REACTION_SECONDS:
                    player.send(Return())
            elif not fighter.act():
                errands.act(player, fighter.danger)

    def _time_fights(self, errands: Errands) -> None:
        sight = self.sight
        if sight.awake:
            if not self._fight:
                self._fight = sight.now, any(it.role == "boss" for it in sight.awake.values())
                errands.interrupt()
        elif self._fight:
            (began, boss), self._fight = self._fight, None
            (self.boss_fights if boss else self.pack_fights).append(sight.now - began)
            self._realm.unsaved = Unsaved()

    def _send(self, slot: int, command: Command) -> bool:
        try:
            self._game.apply(slot, command)
        except (Refusal, NotYet):
            return False
        self._deliver()
        return True

    def _deliver(self) -> None:
        events, hear = self._realm.news.events, self.sight.hear
        for event, slots in events:
            if slots is None:
                hear(event)
            else:
                for slot in slots:
                    self.players[slot].hear(event)
        events.clear()
