from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

register = template.Library()


@register.simple_tag
def page_to_reload(request: HttpRequest) -> str:
    """After a POST it is the page of the form, since the form's target may take only POST."""
    if request.method != "POST":
        return request.get_full_path()
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else reverse("home")
