import json

from django import template

from game.lobby import parts

register = template.Library()


@register.simple_tag
def game_titles() -> str:
    """As JSON, in the page's language. The socket names a game only by its key."""
    titles = {name: str(part.title) for name, part in parts.registry.items() if part.title}
    return json.dumps(titles, ensure_ascii=False)
