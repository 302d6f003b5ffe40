"""Cards and their emblems, as the admin's lists show them."""

from django.templatetags.static import static
from django.utils.html import format_html

from game.duel import models
from game.languages.phrasebook import phrase
from game.workshop.admin.base import titled

ART = "cards"


def icon(name: str, alt: object = "") -> str:
    image = '<img class="ability-icon" src="{0}" alt="{1}" title="{1}">'
    return format_html(image, static(f"art/{name}.svg"), alt)


def card_title(card: models.Card) -> str:
    if card.picture:
        return titled(ART, card.picture, phrase(card.name))
    emoji = (
        '<span class="titled"><span class="picture emoji" aria-hidden="true">{}</span> {}</span>'
    )
    return format_html(emoji, card.emoji, phrase(card.name))
