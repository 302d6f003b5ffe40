from collections.abc import Iterator

from django.db.models import Q, QuerySet

from game.core.contract import Json
from game.dungeon.campaigns.download import campaigns
from game.dungeon.models import (
    CampaignDraft,
    CampaignVersion,
    Draft,
    GoldEntry,
    Hero,
    Item,
    LedgerEntry,
    MapVersion,
    Playtest,
    Realm,
    Reward,
    Stake,
)
from game.dungeon.rules.items import CAPACITY, ESCROW, Place
from game.lobby.download import rows


def play(player_id: int) -> Json:
    fields = "look level experience health mana gold progress map realm x y"
    rewards, stakes = Reward.objects.filter(hero=player_id), Stake.objects.filter(hero=player_id)
    return {
        "hero": Hero.objects.filter(pk=player_id).values(*fields.split()).first(),
        "items": rows(Item.objects.filter(hero=player_id), "id kind place roll", name="kind__name"),
        "ledger": _moves(player_id),
        "gold": rows(GoldEntry.objects.filter(hero=player_id), "amount balance reason at"),
        "campaigns": campaigns(player_id),
        "private_realms": rows(Realm.objects.filter(opened_by=player_id), "room map"),
        "rewards": rows(rewards, "game room experience withheld item at"),
        "wagers": rows(stakes, "item won", match="wager", settled_at="wager__settled_at"),
    }


def admin_work(player_id: int) -> Json:
    return {
        "map_drafts": rows(Draft.objects.filter(author=player_id), "map saved_at"),
        "map_versions": rows(MapVersion.objects.filter(author=player_id), "map number saved_at"),
        "campaign_drafts": rows(
            CampaignDraft.objects.filter(author=player_id), "campaign saved_at"
        ),
        "campaign_versions": rows(
            CampaignVersion.objects.filter(author=player_id), "campaign number saved_at"
        ),
        "playtests": rows(Playtest.objects.filter(tester=player_id), "slug level"),
    }


def _moves(player_id: int) -> Iterator[Json]:
    moves = rows(_ledger(player_id), "item source target reason at", kind="item__kind")
    for move in moves:
        for end in "source", "target":
            place, _, holder = move[end].partition(":")
            # Who else had it is their own business.
            move[end] = place if place == "ground" or holder in ("", str(player_id)) else "hero"
        yield move


def _ledger(player_id: int) -> QuerySet[LedgerEntry]:
    """Each move of an item into or out of the hero's keeping."""
    own = [str(Place(name, player_id)) for name in (*CAPACITY, ESCROW)]
    # Only `target` has an index, and whatever left a place must once have come to it.
    once_held = LedgerEntry.objects.filter(target__in=own).values("item")
    return LedgerEntry.objects.filter(Q(source__in=own) | Q(target__in=own), item__in=once_held)
