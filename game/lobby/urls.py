from django.urls import path

from game.lobby.views import account, download, home, leaderboards, profiles

urlpatterns = [
    path("playing/", home.playing_now, name="playing"),
    path("manifest.webmanifest", home.manifest, name="manifest"),
    path("players/<str:name>/", profiles.named, name="player"),
    path("profile/", profiles.own, name="profile"),
    path("profile/data.json", download.data, name="download_data"),
    path("profile/delete/", account.delete, name="delete_account"),
    path("leaderboards/", leaderboards.board, name="leaderboards"),
    path("leaderboards/<slug:slug>/", leaderboards.board, name="leaderboard"),
]
