from django.contrib.auth.decorators import login_required
from django.urls import path
from django.views.generic import TemplateView

play = login_required(TemplateView.as_view(template_name="nim/play.html"))

urlpatterns = [path("nim/", play, name="nim")]
