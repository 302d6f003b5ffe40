from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from game.lobby import dashboard
from game.rooms.hub import Hub


def healthz(request: HttpRequest) -> HttpResponse:
    if Hub.current is None:
        return HttpResponse("not serving\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


urlpatterns = [
    path("healthz", healthz),
    path("catalog.js", JavaScriptCatalog.as_view(packages=["game.dungeon"]), name="catalog"),
    path("admin/live/", admin.site.admin_view(dashboard.live), name="live"),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("game.workshop.urls")),
    path("", include("game.dungeon.urls")),
    path("", include("game.duel.urls")),
    path("", include("game.forest.urls")),
    path("", include("game.lobby.urls")),
]
