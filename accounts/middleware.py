from collections.abc import Callable

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import Player

View = Callable[[HttpRequest], HttpResponse]


def turn_away_the_banned(view: View) -> View:
    """At any page, so that it holds for every way of logging in and for logins already made."""

    def guarded(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, Player) and (ban := request.user.ban):
            auth.logout(request)
            return render(request, "accounts/banned.html", {"ban": ban}, status=403)
        return view(request)

    return guarded
