"""Which cards a player owns, and whether they may play a deck."""

from collections.abc import Sequence
from functools import cached_property

from game.duel import loading, models
from game.duel.rules import decks
from game.duel.rules.cards import Card


def owned_by_all() -> set[str]:
    """The starting cards, or every card if the site has unlocked all."""
    if models.DuelSettings.objects.get().all_unlocked:
        return set(models.Card.objects.values_list("pk", flat=True))
    return starting_cards()


def starting_cards() -> set[str]:
    """Those of the ready decks and of Classic."""
    ready = models.ReadyDeck.objects.values_list("cards", flat=True)
    return {slug for cards in ready for slug in cards} | set(models.Deck.objects.get().copies)


class Collection:
    """As it is when first read. With `among`, it loads only those cards."""

    def __init__(self, player_id: int, among: Sequence[str] | None = None) -> None:
        self._player, self._among = player_id, among

    @cached_property
    def published(self) -> dict[str, Card]:
        return loading.published(self._among)

    @cached_property
    def owned(self) -> dict[str, Card]:
        earned = models.OwnedCard.objects.filter(player=self._player)
        slugs = owned_by_all() | set(earned.values_list("card", flat=True))
        return {slug: card for slug, card in self.published.items() if slug in slugs}

    @cached_property
    def names(self) -> dict[str, str]:
        """Of the cards that are or were in decks, by slug. An unpublished card's is a secret."""
        public = models.Card.objects.filter(status__in=["published", "retired"])
        return dict(public.values_list("slug", "name"))

    def faults(self, deck: Sequence[str]) -> list[decks.Fault]:
        return decks.faults(deck, self.published, self.owned)

    def mended(self, ready: Sequence[str]) -> list[str]:
        """Players cannot edit a ready deck, so a card that an admin has retired is replaced."""
        return [it.slug for it in decks.mend(ready, self.owned)]
