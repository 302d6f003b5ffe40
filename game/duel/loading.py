"""Builds the rules' objects from database rows."""

from collections.abc import Iterable
from typing import get_args

from game.duel import models
from game.duel.rules.cards import Card
from game.duel.rules.commands import Format
from game.duel.rules.ratings import Skill
from game.duel.rules.settings import Settings


def with_made(rows: Iterable[models.Card]) -> dict[str, Card]:
    """By slug, each with the cards that its effects make. The rows need not be saved."""
    rows = list(rows)
    named = models.Card.objects.filter(pk__in={slug for row in rows for slug in row.makes})
    made = {row.slug: row.as_rules() for row in named}
    return {row.slug: row.as_rules(made) for row in rows}


def cards() -> dict[str, Card]:
    return with_made(models.Card.objects.all())


def published(among: Iterable[str] | None = None) -> dict[str, Card]:
    """Those that decks and drafts may hold: all of them, or those with these slugs."""
    rows = models.Card.objects.filter(status="published")
    if among is not None:
        # They may be a client's, and PostgreSQL refuses a NUL even in a query.
        rows = rows.filter(pk__in={it for it in among if it.isprintable()})
    return with_made(rows)


def deck() -> list[Card]:
    copies = models.Deck.objects.get().copies
    held = with_made(models.Card.objects.filter(pk__in=copies))
    return [card for slug, card in sorted(held.items()) for _ in range(copies[slug])]


def settings() -> Settings:
    return models.DuelSettings.objects.get().as_rules()


def skills(player_id: int) -> dict[Format, Skill]:
    rows = {
        it.format: Skill(it.mu, it.sigma) for it in models.Rating.objects.filter(player=player_id)
    }
    return {it: rows.get(it, Skill()) for it in get_args(Format)}
