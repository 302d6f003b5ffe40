"""Damage and statuses, to enemies and to her."""

import numpy as np

from game.forest.rules.columns import Numbers
from game.forest.rules.heroine import Heroine
from game.forest.rules.names import ABILITIES, BOSS, COMBINATIONS, ENEMIES, INFECTED, TICK
from game.forest.rules.terrain import Indices, Points
from game.forest.rules.world import KIND, PULSE, Source, World

STATUSES = {
    "ice_wind": "frozen",
    "charm": "charmed",
    "pyrokinesis": "burning",
    "blight": "blighted",
    "foul_flesh": "blighted",
}
_KNOCK = 9
"""Units in the first tick, for the smallest. It fades in a few more."""
_SHOVE_RADIUS, _NUMBERS_SHOWN = 90, 12
_INFECTED = np.array([slug in INFECTED for slug in ENEMIES])


def within(world: World, at: complex, radius: float) -> Indices:
    pack = world.pack
    return ((np.abs(pack.at - at) < radius + pack.radius) & (pack.health > 0)).nonzero()[0]


def strike(world: World, source: Source, hit: Indices, origin: complex) -> None:
    """An ability lands: its damage, its status and its healing."""
    if not len(hit):
        return
    heroine, ability = source
    numbers, pack = world.content.abilities[ability], world.pack
    damage = np.full(len(hit), float(numbers.damage))
    if ability == "pyrokinesis" and (icy := pack.frozen[hit] > world.now).any():
        damage[icy] *= world.tuning.shatter_damage
        pack.frozen[hit] = -1
        show_combination(world, "shatter", origin)
    if numbers.damage:
        dealt = wound(world, source, hit, damage)
        pack.struck_at[hit] = world.now
        knock(world, hit, origin)
        for at, amount in zip(pack.at[hit[:_NUMBERS_SHOWN]].tolist(), dealt.tolist(), strict=False):
            world.show("hit", at, ABILITIES.index(ability), amount)
    if ability in STATUSES:
        afflict(world, source, hit)
    if numbers.heal and heroine.standing:
        mend(world, heroine, numbers.heal)


def wound(world: World, source: Source, hit: Indices, damage: Numbers | float) -> Numbers:
    """Returns what each took. No index may come twice."""
    pack, dealt = world.pack, source.heroine.build.damage
    if STATUSES.get(source.ability) == "blighted":
        taken = damage * np.where(_INFECTED[pack.kind[hit]], world.tuning.infected_blight, 1)
    else:
        taken = damage * np.where(pack.blighted[hit] > world.now, world.tuning.blighted_damage, 1)
    before = pack.health[hit]
    pack.health[hit] = after = np.maximum(before - taken, 0)
    dealt[source.ability] = dealt.get(source.ability, 0) + float((before - after).sum())
    return taken


def afflict(world: World, source: Source, hit: Indices) -> None:
    pack, status = world.pack, STATUSES[source.ability]
    if status == "charmed":
        hit = hit[pack.kind[hit] != KIND[BOSS]]
    # Foul Flesh leaves Blight's own effects, and so goes by Blight's numbers.
    numbers = world.content.abilities["blight" if status == "blighted" else source.ability]
    getattr(pack, status)[hit] = world.now + numbers.seconds
    if status != "frozen":
        getattr(pack, f"{status}_by")[hit] = source.number


def knock(world: World, hit: Indices, origin: complex | Points, force: float = _KNOCK) -> None:
    pack = world.pack
    away = pack.at[hit] - origin
    weight = np.where(pack.kind[hit] == KIND[BOSS], np.inf, (pack.radius[hit] / 14) ** 2)
    pack.knocked[hit] += away / np.maximum(np.abs(away), 1) * (force / weight)


def fester(world: World) -> None:
    """Apply one `PULSE` of burning and poison damage."""
    pack = world.pack
    for until, by in (pack.burning, pack.burning_by), (pack.blighted, pack.blighted_by):
        ailing = (until >= world.now).nonzero()[0]
        for number in sorted(set(by[ailing].tolist())):
            source = world.sources[number]
            wound(world, source, ailing[by[ailing] == number], _each_second(source) * PULSE * TICK)


def _each_second(source: Source) -> float:
    heroine, ability = source
    content = heroine.content
    if ability == "pyrokinesis":
        return content.abilities[ability].over_time
    damage = content.abilities["blight"].over_time
    if ability == "foul_flesh":
        damage *= heroine.picks(ability)
    return damage * (content.tuning.rot_damage if "rot" in heroine.build.combinations() else 1)


def can_be_hit(world: World, heroine: Heroine) -> bool:
    return heroine.standing and world.now >= max(heroine.safe_until, heroine.dash_until)


def harm(world: World, heroine: Heroine, damage: float, *attackers: int) -> None:
    build = heroine.build
    damage *= heroine.lessened_by("bark_skin")
    build.health = max(0.0, build.health - damage)
    heroine.safe_until = world.now + world.tuning.safe_seconds
    world.show("hurt", heroine.at, heroine.index, damage)
    # Push enemies back, so that being surrounded is dangerous but not always fatal.
    knock(world, within(world, heroine.at, _SHOVE_RADIUS), heroine.at, 1.5 * _KNOCK)
    if heroine.picks("foul_flesh"):
        afflict(world, Source(heroine, "foul_flesh"), np.array(attackers))
        if "rot" in build.combinations():
            show_combination(world, "rot", heroine.at)
    if not build.health:
        heroine.helped = heroine.aura = 0
        world.show("fell", heroine.at, heroine.index)


def mend(world: World, heroine: Heroine, points: float) -> None:
    if gained := heroine.heal(points):
        world.show("healed", heroine.at, heroine.index, gained)


def show_combination(world: World, name: str, at: complex) -> None:
    world.show("combination", at, list(COMBINATIONS).index(name))
