from django.urls import path
from django.views.i18n import set_language

from game.languages import views

urlpatterns = [
    path("catalog.js", views.catalog, name="catalog"),
    path("language/", set_language, name="set_language"),
]
