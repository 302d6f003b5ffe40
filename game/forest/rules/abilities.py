"""Casting. An ability is a shot, a blast or a field, and `blows` gives it its damage and status."""

from typing import Literal

import numpy as np

from game.forest.rules import blows
from game.forest.rules.heroine import Heroine
from game.forest.rules.names import ABILITIES, SCREEN, TICK
from game.forest.rules.world import PULSE, Field, Source, World

Form = Literal["single", "piercing", "bursting", "blast", "breath", "cloud", "planted", "dash"]
FORMS: dict[str, Form] = {
    "stone": "single",
    "lightning": "blast",
    "ice_wind": "breath",
    "blight": "cloud",
    "charm": "bursting",
    "pyrokinesis": "bursting",
    "dark_strike": "piercing",
    "dark_totem": "planted",
    "sacrifice": "single",
    "dash": "dash",
}
NUMBERS = {
    "stone": "damage reach speed cooldown",
    "lightning": "damage radius reach cooldown",
    "ice_wind": "damage radius reach speed seconds cooldown",
    "blight": "over_time radius reach speed seconds cooldown",
    "charm": "radius reach speed seconds cooldown",
    "pyrokinesis": "damage over_time radius reach speed seconds cooldown",
    "dark_strike": "damage radius reach speed cooldown",
    "dark_totem": "damage radius reach seconds cooldown",
    "sacrifice": "damage heal reach speed cooldown",
    "dash": "speed seconds cooldown",
    "haste": "gain",
    "death_aura": "damage radius gain",
    "foul_flesh": "loss",
    "bark_skin": "gain loss",
    "quick_channel": "gain",
    "regeneration": "heal",
}
"""The fields of `content.Ability` that mean something for each."""

BEFORE_DASH = 0.3
_WITH_DASH = {"breath": "gale", "cloud": "swift_blight"}
_SHOT_RADIUS, _CLOUD_SECONDS, _CROWD_SAMPLE = 9, 30, 40


def cast_by_themselves(world: World, heroine: Heroine) -> None:
    build, now = heroine.build, world.now
    ready = [
        ability
        for ability in ("stone", *build.actives)
        if heroine.ready_at.get(ability, 0) <= now and ability not in ("dash", *build.manual)
    ]
    if ready and (nearest := _nearest(world, heroine)) is not None:
        for ability in ready:
            if abs(nearest - heroine.at) <= world.content.abilities[ability].reach:
                _cast(world, Source(heroine, ability), nearest)


def cast_by_key(world: World, heroine: Heroine, ability: str) -> None:
    """With no target in reach, it goes the way that she faces."""
    reach, target = world.content.abilities[ability].reach, _nearest(world, heroine)
    if target is None or abs(target - heroine.at) > reach:
        target = heroine.at + heroine.facing * max(1, reach * 0.6)
    _cast(world, Source(heroine, ability), target)


def _nearest(world: World, heroine: Heroine) -> complex | None:
    pack = world.pack
    hostile = pack.at[(pack.charmed <= world.now) & (pack.health > 0)]
    return complex(hostile[np.abs(hostile - heroine.at).argmin()]) if len(hostile) else None


def _cast(world: World, source: Source, target: complex) -> None:
    heroine, ability = source
    numbers, form, now = world.content.abilities[ability], FORMS[ability], world.now
    way = (
        (target - heroine.at) / abs(target - heroine.at) if target != heroine.at else heroine.facing
    )
    heroine.ready_at[ability] = now + heroine.cooldown(ability)
    world.show("cast", heroine.at, ABILITIES.index(ability), heroine.index)
    if form == "dash":
        heroine.dash_until, heroine.dash_way = now + numbers.seconds + TICK / 2, heroine.facing
        for field in world.fields:
            if field.source.heroine is heroine and now - field.made_at <= BEFORE_DASH + TICK / 2:
                _join_dash(world, field)
    elif form == "blast":
        burst(world, source, _thickest(world, heroine.at, numbers.reach, numbers.radius) or target)
    elif form in ("breath", "cloud", "planted"):
        flight = numbers.reach / max(numbers.speed, 1)
        lasts = {"breath": flight, "cloud": _CLOUD_SECONDS, "planted": numbers.seconds}[form]
        field = Field(
            world.new_id(),
            source,
            heroine.at,
            way * numbers.speed,
            numbers.radius,
            now,
            now + lasts,
        )
        world.fields.append(field)
        if now < heroine.dash_until:
            _join_dash(world, field)
    else:
        world.shots.add(
            np.array([heroine.at]),
            velocity=way * numbers.speed,
            radius=numbers.radius if form == "piercing" else _SHOT_RADIUS,
            ends_at=now + 1.3 * numbers.reach / max(numbers.speed, 1),
            source=source.number,
            struck=set(),
        )


def _thickest(world: World, at: complex, reach: float, radius: float) -> complex | None:
    """The enemy in reach that has the most others around it."""
    pack = world.pack
    near = blows.within(world, at, reach)
    crowd = pack.at[near[pack.charmed[near] <= world.now]]
    if not len(crowd):
        return None
    tried = crowd[:: len(crowd) // _CROWD_SAMPLE + 1]
    return complex(tried[(np.abs(tried[:, None] - crowd) < radius).sum(axis=1).argmax()])


def _join_dash(world: World, field: Field) -> None:
    form = FORMS[field.source.ability]
    if form in _WITH_DASH and not field.with_dash:
        field.with_dash = True
        field.velocity *= world.tuning.with_dash_speed
        field.full_radius *= world.tuning.with_dash_radius if form == "breath" else 1
        blows.show_combination(world, _WITH_DASH[form], field.at)


def burst(world: World, source: Source, at: complex) -> None:
    radius = world.content.abilities[source.ability].radius
    world.show("burst", at, ABILITIES.index(source.ability), radius)
    blows.strike(world, source, blows.within(world, at, radius), at)


def work_fields(world: World) -> None:
    now, pulse = world.now, world.tick % PULSE == 0
    for field in world.fields:
        source, form = field.source, FORMS[field.source.ability]
        field.at += field.velocity * TICK
        field.radius = field.full_radius
        if form == "breath":
            field.radius *= 0.3 + 0.7 * min(
                1, (now - field.made_at) / max(field.ends_at - field.made_at, TICK)
            )
            hit = blows.within(world, field.at, field.radius)
            ids = world.pack.id[hit].tolist()
            blows.strike(world, source, hit[[it not in field.struck for it in ids]], field.at)
            field.struck.update(ids)
        elif form == "cloud":
            gone = field.at - source.heroine.at
            if max(abs(gone.real), abs(gone.imag)) > SCREEN + field.radius:
                field.ends_at = now
            elif pulse:
                blows.strike(world, source, blows.within(world, field.at, field.radius), field.at)
        elif pulse and not field.replaced:
            damage = world.content.abilities[source.ability].damage * PULSE * TICK
            blows.wound(world, source, blows.within(world, field.at, field.radius), damage)
    world.fields = [field for field in world.fields if field.ends_at > now]


def work_passives(world: World) -> None:
    """Once a pulse, and before the fields."""
    abilities, seconds = world.content.abilities, PULSE * TICK
    totems = [field for field in world.fields if FORMS[field.source.ability] == "planted"]
    for totem in totems:
        totem.replaced = False
    for heroine in world.standing:
        heroine.heal(abilities["regeneration"].heal * heroine.picks("regeneration") * seconds)
        if not (picks := heroine.picks("death_aura")):
            continue
        aura, before = abilities["death_aura"], heroine.aura
        heroine.aura = aura.radius * (1 + aura.gain * (picks - 1))
        beside = [
            it for it in totems if not it.replaced and abs(it.at - heroine.at) < it.full_radius
        ]
        for totem in beside:
            totem.replaced, heroine.aura = True, max(heroine.aura, totem.full_radius)
        if beside and heroine.aura > before:
            blows.show_combination(world, "great_aura", heroine.at)
        hit = blows.within(world, heroine.at, heroine.aura)
        world.pack.slowed[hit] = world.now + seconds + TICK
        # It takes on the totem's damage with its reach, or the pair would be weaker than its parts.
        damage = aura.damage + len(beside) * abilities["dark_totem"].damage
        blows.wound(world, Source(heroine, "death_aura"), hit, damage * seconds)
