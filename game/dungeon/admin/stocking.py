"""Where a kind appears, and putting it on a map's list."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median_low

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from game.dungeon import loading, models
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.models.content import Kind
from game.dungeon.rules.kinds import PRIZE, Content
from game.dungeon.rules.layout import TREASURE
from game.dungeon.rules.things import ChestSpawn, MinionSpawn


@dataclass(frozen=True)
class Sighting:
    map: models.Map
    appears: bool
    words: str


def sightings(kind: Kind) -> list[Sighting]:
    """A line for each published map that could have it, from the content that its realms play."""
    is_item = isinstance(kind, models.ItemKind)
    spawn, by_lot = (ChestSpawn, _drops) if is_item else (MinionSpawn, _roams)
    found = []
    for row in _maps_for(kind):
        content = loading.content(row.pk)
        spawn_points = content.map.placed(spawn).values()
        fixed = [point.kind for point in spawn_points if point.kind]
        appears, words = by_lot(kind.pk, row, content)
        if len(fixed) == len(spawn_points):
            appears, words = False, _("Never: no tile of this map leaves that to chance.")
        if tiles := fixed.count(kind.pk):
            said = ngettext("Fixed to %(count)s tile.", "Fixed to %(count)s tiles.", tiles)
            appears, words = True, f"{said % {'count': tiles}} {words if appears else ''}".strip()
        found.append(Sighting(row, appears, words))
    return found


def _drops(slug: str, row: models.Map, content: Content) -> tuple[bool, str]:
    if slug == PRIZE:
        return False, _("Never: it is won only from the Witch Hunter.")
    weights = dict(content.map.loot)
    if slug in weights:
        share = f"{100 * weights[slug] / sum(weights.values()):.3g}"
        return True, _("%(share)s%% of treasure.") % {"share": share}
    if row.loot.exists():
        return False, _("Never: it is not in the loot table.")
    return False, _("Never: the map drops items up to level %(level)s.") % {"level": row.max_level}


def _roams(slug: str, row: models.Map, content: Content) -> tuple[bool, str]:
    living = {kind.slug: kind for kind in content.minions.values() if not kind.retired}
    listed = {name: living[name] for name in content.map.minions if name in living} or living
    if slug not in listed:
        return False, _("Never: it is not among the map’s minions.")
    levels = [
        level
        for level in range(row.min_level, row.max_level + 1)
        if listed[slug].distance_from(level)
        == min(it.distance_from(level) for it in listed.values())
    ]
    if not levels:
        said = _("Never: other kinds are nearer to the map’s levels, %(low)s to %(high)s.")
        return False, said % {"low": row.min_level, "high": row.max_level}
    if len(levels) == 1:
        return True, _("Roams at level %(level)s.") % {"level": levels[0]}
    return True, _("Roams at levels %(low)s to %(high)s.") % {"low": levels[0], "high": levels[-1]}


def maps_without(kind: Kind) -> QuerySet[models.Map]:
    """The published maps that have a list of their own, with the kind not on it."""
    if isinstance(kind, models.ItemKind) and kind.pk == PRIZE:
        return models.Map.objects.none()
    way = "loot__kind" if isinstance(kind, models.ItemKind) else "minions"
    return _maps_for(kind).exclude(**{way: None}).exclude(**{way: kind.pk})


def _maps_for(kind: Kind) -> QuerySet[models.Map]:
    """An Adventure map has no minions, but its treasure tiles hold Classic items."""
    maps = models.Map.objects.filter(published=True)
    if not isinstance(kind, models.ItemKind):
        return maps.filter(rules="classic")
    if kind.adventure:
        return maps.none()
    return maps.filter(Q(rules="classic") | Q(text__contains=TREASURE))


def add(kind: Kind, map_slug: str, author: Player) -> None:
    def to_loot(blueprint: Blueprint) -> Blueprint:
        if not blueprint.loot:
            return blueprint  # An empty list means every kind.
        return blueprint.but(loot={kind.pk: median_low(blueprint.loot.values())} | blueprint.loot)

    def to_minions(blueprint: Blueprint) -> Blueprint:
        return blueprint.but(minions=blueprint.minions and [*blueprint.minions, kind.pk])

    _amend(map_slug, to_loot if isinstance(kind, models.ItemKind) else to_minions, author)


@transaction.atomic
def _amend(slug: str, change: Callable[[Blueprint], Blueprint], author: Player) -> None:
    """Publish a change to what is live. A draft gets the same change, and stays a draft."""
    row = models.Map.objects.select_for_update().get(pk=slug)
    drafts = models.Draft.objects.filter(map=row)
    draft = drafts.first()
    drafts.delete()  # Or publishing would set it aside.
    version = publishing.publish(slug, change(publishing.published(row)), author, row.stamp)
    if draft:
        amended = change(Blueprint.read(draft.blueprint))
        publishing.save_draft(slug, amended, draft.author, version.map.stamp)
