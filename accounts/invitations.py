"""An invitation-only site: a member's link lets a friend join, and others can only log in.

Sockets need no check here, since every one of them needs a login.
"""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.logins import not_logged_in, player_of_request
from accounts.models import Player, SiteSettings

LASTS = timedelta(days=7)
PARAMETER = COOKIE = "invite"
_ACCEPTED = "dungeons.invitation"

# Both hold names of routes. Every other route is for members, and so is any that is added later.
_FOR_THE_INVITED = {"account_signup", "quick_start"}
_FOR_ANYONE = {
    "account_inactive",
    "account_login",
    "account_logout",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
    "first_admin",
    "manifest",
    "schema",
    "set_language",
}


def key_for(request: HttpRequest) -> str:
    """What this member's links have to carry. It is empty on an open site."""
    if request.user.is_authenticated and (site := SiteSettings.current()).invitation_only:
        return _signer(site).sign(str(request.user.pk))
    return ""


def _is_valid(key: str, site: SiteSettings) -> bool:
    try:
        member = Player.objects.filter(pk=_signer(site).unsign(key, LASTS), is_active=True).first()
    except signing.BadSignature:
        return False
    return member is not None and not member.ban


def _signer(site: SiteSettings) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"invitation {site.invitation_round}", sep=".")


class InvitationOnlyMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        route = request.resolver_match and request.resolver_match.view_name
        if request.user.is_authenticated or route in _FOR_ANYONE:
            return None
        if not (site := SiteSettings.current()).invitation_only or player_of_request(request):
            return None
        if request.path.startswith("/api/"):
            return not_logged_in()
        offered = [request.GET.get(PARAMETER, ""), request.COOKIES.get(COOKIE, "")]
        key = next((it for it in offered if _is_valid(it, site)), "")
        if key and route in _FOR_THE_INVITED:
            request.META[_ACCEPTED] = key
            return None
        if key:
            # The key stays in the address, which a chat app may hand on to another browser.
            query = {"next": _without_key(request), PARAMETER: key}
            response: HttpResponse = redirect(reverse("quick_start", query=query))
        else:
            onward = request.GET.get("next", "") if route in _FOR_THE_INVITED else None
            login_url = reverse("account_login", query={"next": onward or _without_key(request)})
            context = {"login_url": login_url, "ended": any(offered)}
            response = render(request, "accounts/invitation_only.html", context, status=403)
        add_never_cache_headers(response)
        return response

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if key := request.META.get(_ACCEPTED):
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(COOKIE, key, secure=secure, httponly=True, samesite="Lax")
        if COOKIE in request.COOKIES and request.user.is_authenticated:
            # Or the next person at this browser would be invited too.
            response.delete_cookie(COOKIE, samesite="Lax")
        return response


def _without_key(request: HttpRequest) -> str:
    query = request.GET.copy()
    query.pop(PARAMETER, None)
    return escape_uri_path(request.path) + (f"?{query.urlencode()}" if query else "")


@never_cache
@login_required
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/invite.html", {"days": LASTS.days})


@never_cache
@login_required
@require_safe
def fresh_key(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"key": key_for(request)})
