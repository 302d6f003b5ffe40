from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.lobby import parts, playing

NIGHT = "#120d18"


@never_cache
@require_safe
def playing_now(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/playing.html", {"playing": playing.now(request.user.pk)})


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """What lets a phone add the site to its home screen."""
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")]
    games = [part for part in parts.registry.values() if part.title]
    described = {
        "id": "/",
        "name": "Dungeons Online",
        "short_name": "Dungeons",
        "description": _("Three games, one hero, and your friends."),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [
            {
                "src": static(f"art/site/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
        "shortcuts": [{"name": it.title, "url": reverse(it.name)} for it in games],
    }
    return JsonResponse(described, content_type="application/manifest+json")
