"""The deck builder's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def page(request: HttpRequest) -> HttpResponse:
    return render(request, "duel/welcome.html", {"next": request.get_full_path()})
