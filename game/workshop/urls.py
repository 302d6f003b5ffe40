from django.urls import path

from game.workshop import uploads

urlpatterns = [path("uploads/<slug:digest>.png", uploads.serve, name="upload")]
