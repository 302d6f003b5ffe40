from django.urls import path

from game.duel.tournaments import api, views

urlpatterns = [
    path("duel/tournaments/", views.index, name="tournaments"),
    path("duel/tournaments/list/", views.listed, name="tournament_list"),
    path("duel/tournaments/<slug:tournament>/", views.page, name="tournament"),
    path("api/v1/tournaments", api.tournaments),
    path("api/v1/tournaments/<slug:tournament>", api.state, name="tournament_state"),
    path("api/v1/tournaments/<slug:tournament>/join", api.join),
    path("api/v1/tournaments/<slug:tournament>/leave", api.leave),
    path("api/v1/tournaments/<slug:tournament>/start", api.start),
    path("api/v1/tournaments/<slug:tournament>/draft", api.draft),
]
