from django import template

from game.workshop import pictures

register = template.Library()
register.simple_tag(pictures.url, name="picture_url")
