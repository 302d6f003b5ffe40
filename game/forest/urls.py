from django.urls import path

from game.forest import views

urlpatterns = [
    path("forest/", views.start, name="forest"),
    path("forest/new/", views.new_run, name="new_run"),
    path("forest/replace/", views.replace_run, name="replace_run"),
    path("forest/play/", views.play, name="own_run"),
    path("forest/<slug:run>/", views.play, name="run"),
]
