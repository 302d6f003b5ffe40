"""What duels and forest runs pay a hero, in the transaction that stores their result.

Every limit is counted from the `Reward` rows, so it holds across processes and restarts.
"""

import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from game.duel.game_type import DuelType
from game.duel.matches import Finisher, Outcome
from game.dungeon import delivery, loading
from game.dungeon.game_type import send_effect
from game.dungeon.models import Hero, Item, ItemKind, Reward
from game.dungeon.rules import effects
from game.dungeon.rules.items import ESCROW, NOWHERE, UNMADE, Place
from game.dungeon.rules.kinds import PRIZE
from game.forest.game_type import ForestType
from game.forest.signals import Share
from game.rooms.storage import seating

DAY = timedelta(hours=24)
PAID_A_DAY = 10
"""Of duels, and again of runs."""
SAME_RIVAL_A_DAY = 3
EASY_WINS_A_DAY = 1
_EASY = "easy"


def pay_for_duel(outcome: Outcome, **signal: Any) -> None:
    tuning, sides = loading.tuning(), outcome.sides
    for hero in _unpaid([it.player for it in sides if it.player], outcome.match):
        own, other = sides if sides[0].player == hero.pk else sides[::-1]
        reward = Reward(hero=hero, game=DuelType.name, room=outcome.match)
        reward.rival = other.computer or str(other.player)
        reward.withheld = _unearned(outcome, own, other) or _farmed(reward)
        in_full = own.won and other.computer != _EASY
        _pay(reward, tuning.duel_win_experience if in_full else tuning.duel_loss_experience)


def pay_for_run(run_id: str, ending: str, shares: list[Share], **signal: Any) -> None:
    tuning, by_player = loading.tuning(), {it.player: it for it in shares}
    for hero in _unpaid(by_player, run_id):
        share = by_player[hero.pk]
        won = ending == "won" and share.stayed
        reward = Reward(hero=hero, game=ForestType.name, room=run_id)
        if ending == "gave_up" or share.left or not (share.totems or share.stayed):
            reward.withheld = "run_abandoned"
        else:
            reward.withheld = _farmed(reward) if share.totems else "no_totem"
            reward.item = _forge_prize(hero) if won else None
        _pay(reward, tuning.totem_experience * share.totems + tuning.hunter_experience * won)


def _unpaid(player_ids: Collection[int], room: str) -> list[Hero]:
    """Accounts that have been deleted since are left out."""
    # First, as seating takes its locks, or two processes could each wait for the other.
    seating.lock_seating()
    paid = Reward.objects.filter(hero__in=player_ids, room=room).values("hero")
    players = Player.objects.filter(pk__in=player_ids).exclude(pk__in=paid).order_by("pk")
    return [loading.hero_row(it) for it in players.values_list("pk", flat=True)]


def _unearned(outcome: Outcome, own: Finisher, other: Finisher) -> str:
    if why := outcome.cut_short(own):
        return why
    return "easy_computer" if other.computer == _EASY and not own.won else ""


def _farmed(reward: Reward) -> str:
    paid = _paid_today(reward)
    if reward.rival:
        meetings = paid.filter(rival=reward.rival).count()
        if reward.rival == _EASY and meetings >= EASY_WINS_A_DAY:
            return "easy_computer"
        if meetings >= SAME_RIVAL_A_DAY:
            return "same_rival"
    return "enough_today" if paid.count() >= PAID_A_DAY else ""


def _paid_today(reward: Reward) -> QuerySet[Reward]:
    return reward.hero.rewards.filter(game=reward.game, withheld="", at__gt=timezone.now() - DAY)


def _forge_prize(hero: Hero) -> Item | None:
    """Not while one that the hero won is anywhere in the world, or friends could pile them up."""
    kind = ItemKind.objects.filter(pk=PRIZE, retired=False).first()
    if not kind or hero.rewards.exclude(item=None).exclude(item__place=NOWHERE).exists():
        return None
    item = Item.objects.create(id=secrets.token_hex(8), kind=kind, place=NOWHERE)
    delivery.move(item.pk, UNMADE, Place(ESCROW, hero.pk), "prize")
    return item


def _pay(reward: Reward, per_level: int) -> None:
    reward.experience = 0 if reward.withheld else per_level * reward.hero.level
    reward.save()
    prizes = [effects.EscrowedItem(reward.item.pk, PRIZE, "prize")] if reward.item else []
    if reward.experience or prizes:
        effect = effects.Reward(reward.game, reward.experience, prizes)
        send_effect(reward.hero_id, effect, key=f"reward:{reward.room}:{reward.hero_id}")
