"""The ledgers of items and of gold, in words."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.dungeon import models
from game.dungeon.rules import items
from game.workshop.admin.base import link, page

REASONS = {
    "appeared": _("Appeared as treasure"),
    "picked_up": _("Picked up"),
    "dropped": _("Dropped"),
    "died": _("Dropped at death"),
    "given": _("Given"),
    "equipped": _("Equipped"),
    "unequipped": _("Unequipped"),
    "learned": _("Learned"),
    "drunk": _("Drunk"),
    "expired": _("Lay too long, and vanished"),
    "laid_out": _("The map was laid out anew"),
    "guest_cleared": _("Its guest was cleared"),
    "account_deleted": _("Its player’s account was deleted"),
    "demoted": _("Put away, as its hero was below its level"),
    "prize": _("Won from the Witch Hunter"),
    "staked": _("Staked on a duel"),
    "won": _("Won at cards"),
    "delivered": _("Handed over"),
    "claimed": _("Claimed"),
    "map_deleted": _("The map was deleted"),
    "looted": _("Won from a boss or a chest"),
    "bought": _("Bought"),
    "sold": _("Sold"),
    "bought_back": _("Bought back"),
    "resold": _("The shop sold it on"),
    "salvaged": _("Salvaged"),
    "stashed": pgettext_lazy("what happened", "Put in the stash"),
    "unstashed": _("Taken from the stash"),
    "traded": _("Traded"),
    "monsters": _("Won from monsters"),
    "chest": _("Found in a chest"),
    "quest": _("A campaign’s reward or price"),
    "handed_in": _("Handed in for a quest"),
    "edited": _("Changed by an admin"),
}
_HELD = {
    items.BACKPACK: _("%(hero)s’s backpack"),
    items.HAND: _("%(hero)s’s hand"),
    items.ARMOUR: _("%(hero)s’s armour"),
    items.CHARM: _("%(hero)s’s charm"),
    items.STASH: _("%(hero)s’s stash"),
    items.SOLD: _("A shop, for %(hero)s to buy back"),
    items.SPELL_BOOK: _("%(hero)s’s spell book"),
    items.WAITING: _("Waiting for %(hero)s to claim it"),
    items.ESCROW: _("In escrow for %(hero)s"),
}


@dataclass(frozen=True)
class Line:
    at: datetime
    what: str
    source: str
    target: str


def lines(item: models.Item) -> list[Line]:
    entries = list(item.ledger.all())
    places = {place for entry in entries for place in (entry.source, entry.target)}
    words = {place: _place(place) for place in places}
    return [Line(it.at, reason(it), words[it.source], words[it.target]) for it in entries]


def reason(entry: models.LedgerEntry | models.GoldEntry) -> str:
    return str(REASONS.get(entry.reason, entry.reason))


def whereabouts(item: models.Item) -> str:
    return _words(item.place, item.hero or item.realm)


def _place(text: str) -> str:
    name, _colon, key = text.partition(":")
    if not key:
        return ""
    holders: Any = models.Realm.objects if name == items.GROUND else models.Hero.objects
    return _words(name, holders.filter(pk=key).first() or f"#{key}")


def _words(place: str, holder: models.Hero | models.Realm | str | None) -> str:
    """`holder` is text where the row has been deleted since."""
    if holder is None:
        return str(models.Item.PLACES[place])
    if place == items.GROUND:
        name = f"{holder.map} ({holder})" if isinstance(holder, models.Realm) else holder
        words = _("The ground in %(realm)s") % {"realm": name}
    else:
        words = _HELD[place] % {"hero": holder}
    return words if isinstance(holder, str) else link(page(type(holder), holder.pk), words)
