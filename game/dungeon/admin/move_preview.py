"""A move's shape and its effects, by the rules' own functions."""

from math import cos, sin, tau

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.core.contract import Json
from game.dungeon.admin.previews import Passage, decimal
from game.dungeon.admin.spec_choices import Choices
from game.dungeon.rules.adventure import areas, catalog, moves, scaling
from game.dungeon.rules.adventure.actors import MONSTERS, Actor
from game.dungeon.rules.adventure.catalog import Effect, Move
from game.dungeon.rules.adventure.grid import Grid, within
from game.dungeon.rules.fighters import base_points, full_points
from game.dungeon.rules.layout import FLOOR, Layout, Tile
from game.dungeon.rules.tuning import Tuning, mean_damage

LEVEL = 5
"""Of both sides in the examples."""
_FARTHEST_TARGET = 6
_HELPFUL = {"heal", "shield", "haste", "might", "guard"}


def describe(move: Move, tuning: Tuning, choices: Choices) -> Json:
    passages = [
        Passage(_("Effects"), [effect_in_words(it, choices) for it in move.effects]),
        Passage(_("Afterwards"), _sequel(move, choices)),
        Passage(_("Take care"), _doubts(move)),
        Passage(_("Used by a monster"), _by_a_monster(move, tuning)),
        Passage(_("Used by a hero"), _by_a_hero(move, tuning)),
    ]
    return {"grid": grid(move), "passages": [vars(it) for it in passages if it.lines]}


def grid(move: Move) -> Json:
    """On open floor. In `rows`, `#` is hit, `*` by a later turn, `+` in reach, `.` neither."""
    margin = move.reach + move.size + move.width
    floor = Grid(Layout((FLOOR * (2 * margin + 1),) * (2 * margin + 1)), set(), set())
    user, aims = (margin, margin), [(margin + x, margin + y) for x, y in _aims(move)]
    hit = {tile for aim in aims for tile in areas.covered(floor, move, user, aim).tiles}
    swept, turned = set[Tile](), aims
    for _repeat in range(move.repeats if move.sweeps else 0):
        turned = [areas.turned(user, it, move.turn) for it in turned]
        swept.update(tile for it in turned for tile in areas.covered(floor, move, user, it).tiles)
    xs, ys = zip(user, *aims, *hit, *swept, strict=True)
    columns, rows = _span(xs, 9), _span(ys, 5)

    def mark(tile: Tile) -> str:
        if tile in hit or tile in swept:
            return "#" if tile in hit else "*"
        return "+" if within(user, tile, move.reach) else "."

    targets = [] if move.aim in ("self", "random_tiles") else aims
    first, *others = ([x - columns[0], y - rows[0]] for x, y in (user, *targets))
    return {
        "rows": ["".join(mark((x, y)) for x in columns) for y in rows],
        "user": first,
        "targets": others,
        "label": ngettext("It covers %(count)s tile.", "It covers %(count)s tiles.", len(hit))
        % {"count": len(hit)},
    }


def share_of_a_hero(move: Move, level: int, tuning: Tuning, deals: float = 1) -> int:
    """In per cent of the health of a hero with no armour, of the monster's own level."""
    blow = mean_damage(_monster(level, tuning, deals).attack, base_points(level))
    return round(blow * deals * _harm(move) / full_points(level))


def warning_of(move: Move, tuning: Tuning, deals: float = 1) -> float:
    return moves.warning_of(_monster(LEVEL, tuning, deals), move)


def effect_in_words(effect: Effect, choices: Choices) -> str:
    what = {
        "damage": _("%(amount)s%% of a blow"),
        "heal": _("heals %(amount)s%% of full health"),
        "shield": _("a shield of %(amount)s%% of full health for %(seconds)s s"),
        "stun": _("stunned for %(seconds)s s"),
        "slow": _("%(amount)s%% slower for %(seconds)s s"),
        "haste": _("%(amount)s%% quicker for %(seconds)s s"),
        "poison": _("poison, %(amount)s%% of a blow a second for %(seconds)s s"),
        "burn": _("fire, %(amount)s%% of a blow a second for %(seconds)s s"),
        "taunt": _("taunted for %(seconds)s s"),
        "curse": _("%(amount)s%% more damage taken for %(seconds)s s"),
        "might": _("%(amount)s%% more damage dealt for %(seconds)s s"),
        "guard": _("%(amount)s%% less damage taken for %(seconds)s s"),
        "push": _("pushed away, by %(amount)s"),
        "pull": _("pulled in, by %(amount)s"),
        "leap": _("The user leaps to the target"),
        "summon": _("Summons %(amount)s × %(monster)s for %(seconds)s s")
        if effect.seconds
        else _("Summons %(amount)s × %(monster)s"),
    }[effect.kind] % {
        "amount": effect.amount,
        "seconds": decimal(effect.seconds),
        "monster": effect.monster and choices.name("monsters", effect.monster),
    }
    if effect.kind in ("leap", "summon"):
        return f"{what}."
    condition = f" ({_(catalog.NEEDS[effect.needs]).lower()})" if effect.needs else ""
    return f"{_(catalog.RECEIVERS[effect.on])}{condition}: {what}."


def _sequel(move: Move, choices: Choices) -> list[str]:
    lines, numbers = [], {"count": move.repeats, "degrees": move.turn}
    if move.repeats and move.sweeps:
        lines.append(_("Repeats: %(count)s, each turned by %(degrees)s degrees.") % numbers)
    elif move.repeats:
        lines.append(_("Repeats: %(count)s, each where its target is by then.") % numbers)
    if move.then:
        said = _("Then comes “%(move)s”, on the same spot.")
        lines.append(said % {"move": choices.name("moves", move.then)})
    return lines


def _doubts(move: Move) -> list[str]:
    """What is allowed, but seldom meant."""
    on_foes = {it.kind for it in move.effects if it.on == "foes"} - {"leap", "summon"}
    doubts = []
    if on_foes & _HELPFUL:
        doubts.append(_("It helps its user’s foes. Check whom each effect is on."))
    if on_foes and move.shape == "single" and move.aim in ("self", "ally"):
        doubts.append(_("It reaches no foe: it has one target, and that is a friend."))
    if move.sweeps and not move.repeats:
        doubts.append(_("It turns only if it repeats."))
    if move.repeats and not move.warning:
        doubts.append(_("With no warning, all its repeats land at once."))
    return doubts


def _by_a_monster(move: Move, tuning: Tuning) -> list[str]:
    lines, seconds = [], warning_of(move, tuning)
    if _harm(move):
        said = _("Takes about %(share)s%% of an unarmoured hero’s health, at level %(level)s.")
        lines.append(said % {"share": share_of_a_hero(move, LEVEL, tuning), "level": LEVEL})
        if move.lasts and not move.springs:
            lines.append(_("It does that again for each second that a hero stays on it."))
    if seconds > move.warning:
        said = _("It is heavy, so its tiles are marked for %(seconds)s s first.")
    elif seconds:
        said = _("Its tiles are marked for %(seconds)s s first.")
    else:
        said = _("It lands at once, and cannot be dodged.")
    lines.append(said % {"seconds": decimal(seconds)})
    if move.spares_still:
        lines.append(_("A hero who stands still is not hit."))
    elif seconds and not move.shared and (steps := _steps_out(move)):
        said = _("Stepping out from the target’s tile takes a hero %(seconds)s s.")
        lines.append(said % {"seconds": decimal(steps * tuning.adventure_step_seconds)})
    return lines


def _by_a_hero(move: Move, tuning: Tuning) -> list[str]:
    if move.spell:
        return [_("The spell’s own attack and mana cost count.")]
    lines = []
    if harm := _harm(move):
        blow = mean_damage(base_points(LEVEL), _monster(LEVEL, tuning).defence)
        share = round(blow * harm / scaling.usual_health(LEVEL, tuning))
        said = _("Bare-handed, takes about %(share)s%% of a usual monster’s health.")
        lines.append(said % {"share": share})
    if move.cost:
        said = _("Costs %(cost)s of a new hero’s %(mana)s mana.")
        lines.append(said % {"cost": move.cost, "mana": full_points(1)})
    return lines


def _monster(level: int, tuning: Tuning, deals: float = 1) -> Actor:
    monster = Actor(MONSTERS)
    monster.deals = deals
    scaling.rate_by_level(monster, level, tuning)
    return monster


def _harm(move: Move) -> int:
    """In per cent of a blow: what a foe is sure to take, poison and burning included."""
    sure = [it for it in move.effects if it.on == "foes" and not it.needs]
    lasting = sum(it.amount * int(it.seconds) for it in sure if it.kind in ("poison", "burn"))
    return lasting + sum(it.amount for it in sure if it.kind == "damage")


def _aims(move: Move) -> list[Tile]:
    """Relative to the user. Those that are picked at random are spread around it."""
    if move.aim == "self":
        return [(0, 0)]
    far = min(move.reach, move.size if move.shape in ("line", "cone") else _FARTHEST_TARGET)
    count = move.count if move.aim in ("random_foes", "random_tiles") else 1
    angles = (tau * number / count for number in range(count))
    return list(dict.fromkeys((round(far * cos(it)), round(far * sin(it))) for it in angles))


def _steps_out(move: Move) -> int:
    """From the first target's tile to the nearest that is not hit."""
    drawn = grid(move)
    if not drawn["targets"]:
        return 0
    (x, y), rows = drawn["targets"][0], enumerate(drawn["rows"])
    safe = ((a, b) for b, row in rows for a, mark in enumerate(row) if mark != "#")
    return int(min(abs(a - x) + abs(b - y) for a, b in safe))


def _span(places: tuple[int, ...], least: int) -> range:
    """All of them, with a border."""
    border = max(1, (least - (max(places) - min(places))) // 2)
    return range(min(places) - border, max(places) + border + 1)
