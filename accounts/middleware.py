from collections.abc import Callable

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import guests, seen
from accounts.models import Player

View = Callable[[HttpRequest], HttpResponse]


def turn_away_the_banned(view: View) -> View:
    """At any page, so that it holds for every way of logging in and for logins already made."""

    def guarded(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, Player) and (ban := request.user.ban):
            if not request.user.is_guest:  # A guest's login is their only way back.
                auth.logout(request)
            return render(request, "accounts/banned.html", {"ban": ban}, status=403)
        return view(request)

    return guarded


def note_visits(view: View) -> View:
    def noted(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, Player):
            seen.note([request.user])
            if request.user.is_guest:
                guests.keep_logged_in(request)
        return view(request)

    return noted
