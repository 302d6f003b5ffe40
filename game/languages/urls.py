from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.i18n import set_language

from accounts.csrf import from_any_tab
from game.languages import views


@from_any_tab
def _set_language(request: HttpRequest) -> HttpResponse:
    # Django answers a GET by going back to the referrer, which may be this very address.
    return set_language(request) if request.method == "POST" else redirect("home")


urlpatterns = [
    path("catalog.js", views.catalog, name="catalog"),
    path("language/", _set_language, name="set_language"),
]
