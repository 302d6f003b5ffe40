from django.conf import settings
from django.contrib import admin
from django.urls import include, path

from accounts.urls import log_out
from dungeons_site.protocol import schema_view
from game.lobby import dashboard

handler500 = "dungeons_site.operating.outages.server_error"
urlpatterns = [
    path("api/v1/schema.json", schema_view, name="schema"),
    path("admin/live/", admin.site.admin_view(dashboard.live), name="live"),
    path("admin/logout/", log_out),  # The admin's own refuses an older tab.
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("game.languages.urls")),
    path("", include("game.workshop.urls")),
    *(path("", include(f"{game}.urls")) for game in settings.GAMES),
    path("", include("game.lobby.urls")),
    path("", include("game.parties.urls")),
    path("", include("game.crossgame.urls")),
]
