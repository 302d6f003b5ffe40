from django.urls import path

from game.forest import views
from game.forest.lobby import boards

urlpatterns = [
    path("forest/", views.start, name="forest"),
    path("forest/new/", views.new_run, name="new_run"),
    path("forest/replace/", views.replace_run, name="replace_run"),
    path("forest/play/", views.play, name="own_run"),
    path("forest/<slug:run>/", views.play, name="run"),
    path("leaderboards/daily/<slug:day>/", boards.past_day, name="leaderboard_of_day"),
]
