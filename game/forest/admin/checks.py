"""Numbers that are within their struct's bounds, and still cannot work."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

import numpy as np
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from game.forest import titles
from game.forest.admin.fields import Limit, figure, types_of
from game.forest.rules import flow, terrain
from game.forest.rules.abilities import FORMS, NUMBERS
from game.forest.rules.content import Ability, Content, Enemy, Level, Tuning, Wave
from game.forest.rules.heroine import RADIUS
from game.forest.rules.names import ACTIVES, LEVELS, SCREEN, TICK
from game.forest.rules.waves import MOST_ENEMIES
from game.forest.rules.world import PULSE

Fault = tuple[str | None, str]
"""The field on which to show the error, if any, and the message."""

MOST_WAVES, MOST_AT_ONCE, MOST_PICKS = 12, 40, LEVELS - 1
WIDEST_GROUND = 32_767
"""The stream gives a place in half units, in 16 bits."""
PULSE_SECONDS = PULSE * TICK
_SEEDS = 3

_A_TICK = Limit(TICK, _("The game has no time shorter than a tick."))
_A_PULSE = Limit(PULSE_SECONDS, _("It hurts at this interval, and could end before it ever did."))
_AN_AREA = Limit(1, _("With no radius it would hit nothing."))
_LEAST = {
    "cooldown": _A_TICK,
    "seconds": _A_TICK,
    "radius": _AN_AREA,
    "speed": Limit(1 / TICK, _("Any slower, it would hardly leave the spot.")),
    "reach": Limit(
        RADIUS + types_of(Enemy)["radius"].le + 2,
        _("A large enemy could bite her and still be out of reach."),
    ),
}
_NOTHING_ELSE = {"damage": Limit(1, _("Damage is all that it does."))}
_OWN_LEAST = {
    "stone": {"damage": Limit(1, _("It is her only attack until the first totem."))},
    "lightning": _NOTHING_ELSE,
    "dark_strike": _NOTHING_ELSE,
    "dark_totem": _NOTHING_ELSE | {"seconds": _A_PULSE},
    "blight": {"seconds": _A_PULSE},
    "pyrokinesis": {"seconds": _A_PULSE},
}
MOST = {
    "bark_skin": {"gain": Limit(0.9, _("More would make her as good as immune."))},
    "quick_channel": {"gain": Limit(0.9, _("More would do away with cooldowns."))},
}
LEAST_TUNING = {"bite_seconds": _A_TICK, "chop_radius": _AN_AREA}


def least(ability: str) -> dict[str, Limit]:
    return _LEAST | _OWN_LEAST.get(ability, {})


def of_ability(slug: str, content: Content) -> Iterator[Fault]:
    """Editing Quick Channel also checks every cooldown that it shortens."""
    if slug == "quick_channel":
        for other in ACTIVES:
            yield from (("gain", reason) for reason in _too_often(other, content))
    elif "cooldown" in NUMBERS[slug]:
        yield from (("cooldown", reason) for reason in _too_often(slug, content))


def shortest_cooldown(slug: str, content: Content) -> float:
    gain = 0 if slug == "stone" else content.abilities["quick_channel"].gain
    return max(TICK, content.abilities[slug].cooldown * (1 - gain) ** MOST_PICKS)


def _too_often(slug: str, content: Content) -> Iterator[str]:
    numbers, cooldown = content.abilities[slug], shortest_cooldown(slug, content)
    if slug == "dash" and cooldown <= numbers.seconds + TICK:
        reason = gettext("One dash would run into the next, and nothing could ever hit her.")
    elif (at_once := _life(slug, numbers) / cooldown) > MOST_AT_ONCE:
        reason = gettext(
            "%(name)s would be out %(count)s times at once, and the limit is %(most)s."
        ) % {"name": titles.ABILITIES[slug], "count": int(at_once) + 1, "most": MOST_AT_ONCE}
    else:
        return
    if cooldown < numbers.cooldown:
        reason += " " + gettext(
            "That is with %(picks)s picks of Quick Channel, which leave a cooldown of %(time)s s."
        ) % {"picks": MOST_PICKS, "time": figure(cooldown, 2)}
    yield reason


def _life(slug: str, numbers: Ability) -> float:
    """About how long one cast stays in the world."""
    if FORMS[slug] in ("planted", "blast", "dash"):
        return numbers.seconds
    way = SCREEN + numbers.radius if FORMS[slug] == "cloud" else numbers.reach
    return way / max(numbers.speed, 1)


def of_tuning(tuning: Tuning) -> Iterator[Fault]:
    if (run := tuning.speed * tuning.boss_warning) <= tuning.chop_radius:
        reason = gettext(
            "She could never dodge the chop: she runs %(run)s units in this time, and its radius "
            "is %(radius)s."
        )
        yield "boss_warning", reason % {"run": figure(run, 1), "radius": figure(tuning.chop_radius)}


def of_wave(wave: Wave) -> Iterator[Fault]:
    if wave.start >= wave.end:
        yield "start", gettext("It has to start before it ends.")
    if 0 < wave.every < PULSE_SECONDS:
        reason = gettext("Waves come at most every %(time)s s. With 0 it comes once.")
        yield "every", reason % {"time": figure(PULSE_SECONDS)}
    if wave.escorts and not wave.escort:
        yield "escort", gettext("Choose who the escorts are, or have 0 of them.")
    if wave.escort and not wave.escorts:
        yield "escorts", gettext("Say how many, or choose no escort.")
    if not wave.every and (count := wave.count * (1 + wave.escorts)) > MOST_ENEMIES:
        reason = gettext("With their escorts they are %(count)s, and a forest holds %(most)s.")
        yield "count", reason % {"count": count, "most": MOST_ENEMIES}


def of_level(number: int, level: Level) -> Iterator[Fault]:
    for place, wave in enumerate(level.waves, start=1):
        needed = 1 + wave.escorts + (number == LEVELS)
        if wave.every and needed > level.most_enemies:
            reason = gettext("Wave %(place)s would never fit: it needs a limit of %(needed)s.")
            boss = " " + gettext("The Witch Hunter counts as one.") if number == LEVELS else ""
            yield "most_enemies", reason % {"place": place, "needed": needed} + boss
    grounds = samples(number, level)
    if max(max(it.blocked.shape) for it in grounds) * terrain.CELL > WIDEST_GROUND:
        reason = gettext("Its ground would pass %(most)s units. Make it shorter or narrower.")
        yield "length", reason % {"most": WIDEST_GROUND}
    elif not all(map(has_path, grounds)):
        yield None, gettext("It grew with no path to the goal. Give it less winding or thickets.")


def samples(number: int, level: Level) -> list[terrain.Terrain]:
    return _grown(replace(level, waves=(), pace=1, most_enemies=1), number == LEVELS)


@lru_cache(maxsize=2 * LEVELS)
def _grown(level: Level, to_the_house: bool) -> list[terrain.Terrain]:
    return [
        terrain.grow(level, np.random.default_rng(seed), to_the_house) for seed in range(_SEEDS)
    ]


def has_path(ground: terrain.Terrain) -> bool:
    start, (goal_x, goal_y) = flow.cell_of(ground.start), flow.cell_of(ground.goal)
    seen, edge = {start}, [(0, start)]
    while edge:
        x, y = heappop(edge)[1]
        if (x, y) == (goal_x, goal_y):
            return True
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if cell not in seen and not ground.blocked[cell[1], cell[0]]:
                seen.add(cell)
                heappush(edge, (abs(cell[0] - goal_x) + abs(cell[1] - goal_y), cell))
    return False
