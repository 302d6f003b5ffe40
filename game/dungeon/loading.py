"""From rows to the rules' objects."""

import msgspec
from django.db.models import QuerySet

from game.core.dice import Dice
from game.dungeon import models, pictures, saved
from game.dungeon.rules import items, kinds
from game.dungeon.rules.fighters import Clocks, Hero, Minion, MinionStats
from game.dungeon.rules.layout import Layout
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.tuning import Tuning


def tuning() -> Tuning:
    numbers = models.Number.objects.filter(name__in=models.Number.FIELDS)
    return Tuning(**{number.name: number.typed_value for number in numbers})  # type: ignore[arg-type]


def content(map_slug: str) -> kinds.Content:
    row = models.Map.objects.get(pk=map_slug)
    item_kinds = {kind.slug: _item_kind(kind) for kind in models.ItemKind.objects.all()}
    loot = tuple(row.loot.values_list("kind_id", "weight")) or tuple(
        (slug, 1) for slug, kind in item_kinds.items() if kind.level <= row.max_level
    )
    the_map = kinds.Map(
        row.slug,
        row.name,
        Layout.read(row.text),
        row.min_level,
        row.max_level,
        row.easy_minions,
        row.easy_level,
        loot,
    )
    minion_kinds = {
        kind.slug: kinds.MinionKind(
            kind.slug, kind.name, kind.picture, kind.min_level, kind.max_level
        )
        for kind in models.MinionKind.objects.all()
    }
    return kinds.Content(the_map, item_kinds, minion_kinds, tuning())


def hero_row(player_id: int) -> models.Hero:
    """An account made outside the registration form gets its hero when it first needs one."""
    looks = list(pictures.LOOKS)
    defaults = {"look": looks[player_id % len(looks)]}
    return models.Hero.objects.get_or_create(player_id=player_id, defaults=defaults)[0]


def hero(player_id: int) -> Hero:
    return _hero(hero_row(player_id))


def realm(realm_id: str, slots: dict[int, int], now: float) -> tuple[Realm, dict[int, Hero]]:
    """Also returns, by slot, those who got their seat but had not yet arrived at the last save."""
    row = models.Realm.objects.get(pk=realm_id)
    state = msgspec.convert(row.state, saved.RealmState)
    loaded = Realm(realm_id, content(row.map_id), Dice(state.seed, state.rolls), now, state.plan)
    loaded.minions_owed, loaded.treasures_due = state.minions_owed, state.treasures_due
    for it in models.Minion.objects.filter(realm=row).order_by("id"):
        kind, stats = loaded.content.minions[it.kind_id], MinionStats.at(it.level, loaded.tuning)
        loaded.minions[it.id] = Minion(it.id, kind, it.level, stats, (it.x, it.y), it.health)
    loaded.ground = {item.id: item for item in _items(models.Item.objects.filter(realm=row))}
    arriving = {}
    for slot, player_id in sorted(slots.items()):
        seated = hero_row(player_id)
        if seated.x is None or seated.y is None:
            arriving[slot] = _hero(seated)
        else:
            present = loaded.heroes[slot] = _hero(seated)
            present.slot, present.tile = slot, (seated.x, seated.y)
    return loaded, arriving


def _hero(row: models.Hero) -> Hero:
    held = _items(models.Item.objects.filter(hero=row))
    return Hero(
        row.pk,
        row.player.username,
        row.look,
        str(row.map_id),  # django-stubs takes a key with a default for optional.
        row.level,
        row.experience,
        row.health,
        row.mana,
        backpack=[item for item in held if item.place.name == items.BACKPACK],
        weapon=next((item for item in held if item.place.name == items.HAND), None),
        spells=[item for item in held if item.place.name == items.SPELL_BOOK],
        clocks=msgspec.convert(row.clocks, saved.HeroClocks).clocks if row.clocks else Clocks(),
    )


def _items(rows: QuerySet[models.Item]) -> list[items.Item]:
    return [
        items.Item(
            row.id,
            _item_kind(row.kind),
            items.Place(row.place, row.hero_id or row.realm_id),
            row.rank,
            None if row.x is None or row.y is None else (row.x, row.y),
            row.expires_at,
        )
        for row in rows.select_related("kind").order_by("rank", "id")
    ]


def _item_kind(row: models.ItemKind) -> kinds.ItemKind:
    return kinds.ItemKind(
        row.slug, row.name, row.kind, row.picture, row.level, row.attack, row.mana_cost, row.points
    )
