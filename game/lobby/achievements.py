"""Achievements. Each is a count in the games' lasting records, and is stored once it is reached."""

from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.dungeon.models import Hero, Item, LedgerEntry, Stake
from game.dungeon.rules.items import SPELL_BOOK
from game.forest.models import Runner
from game.lobby import history, totals
from game.lobby.models import Award


class Achievement(NamedTuple):
    slug: str
    """It is stored, and names the picture."""
    title: StrOrPromise
    task: StrOrPromise
    deed: str
    """A key of `_deeds`."""
    goal: int = 1


class Progress(NamedTuple):
    achievement: Achievement
    earned: bool
    done: int


ACHIEVEMENTS = [
    Achievement("finder", _("Finders Keepers"), _("Pick up an item in the dungeon."), "found"),
    Achievement("open-hand", _("Open Hand"), _("Give an item to another hero."), "given"),
    Achievement("scholar", _("Well Read"), _("Learn three spells."), "spells", 3),
    Achievement("seasoned", _("Seasoned"), _("Bring your hero to level 5."), "level", 5),
    Achievement("legend", _("Legend of the Deep"), _("Bring your hero to level 15."), "level", 15),
    Achievement("first-win", _("First Blood"), _("Win a duel against a player."), "players_beaten"),
    Achievement("clockwork", _("Broken Clockwork"), _("Beat the hard computer."), "hard_beaten"),
    Achievement("regular", _("A Seat at the Table"), _("Finish ten rated duels."), "rated", 10),
    Achievement("card-sharp", _("Card Sharp"), _("Reach a rating of 1300."), "top_rating", 1300),
    Achievement("totem", _("Off the Path"), _("End a run beyond the first totem."), "past_totem"),
    Achievement("company", _("Good Company"), _("End a run together with a friend."), "in_company"),
    Achievement("daily", _("Daily Bread"), _("Run the day’s forest on three days."), "days", 3),
    Achievement("homecoming", _("Home at Last"), _("Beat the Witch Hunter."), "hunters_beaten"),
    Achievement(
        "wayfarer", _("Wayfarer"), _("Find an item, finish a duel, end a run."), "games", 3
    ),
    Achievement("stakes", _("High Stakes"), _("Win a wager against another hero."), "wagers_won"),
]


def review(player_id: int) -> list[Progress]:
    """Store whatever has been reached since the last review, and return how each stands."""
    stored = set(Award.objects.filter(player=player_id).values_list("achievement", flat=True))
    deeds = _deeds(player_id, stored)
    new = {it.slug for it in ACHIEVEMENTS if deeds[it.deed] >= it.goal} - stored
    Award.objects.bulk_create(
        [Award(player_id=player_id, achievement=slug) for slug in new], ignore_conflicts=True
    )
    return [Progress(it, it.slug in stored | new, deeds[it.deed]) for it in ACHIEVEMENTS]


def _deeds(player_id: int, earned: set[str]) -> Counter[str]:
    """Deeds that have no running total are counted only as far as an achievement needs."""
    backpack = history.backpack(player_id)
    days = Runner.objects.filter(player=player_id, stayed=True, day__gt=date.min)
    records: dict[str, QuerySet[Any, Any]] = {
        "found": LedgerEntry.objects.filter(target=backpack, reason="picked_up"),
        "given": LedgerEntry.objects.filter(source=backpack, reason="given"),
        "spells": Item.objects.filter(hero=player_id, place=SPELL_BOOK),
        "wagers_won": Stake.objects.filter(hero=player_id, won=True),
        "days": days.values("day").distinct(),
    }
    deeds = totals.of(player_id)
    for deed, rows in records.items():
        goal, slug = max((it.goal, it.slug) for it in ACHIEVEMENTS if it.deed == deed)
        deeds[deed] = goal if slug in earned else rows.order_by()[:goal].count()
    deeds["level"] = Hero.objects.filter(pk=player_id).values_list("level", flat=True).first() or 1
    deeds["games"] = sum(bool(deeds[it]) for it in ("found", "duels", "runs"))
    return deeds
