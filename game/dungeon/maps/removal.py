"""Deleting a map, and with it the realms that ran it. Heroes keep all that they hold."""

from django.db import transaction
from django.utils.translation import gettext as _

from game.dungeon import loading, models
from game.dungeon.campaigns import stories
from game.dungeon.files.campaigns import names
from game.dungeon.maps.blueprint import BadMap
from game.dungeon.maps.surroundings import Neighbour
from game.dungeon.rules.items import GROUND, NOWHERE, Place
from game.rooms.models import PendingEffect, Room, Seat


def hindrance(row: models.Map) -> str | None:
    if row.pk == models.DEFAULT_MAP:
        return _("New heroes start on this map, so it cannot be deleted.")
    sent = PendingEffect.objects.filter(applied_at=None, body__fields__map=row.pk)
    if sent.exists() or Seat.objects.filter(room__realm__map=row).exists():
        return _("Heroes are on this map. It can be deleted once they have left.")
    return None


def consequences(rows: list[models.Map]) -> list[str]:
    """What deleting these maps together does to the other maps and to players."""
    gone = {row.pk for row in rows}
    maps = {row.pk: row for row in models.Map.objects.filter(published=True)}
    exits = {slug: _exits(slug) for slug in maps}
    left = {slug: exits[slug] for slug in maps if slug not in gone}
    cut_off = _reached(gone, exits) - _reached({models.DEFAULT_MAP}, left)
    dropped = models.Item.objects.filter(realm__map__in=gone).exclude(expires_at=None)
    found = {
        _("Cut off from %(first)s: %(these)s."): ", ".join(
            str(maps[slug]) for slug in left if slug in cut_off
        ),
        _("Stairs or a descent lose their link in: %(these)s."): ", ".join(
            str(maps[slug]) for slug in left if left[slug] & gone
        ),
        _("Portals that will lead nowhere: %(these)s."): ", ".join(
            f"{portal.id} ({maps[slug]})"
            for slug in left
            for portal in Neighbour.of(maps[slug]).portals
            if portal.to in gone
        ),
        _("Campaigns with a portal that will lead nowhere: %(these)s."): ", ".join(
            it.campaign.name
            for it in stories.every()
            if any(("maps", slug) in names.of_the_site(it.campaign) for slug in gone)
        ),
        _("Heroes who will start again from %(first)s: %(these)s."): (
            models.Hero.objects.filter(map__in=gone).count()
        ),
        _("Dropped items that will vanish: %(these)s."): dropped.count(),
    }
    first = maps[models.DEFAULT_MAP]
    return [said % {"first": first, "these": these} for said, these in found.items() if these]


def _exits(slug: str) -> set[str]:
    the_map = loading.content(slug).map
    ways = [the_map.descent, *(stairs.to for stairs in the_map.stairs.values())]
    return {way.slug for way in ways if way}


def _reached(starts: set[str], exits: dict[str, set[str]]) -> set[str]:
    reached = list(starts)
    for slug in reached:
        reached += exits.get(slug, set()).difference(reached)
    return set(reached)


@transaction.atomic
def remove(row: models.Map) -> None:
    if reason := hindrance(row):
        raise BadMap(reason)
    lying = models.Item.objects.filter(realm__map=row)
    models.LedgerEntry.objects.bulk_create(
        models.LedgerEntry(
            item_id=item, source=str(Place(GROUND, realm)), target=NOWHERE, reason="map_deleted"
        )
        for item, realm in lying.values_list("pk", "realm_id")
    )
    lying.update(place=NOWHERE, realm=None, x=None, y=None, expires_at=None)
    models.Hero.objects.filter(map=row).update(map=models.DEFAULT_MAP)
    realms = models.Realm.objects.filter(map=row)
    rooms = list(realms.values_list("pk", flat=True))
    realms.delete()
    Room.objects.filter(pk__in=rooms).delete()
    row.delete()
