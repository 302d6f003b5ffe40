"""The page that makes a guest."""

import secrets

from allauth.account.utils import get_next_redirect_url
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import auth
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render, resolve_url
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from accounts import guests
from accounts.models import SiteSettings


def onward(request: HttpRequest) -> str:
    """The request's `next`, if it is on this site."""
    return get_next_redirect_url(request) or resolve_url(settings.LOGIN_REDIRECT_URL)


# Logging in changes the CSRF token, so a second tab's form would fail the check for nothing.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def view(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return HttpResponseRedirect(onward(request))
    return _welcome(request)


@csrf_protect
def _welcome(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    if not SiteSettings.current().allow_guests:
        return _page(request, status=403)
    try:
        name = guests.valid_name(request.POST.get("name", ""))
        if not ratelimit.consume(request, action="quick_start"):
            message = _("Too many guests have come from your network. Try later, or register.")
            return _page(request, ValidationError(message), status=429)
        guest = guests.make(name, request.META.get("CSRF_COOKIE") or secrets.token_hex())
    except ValidationError as error:
        return _page(request, error)
    auth.login(request, guest)
    guests.keep_logged_in(request)
    return HttpResponseRedirect(onward(request))


def _page(
    request: HttpRequest, error: ValidationError | None = None, status: int = 200
) -> HttpResponse:
    attempt = {
        "name": request.POST.get("name", ""),
        "error": error and error.messages[0],
        "free": error and (error.params or {}).get("free"),
    }
    login_url = reverse("account_login", query={"next": onward(request)})
    context = {"next": onward(request), "login_url": login_url, "guest_attempt": attempt}
    return render(request, "accounts/quick_start.html", context, status=status)
