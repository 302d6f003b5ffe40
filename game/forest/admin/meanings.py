"""What the numbers mean in play, for the preview beside a form."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from django.utils.translation import gettext as _

from game.forest import titles
from game.forest.admin import checks
from game.forest.admin.fields import figure
from game.forest.rules.abilities import FORMS
from game.forest.rules.content import Content, Wave
from game.forest.rules.heroine import Build, Heroine
from game.forest.rules.names import BOSS, PARTY, TICK
from game.forest.rules.terrain import CELL

Line = tuple[str, str]


def _seconds(time: float) -> str:
    return _("%(time)s s") % {"time": figure(time, 2 if time < 10 else 0)}


def _percent(share: float) -> str:
    return _("%(number)s%%") % {"number": figure(100 * share, 0)}


def _trees(units: float) -> str:
    return figure(units / CELL, 1)


def blows(health: float, damage: float) -> str:
    return figure(ceil(health / damage)) if damage else "∞"


def against_her(speed: float, content: Content) -> str:
    gap = speed / content.tuning.speed - 1
    if not round(100 * gap):
        return _("as fast")
    words = _("%(share)s faster") if gap > 0 else _("%(share)s slower")
    return words % {"share": _percent(abs(gap))}


def of_enemy(slug: str, content: Content) -> Iterator[Line]:
    enemy, stone, tuning = content.enemies[slug], content.abilities["stone"], content.tuning
    yield _("Stones to kill"), blows(enemy.health, stone.damage)
    yield _("Time to throw them"), _seconds(ceil(enemy.health / stone.damage) * stone.cooldown)
    hits = _("Chops to fell her") if slug == BOSS else _("Bites to fell her")
    yield hits, blows(tuning.health, enemy.bite)
    yield _("Beside her speed"), against_her(enemy.speed, content)
    for number, level in enumerate(content.levels, start=1):
        if any(slug in (wave.enemy, wave.escort) for wave in level.waves):
            at_pace = against_her(enemy.speed * level.pace, content)
            yield _("At the pace of level %(number)s") % {"number": number}, at_pace


def damage_a_second(slug: str, content: Content) -> float:
    """To one enemy that every cast hits. A status is renewed, and does not stack."""
    it = content.abilities[slug]
    if slug not in FORMS:
        return it.damage
    if FORMS[slug] == "planted":
        return it.damage * it.seconds / it.cooldown
    # A cloud goes on poisoning for as long as it takes to drift by.
    lasts = it.seconds + (2 * it.radius / it.speed if FORMS[slug] == "cloud" else 0)
    return it.damage / it.cooldown + it.over_time * min(1, lasts / it.cooldown)


def of_ability(slug: str, content: Content) -> Iterator[Line]:
    it = content.abilities[slug]
    if damage := damage_a_second(slug, content):
        yield _("Damage a second, to one enemy"), figure(damage, 1)
    if slug not in FORMS:
        for picks in 1, 2, checks.MOST_PICKS:
            yield _("Picks: %(picks)s") % {"picks": picks}, _with_picks(slug, picks, content)
        return
    yield _("Casts a minute"), figure(60 / it.cooldown, 1)
    if slug != "stone":
        shortest = _seconds(checks.shortest_cooldown(slug, content))
        yield _("Cooldown with the most Quick Channel"), shortest
    if it.heal:
        yield _("Healing a second"), figure(it.heal / it.cooldown, 1)
    if slug == "dash":
        yield _("Distance, in trees"), _trees(it.speed * it.seconds)
        yield _("Beside her usual speed"), against_her(it.speed, content)
    else:
        yield _("Reach, in trees"), _trees(it.reach)
    if it.radius:
        yield _("Width, in trees"), _trees(2 * it.radius)
    if slug in ("ice_wind", "charm"):
        yield _("Holds an enemy, of the time"), _percent(min(1, it.seconds / it.cooldown))


def _with_picks(slug: str, picks: int, content: Content) -> str:
    it, she = content.abilities[slug], Heroine(0, Build(0, "", 1, passives={slug: picks}), content)
    words = {
        "haste": _("speed %(speed)s"),
        "death_aura": _("%(width)s trees wide"),
        "foul_flesh": _("health %(health)s"),
        "bark_skin": _("takes %(left)s, speed %(speed)s"),
        "quick_channel": _("cooldowns at %(left)s"),
        "regeneration": _("%(healing)s points a minute"),
    }
    return words[slug] % {
        "speed": figure(she.speed(0), 0),
        "width": _trees(2 * it.radius * (1 + it.gain * (picks - 1))),
        "health": figure(she.max_health, 0),
        "left": _percent(she.lessened_by(slug)),
        "healing": figure(60 * it.heal * picks, 0),
    }


def minutes(number: int, content: Content) -> float:
    """Along the trail, with nothing in her way."""
    trails = [it.trail for it in checks.samples(number, content.levels[number - 1])]
    units = sum(abs(b - a) for trail in trails for a, b in pairwise(trail)) / len(trails)
    return units / content.tuning.speed / 60


def _comings(wave: Wave, whole: float) -> float:
    """On a walk of `whole` minutes."""
    if not wave.every:
        return 1
    hurry = 1 + wave.growth * whole * (wave.start + wave.end) / 2
    return 60 * whole * (wave.end - wave.start) / max(wave.every / hurry, checks.PULSE_SECONDS)


def of_level(number: int, content: Content) -> Iterator[Line]:
    whole = minutes(number, content)
    counts: dict[str, float] = defaultdict(float)
    for wave in content.levels[number - 1].waves:
        leaders = wave.count * _comings(wave, whole)
        counts[wave.enemy] += leaders
        if wave.escort:
            counts[wave.escort] += leaders * wave.escorts
    health = sum(content.enemies[slug].health * count for slug, count in counts.items())
    yield _("Minutes at her speed"), figure(whole, 1)
    yield _("Enemies a minute, if the limit has room"), figure(sum(counts.values()) / whole, 0)
    yield _("Damage a second to kill them all"), figure(health / whole / 60, 0)
    for slug, count in counts.items():
        yield _("%(enemy)s, in all") % {"enemy": titles.ENEMIES[slug]}, figure(count, 0)


def of_tuning(content: Content) -> Iterator[Line]:
    tuning, enemies = content.tuning, content.enemies
    faster = sum(enemy.speed > tuning.speed for enemy in enemies.values())
    walk = sum(minutes(number + 1, content) for number in range(len(content.levels)))
    yield _("Minutes to walk all the levels"), figure(walk, 1)
    yield _("Kinds of enemy that outrun her"), figure(faster)
    yield _("Hits on her a second, at most"), figure(1 / max(tuning.safe_seconds, TICK), 1)
    yield _("Healing from 100 kills"), figure(100 * tuning.berry_chance * tuning.berry_health, 0)
    yield _("Chops to fell her"), blows(tuning.health, enemies[BOSS].bite)
    yield _("Axes to fell her"), blows(tuning.health, tuning.axe_damage)
    spare = tuning.boss_warning - tuning.chop_radius / tuning.speed
    yield _("Time to notice a chop and still dodge it"), _seconds(spare)
    crowding = figure(1 + tuning.more_a_friend * (PARTY - 1), 1)
    yield _("Enemies for a party of %(size)s") % {"size": PARTY}, f"× {crowding}"
