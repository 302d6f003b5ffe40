from django.urls import include, path, re_path

from game.duel import api, builder_views, unseen, views

urlpatterns = [
    path("api/v1/cards", api.cards, name="cards"),
    path("api/v1/decks", api.decks, name="decks"),
    path("api/v1/ladder", api.ladder, name="ladder"),
    path("duel/", views.hall, name="duel"),
    path("duel/decks/", builder_views.page, name="deck_builder"),
    path("duel/decks/new/", builder_views.create),
    path("duel/decks/finish/", builder_views.finish),
    path("duel/decks/read/", builder_views.read_code),
    path("duel/decks/<int:id>/edit/", builder_views.edit),
    path("duel/decks/<int:id>/delete/", builder_views.delete),
    path("duel/earned.json", unseen.cards, name="unseen_cards"),
    path("duel/live/", views.live, name="live_matches"),
    path("duel/challenge/", views.new_challenge, name="new_challenge"),
    re_path(
        r"^duel/challenge/(?P<challenge>[-a-zA-Z0-9_]{4,40})/$", views.challenge, name="challenge"
    ),
    path("", include("game.duel.tournaments.urls")),
    path("duel/<slug:match>/", views.match, name="match"),
    path("duel/<slug:match>/log.json", views.battle_log, name="battle_log"),
    path("duel/<slug:match>/replay/", views.replay, name="replay"),
    path("duel/<slug:match>/replay.json", views.replay_data, name="replay_data"),
]
