"""Adventure's content. It is all data: a new move, monster or boss takes no code."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Literal

from game.core.words import gettext_noop as _
from game.dungeon.rules.gear import RARITY_NAMES, Affix, Rarity
from game.dungeon.rules.specs import (
    BadField,
    Part,
    Spec,
    about,
    one_of,
    only_if,
    picture_in,
    slug_of,
    words,
)

StatusKind = Literal[
    "shield", "stun", "slow", "haste", "poison", "burn", "taunt", "curse", "might", "guard"
]
EffectKind = Literal["damage", "heal", "push", "pull", "leap", "summon"] | StatusKind
EFFECTS = {
    "damage": _("Damage, in per cent of a blow"),
    "heal": _("Heal, in per cent of full health"),
    "shield": _("Shield, in per cent of full health"),
    "stun": _("Stun"),
    "slow": _("Slow, in per cent"),
    "haste": _("Haste, in per cent"),
    "poison": _("Poison, in per cent of a blow a second"),
    "burn": _("Burn, in per cent of a blow a second"),
    "taunt": _("Taunt"),
    "curse": _("Curse: takes so many per cent more damage"),
    "might": _("Might: deals so many per cent more damage"),
    "guard": _("Guard: takes so many per cent less damage"),
    "push": _("Push, in tiles"),
    "pull": _("Pull, in tiles"),
    "leap": _("The user leaps to the target"),
    "summon": _("Summon so many"),
}
STATUSES = {
    "shield": _("Shielded"),
    "stun": _("Stunned"),
    "slow": _("Slowed"),
    "haste": _("Hastened"),
    "poison": _("Poisoned"),
    "burn": _("Burning"),
    "taunt": _("Taunted"),
    "curse": _("Cursed"),
    "might": _("Mighty"),
    "guard": _("Guarded"),
}
RECEIVERS = {"foes": _("Foes"), "allies": _("Allies"), "user": _("The user")}
NEEDS = {"": _("Always"), "wall": _("After running or being pushed into a wall"), **STATUSES}
Aim = Literal["foe", "farthest_foe", "random_foes", "random_tiles", "ally", "self"]
AIMS = {
    "foe": _("Its target"),
    "farthest_foe": _("The farthest foe"),
    "random_foes": _("Foes, at random"),
    "random_tiles": _("Tiles, at random"),
    "ally": _("The ally who needs it most"),
    "self": _("The user"),
}
Shape = Literal[
    "single", "circle", "ring", "cross", "line", "cone", "light_squares", "dark_squares"
]
SHAPES = {
    "single": _("One target"),
    "circle": _("Circle"),
    "ring": _("Ring"),
    "cross": _("Cross"),
    "line": _("Line from the user"),
    "cone": _("Cone from the user"),
    "light_squares": _("A chessboard’s light squares"),
    "dark_squares": _("A chessboard’s dark squares"),
}
Look = Literal[
    "slash", "smash", "stab", "bite", "whirl", "knives", "arrow", "stone", "chain", "shield",
    "cry", "smoke", "quake", "spikes", "arcane", "fire", "meteor", "frost", "lightning", "thorns",
    "shadow", "drain", "poison", "spores", "web", "holy", "heal", "music", "sleep", "bell", "star",
    "summon",
]  # fmt: skip
LOOKS = {
    "slash": _("Slash"),
    "smash": _("Smash"),
    "stab": _("Stab"),
    "bite": _("Bite"),
    "whirl": _("Whirl"),
    "knives": _("Knives"),
    "arrow": _("Arrow"),
    "stone": _("Stone"),
    "chain": _("Chain"),
    "shield": _("Shield"),
    "cry": _("Cry"),
    "smoke": _("Smoke"),
    "quake": _("Quake"),
    "spikes": _("Spikes"),
    "arcane": _("Magic"),
    "fire": _("Fire"),
    "meteor": _("Meteor"),
    "frost": _("Frost"),
    "lightning": _("Lightning"),
    "thorns": _("Thorns"),
    "shadow": _("Shadow"),
    "drain": _("Drain"),
    "poison": _("Poison"),
    "spores": _("Spores"),
    "web": _("Web"),
    "holy": _("Holy light"),
    "heal": _("Healing"),
    "music": _("Music"),
    "sleep": _("Sleep"),
    "bell": _("Bell"),
    "star": _("Stars"),
    "summon": _("Summoning"),
}
Role = Literal[
    "chaser", "archer", "brute", "healer", "summoner", "ambusher", "burster", "shielder",
    "pursuer", "boss",
]  # fmt: skip
ROLES = {
    "chaser": _("Chaser"),
    "archer": _("Archer"),
    "brute": _("Brute"),
    "healer": _("Healer"),
    "summoner": _("Summoner"),
    "ambusher": _("Ambusher: unseen until it strikes"),
    "burster": _("Bursts when it dies"),
    "shielder": _("Shields others"),
    "pursuer": _("Pursuer: heroes are told to run from it"),
    "boss": _("Boss"),
}
MOST_SUMMONED = 6
MOST_PUSHED = 10
LONGEST_STUN = 6
MOST_FOLLOWING = 11
"""Strikes after the first, by `repeats` and `then` together."""

_MoveSlug = Annotated[str, slug_of("moves")]
_Moves = Annotated[
    tuple[_MoveSlug, ...],
    about(_("Moves"), _("It uses the first that is ready and in reach."), max_length=10),
]
_Rarity = Annotated[Rarity, one_of(RARITY_NAMES)]
_ON_SOMEONE = only_if("kind", (it for it in EFFECTS if it not in ("leap", "summon")))
_MEASURED = [it for it in EFFECTS if it not in ("stun", "taunt", "leap")]


class Effect(Part, frozen=True, kw_only=True):
    kind: Annotated[EffectKind, about(_("Effect")), one_of(EFFECTS)]
    on: Annotated[
        Literal["foes", "allies", "user"], about(_("On")), one_of(RECEIVERS), _ON_SOMEONE
    ] = "foes"
    amount: Annotated[int, about(_("Amount"), ge=0, le=5000), only_if("kind", _MEASURED)] = 0
    seconds: Annotated[
        float, about(_("Seconds"), ge=0, le=120), only_if("kind", [*STATUSES, "summon"])
    ] = 0
    monster: Annotated[
        str, about(_("Monster")), slug_of("monsters", blank=True), only_if("kind", ["summon"])
    ] = ""
    needs: Annotated[
        Literal["", "wall"] | StatusKind, about(_("Only if")), one_of(NEEDS), _ON_SOMEONE
    ] = ""

    def __post_init__(self) -> None:
        if self.kind in STATUSES and not self.seconds:
            raise BadField("seconds", _("An effect that lasts needs its seconds."))
        if not self.amount and self.kind in _MEASURED:
            raise BadField("amount", _("This effect needs an amount."))
        if self.kind == "stun" and self.seconds > LONGEST_STUN:
            raise BadField("seconds", _("A stun lasts at most 6 seconds."))
        if self.kind in ("push", "pull") and self.amount > MOST_PUSHED:
            raise BadField("amount", _("A push or a pull is at most 10 tiles."))
        if self.kind == "summon" and not (self.monster and self.amount <= MOST_SUMMONED):
            at = "amount" if self.monster else "monster"
            raise BadField(at, _("A summons needs a monster, and brings at most 6."))


class Move(Spec, frozen=True, kw_only=True):
    """A monster's attack, a boss's, a trap, a spell or a class's power."""

    picture: Annotated[str, about(_("Picture")), picture_in("powers")] = "claws"
    look: Annotated[Look, about(_("Animation and sound")), one_of(LOOKS)] = "slash"
    aim: Annotated[Aim, about(_("Aimed at")), one_of(AIMS)] = "foe"
    count: Annotated[
        int,
        about(_("How many, if aimed at random"), ge=1, le=12),
        only_if("aim", ["random_foes", "random_tiles"]),
    ] = 1
    reach: Annotated[int, about(_("Reach"), _("In tiles, along a line of sight."), ge=1, le=16)] = 1
    shape: Annotated[Shape, about(_("Shape")), one_of(SHAPES)] = "single"
    size: Annotated[
        int,
        about(_("Size"), _("Its radius or its length."), ge=0, le=16),
        only_if("shape", (it for it in SHAPES if it != "single")),
    ] = 1
    width: Annotated[
        int,
        about(_("Width"), _("Of a ring, a line, a cross’s arms or a square."), ge=1, le=15),
        only_if("shape", ["ring", "line", "cross", "light_squares", "dark_squares"]),
    ] = 1
    warning: Annotated[
        float,
        about(_("Warning"), _("Seconds. A monster’s heavy blow gets at least 0.8."), ge=0, le=10),
    ] = 0
    recovery: Annotated[
        float, about(_("Recovery"), _("Seconds that a monster stands afterwards."), ge=0, le=10)
    ] = 0.3
    cooldown: Annotated[float, about(_("Cooldown"), _("Seconds."), ge=0.2, le=600)] = 1.5
    cost: Annotated[int, about(_("Mana cost"), ge=0, le=1000)] = 0
    lasts: Annotated[
        float,
        about(_("Lingers"), _("Seconds for which its tiles act again each second."), ge=0, le=120),
    ] = 0
    springs: Annotated[
        bool, about(_("Lies in wait"), _("While it lingers, the first foe on it sets it off."))
    ] = False
    shared: Annotated[
        bool,
        about(
            _("Shared"),
            _("Those on its tiles split the damage. With nobody there, all take it threefold."),
        ),
    ] = False
    spares_still: Annotated[
        bool,
        about(_("Spares the still"), _("It hits only heroes who are walking when it lands.")),
    ] = False
    effects: Annotated[tuple[Effect, ...], about(_("Effects"), min_length=1, max_length=8)]
    repeats: Annotated[
        int,
        about(
            _("Repeats"),
            _("It strikes again so many times, wherever its target has gone."),
            ge=0,
            le=MOST_FOLLOWING,
        ),
    ] = 0
    turn: Annotated[
        int,
        about(
            _("Turns"),
            _("Each repeat is so many degrees clockwise, and follows nobody."),
            ge=-180,
            le=180,
        ),
        only_if("shape", ["line", "cone"]),
    ] = 0
    then: Annotated[
        str,
        about(_("Followed by"), _("A move that comes next, on the same spot.")),
        slug_of("moves", blank=True),
    ] = ""
    combo: Annotated[
        str,
        about(_("Combination’s name"), _("Shown when an effect with a condition happens.")),
        words(40),
    ] = ""
    spell: Annotated[
        str,
        about(_("Cast by the spell"), _("That spell’s attack and mana cost count.")),
        slug_of("items", blank=True),
    ] = ""

    def __post_init__(self) -> None:
        if self.springs and not self.lasts:
            raise BadField("lasts", _("A move that lies in wait has to linger."))
        if self.shared and not self.warning:
            raise BadField("warning", _("A shared move needs a warning."))
        if self.spares_still and (self.lasts or self.shared or not self.warning):
            raise BadField(
                "spares_still", _("Such a move needs a warning, and cannot linger or be shared.")
            )
        if self.shape in ("line", "cone", "ring") and not self.size:
            raise BadField("size", _("This shape needs a size."))
        if self.shape in ("line", "cone") and self.aim == "self":
            raise BadField("aim", _("A line or a cone cannot be aimed at its user."))

    @property
    def sweeps(self) -> bool:
        """Whether its repeats turn by `turn`. Only a line or a cone has a direction to turn."""
        return bool(self.turn) and self.shape in ("line", "cone")


class Phase(Part, frozen=True, kw_only=True):
    below: Annotated[int, about(_("From this per cent of health"), ge=1, le=100)]
    line: Annotated[str, about(_("Says or shows")), words(200)] = ""
    opening: Annotated[str, about(_("Opens with")), slug_of("moves", blank=True)] = ""
    moves: _Moves = ()


class Monster(Spec, frozen=True, kw_only=True):
    picture: Annotated[str, about(_("Picture")), picture_in("minions")]
    role: Annotated[Role, about(_("Role")), one_of(ROLES)] = "chaser"
    health: Annotated[
        int, about(_("Health"), _("In per cent of what is usual for its level."), ge=1, le=20_000)
    ] = 100
    attack: Annotated[int, about(_("Damage"), _("In per cent."), ge=1, le=1000)] = 100
    step_seconds: Annotated[
        float, about(_("Time for one step"), _("With 0 it never moves."), ge=0, le=5)
    ] = 0.45
    notice: Annotated[int, about(_("Notices heroes at"), _("In tiles."), ge=2, le=8)] = 4
    distance: Annotated[int, about(_("Fights from"), _("In tiles."), ge=1, le=8)] = 1
    leash: Annotated[int, about(_("Gives up at"), _("In tiles from home."), ge=10, le=80)] = 10
    moves: _Moves = ()
    on_death: Annotated[str, about(_("Move at its death")), slug_of("moves", blank=True)] = ""
    phases: Annotated[
        tuple[Phase, ...],
        about(_("Phases"), _("A phase’s moves come before the others."), max_length=8),
    ] = ()
    experience: Annotated[int, about(_("Experience"), _("In per cent."), ge=0, le=10_000)] = 100
    loot: Annotated[str, about(_("Loot table")), slug_of("loot", blank=True)] = ""
    roams: Annotated[
        tuple[Annotated[int, about(_("Level"), ge=1, le=100)], ...],
        about(
            _("Roams at levels"),
            _("The lowest and the highest at which it may appear on any map’s M tiles."),
            max_length=2,
        ),
    ] = ()

    def __post_init__(self) -> None:
        starts = [phase.below for phase in self.phases]
        if self.role == "boss" and len(starts) < 3:
            raise BadField("phases", _("A boss needs at least three phases."))
        if starts and (starts[0] != 100 or starts != sorted(set(starts), reverse=True)):
            raise BadField("phases", _("The first phase starts at 100, and each later one lower."))
        if self.roams and (len(self.roams) != 2 or self.roams[0] > self.roams[1]):
            raise BadField("roams", _("Give the lowest level and then the highest, or neither."))


class Pack(Spec, frozen=True, kw_only=True):
    members: Annotated[
        tuple[Annotated[str, slug_of("monsters")], ...],
        about(_("Monsters"), min_length=1, max_length=8),
    ]


_Variants = tuple[_MoveSlug, _MoveSlug]


class HeroClass(Spec, frozen=True, kw_only=True):
    """Its slug is a look."""

    basic: Annotated[_MoveSlug, about(_("Basic attack"))]
    first: Annotated[_Variants, about(_("First power’s two variants"))]
    second: Annotated[_Variants, about(_("Second power’s two variants"))]


class Drop(Part, frozen=True, kw_only=True):
    item: Annotated[str, about(_("Item")), slug_of("items")]
    weight: Annotated[int, about(_("Weight"), ge=1, le=10_000)] = 10


class LootTable(Spec, frozen=True, kw_only=True):
    """Each hero gets rolls of their own."""

    gold: Annotated[int, about(_("Gold"), _("In per cent of a monster’s."), ge=0, le=100_000)] = 100
    rolls: Annotated[int, about(_("Rolls"), ge=0, le=5)] = 1
    chance: Annotated[int, about(_("Chance of an item"), _("In per cent."), ge=0, le=100)] = 100
    rarity: Annotated[_Rarity, about(_("Lowest rarity"))] = "common"
    drops: Annotated[
        tuple[Drop, ...],
        about(_("Items"), _("One above the hero’s level is passed over."), max_length=200),
    ] = ()


class Ware(Part, frozen=True, kw_only=True):
    item: Annotated[str, about(_("Item")), slug_of("items")]
    price: Annotated[int, about(_("Price"), ge=1, le=1_000_000)]
    rarity: Annotated[_Rarity, about(_("Rarity"))] = "common"


class Shop(Spec, frozen=True, kw_only=True):
    wares: Annotated[
        tuple[Ware, ...],
        about(
            _("Wares"),
            _("Gear is sold at the buyer’s level, and its price grows with that."),
            max_length=60,
        ),
    ] = ()


@dataclass(frozen=True)
class Catalog:
    """Each table by slug."""

    moves: dict[str, Move] = field(default_factory=dict)
    monsters: dict[str, Monster] = field(default_factory=dict)
    packs: dict[str, Pack] = field(default_factory=dict)
    classes: dict[str, HeroClass] = field(default_factory=dict)
    affixes: dict[str, Affix] = field(default_factory=dict)
    loot: dict[str, LootTable] = field(default_factory=dict)
    shops: dict[str, Shop] = field(default_factory=dict)

    def joined(self, other: "Catalog") -> "Catalog":
        tables = (it.name for it in fields(self))
        return Catalog(**{name: getattr(self, name) | getattr(other, name) for name in tables})

    @cached_property
    def spells(self) -> dict[str, Move]:
        """By the slug of the item kind."""
        return {move.spell: move for move in self.moves.values() if move.spell}
