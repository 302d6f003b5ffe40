"""Loads each starting card, the deck and the settings once in a site's life, after migrating."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db.models import Model

from game.duel import models
from game.duel.content import starting
from game.duel.rules.cards import SURCHARGES
from game.duel.rules.settings import Settings
from game.workshop import game_masters, shipping


@shipping.installer
def install() -> None:
    shipping.load(_pieces())
    game_masters.grant(
        "duel",
        card=game_masters.ALL,
        **dict.fromkeys(["deck", "duelsettings"], "view change"),
        **dict.fromkeys(["balance", "match", "simulation"], "view"),
    )


def _pieces() -> Iterator[tuple[str, Model]]:
    """A card added by an upgrade is not put in the deck, which the admin may have edited."""
    yield "duel:settings", models.DuelSettings(pk=1, **asdict(Settings()))
    for card in starting.COPIES:
        face = card.face
        # In the order of the form, or a first save would seem to change them.
        face["abilities"] = [it for it in SURCHARGES if it in card.abilities]
        yield f"duel:card:{card.slug}", models.Card(slug=face.pop("card"), **face)
    copies = {card.slug: count for card, count in starting.COPIES.items()}
    yield "duel:deck", models.Deck(pk=1, size=len(starting.DECK), copies=copies)
