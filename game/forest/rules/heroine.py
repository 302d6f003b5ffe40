"""One player's Red Hood. Her `Build` lasts the run, and the rest is made anew on each level."""

from dataclasses import dataclass, field

import msgspec

from game.forest.rules.content import Content
from game.forest.rules.flow import Flow
from game.forest.rules.names import COMBINATIONS

RADIUS = 16


class Build(msgspec.Struct):
    player: int
    name: str
    health: float
    actives: list[str] = []
    passives: dict[str, int] = {}
    """How often each was picked."""
    manual: list[str] = []
    """Actives that wait for their key, as Dash always does."""
    damage: dict[str, float] = {}
    """Dealt in the run, by ability."""
    by_lot: list[str] = []
    """The active and the passive of the last totem, if they were drawn by lot."""
    missed: list[int] = []
    """The levels of which she was away for more than half."""
    left: bool = False
    """Whether she has no seat. Once the run has ended, whether she had none then."""

    def combinations(self, *also: str) -> list[str]:
        own = {*self.actives, *self.passives, *also}
        return [name for name, parts in COMBINATIONS.items() if own.issuperset(parts)]

    def max_health(self, content: Content) -> float:
        frailty = (1 - content.abilities["foul_flesh"].loss) ** self.passives.get("foul_flesh", 0)
        return max(1.0, content.tuning.health * frailty)


@dataclass(eq=False, slots=True)
class Heroine:
    index: int
    build: Build
    content: Content
    at: complex = 0j
    steer: complex = 0j
    facing: complex = 1 + 0j
    """The way that she last steered."""
    away: bool = False
    ticks_away: int = 0
    safe_until: float = 0
    hampered_until: float = 0
    dash_until: float = 0
    dash_way: complex = 0j
    ready_at: dict[str, float] = field(default_factory=dict)
    aura: float = 0
    """The radius of her Death Aura just now."""
    helped: float = 0
    """For how long a friend has stood by her since she fell."""
    flow: Flow | None = None

    @property
    def standing(self) -> bool:
        return self.build.health > 0 and not self.away

    @property
    def max_health(self) -> float:
        return self.build.max_health(self.content)

    def picks(self, passive: str) -> int:
        return self.build.passives.get(passive, 0)

    def lessened_by(self, passive: str) -> float:
        """Picks multiply, so that no number of them reaches nothing."""
        return (1 - self.content.abilities[passive].gain) ** self.picks(passive)

    def speed(self, now: float) -> float:
        abilities, tuning = self.content.abilities, self.content.tuning
        if now < self.dash_until:
            return abilities["dash"].speed
        speed = tuning.speed * (1 + abilities["haste"].gain * self.picks("haste"))
        speed *= (1 - abilities["bark_skin"].loss) ** self.picks("bark_skin")
        return speed * (tuning.hampered_speed if now < self.hampered_until else 1)

    def cooldown(self, ability: str) -> float:
        quickened = 1 if ability == "stone" else self.lessened_by("quick_channel")
        return self.content.abilities[ability].cooldown * quickened

    def heal(self, points: float) -> float:
        gained = min(points, self.max_health - self.build.health)
        self.build.health += gained
        return gained
