"""Deleting a map, and with it the realms that ran it. Heroes keep all that they hold."""

from django.db import transaction
from django.utils.translation import gettext as _

from game.dungeon import models
from game.dungeon.maps.blueprint import BadMap
from game.dungeon.rules.items import GROUND, NOWHERE, Place
from game.rooms.models import Letter, Room, Seat


def hindrance(row: models.Map) -> str | None:
    if row.pk == models.DEFAULT_MAP:
        return _("New heroes start on this map, so it cannot be deleted.")
    sent = Letter.objects.filter(applied_at=None, body__fields__map=row.pk)
    if sent.exists() or Seat.objects.filter(room__realm__map=row).exists():
        return _("Heroes are on this map. It can be deleted once they have left.")
    return None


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
