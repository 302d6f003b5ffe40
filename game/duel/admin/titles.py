from django.utils.html import format_html

from game.duel import models
from game.languages.phrasebook import phrase
from game.workshop.admin.base import titled

ART = "cards"


def card_title(card: models.Card) -> str:
    if card.picture:
        return titled(ART, card.picture, phrase(card.name))
    emoji = (
        '<span class="titled"><span class="picture emoji" aria-hidden="true">{}</span> {}</span>'
    )
    return format_html(emoji, card.emoji, phrase(card.name))
