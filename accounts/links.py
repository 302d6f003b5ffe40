"""Addresses that are opened on another machine."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def absolute(request: HttpRequest, path: str) -> str:
    """By the address that others use, even if this request came to localhost."""
    is_local = split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS
    origin = settings.PUBLIC_URL or (is_local and settings.NETWORK_ORIGIN)
    return origin + path if origin else request.build_absolute_uri(path)
