"""What the numbers of monsters, packs, classes, affixes, loot tables and shops come to."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon import loading
from game.dungeon.admin import move_preview
from game.dungeon.admin.previews import Passage, decimal, table
from game.dungeon.admin.spec_choices import CLASS_MOVES, Choices
from game.dungeon.rules import gear
from game.dungeon.rules.adventure import catalog, scaling, shops
from game.dungeon.rules.adventure.actors import MONSTERS, Actor
from game.dungeon.rules.tuning import Tuning
from game.languages.phrasebook import phrase

LEVELS = (1, 5, 10)
PARTIES = (3, 9)


def of_monster(kind: catalog.Monster, tuning: Tuning, choices: Choices) -> Json:
    levels = sorted(set(kind.roams)) or LEVELS
    rated = {level: Actor(MONSTERS) for level in levels}
    for level, actor in rated.items():
        scaling.rate_by_level(actor, level, tuning)

    def health(heroes: int) -> list[int]:
        return [max(1, round(scaling.health_against(heroes, kind, it, tuning))) for it in levels]

    rows: list[list[Any]] = [
        [_("Level"), *levels],
        [_("Health"), *health(1)],
        *([_("For a party of %(count)s") % {"count": it}, *health(it)] for it in PARTIES),
        [_("Attack"), *(round(it.attack) for it in rated.values())],
        [_("Defence"), *(round(it.defence) for it in rated.values())],
        [
            _("Experience"),
            *(round(tuning.minion_experience * it * kind.experience / 100) for it in levels),
        ],
    ]
    slugs = [*kind.moves, *(slug for it in kind.phases for slug in (it.opening, *it.moves))]
    moves = [
        choices.rows("moves")[it].spec
        for it in dict.fromkeys(filter(None, [*slugs, kind.on_death]))
    ]
    level = levels[len(levels) // 2]
    heading = _("Against an unarmoured hero, at level %(level)s") % {"level": level}
    lines = [_threat(move, kind, level, tuning) for move in moves]
    passages = Passage(heading, lines), Passage(_("Take care"), _doubts(kind, choices))
    return _shown(*passages) | table(rows)


def of_pack(pack: catalog.Pack, tuning: Tuning, choices: Choices) -> Json:
    members = [choices.rows("monsters")[slug].spec for slug in pack.members]
    lines = [
        f"{count} × {phrase(it.name)}: {_(catalog.ROLES[it.role])}"
        for it, count in Counter(members).items()
    ]
    health = [
        round(sum(scaling.health_against(1, it, n, tuning) for it in members)) for n in LEVELS
    ]
    rows: list[list[Any]] = [[_("Level"), *LEVELS], [_("Health"), *health]]
    return _shown(Passage(_("Monsters"), lines)) | table(rows)


def of_class(known: catalog.HeroClass, choices: Choices) -> Json:
    slugs = known.basic, *known.first, *known.second
    return _shown(*(_move(slug, choices) for slug in slugs))


def of_affix(affix: gear.Affix, choices: Choices) -> Json:
    rolls = dict.fromkeys((affix.low, affix.high))
    lines = [affix.text.replace("{amount}", str(it)) for it in rolls if affix.text]
    unsaid = [_("Nothing: it has no description.")]
    read = Passage(_("Players read"), list(dict.fromkeys(lines)) or unsaid)
    replaced = [choices.offered(CLASS_MOVES).get(affix.replaces, "")] if affix.replaces else []
    given = [_move(affix.move, choices)] if affix.move else []
    return _shown(read, *given, Passage(_("In place of"), replaced))


def of_loot(loot: catalog.LootTable, tuning: Tuning, choices: Choices) -> Json:
    gold = [round(tuning.monster_gold * gear.growth(it) * loot.gold / 100) for it in LEVELS]
    items = loot.rolls * loot.chance / 100 if loot.drops else 0
    rows: list[list[Any]] = [[_("Level"), *LEVELS], [_("Gold"), *gold]]
    kinds = choices.rows("items")
    drops = [it for it in loot.drops if not kinds[it.item].retired]
    total = sum(it.weight for it in drops)
    shares = [f"{kinds[it.item]}: {decimal(100 * it.weight / total)}%" for it in drops]
    each = Passage(
        _("Each hero gets"), [_("Items, on average: %(count)s.") % {"count": decimal(items)}]
    )
    return _shown(each, Passage(_("Share of the items"), shares)) | table(rows)


def of_shop(shop: catalog.Shop, choices: Choices) -> Json:
    rows: list[list[Any]] = [[_("Price at level"), *LEVELS]]
    for ware in shop.wares:
        kind = loading.item_kind(choices.rows("items")[ware.item], {})
        offers = (shops.offer(ware, kind, level) for level in LEVELS)
        rows.append([phrase(kind.name), *(it[1] if it else "—" for it in offers)])
    floor = _("Nothing costs less than a shop would pay for it.")
    return _shown(Passage(_("Prices"), [floor])) | table(rows)


def _move(slug: str, choices: Choices) -> Passage:
    move = choices.rows("moves")[slug].spec
    effects = [move_preview.effect_in_words(it, choices) for it in move.effects]
    cooldown = _("Comes back in %(seconds)s s.") % {"seconds": decimal(move.cooldown)}
    return Passage(phrase(move.name), [*effects, cooldown])


def _threat(move: catalog.Move, kind: catalog.Monster, level: int, tuning: Tuning) -> str:
    share = move_preview.share_of_a_hero(move, level, tuning, kind.attack / 100)
    warning = move_preview.warning_of(move, tuning, kind.attack / 100)
    if not share:
        said = _("%(move)s does no damage.")
    elif warning:
        said = _("%(move)s takes about %(share)s%%, after %(seconds)s s of warning.")
    else:
        said = _("%(move)s takes about %(share)s%%, with no warning.")
    return said % {"move": phrase(move.name), "share": share, "seconds": decimal(warning)}


def _doubts(kind: catalog.Monster, choices: Choices) -> list[str]:
    """What is allowed, but seldom meant."""
    known = choices.rows("moves")
    doubts = []
    for moves in [(*phase.moves, *kind.moves) for phase in kind.phases] or [kind.moves]:
        if not moves:
            doubts.append(_("With no moves, it never attacks."))
        elif kind.step_seconds and max(known[it].spec.reach for it in moves) < kind.distance:
            doubts.append(_("It fights from further away than its moves reach."))
    if not kind.loot:
        doubts.append(_("With no loot table, it leaves no gold and no items."))
    return list(dict.fromkeys(doubts))


def _shown(*passages: Passage) -> Json:
    return {"passages": [vars(it) for it in passages if it.lines]}
