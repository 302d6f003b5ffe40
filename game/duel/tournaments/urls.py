from django.urls import path
from django.views.generic import RedirectView

_hall = RedirectView.as_view(url="/duel/")
urlpatterns = [
    path("duel/tournaments/", _hall, name="tournaments"),
    path("duel/tournaments/<slug:tournament>/", _hall, name="tournament"),
]
