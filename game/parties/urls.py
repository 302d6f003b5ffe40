from django.urls import path

from game.parties import views

urlpatterns = [path("party/<slug:key>/", views.link, name="party")]
