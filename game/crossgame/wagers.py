"""A duel that two heroes agreed to, from the realm to the card table and back.

The match opens in the transaction that puts the stakes in escrow, and they are awarded in the one
that stores its result. So no wager is ever without a match that will settle it.
"""

from typing import Any

import msgspec
from django.utils import timezone

from game.duel import matches
from game.duel.rules.pairing import Pairing
from game.dungeon import delivery
from game.dungeon.game_type import send_effect
from game.dungeon.models import Reward, Wager
from game.dungeon.rules import effects
from game.dungeon.rules.gear import Roll
from game.dungeon.rules.items import ESCROW, Place
from game.rooms.storage import seating


def deal(wager: Wager, **signal: Any) -> None:
    players = tuple(wager.stakes.order_by("hero").values_list("hero", flat=True))
    if matches.summon(Pairing(wager.pk, players, computer=None, rated=False, wager=True)):
        for player in players:
            send_effect(player, effects.Dealt(wager.pk), key=f"dealt:{wager.pk}:{player}")
    else:
        _settle(wager.pk, None, "busy")


def settle(outcome: matches.Outcome, **signal: Any) -> None:
    winner = next((it.player for it in outcome.sides if it.won), None)
    _settle(outcome.match, winner, "abandoned" if outcome.reason == "abandoned" else "drawn")


def forget_pruned(matches: list[str], players: list[int], **signal: Any) -> None:
    """A match that was never played paid nothing, and its rows only say so."""
    Reward.objects.filter(hero__in=players, room__in=matches, experience=0).delete()


def _settle(match: str, winner: int | None, otherwise: effects.Outcome) -> None:
    if not Wager.objects.filter(pk=match, settled_at=None).update(settled_at=timezone.now()):
        return
    seating.lock_seating()
    sides = Wager.objects.get(pk=match).stakes.exclude(hero=None)
    sides.filter(hero=winner).update(won=True)
    owed: dict[int, list[effects.EscrowedItem]] = {}
    for hero, item, kind, rolled in sides.values_list("hero", "item", "item__kind", "item__roll"):
        roll = msgspec.convert(rolled, Roll | None)
        owed.setdefault(hero, [])
        taker = winner or hero
        if item and taker != hero:
            delivery.move(item, Place(ESCROW, hero), Place(ESCROW, taker), "won")
            owed.setdefault(taker, []).append(effects.EscrowedItem(item, kind, "won", roll))
        elif item:
            # In front, so that it is never the hero's own item that has to wait for room.
            owed[hero].insert(0, effects.EscrowedItem(item, kind, "returned", roll))
    for hero, items in sorted(owed.items()):
        outcome: effects.Outcome = "won" if hero == winner else "lost" if winner else otherwise
        send_effect(hero, effects.Settled(match, outcome, items), key=f"settled:{match}:{hero}")
