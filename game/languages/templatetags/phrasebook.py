from django import template

from game.languages import phrasebook

register = template.Library()


@register.filter
def phrase(text: object, slug: str = "") -> str:
    return phrasebook.phrase(str(text), slug)
