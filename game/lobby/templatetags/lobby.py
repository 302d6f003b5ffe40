from django import template

register = template.Library()


@register.filter
def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
