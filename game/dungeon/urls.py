from django.urls import path

from game.dungeon import views

urlpatterns = [
    path("dungeon/", views.play, name="dungeon"),
    path("dungeon/<slug:realm>/", views.play, name="realm"),
    path("playtest/<slug:realm>/", views.playtest, name="playtest"),
    path("api/v1/me", views.me, name="me"),
]
