from django import template

from accounts import invitations

register = template.Library()


@register.simple_tag(takes_context=True)
def invitation_key(context: template.Context) -> str:
    # The page of a fault has no request, and one that is refused early has no user.
    request = context.get("request")
    return invitations.key_for(request) if request and hasattr(request, "user") else ""
