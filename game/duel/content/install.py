"""Loads each starting card, the deck and the settings once in a site's life, after migrating."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from django.db.models import Model

from game.duel import models
from game.duel.content import catalog, decks, starting
from game.duel.rules.cards import SURCHARGES, Card
from game.duel.rules.settings import Settings
from game.workshop import game_masters, shipping
from game.workshop.models import Shipped


@shipping.installer
def install() -> None:
    shipping.load(_pieces())
    game_masters.grant(
        "duel",
        **dict.fromkeys(["card", "readydeck", "opponent"], game_masters.ALL),
        **dict.fromkeys(["deck", "duelsettings"], "view change"),
        **dict.fromkeys(["balance", "match", "simulation"], "view"),
    )


def _pieces() -> Iterator[tuple[str, Model]]:
    """A card added by an upgrade is not put in the deck, which the admin may have edited."""
    yield "duel:settings", models.DuelSettings(pk=1, **asdict(Settings()))
    cards = [*starting.COPIES, *catalog.PUBLISHED.values(), *catalog.TOKENS]
    slugs = _free_slugs([card.slug for card in cards])
    for card in cards:
        yield f"duel:card:{card.slug}", _row(card, slugs)
    copies = {card.slug: count for card, count in starting.COPIES.items()}
    yield "duel:deck", models.Deck(pk=1, size=len(starting.DECK), copies=copies)
    for order, (slug, ready) in enumerate(decks.READY.items(), 1):
        fields = ready._asdict() | {"cards": [slugs[it] for it in ready.cards]}
        yield f"duel:ready:{slug}", models.ReadyDeck(slug=slug, order=order, **fields)
    for rung, (slug, rival) in enumerate(decks.LADDER.items(), 1):
        fields = rival._asdict() | {"cards": [slugs[it] for it in rival.cards]}
        fields["prize"] = slugs[rival.prize]
        yield f"duel:opponent:{slug}", models.Opponent(slug=slug, rung=rung, **fields)


def _free_slugs(slugs: list[str]) -> dict[str, str]:
    """An admin's own card with a shipped one's slug stays theirs, and out of the shipped decks."""
    loaded = set(Shipped.objects.values_list("key", flat=True))
    taken = set(models.Card.objects.values_list("pk", flat=True))
    own = {it for it in taken if f"duel:card:{it}" not in loaded or f"{it}-shipped" in taken}
    return {it: f"{it}-shipped" if it in own else it for it in slugs}


def _row(card: Card, slugs: Mapping[str, str]) -> models.Card:
    face = card.face
    # In the order of the form, or a first save would seem to change them.
    face["abilities"] = [it for it in SURCHARGES if it in card.abilities]
    for effect in face["effects"]:
        if "card" in effect:
            effect["card"] = slugs[effect["card"]["card"]]
    return models.Card(
        slug=slugs[face.pop("card")],
        status="token" if card in catalog.TOKENS else "published",
        earned_from=card.slug if card.slug in catalog.EARNED_BY_KILLS else "",
        **face,
    )
