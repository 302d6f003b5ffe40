"""From rows to the rules' objects."""

from collections.abc import Container
from dataclasses import replace
from typing import Any

import msgspec
from django.db.models import Max, QuerySet

from game.core.dice import Dice
from game.dungeon import models, saved
from game.dungeon.campaigns import stories
from game.dungeon.looks import LOOKS
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules import downtime, items, kinds, things
from game.dungeon.rules.adventure.catalog import Catalog
from game.dungeon.rules.campaigns import content as campaign_content
from game.dungeon.rules.campaigns.document import ITEM_COLUMNS
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import Clocks, Hero, Minion, MinionStats, Progress
from game.dungeon.rules.gear import Affix, Roll
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.tuning import Tuning
from game.parties.membership import party_of


def tuning() -> Tuning:
    numbers = models.Number.objects.filter(name__in=models.Number.FIELDS)
    return Tuning(**{number.name: number.typed_value for number in numbers})  # type: ignore[arg-type]


def catalog() -> Catalog:
    return Catalog(**{name: _specs(model) for name, model in models.TABLES.items()})


def affixes() -> dict[str, Affix]:
    """The site's, and those of its campaigns' gear."""
    return _specs(models.Affix) | stories.portable().affixes


def _specs(model: type[models.SpecRow]) -> dict[str, Any]:
    return {row.slug: row.spec for row in model._default_manager.all()}


def content(map_slug: str) -> kinds.Content:
    row = models.Map.everything.get(pk=map_slug)
    if row.campaign and (story := stories.story(row.campaign)) and map_slug in story.own_maps:
        return campaign_content.on_map(story, story.own_maps[map_slug], for_campaign(story))
    edition = row.versions.aggregate(last=Max("number"))["last"] or 0
    return content_of(map_slug, publishing.published(row), edition)


def for_campaign(story: Story) -> kinds.Content:
    """The site's content, with no map yet. Even a hidden campaign's start can be gone back to."""
    site = content_of("", Blueprint("", (".",), rules="adventure"))
    return replace(site, campaigns={**site.campaigns, story.slug: _way_into(story)})


def _way_into(story: Story) -> things.Way:
    start = story.campaign.maps[story.campaign.start]
    return things.Way(story.start, start.name, levels=start.levels, campaign=story.slug)


def content_of(slug: str, blueprint: Blueprint, edition: int = 0) -> kinds.Content:
    """Kinds that are retired or gone are left out, and so are maps that are not published."""
    item_rows, minion_rows = models.ItemKind.everything.all(), models.MinionKind.objects.all()
    items_in_use = {row.slug: row.level for row in item_rows if not (row.retired or row.adventure)}
    items_in_use.pop(kinds.PRIZE, None)
    minions_in_use = {row.slug for row in minion_rows if not row.retired}
    loot = [pair for pair in blueprint.loot.items() if pair[0] in items_in_use] or [
        (kind, 1) for kind, level in items_in_use.items() if level <= blueprint.max_level
    ]
    others = models.Map.objects.filter(published=True).exclude(pk=slug)
    ways = {
        key: things.Way(key, name, entry_level, (low, high))
        for key, name, entry_level, low, high in others.values_list(
            "slug", "name", "entry_level", "min_level", "max_level"
        )
    }
    adventure = blueprint.rules == "adventure"
    the_map = kinds.Map(
        slug,
        blueprint.name,
        blueprint.layout,
        _things(blueprint, ways, minions_in_use, items_in_use),
        blueprint.min_level,
        blueprint.max_level,
        blueprint.easy_minions,
        blueprint.easy_level,
        tuple(loot),
        blueprint.minions,
        descent=ways.get(blueprint.down_to or "") if blueprint.descend else None,
        theme=blueprint.theme,
        hero_fights=blueprint.hero_fights,
        edition=edition,
        rules=blueprint.rules,
        shared=blueprint.shared or not adventure,
        arena=blueprint.arena,
        packs_return_seconds=blueprint.packs_return_seconds,
        adventure_things=blueprint.things,
        keys=blueprint.keys,
    )
    tables = catalog().joined(stories.portable()) if adventure else Catalog(affixes=affixes())
    item_kinds = {row.slug: item_kind(row, tables.affixes) for row in item_rows}
    minion_kinds = {row.slug: _minion_kind(row) for row in minion_rows}
    campaigns = {story.slug: _way_into(story) for story in stories.listed()}
    return kinds.Content(the_map, item_kinds, minion_kinds, tuning(), ways, tables, campaigns)


def _things(
    blueprint: Blueprint,
    ways: dict[str, things.Way],
    minion_kinds: Container[str | None],
    item_kinds: Container[str | None],
) -> dict[Tile, things.Thing]:
    """What the blueprint's rows mark, with the details that its spots add."""
    spots = {(spot.x, spot.y): spot for spot in blueprint.spots}
    placed = things.marked_on(blueprint.layout)
    for tile, thing in placed.items():
        spot = spots.get(tile)
        match thing:
            case things.Stairs(down):
                to = (spot and spot.to) or (blueprint.down_to if down else blueprint.up_to)
                placed[tile] = things.Stairs(down, ways.get(to or ""))
            case things.MinionSpawn() if spot:
                kind = spot.minion if spot.minion in minion_kinds else None
                placed[tile] = things.MinionSpawn(spot.seconds, kind, spot.level)
            case things.ChestSpawn() if spot:
                kind = spot.item if spot.item in item_kinds else None
                placed[tile] = things.ChestSpawn(spot.seconds, kind)
    return placed


def hero_row(player_id: int) -> models.Hero:
    """An account made outside the registration form gets its hero when it first needs one."""
    looks = list(LOOKS)
    defaults = {"look": looks[player_id % len(looks)]}
    return models.Hero.objects.get_or_create(player_id=player_id, defaults=defaults)[0]


def hero(player_id: int) -> Hero:
    return _hero(hero_row(player_id))


def realm(
    realm_id: str, slots: dict[int, int], now: float
) -> tuple[Realm, saved.RealmState, dict[int, Hero]]:
    """Also returns, by slot, those who got their seat but had not yet arrived at the last save."""
    row = models.Realm.objects.get(pk=realm_id)
    state = msgspec.convert(row.state, saved.RealmState)
    dice = Dice(state.seed, state.rolls)
    loaded = Realm(realm_id, content(row.map_id), dice, now, state.plan)
    loaded.minions_owed, loaded.treasures_due = state.minions_owed, state.treasures_due
    loaded.respawns_due = dict(state.respawns_due)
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
    if loaded.heroes:
        downtime.renew_timers(loaded)
    return loaded, state, arriving


def _hero(row: models.Hero) -> Hero:
    hero = Hero(
        row.pk,
        row.player.username,
        row.look,
        str(row.map_id),  # django-stubs takes a key with a default for optional.
        row.level,
        row.experience,
        row.health,
        row.mana,
        clocks=msgspec.convert(row.clocks, saved.HeroClocks).clocks if row.clocks else Clocks(),
        gold=row.gold,
        progress=msgspec.convert(row.progress, saved.HeroProgress).progress
        if row.progress
        else Progress(),
        party=party_of(row.pk),
    )
    for item in _items(models.Item.objects.filter(hero=row, place__in=items.CAPACITY)):
        hero.held[item.place.name].append(item)
    return hero


def _items(rows: QuerySet[models.Item]) -> list[items.Item]:
    found = list(rows.select_related("kind").order_by("rank", "id"))
    known = affixes() if any(row.roll for row in found) else {}
    return [item(row, known) for row in found]


def item(row: models.Item, known_affixes: dict[str, Affix]) -> items.Item:
    return items.Item(
        row.id,
        item_kind(row.kind, known_affixes),
        items.Place(row.place, row.hero_id or row.realm_id),
        row.rank,
        None if row.x is None or row.y is None else (row.x, row.y),
        row.expires_at,
        msgspec.convert(row.roll, Roll | None),
        row.owner,
    )


def item_kind(row: models.ItemKind, known_affixes: dict[str, Affix]) -> kinds.ItemKind:
    columns = *ITEM_COLUMNS, "adventure", "retired", "campaign"
    return kinds.ItemKind(**{name: getattr(row, name) for name in columns}, affixes=known_affixes)


def _minion_kind(row: models.MinionKind) -> kinds.MinionKind:
    return kinds.MinionKind(
        row.slug, row.name, row.picture, row.min_level, row.max_level, row.retired
    )
