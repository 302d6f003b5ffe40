from django.urls import path

from game.dungeon import spoils, views
from game.dungeon.campaigns import api, phrases

urlpatterns = [
    path("dungeon/", views.play, name="dungeon"),
    path("dungeon/<slug:realm>/", views.play, name="realm"),
    path("playtest/<slug:realm>/", views.playtest, name="playtest"),
    path("playtest/<slug:realm>/phrases.json", phrases.of_playtest),
    path("campaigns/<slug:slug>/phrases.json", phrases.of_campaign),
    path("api/v1/me", views.me, name="me"),
    path("api/v1/campaigns", api.campaigns, name="campaigns"),
    path("api/v1/rewards/<slug:room>", spoils.reward, name="reward"),
    path("api/v1/wagers/<slug:match>", spoils.wager, name="wager"),
]
