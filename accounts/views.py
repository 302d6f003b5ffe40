import logging
from typing import Any

from allauth.account import views as allauth_views
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.core import mail
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.forms import EmailForm, FirstAdminForm, TokenForm
from accounts.models import NAME_TAKEN, Ignore, Player, SetupLink, Token, digest

log = logging.getLogger(__name__)
_NEW_TOKEN = "new_token"


def player_of(request: HttpRequest) -> Player:
    """For views behind `login_required`."""
    assert isinstance(request.user, Player)
    return request.user


class SignupView(allauth_views.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Two forms with one name passed validation at the same moment.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


class ResetPasswordView(allauth_views.PasswordResetView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_IS_SET_UP:
            return render(request, "accounts/ask_for_reset.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> Any:
        if not ratelimit.consume(self.request, action="try_mail"):
            return render(self.request, "429.html", status=429)
        try:
            # Tried for any address, so that the answer does not tell which are registered.
            with mail.get_connection():
                pass
        except OSError as error:
            log.error("the mail server cannot be used: %s", error)
            form.add_error(None, _("Mail cannot be sent now. Try later, or ask an admin for help."))
            return self.render_to_response(self.get_context_data(form=form), status=503)
        return super().form_valid(form)


@sensitive_post_parameters()
@never_cache
@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    form = EmailForm(request, player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    player.email = form.cleaned_data["email"]
    player.save(update_fields=["email"])
    done = _("Your email is saved.") if player.email else _("Your email is removed.")
    messages.success(request, done)
    return redirect("settings")


@never_cache
def first_admin(request: HttpRequest, secret: str) -> HttpResponse:
    link = SetupLink.matching(secret)
    form = FirstAdminForm(request.POST if request.method == "POST" else None)
    if not link.exists():
        return render(request, "accounts/setup_used.html", status=404)
    if not form.is_valid():
        return render(request, "accounts/first_admin.html", {"form": form})
    with transaction.atomic():
        if not link.delete()[0]:
            return render(request, "accounts/setup_used.html", status=404)
        player = form.save(request)
    auth.login(request, player)
    messages.success(request, _("You are the admin. Press Play, or open Admin to edit the world."))
    return redirect("home")


@never_cache
@login_required
def make_token(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    form = TokenForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        # By a redirect, so that a reload makes no second one. A cookie carries the secret over,
        # since the session would store it in the database.
        onward = redirect("make_token")
        onward.set_cookie(
            _NEW_TOKEN,
            Token.issue(player, form.cleaned_data["label"]),
            max_age=60,
            path=request.path,
            secure=request.is_secure(),
            httponly=True,
            samesite="Strict",
        )
        return onward
    secret = request.COOKIES.get(_NEW_TOKEN, "")
    theirs = player.tokens.filter(digest=digest(secret)).exists()
    page = render(request, "accounts/token.html", {"form": form, "secret": theirs and secret})
    page.delete_cookie(_NEW_TOKEN, request.path, samesite="Strict")
    return page


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    if Token.objects.filter(player=player_of(request), pk=token_id).delete()[0]:
        messages.success(request, _("The token is revoked."))
    return redirect("settings")


@login_required
@require_POST
def unignore(request: HttpRequest, ignore_id: int) -> HttpResponse:
    Ignore.objects.filter(player=player_of(request), pk=ignore_id).delete()
    return redirect("settings")
