from django.urls import path

from game.crossgame import views

urlpatterns = [
    path("", views.home, name="home"),
    path("profile/settings/", views.preferences, name="settings"),
]
