"""A campaign's own translations. Its page gets them all, and other pages what they can meet."""

from collections import defaultdict
from functools import lru_cache

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.dungeon import models, saved
from game.dungeon.campaigns import stories
from game.dungeon.rules.campaigns import content
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.story import Story
from game.languages import phrasebook

PLACES = "places"
"""The scope of the names by which friends are told where a player is."""
_YEAR_SECONDS = 365 * 86_400


def phrase(story: Story, text: str) -> str:
    """One of its texts in the reader's language."""
    own = story.campaign.translations.get(get_language(), {}).get(text)
    return own or phrasebook.phrase(text)


def names(language: str) -> phrasebook.ScopedBook:
    """Those of every campaign's places, and by slug its items, maps and what its gear brings."""
    found: phrasebook.ScopedBook = {}
    places: defaultdict[str, set[str]] = defaultdict(set)
    for slug, edition in stories.published().values_list("pk", "edition"):
        for (scope, name), text in _names_in(slug, edition, language).items():
            if scope == PLACES:
                places[name].add(text)
            elif text:
                found[scope, name] = text
    # A place comes with no slug, so a name that two could mean is left as it is.
    clear = {name: text for name, (text, *others) in places.items() if text and not others}
    sites_own = set(models.Map.objects.values_list("name", flat=True)) if clear else ()
    return found | {(PLACES, name): clear[name] for name in clear if name not in sites_own}


@lru_cache(maxsize=256)
def _names_in(slug: str, edition: str, language: str) -> phrasebook.ScopedBook:
    """With "" for a name that has no translation. `edition` is only the cache's key."""
    if not (story := stories.story(slug)):
        return {}
    campaign, book = story.campaign, story.campaign.translations.get(language, {})
    keys = [(PLACES, campaign.name), *((PLACES, it.name) for it in campaign.maps.values())]
    for table in ("items", "maps"):
        keys += (
            (story.on_site(table, own), it.name) for own, it in getattr(campaign, table).items()
        )
    carried = content.portable(story)
    for specs in carried.affixes, carried.moves, carried.monsters:
        keys += ((slug, text) for slug, it in specs.items() for text in (it.name, it.text) if text)
    return {(scope, name): book.get(name, "") for scope, name in keys}


@require_safe
@login_required
@gzip_page
@cache_control(private=True, max_age=_YEAR_SECONDS, immutable=True)
def of_campaign(request: HttpRequest, slug: str) -> JsonResponse:
    """Only a page in the campaign knows its edition, so a hidden one's text stays hidden."""
    story = stories.story(slug)
    if not story or story.edition != request.GET.get("edition"):
        raise Http404
    return _book(request, story.campaign)


@require_safe
@login_required
@never_cache
def of_playtest(request: HttpRequest, realm: str) -> JsonResponse:
    row = get_object_or_404(models.Playtest, pk=realm, tester=request.user.pk)
    if not row.campaign:
        raise Http404
    return _book(request, Campaign.of(msgspec.convert(row.campaign, saved.CampaignTrial).campaign))


def _book(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    """Only for its own texts: any other entry would translate the site's content."""
    book = campaign.translations.get(request.GET.get("language", ""), {})
    own = {text: book[text] for text in campaign.texts() if book.get(text)}
    return JsonResponse(own, json_dumps_params={"ensure_ascii": False})
