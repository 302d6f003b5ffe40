"""One seeded visit to a map by a party of bots."""

from dataclasses import dataclass, field
from math import ceil

from game.core.contract import Command, NotYet, Refusal
from game.core.dice import Dice
from game.dungeon.rules import views
from game.dungeon.rules.adventure import loot
from game.dungeon.rules.adventure.bots.errands import Errands
from game.dungeon.rules.adventure.bots.fighting import Fighter
from game.dungeon.rules.adventure.bots.player import Player
from game.dungeon.rules.adventure.bots.sight import REACTION_SECONDS, Sight
from game.dungeon.rules.adventure.commands import Return
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.gear import Rarity
from game.dungeon.rules.items import ARMOUR, BACKPACK, CHARM, HAND, Item
from game.dungeon.rules.kinds import HEALTH_POTION, Content
from game.dungeon.rules.realm import Realm, Unsaved

_GEAR: tuple[tuple[str, str, Rarity], ...] = (
    ("weapon", HAND, "rare"),
    ("armour", ARMOUR, "common"),
    ("charm", CHARM, "common"),
)
_MOMENTS_A_SECOND = 40
_WAITS_FOR_HELP_SECONDS = 40


@dataclass(frozen=True, slots=True)
class Member:
    hero_class: str
    variants: tuple[int, int] = (0, 0)


@dataclass(slots=True)
class Outcome:
    won: bool = False
    """Every monster that could be seen at the start is dead."""
    seconds: float = 0
    pack_fights: list[float] = field(default_factory=list)
    """The seconds of each, from the first monster's waking until none is awake."""
    boss_fights: list[float] = field(default_factory=list)
    wipes: int = 0
    gold: float = 0
    """Earned by each hero on average, as is the next."""
    upgrades: float = 0


@dataclass(frozen=True, slots=True)
class Trial:
    content: Content
    seed: str
    party: tuple[Member, ...]
    level: int
    potions: int = 0
    geared: bool = True
    dodges: bool = True
    lives: int = 6
    """The party gives up when all have been down this many times, or after `most_seconds`."""
    most_seconds: float = 1800

    def play(self) -> Outcome:
        return Visit(self, self.heroes()).play()

    def heroes(self) -> list[Hero]:
        """With a rare weapon, a common armour and charm, and the best potions, of their level."""
        content, dice, heroes = self.content, Dice(f"{self.seed}:gear"), []
        kinds = [it for _, it in sorted(content.items.items()) if it.level <= self.level]
        kinds = [it for it in kinds if not it.retired]
        potions = [it for it in kinds if it.kind == HEALTH_POTION]
        for number, member in enumerate(self.party, start=1):
            hero = Hero(number, f"Bot {number}", member.hero_class, content.map.slug, self.level)
            hero.experience, hero.party = content.tuning.experience_for(self.level), "bots"
            hero.progress.variants[member.hero_class] = member.variants
            hero.refill()
            for kind, place, rarity in _GEAR if self.geared else ():
                if fitting := [it for it in kinds if it.kind == kind and it.adventure]:
                    hero.hold(loot.make(dice, dice.pick(fitting), self.level, rarity), place)
            for _ in range(self.potions if potions else 0):
                hero.hold(Item(dice.new_id(), max(potions, key=lambda it: it.points)), BACKPACK)
            heroes.append(hero)
        return heroes


class Visit:
    """Stands in for the room. Only this class touches the game: the bots get states and events."""

    def __init__(self, trial: Trial, heroes: list[Hero], game: type[Dungeon] = Dungeon) -> None:
        self._trial = trial
        self._realm = realm = Realm("trial", trial.content, Dice(trial.seed), now=0)
        self._game = game(realm)
        for slot, hero in enumerate(heroes, start=1):
            self._game.join(slot, hero)
        realm.news.events.clear()
        states = {hero.slot: views.state(realm, hero) for hero in heroes}
        self._sight = Sight(states[1], Dice(f"{trial.seed}:slips"))
        self._errands = Errands(self._sight, states[1])
        self._players = {
            slot: Player(slot, state, self._sight, self._send) for slot, state in states.items()
        }
        self._bots = [(it, Fighter(it, trial.dodges)) for it in self._players.values()]
        self._outcome = Outcome()
        self._fight: tuple[float, bool] | None = None
        """When it began, and whether a boss is in it."""

    def play(self) -> Outcome:
        trial, sight, outcome, errands = self._trial, self._sight, self._outcome, self._errands
        wiped_at, players = sight.wiped_at, self._players.values()
        while not errands.finished and outcome.wipes < trial.lives:
            due = min([it.acts_at for it in players])
            if due > trial.most_seconds:
                break
            # Bots whose moments are close act in one pass, which is much quicker.
            self._pass(max(due, ceil(due * _MOMENTS_A_SECOND - 0.1) / _MOMENTS_A_SECOND))
            self._time_fights()
            if sight.wiped_at > wiped_at:
                wiped_at, outcome.wipes = sight.wiped_at, outcome.wipes + 1
        outcome.won, outcome.seconds = errands.cleared, max(sight.now, REACTION_SECONDS)
        outcome.gold = sum(it.earned for it in players) / len(players)
        outcome.upgrades = errands.upgrades / len(players)
        return outcome

    def _pass(self, now: float) -> None:
        sight = self._sight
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
                if sight.wiped_at >= fell_at or now >= fell_at + _WAITS_FOR_HELP_SECONDS:
                    self._go_back(player)
            elif not fighter.act():
                self._errands.act(player, fighter.danger)

    def _go_back(self, player: Player) -> None:
        # A trial of one life is one fight, which nobody leaves.
        if self._trial.lives > 1 and self._sight.now >= player.me.fell_at + REACTION_SECONDS:
            player.send(Return())

    def _time_fights(self) -> None:
        sight, outcome = self._sight, self._outcome
        if sight.awake:
            if not self._fight:
                self._fight = sight.now, any(it.role == "boss" for it in sight.awake.values())
                self._errands.interrupt()
        elif self._fight:
            (began, boss), self._fight = self._fight, None
            (outcome.boss_fights if boss else outcome.pack_fights).append(sight.now - began)
            self._realm.unsaved = Unsaved()

    def _send(self, slot: int, command: Command) -> bool:
        try:
            self._game.apply(slot, command)
        except (Refusal, NotYet):
            return False
        self._deliver()
        return True

    def _deliver(self) -> None:
        events, hear = self._realm.news.events, self._sight.hear
        for event, slots in events:
            if slots is None:
                hear(event)
            else:
                for slot in slots:
                    self._players[slot].hear(event)
        events.clear()
