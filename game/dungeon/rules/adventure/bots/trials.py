"""One seeded visit to a map by a party of bots."""

from dataclasses import dataclass, field

from game.core.dice import Dice
from game.dungeon.rules.adventure import loot
from game.dungeon.rules.adventure.bots.errands import Errands
from game.dungeon.rules.adventure.bots.outing import Outing
from game.dungeon.rules.adventure.bots.sight import REACTION_SECONDS
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.gear import Rarity
from game.dungeon.rules.items import ARMOUR, BACKPACK, CHARM, HAND, Item
from game.dungeon.rules.kinds import HEALTH_POTION, Content
from game.dungeon.rules.realm import Realm

_GEAR: tuple[tuple[str, str, Rarity], ...] = (
    ("weapon", HAND, "rare"),
    ("armour", ARMOUR, "common"),
    ("charm", CHARM, "common"),
)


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
        kinds = [it for it in content.usual_items() if it.level <= self.level]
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


class Visit(Outing):
    def __init__(self, trial: Trial, heroes: list[Hero], game: type[Dungeon] = Dungeon) -> None:
        self._trial = trial
        realm = Realm("trial", trial.content, Dice(trial.seed), now=0)
        # A trial of one life is one fight, which nobody leaves.
        super().__init__(game(realm), heroes, trial.seed, trial.dodges, returns=trial.lives > 1)

    def play(self) -> Outcome:
        errands, players = Errands(self.sight, self.first_state), self.players.values()
        self.run(errands, self._trial.lives, self._trial.most_seconds)
        return Outcome(
            errands.cleared,
            max(self.sight.now, REACTION_SECONDS),
            self.pack_fights,
            self.boss_fights,
            self.wipes,
            sum(it.earned for it in players) / len(players),
            errands.upgrades / len(players),
        )
