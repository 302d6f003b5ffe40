"""What a guest gets at the addresses of registering, logging in and logging out."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import views as allauth_views
from allauth.account.utils import get_next_redirect_url, user_pk_to_url_str
from allauth.core import ratelimit
from django.contrib import auth, messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import View

from accounts import guests
from accounts.forms import GuestSignupForm
from accounts.models import NAME_TAKEN, Player
from accounts.views import player_of

AnyView = Callable[..., Any]


def for_guests(own: AnyView, usual: AnyView) -> AnyView:
    @wraps(usual)
    def either(request: HttpRequest, **kwargs: str) -> Any:
        view = never_cache(own) if guests.is_guest(request) else usual
        return view(request, **kwargs)

    return either


def register_first(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("That needs an account. Register, and your progress comes along."))
    return redirect("account_signup")


@sensitive_post_parameters()
def register(request: HttpRequest) -> HttpResponse:
    if not ratelimit.consume(request, action="signup"):
        return render(request, "429.html", status=429)
    # A copy, or a failed save would leave the page's own player half registered.
    guest = Player.objects.get(pk=player_of(request).pk)
    form = GuestSignupForm(guest, request.POST if request.method == "POST" else None)
    onward = get_next_redirect_url(request)
    if form.is_valid():
        try:
            _register(request, form)
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)  # Taken since the form was checked.
        else:
            return HttpResponseRedirect(onward or reverse("profile"))
    return render(request, "accounts/keep_progress.html", {"form": form, "next": onward or ""})


@transaction.atomic
def _register(request: HttpRequest, form: GuestSignupForm) -> None:
    still_guest = Player.objects.select_for_update().filter(pk=player_of(request).pk, is_guest=True)
    if not still_guest.exists():
        return  # The second click of two.
    # The session keeps its key, so that a game in another tab goes on. It is saved along with the
    # password, because any request that saw one without the other would log the player out.
    request.session[auth.HASH_SESSION_KEY] = form.save(request).get_session_auth_hash()
    request.session.set_expiry(None)
    request.session.save()
    messages.success(request, _("You are registered, and all your progress is kept."))


class LoginView(allauth_views.LoginView):  # type: ignore[misc]
    @method_decorator(sensitive_post_parameters())
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not ratelimit.consume(request, action="login"):
            return render(request, "429.html", status=429)
        # Past allauth's own, which sends away anyone who is logged in.
        return View.dispatch(self, request, *args, **kwargs)


def log_out(request: HttpRequest) -> Any:
    if "lose_guest" in request.POST:
        # An older tab's form may have been about another guest, so here the token has to be fresh.
        return csrf_protect(allauth_views.logout)(request)
    return _ask_before_leaving(request, get_next_redirect_url(request) or "")


def follow_reset_link(request: HttpRequest, uidb36: str, key: str) -> Any:
    """Merely opening the link of another account would log the guest out."""
    if uidb36 == user_pk_to_url_str(request.user):
        return allauth_views.password_reset_from_key(request, uidb36=uidb36, key=key)
    return _ask_before_leaving(request, request.get_full_path())


def _ask_before_leaving(request: HttpRequest, onward: str) -> HttpResponse:
    return render(request, "accounts/guest_logout.html", {"next": onward})
