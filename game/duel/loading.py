"""Builds the rules' objects from database rows."""

from game.duel import models
from game.duel.rules.cards import Card
from game.duel.rules.ratings import Skill
from game.duel.rules.settings import Settings


def cards() -> dict[str, Card]:
    return {row.slug: row.as_rules() for row in models.Card.objects.all()}


def deck() -> list[Card]:
    copies = models.Deck.objects.get().copies
    return [card for slug, card in sorted(cards().items()) for _ in range(copies.get(slug, 0))]


def settings() -> Settings:
    return models.DuelSettings.objects.get().as_rules()


def skill(player_id: int) -> Skill:
    row = models.Rating.objects.filter(pk=player_id).first()
    return Skill(row.mu, row.sigma) if row else Skill()
