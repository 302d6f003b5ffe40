"""Which decks a change makes illegal. That is allowed, since they are kept, but it is said."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.duel import collection, loading, models
from game.duel.rules import decks
from game.duel.rules.cards import Card


class _Pool(NamedTuple):
    published: dict[str, Card]
    free: set[str]
    """The slugs that everyone owns."""

    @classmethod
    def now(cls) -> "_Pool":
        return cls(loading.published(), collection.owned_by_all())

    def terms(self, slug: str) -> tuple[str, int, bool] | None:
        """All that a deck's legality reads of a card."""
        card = self.published.get(slug)
        return (card.family, decks.most_copies(card), slug in self.free) if card else None

    def allows(self, deck: list[str], earned: set[str]) -> bool:
        return not decks.faults(deck, self.published, self.free | earned)


def if_saved(card: Card, status: str) -> list[str]:
    return _if_replaced(card.slug, card if status == "published" else None)


def if_deleted(row: models.Card) -> list[str]:
    return _if_replaced(row.slug, None)


def _if_replaced(slug: str, card: Card | None) -> list[str]:
    before = _Pool.now()
    published = {key: it for key, it in before.published.items() if key != slug}
    after = before._replace(published=published | ({slug: card} if card else {}))
    return list(_warnings(before, after))


def _warnings(before: _Pool, after: _Pool) -> Iterator[str]:
    changed = {it for it in before.published if before.terms(it) != after.terms(it)}
    if not changed:
        return
    if count := _players_decks(before, after, changed):
        yield ngettext(
            "This makes %(count)s player’s deck illegal. It is kept, and says why.",
            "This makes %(count)s players’ decks illegal. They are kept, and say why.",
            count,
        ) % {"count": count}
    named = [*models.ReadyDeck.objects.all(), *models.Opponent.objects.all()]
    every = set(before.published) | set(after.published)
    if broken := [
        str(it)
        for it in named
        if before.allows(it.cards, every) and not after.allows(it.cards, every)
    ]:
        yield _(
            "This makes these ready decks and ladder opponents illegal: %(names)s. "
            "Until they are edited, the game replaces the cards that do not fit."
        ) % {"names": ", ".join(broken)}


def _players_decks(before: _Pool, after: _Pool, changed: set[str]) -> int:
    rows = models.PlayerDeck.objects.values_list("player", "cards")
    touched = [(player, deck) for player, deck in rows.iterator() if not changed.isdisjoint(deck)]
    earned = defaultdict[int, set[str]](set)
    owned = models.OwnedCard.objects.filter(
        card__in={it for _player, deck in touched for it in deck}
    )
    for player, slug in owned.values_list("player", "card").iterator():
        earned[player].add(slug)
    return sum(
        before.allows(deck, earned[player]) and not after.allows(deck, earned[player])
        for player, deck in touched
    )


@contextmanager
def _warning(request: HttpRequest) -> Iterator[None]:
    before = _Pool.now()
    yield
    for said in _warnings(before, _Pool.now()):
        messages.warning(request, said)


class WarnsOfIllegalDecks:
    """For the admin of anything that decides which cards there are, or who owns them."""

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        with _warning(request):
            super().save_model(request, obj, form, change)  # type: ignore[misc]

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        with _warning(request):
            super().delete_model(request, obj)  # type: ignore[misc]
