from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

from django.db.models import OuterRef, Q, QuerySet
from django.http import QueryDict
from django.urls import ResolverMatch, reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.core.contract import Json
from game.dungeon.campaigns import stories
from game.dungeon.game_type import DungeonType
from game.dungeon.lobby import download, profile
from game.dungeon.models import (
    GoldEntry,
    Hero,
    Item,
    LedgerEntry,
    Map,
    Playtest,
    Realm,
    Reward,
    Stake,
)
from game.dungeon.retirement import retire_heroes
from game.dungeon.rules.items import BACKPACK, SPELL_BOOK, Place
from game.lobby import achievements, parts, traces
from game.lobby.boards import Board
from game.lobby.parts import Achievement, LobbyPart, Rows
from game.rooms.models import PendingEffect, Seat


class Heroes(Board):
    slug, score = "heroes", "experience"
    title, measure, icon, route = _("Heroes"), _("Experience"), "icons/experience", "dungeon"
    way_in = _("Any experience puts a hero on this board.")
    standing = measure
    detail_template = "dungeon/lobby/level.html"

    def rows(self) -> QuerySet[Hero]:
        return Hero.objects.filter(experience__gt=0)


class DungeonPart(LobbyPart):
    name, title = DungeonType.name, _("The Dungeon")
    boards = (Heroes,)
    achievements = (
        Achievement("finder", _("Finders Keepers"), _("Pick up an item in the dungeon."), "found"),
        Achievement("open-hand", _("Open Hand"), _("Give an item to another hero."), "given"),
        Achievement("scholar", _("Well Read"), _("Learn three spells."), "spells", 3),
        Achievement("seasoned", _("Seasoned"), _("Bring your hero to level 5."), "level", 5),
        Achievement(
            "legend", _("Legend of the Deep"), _("Bring your hero to level 15."), "level", 15
        ),
    )
    tile_template = "dungeon/lobby/tile.html"
    profile_template = "dungeon/lobby/profile.html"
    admin_links_template = "admin/dungeon/links.html"
    live_template, live_permission = "admin/dungeon/live.html", "dungeon.view_realm"

    def public_rooms(self) -> QuerySet[Realm]:
        shared = Realm.objects.filter(map__published=True, map__shared=True)
        # A campaign's later maps are only for those whom its story has led there.
        shared = shared.filter(
            Q(map__campaign="") | Q(map__in=[it.start for it in stories.listed()])
        )
        return shared.select_related("map").defer("state")

    def places(self, room_ids: Collection[str]) -> dict[str, parts.Place]:
        realms = Realm.objects.filter(pk__in=room_ids, map__published=True)
        rows = realms.values_list("pk", "map", "map__name", "map__shared", "map__campaign")
        return {
            realm: parts.Place(
                name, reverse("realm", args=[realm]) if shared else "", _way_to(slug, campaign)
            )
            for realm, slug, name, shared, campaign in rows
        }

    def destination(self, route: ResolverMatch, query: QueryDict) -> parts.Place | None:
        if route.view_name != "dungeon":
            return None
        if story := stories.story(query.get("campaign", "").replace("\0", "")):
            return parts.Place(story.campaign.name, for_party=_way_to("", story.slug))
        slug = query.get("map", "").replace("\0", "")
        name = Map.objects.filter(pk=slug, published=True).values_list("name", flat=True).first()
        return None if name is None else parts.Place(name, for_party=_way_to(slug))

    def profile(self, player: Player, own: bool) -> Json:
        return profile.section(player.pk, own)

    def deeds(self, player_id: int, so_far: Counter[str]) -> dict[str, int | Rows]:
        backpack = str(Place(BACKPACK, player_id))
        return {
            "found": LedgerEntry.objects.filter(target=backpack, reason="picked_up"),
            "given": LedgerEntry.objects.filter(source=backpack, reason="given"),
            "spells": Item.objects.filter(hero=player_id, place=SPELL_BOOK),
            "level": Hero.objects.filter(pk=player_id).values_list("level", flat=True).first() or 1,
        }

    def live(self) -> Json:
        seats = (
            Seat.objects.filter(game=self.name)
            .select_related("player__hero", "room__realm__map")
            .order_by("room_id", "slot")
        )
        realms = [(room.realm, list(group)) for room, group in groupby(seats, lambda it: it.room)]
        return {
            "rooms": sorted(realms, key=lambda pair: -len(pair[1])),
            "slots": DungeonType.slots,
            "playtests": Playtest.objects.exclude(room__seats=None).select_related("tester"),
        }

    def download(self, player: Player) -> Json:
        return download.play(player.pk)

    def download_admin_work(self, player: Player) -> Json:
        return download.admin_work(player.pk)

    def progress(self, player: OuterRef) -> list[Rows]:
        return [Hero.objects.filter(pk=player, level__gt=1), Item.objects.filter(hero=player)]

    def erase(self, player_ids: Collection[int]) -> Iterator[None]:
        yield from traces.unlink_rows(Stake, "hero", player_ids)
        yield from traces.delete_rows(GoldEntry, "hero", player_ids)
        yield from traces.delete_rows(Reward, "hero", player_ids)

    def before_delete(self, player_ids: Collection[int], reason: str) -> None:
        traces.blank_admin_log(Hero, player_ids)
        retire_heroes(player_ids, reason)


def _way_to(map_slug: str, campaign: str = "") -> str:
    """It leads a party's member to the realm in which the others are."""
    return reverse("dungeon", query={"campaign": campaign} if campaign else {"map": map_slug})


def review_before_an_edit(instance: PendingEffect, **signal: Any) -> None:
    """An admin may lower a level, and what it had earned must be stored by then."""
    if "level" in instance.body.get("fields", ()):
        achievements.review(instance.player_id)
