"""What a kind's numbers mean in a fight, by the rules' own fighters and formulas."""

from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.core.contract import Json
from game.dungeon import loading, models
from game.dungeon.rules import kinds
from game.dungeon.rules.adventure import loot
from game.dungeon.rules.fighters import Hero, MinionStats, full_points
from game.dungeon.rules.gear import RARITIES, RARITY_NAMES, Roll
from game.dungeon.rules.items import HAND, Item
from game.dungeon.rules.tuning import Tuning, mean_damage
from game.languages.phrasebook import phrase

LEVELS_ABOVE = (0, 2, 5)


@dataclass(frozen=True)
class Passage:
    heading: str
    lines: list[str]


def decimal(number: float) -> str:
    return number_format(f"{round(number, 2):g}")


def table(rows: list[list[Any]]) -> Json:
    """Its first row and its first column are headings."""
    return {"table": [list(map(str, row)) for row in rows]}


def of_item(item: models.ItemKind) -> list[Passage]:
    describe = {kinds.WEAPON: _weapon, kinds.SPELL: _spell}.get(item.kind, _potion)
    if loot.is_gear(loading.item_kind(item, {})):
        describe = _gear
    alike = models.ItemKind.objects.filter(kind=item.kind, adventure=item.adventure, retired=False)
    others = alike.exclude(pk=item.pk)
    nearest = sorted(others, key=lambda other: abs(other.level - item.level))[:2]
    peers = [_peer(other) for other in sorted(nearest, key=lambda other: other.level)]
    return [describe(item, loading.tuning())] + [Passage(_("To compare"), peers)] * bool(peers)


def of_minion(minion: models.MinionKind) -> list[Passage]:
    tuning = loading.tuning()
    return [_minion(level, tuning) for level in sorted({minion.min_level, minion.max_level})]


def _weapon(weapon: models.ItemKind, tuning: Tuning) -> Passage:
    hero, bare = _hero(weapon.level, weapon), _hero(weapon.level)
    lines = [_("Has attack %(armed)s, not %(bare)s.") % {"armed": hero.attack, "bare": bare.attack}]
    for level in (weapon.level + above for above in LEVELS_ABOVE):
        foe = MinionStats.at(level, tuning)
        blows, without = (_hits(it.attack, foe.defence, foe.health, tuning) for it in (hero, bare))
        said = ngettext(
            "Kills a level %(level)s minion in %(blows)s blow (%(bare)s bare-handed).",
            "Kills a level %(level)s minion in %(blows)s blows (%(bare)s bare-handed).",
            blows[1],
        )
        lines.append(said % {"level": level, "blows": _span(*blows), "bare": _span(*without)})
    return Passage(_("A level %(level)s hero with it") % {"level": hero.level}, lines)


def _gear(piece: models.ItemKind, tuning: Tuning) -> Passage:
    kind, lines = loading.item_kind(piece, {}), []
    said = _("%(rarity)s, level %(level)s: attack %(attack)s, defence %(defence)s, %(gold)s gold.")
    for level in piece.level, piece.level + LEVELS_ABOVE[-1]:
        for rarity in RARITIES[0], RARITIES[-1]:
            item = Item("", kind, roll=Roll(level, rarity))
            numbers = {"attack": item.attack, "defence": item.defence, "gold": item.worth}
            lines.append(said % {"rarity": _(RARITY_NAMES[rarity]), "level": level, **numbers})
    return Passage(_("Its pieces, and what a shop pays"), lines)


def _spell(spell: models.ItemKind, tuning: Tuning) -> Passage:
    hero, cost = _hero(spell.level), spell.mana_cost
    if not cost:
        lines = [_("Casts it without end, as it costs no mana.")]
    elif times := hero.max_mana // cost:
        said = ngettext(
            "Casts it %(times)s time on a full %(mana)s mana.",
            "Casts it %(times)s times on a full %(mana)s mana.",
            times,
        )
        lines = [said % {"times": times, "mana": hero.max_mana}]
    else:
        enough = next(level for level in count(hero.level) if full_points(level) >= cost)
        said = _("Has only %(mana)s mana, and cannot cast it until level %(level)s.")
        lines = [said % {"mana": hero.max_mana, "level": enough}]
    for level in (spell.level + above for above in LEVELS_ABOVE):
        foe = MinionStats.at(level, tuning)
        defence = foe.defence * tuning.spell_defence_percent / 100
        casts = _hits(hero.base_attack + spell.attack, defence, foe.health, tuning)
        said = ngettext(
            "Kills a level %(level)s minion in %(casts)s cast.",
            "Kills a level %(level)s minion in %(casts)s casts.",
            casts[1],
        )
        lines.append(said % {"level": level, "casts": _span(*casts)})
    return Passage(_("A level %(level)s hero who knows it") % {"level": hero.level}, lines)


def _potion(potion: models.ItemKind, tuning: Tuning) -> Passage:
    said = (
        _("Restores %(share)s%% of a level %(level)s hero’s %(full)s health.")
        if potion.kind == kinds.HEALTH_POTION
        else _("Restores %(share)s%% of a level %(level)s hero’s %(full)s mana.")
    )
    lines = []
    for level in sorted({1, potion.level, potion.level + LEVELS_ABOVE[-1]}):
        full = full_points(level)
        share = round(100 * min(potion.points, full) / full)
        lines.append(said % {"share": share, "level": level, "full": full})
    return Passage(_("One drink"), lines)


def _peer(item: models.ItemKind) -> str:
    said = {
        kinds.WEAPON: _("%(name)s: level %(level)s, attack %(attack)s."),
        kinds.SPELL: _("%(name)s: level %(level)s, attack %(attack)s, %(mana_cost)s mana."),
        kinds.ARMOUR: _("%(name)s: level %(level)s, defence %(defence)s."),
        kinds.CHARM: _("%(name)s: level %(level)s, attack %(attack)s, defence %(defence)s."),
    }
    values = vars(item) | {"name": phrase(item.name)}
    return said.get(item.kind, _("%(name)s: level %(level)s, %(points)s points.")) % values


def _minion(level: int, tuning: Tuning) -> Passage:
    foe = MinionStats.at(level, tuning)
    numbers = {"health": foe.health, "attack": foe.attack, "defence": foe.defence}
    lines = [
        _("Health %(health)s, attack %(attack)s, defence %(defence)s.") % numbers,
        _("Gives %(points)s experience.") % {"points": tuning.minion_experience * level},
    ]
    classic = models.ItemKind.objects.filter(kind=kinds.WEAPON, adventure=False, retired=False)
    usable = classic.filter(level__lte=level)
    for weapon in [None, *usable.order_by("-attack")[:1]]:
        who = (
            _("A level %(level)s hero with %(weapon)s")
            if weapon
            else _("A bare-handed level %(level)s hero")
        ) % {"level": level, "weapon": weapon and phrase(weapon.name)}
        lines.append(_fight(who, _hero(level, weapon), foe, tuning))
    return Passage(_("At level %(level)s") % {"level": level}, lines)


def _fight(who: str, hero: Hero, foe: MinionStats, tuning: Tuning) -> str:
    blows = _hits(hero.attack, foe.defence, foe.health, tuning)
    # The hero strikes first, so the minion's last blow never lands.
    answers = ceil(foe.health / _damage(hero.attack, foe.defence)) - 1
    lost = answers * _damage(foe.attack, hero.defence)
    if lost >= hero.max_health:
        return _("%(who)s is likely to die fighting it.") % {"who": who}
    said = ngettext(
        "%(who)s kills it in %(blows)s blow, and loses about %(lost)s of %(health)s health.",
        "%(who)s kills it in %(blows)s blows, and loses about %(lost)s of %(health)s health.",
        blows[1],
    )
    return said % {"who": who, "blows": _span(*blows), "lost": lost, "health": hero.max_health}


def _hero(level: int, weapon: models.ItemKind | None = None) -> Hero:
    hero = Hero(0, "", "", "", level)
    if weapon:
        hero.hold(Item("", kinds.ItemKind("", "", kinds.WEAPON, "", attack=weapon.attack)), HAND)
    return hero


def _damage(attack: float, defence: float, luck: float = 0) -> int:
    return max(1, round(mean_damage(attack, defence) * (1 + luck)))


def _hits(attack: float, defence: float, health: int, tuning: Tuning) -> tuple[int, int]:
    """How many kill, with the best of luck and with the worst."""
    spread = tuning.damage_spread_percent / 100
    best, worst = (ceil(health / _damage(attack, defence, luck)) for luck in (spread, -spread))
    return best, worst


def _span(low: int, high: int) -> str:
    return str(low) if low == high else _("%(low)s to %(high)s") % {"low": low, "high": high}
