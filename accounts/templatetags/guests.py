from django import template

from accounts.models import SiteSettings

register = template.Library()


@register.simple_tag
def guests_allowed() -> bool:
    return SiteSettings.current().allow_guests
