"""Forms whose CSRF token is out of date, as in a tab that was opened before a login."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt, csrf_protect


def failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # Every form looks foreign behind a tunnel or TLS proxy that the site does not know of.
    template = "accounts/wrong_origin.html" if _is_foreign(request) else "403_csrf.html"
    return render(request, template, status=403)


def from_any_tab(view: Callable[..., Any]) -> Callable[..., Any]:
    """Needs no token unless another site sent the form. For actions that destroy nothing."""

    @csrf_exempt
    @wraps(view)
    def checked(request: HttpRequest) -> Any:
        return (csrf_protect(view) if _is_foreign(request) else view)(request)

    return checked


def _is_foreign(request: HttpRequest) -> bool:
    """Browsers name the origin of every POST, and no page can forge it."""
    own = f"{request.scheme}://{request.get_host()}"
    return request.headers.get("Origin", own) not in (own, *settings.CSRF_TRUSTED_ORIGINS)
